//! Naming the move orders that explain an answer.

use super::{Case, Cause};
use crate::{Direction, MoveOrder};

/// How many orders a sentence names.
const NAMED: usize = 4;

impl Case<'_> {
    /// Blames the move order, given the `orders` that would have done as the student's method did.
    pub(super) fn blame_order(&mut self, what: &str, orders: &[MoveOrder]) {
        let required = self.course.order.directions();
        let [a, b, c, d] = required.map(Direction::name);
        let slip = match overtaking(required, orders) {
            Some((early, late)) => format!("tries {} before {}", early.name(), late.name()),
            None => "tries its moves in another order".into(),
        };
        let mut sentence = format!(
            "Your method {slip}, but the handout requires {a}, {b}, {c}, {d} at every cell. \
             Your {what} fits "
        );
        sentence += if orders.is_empty() { "no fixed order" } else { "the order " };
        for (index, order) in orders.iter().take(NAMED).enumerate() {
            let joint = if index + 1 == orders.len() { " or " } else { ", " };
            sentence += &format!("{}{order}", if index == 0 { "" } else { joint });
        }
        if orders.len() > NAMED {
            sentence += &format!(" or any of {} more", orders.len() - NAMED);
        }
        sentence.push('.');
        self.verdict.blame(Cause::OtherOrder, sentence);
    }
}

/// Two moves that all of `orders` try the other way round from the `required` order.
fn overtaking(required: [Direction; 4], orders: &[MoveOrder]) -> Option<(Direction, Direction)> {
    let pairs = [(1, 0), (2, 0), (3, 0), (2, 1), (3, 1), (3, 2)];
    pairs.into_iter().map(|(early, late)| (required[early], required[late])).find(
        |&(early, late)| {
            let first = |order: &MoveOrder| {
                order.directions().into_iter().find(|&it| it == early || it == late)
            };
            !orders.is_empty() && orders.iter().all(|order| first(order) == Some(early))
        },
    )
}
