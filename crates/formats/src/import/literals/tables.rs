//! Makes tables of the rows that have been found side by side.

use std::mem::{replace, take};

use super::{Finder, Row};
use crate::import::error::quoted;
use crate::import::source::Source;
use crate::import::table::{Form, Grid, Table};
use crate::import::tokens::{Tokens, closes, unquoted};
use crate::import::{ImportError, lines, runs};

/// Adds the row that `text` begins with to `grid`. A flat list's lines each make a row.
pub(in crate::import) fn push_row(source: &Source, grid: &mut Grid, text: &str, is_flat: bool) {
    let mut tokens = Tokens::new(text).skip(1).take_while(|token| !closes(token));
    let ends_row = |token: &&str| is_flat && matches!(*token, ";" | "\n");
    // Java prints a space in a list as nothing between two commas, or before the bracket.
    let mut last_blank = text.ends_with(",  ]").then_some(" ");
    let mut awaits_cell = true;
    let mut cell = |token| match token {
        "," => replace(&mut awaits_cell, true).then_some(" "),
        ";" | "\n" | "|" | ":" | "\\" => None,
        _ => {
            awaits_cell = false;
            Some(token)
        }
    };
    while let Some(first) = tokens.find(|token| !ends_row(token)) {
        let rest = tokens.by_ref().take_while(|token| !ends_row(token));
        let cells = [first].into_iter().chain(rest).filter_map(&mut cell);
        grid.push_row(source.line(first), &mut cells.chain(last_blank.take()), 0);
    }
}

impl<'a> Finder<'a> {
    pub(super) fn no_row(&self, stray: &str) -> ImportError {
        let line = self.source.line(stray);
        match stray {
            "*" | "for" => ImportError::RunsCode { line },
            _ => ImportError::malformed(line, &"a row", &quoted(self.source.from(stray))),
        }
    }

    pub(super) fn end_run(&mut self) -> Result<(), ImportError> {
        self.end_table(None)
    }

    /// Makes a table of the rows so far. `whole` is the group's text, once it has closed.
    pub(super) fn end_table(&mut self, whole: Option<&'a str>) -> Result<(), ImportError> {
        let group = &mut self.group;
        let (rows, stray, fault) = (take(&mut group.rows), group.stray.take(), group.fault.take());
        group.loose = None;
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Ok(()) };
        let is_text = unquoted(first.text).is_some();
        // Strings among other things in round brackets are a message that is being printed.
        let is_list = !(group.is_code || is_text && group.open == "(" && stray.is_some());
        let fault = fault.or_else(|| Some(self.no_row(stray.filter(|_| is_list)?)));
        let span = match whole {
            Some(whole) if is_list => self.source.span(whole, whole),
            _ => self.source.span(first.text, last.text),
        };
        let (form, mut grids) = if is_text {
            let strings = rows.iter().map(|row| unquoted(row.text).unwrap_or(row.text));
            (Form::Text, lines::grids_in_strings(self.source, strings.collect(), is_list))
        } else {
            self.grids_in_brackets(&rows, is_list, fault.is_some())
        };
        grids.iter_mut().for_each(|grid| grid.fault = fault.clone().or(grid.fault.take()));
        Table::new(span, form, grids).map_or(Ok(()), |table| table.add_to(&mut self.tables))
    }

    fn grids_in_brackets(&self, rows: &[Row], is_list: bool, is_broken: bool) -> (Form, Vec<Grid>) {
        let first = rows[0];
        let is_flat = rows.len() == 1 && (!is_list || first.text.contains(';') && first.length > 2);
        let build_as = |rows: &[Row], is_flat| {
            let mut grid = Grid::default();
            for row in rows {
                match row.length {
                    0 => grid.push_row(self.source.line(row.text), &mut std::iter::empty(), 0),
                    _ => push_row(self.source, &mut grid, row.text, is_flat),
                }
            }
            grid.finish()
        };
        let build = |rows: &[Row]| build_as(rows, is_flat);
        let is_all = first.text.len() == self.source.trimmed_length;
        let is_small = rows.len() == 1 && first.length <= 2 && (is_flat || is_broken) && !is_all;
        let is_tuple = first.text.starts_with('(') && !first.is_called;
        // As in `solve(maze, (0, 0), (1, 1))`.
        let are_ends = !is_list && first.length == 2 && (is_tuple || self.group.open == "(");
        let mut grids = if is_small || are_ends {
            Vec::new()
        } else if is_list {
            // In `{{…}}` one row may be wrapped, or its lines may be the rows, as in C++'s arrays.
            let is_doubled = rows.len() == 1 && self.source.from(self.group.open).starts_with("{{");
            let lines = is_doubled.then(|| build_as(rows, true));
            let lines = lines.filter(|grid| grid.height > 1 && grid.fault.is_none() && !is_flat);
            [build(rows)].into_iter().chain(lines).collect()
        } else {
            let parts = rows.chunk_by(|_, next| !next.follows_gap).map(build).collect();
            runs::readings(parts, &|| build(rows))
        };
        // A list's name may yet show that it is a maze, but `[[Cell]]` is a type.
        let may_be_named =
            is_list && self.group.open != "(" && (rows.len(), first.length) != (1, 1);
        grids.retain(|grid| may_be_named || grid.looks_like_a_maze());
        // A list of tuples is most often a path, but a tuple of tuples is a constant table.
        let form = if is_tuple && !(is_list && self.group.open == "(") {
            Form::Tuples
        } else {
            Form::Nested
        };
        (if is_flat { Form::Flat } else { form }, grids)
    }
}
