//! Statements that change an array.

use super::declarations::is_type;
use super::{Array, Program};
use crate::import::statements::TABLE;
use crate::import::table::{Form, Table};
use crate::import::tokens::is_name;
use crate::import::values::subscripts;
use crate::import::vocabulary::mentions;
use crate::import::{ImportError, arrays};

/// Words in the names of functions that fill an array.
const FILLERS: &[&str] = &["fill", "generate", "carve", "randomize", "populate", "build"];

impl<'a> Program<'a> {
    /// Carries out the assignments to arrays, or notes that only running the code would.
    pub(super) fn change(&mut self, statement: &[&'a str]) {
        if let Some((index, token)) = self.filled_by(statement) {
            return self.run_code(index, token);
        }
        // Where the next target may stand, as in `m[0][1] = m[1][1] = 1`.
        let mut target = 0;
        for (at, &name) in statement.iter().enumerate() {
            let Some(index) = self.array_at(name) else { continue };
            let (indices, rest) = subscripts(&statement[at + 1..]);
            let is_change = matches!(
                rest,
                ["=" | "<-" | "+=" | "-=" | "*=" | "^=" | "|=", ..]
                    | ["+", "+", ..]
                    | ["-", "-", ..]
            );
            let is_declared = at > 0 && is_type(statement[at - 1]);
            let is_element = !indices.is_empty() && indices.iter().all(|index| !index.is_empty());
            if !is_change || is_declared || !is_element {
                continue;
            }
            let is_plain = at == target && rest[0] == "=";
            let numbers: Option<Vec<_>> = indices.iter().map(|it| self.fixed_number(it)).collect();
            let Some(numbers) = numbers.filter(|_| is_plain) else {
                return self.run_code(index, name);
            };
            let value = rest.rsplit(|&token| token == "=").next().unwrap_or_default();
            self.assign(index, &numbers, value, name);
            target = statement.len() - rest.len() + 1;
        }
    }

    /// The array that a function or a loop over its rows fills, and the token that shows it.
    fn filled_by(&self, statement: &[&'a str]) -> Option<(usize, &'a str)> {
        let named = || statement.iter().find_map(|token| self.array_at(token));
        let fills = |callee| mentions(callee, FILLERS) || callee.ends_with("setAll");
        let form = |&index: &usize| self.arrays[index].table.form;
        // A function can reach a field without being given it.
        let is_made = |index: &usize| matches!(form(index), Form::Blank | Form::Assigned);
        let made = || named().into_iter().chain(self.here.last_made).find(is_made);
        match *statement {
            [callee, "(", ..] | [.., callee, "(", _, ",", _, ")"] if fills(callee) => {
                Some((named().or_else(made)?, callee))
            }
            [callee, "(" | TABLE, ..] if mentions(callee, &["wall", "walls"]) => {
                Some((made()?, callee))
            }
            [token @ "for", ..] => {
                Some((named().filter(|index| form(index) == Form::Blank)?, token))
            }
            _ => None,
        }
    }

    /// An index that no loop can have changed: after one, only numbers and constants are.
    fn fixed_number(&self, index: &[&str]) -> Option<i32> {
        let is_variable = |token: &&str| {
            is_name(token) && (token.len() == 1 || token.contains(|c: char| c.is_ascii_lowercase()))
        };
        self.names
            .number(index)
            .filter(|_| !(self.here.has_looped && index.iter().any(is_variable)))
    }

    fn assign(&mut self, index: usize, indices: &[i32], value: &[&'a str], name: &str) {
        let index = self.own(index);
        let Table { grid, form, .. } = &mut self.arrays[index].table;
        if *form == Form::Blank {
            *form = Form::Assigned;
        }
        let cells = grid.cells.len();
        if grid.fault.is_none()
            && arrays::assign(self.source, &self.names, grid, indices, value).is_none()
        {
            grid.fault = Some(ImportError::RunsCode { line: self.source.line(name) });
        }
        self.source.may_make(grid.cells.len().saturating_sub(cells));
    }

    /// A solver that marks its way through a written-out maze does not change what the maze is.
    fn run_code(&mut self, index: usize, token: &str) {
        let Array { table, scope, is_solved, .. } = &self.arrays[index];
        let is_made = matches!(table.form, Form::Blank | Form::Assigned);
        if is_made || self.here.scope.is_test || scope.id == self.here.scope.id && !is_solved {
            let index = self.own(index);
            let fault = &mut self.arrays[index].table.grid.fault;
            fault.get_or_insert(ImportError::RunsCode { line: self.source.line(token) });
        }
    }

    /// The array to change: a copy, if another test or an earlier call sees this one.
    fn own(&mut self, index: usize) -> usize {
        let (array, scope) = (&self.arrays[index], self.here.scope);
        if !array.is_solved && (array.scope.id == scope.id || !scope.is_test) {
            return index;
        }
        self.add(Array { scope, is_solved: false, ..array.clone() });
        self.arrays.len() - 1
    }
}
