//! Calls that solve a maze, and what tests assert about them.

use super::{Call, Outcome, Program};
use crate::import::arrays;
use crate::import::found::Place;
use crate::import::statements::{TABLE, is_refusal};
use crate::import::table::canonical;
use crate::import::tokens::is_name;
use crate::import::values::{Value, item, items};
use crate::import::vocabulary::{Purpose, mentions};

impl<'a> Program<'a> {
    /// Notes the call of `callee` whose arguments begin at `tokens`, if it solves a maze.
    pub(super) fn call(&mut self, callee: &'a str, tokens: &[&'a str]) {
        // A solver's own heading and its recursion ask nothing of the maze.
        if callee == self.here.scope.name && !self.here.scope.is_test {
            return;
        }
        let is_solver = mentions(canonical(callee), &["solve"]);
        let first = item(tokens);
        let maze = match *first {
            [name] | ["new", _, "[", "]", "[", "]", name @ TABLE] => self.array_at(name),
            _ if is_solver => {
                arrays::blank(&self.names, first, self.source.line(callee)).map(|grid| {
                    self.make(&callee[..0], grid);
                    self.arrays.len() - 1
                })
            }
            _ => None,
        };
        let Some(maze) = maze else { return };
        let arguments = items(tokens);
        let ends = [1, 2].map(|at| match arguments.get(at).map(|it| self.names.value(it)) {
            Some(Value::Cell(cell)) => Place::At(cell),
            Some(Value::Unknown) => Place::NeedsRunning,
            _ => Place::Unsaid,
        });
        let has_ends = matches!(ends, [Place::At(_), Place::At(_)]);
        if !has_ends && (!is_solver || arguments.len() != 3) {
            return;
        }
        let array = &mut self.arrays[maze];
        if first.len() > 1 {
            array.name = "";
        }
        (array.purpose, array.is_solved) = (Some(Purpose::Maze), true);
        let throws = std::mem::take(&mut self.here.will_throw) || self.here.scope.throws;
        self.calls.push(Call {
            scope: self.here.scope,
            at: self.source.offset(callee),
            maze,
            ends,
            outcome: throws.then_some(Outcome::Throws),
        });
    }

    /// Gives the scope's last call the outcome that the statement asserts.
    pub(super) fn assert(&mut self, statement: &[&'a str], has_call: bool) {
        let has =
            |words: &[&str]| statement.iter().any(|token| is_name(token) && mentions(token, words));
        let is_assertion = |token: &&str| {
            mentions(token, &["assert", "catch"])
                || mentions(token, &["expect"]) && token.contains('.')
        };
        let Some(assertion) =
            statement.iter().filter(|token| is_name(token)).find(|token| is_assertion(token))
        else {
            return;
        };
        if mentions(assertion, &["not", "false"]) || statement.contains(&"!=") {
            return;
        }
        let call = self.calls.last().filter(|call| call.scope.id == self.here.scope.id);
        let maze = call.map(|call| call.maze);
        let arrays = || statement.iter().filter_map(|token| self.array_at(token));
        let outcome = if statement.iter().any(|token| is_refusal(token)) {
            self.here.will_throw = !has_call && !has(&["catch"]);
            Some(Outcome::Throws).filter(|_| !self.here.will_throw)
        } else if !has_call && arrays().any(|index| Some(index) == maze) {
            None
        } else if let Some(index) = arrays().find(|&index| !self.arrays[index].is_solved) {
            self.arrays[index].purpose =
                self.arrays[index].purpose.filter(|_| maze.is_none()).or(Some(Purpose::Answer));
            Some(Outcome::Array(index))
        } else {
            (mentions(assertion, &["null"]) || statement.contains(&"null")).then_some(Outcome::Null)
        };
        if let Some(call) = self.calls.last_mut().filter(|_| maze.is_some()) {
            call.outcome = call.outcome.or(outcome);
        }
    }
}
