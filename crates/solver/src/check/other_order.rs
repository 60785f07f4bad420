//! Naming the move orders that explain an answer.

use super::{Case, Cause};
use crate::{Direction, MoveOrder};

/// How many orders a sentence names.
const NAMED: usize = 4;

impl Case<'_> {
    /// Blames the move order, given the `orders` that would have done as the student's method did.
    pub(super) fn blame_order(&mut self, what: &str, orders: &[MoveOrder]) {
        let mut sentence = format!("Your {what} is what ");
        let required = self.course.order.directions();
        if let Some((early, late)) = overtaking(required, orders) {
            sentence += &format!("comes of trying {} before {}, as ", early.name(), late.name());
        }
        sentence += if orders.is_empty() { "no fixed move order" } else { "the move order " };
        for (index, order) in orders.iter().take(NAMED).enumerate() {
            let joint = if index + 1 == orders.len() { " or " } else { ", " };
            sentence += &format!("{}{order}", if index == 0 { "" } else { joint });
        }
        if orders.len() > NAMED {
            sentence += &format!(" or any of {} more", orders.len() - NAMED);
        }
        let [a, b, c, d] = required.map(Direction::name);
        sentence += &format!(" does: the handout requires {a}, {b}, {c}, {d} at every cell.");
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
