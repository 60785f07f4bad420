//! Statements that change an array.

use super::{Array, Program, TYPES};
use crate::import::statements::TABLE;
use crate::import::table::{Form, Table};
use crate::import::tokens::is_name;
use crate::import::values::subscripts;
use crate::import::vocabulary::{is_one_of, mentions};
use crate::import::{ImportError, arrays};

impl<'a> Program<'a> {
    /// Carries out an assignment to an array, or notes that only running the code would.
    pub(super) fn change(&mut self, statement: &[&'a str]) {
        if let [callee, "(", ..] | [.., callee, "(", _, ",", _, ")"] = *statement
            && mentions(callee, &["fill", "generate", "carve", "randomize", "populate", "build"])
                | callee.ends_with("setAll")
            && let Some(index) =
                statement.iter().find_map(|token| self.array_at(token)).or(self.here.last_array)
        {
            return self.run_code(index, callee);
        }
        for (at, &name) in statement.iter().enumerate() {
            let Some(index) = self.array_at(name) else { continue };
            let (indices, [sign, value @ ..]) = subscripts(&statement[at + 1..]) else { continue };
            let is_change = matches!(*sign, "=" | "<-" | "+=" | "-=" | "^=" | "|=");
            let is_declared = at > 0
                && (is_one_of(statement[at - 1], TYPES) || value == [TABLE] && indices.len() == 2);
            if !is_change
                || is_declared
                || indices.is_empty()
                || indices.iter().any(|i| i.is_empty())
            {
                continue;
            }

            let is_fixed = |index: &&[&str]| {
                !self.here.has_looped
                    || index.iter().all(|t| {
                        !is_name(t) || t.len() > 1 && !t.contains(|c: char| c.is_ascii_lowercase())
                    })
            };
            let is_plain = at == 0 && *sign == "=" && indices.iter().all(is_fixed);
            let numbers =
                indices.iter().map(|index| self.names.number(index)).collect::<Option<Vec<_>>>();
            match numbers.filter(|_| is_plain) {
                Some(numbers) => self.assign(index, &numbers, value, name),
                None => self.run_code(index, name),
            }
            return;
        }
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
