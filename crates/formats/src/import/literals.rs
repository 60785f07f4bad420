//! Finds tables in brackets.
//!
//! A row is a string, or brackets with none inside. A table is a run of rows side by side. In a
//! list, anything else among the rows breaks the table; in code, it only stands between tables.

use std::mem::{replace, take};

use clew_solver::Size;

use super::error::quoted;
use super::source::Source;
use super::table::{Form, Grid, Table, canonical};
use super::tokens::{Tokens, binds, closes, is_name, is_number, opens, unquoted};
use super::vocabulary::{is_cell, mentions};
use super::{ImportError, MAX_DEPTH, lines, runs};

/// The functions whose arguments are a row, or rows.
#[rustfmt::skip]
const LIST_MAKERS: &[&str] = &[
    "array", "list", "of", "c", "rbind", "vec", "vector", "seq", "tuple", "row", "add", "append",
    "push", "print", "println", "printf", "puts", "write", "log", "string", "from", "chars",
];

pub(super) fn tables(source: &Source) -> Result<Vec<Table>, ImportError> {
    let top = Group { is_code: true, ..Group::default() };
    let mut finder = Finder { source, group: top, outer: Vec::new(), tables: Vec::new() };
    for token in Tokens::new(source.text) {
        finder.take(token)?;
    }
    while let Some(parent) = finder.outer.pop() {
        finder.cut_off(parent)?;
    }
    finder.end_run()?;
    Ok(finder.tables)
}

/// Adds the row that `text` begins with to `grid`. A flat list's lines each make a row.
pub(super) fn push_row(source: &Source, grid: &mut Grid, text: &str, is_flat: bool) {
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

#[derive(Clone, Copy)]
struct Row<'a> {
    /// With its brackets or quotes.
    text: &'a str,
    length: usize,
    /// Whether a blank line or something that is no row comes before it.
    follows_gap: bool,
    /// Whether a function takes it, as in `intArrayOf(0, 1)`.
    is_called: bool,
}

/// What is known of one pair of brackets, or of the whole text.
#[derive(Default)]
struct Group<'a> {
    open: &'a str,
    /// The token before the bracket.
    head: &'a str,
    is_code: bool,
    has_groups: bool,
    cells: usize,
    rows: Vec<Row<'a>>,
    /// The first item that is no row.
    stray: Option<&'a str>,
    fault: Option<ImportError>,
    /// The first token of what may yet be the head of a row, as `new int[]` is.
    loose: Option<&'a str>,
    previous: &'a str,
    /// Whether the tokens are methods called on a row, as `.toCharArray()` is.
    in_suffix: bool,
    has_gap: bool,
    ends_in_comma: bool,
}

impl Group<'_> {
    fn end_item(&mut self) {
        self.has_gap |= self.loose.is_some();
        self.stray = self.stray.or(self.loose.take());
        self.in_suffix = false;
    }

    fn follows_row(&self) -> bool {
        self.rows.last().is_some_and(|row| std::ptr::eq(row.text, self.previous))
    }
}

struct Finder<'a> {
    source: &'a Source<'a>,
    group: Group<'a>,
    outer: Vec<Group<'a>>,
    tables: Vec<Table>,
}

impl<'a> Finder<'a> {
    fn take(&mut self, token: &'a str) -> Result<(), ImportError> {
        let group = &mut self.group;
        match token {
            "," | ";" => {
                group.is_code |= token == ";" && group.open == "{";
                group.ends_in_comma = true;
                group.end_item();
            }
            "\n" => {
                group.has_gap |= group.previous == "\n" && !group.ends_in_comma;
                group.in_suffix = false;
            }
            _ if is_number(token) => {
                group.cells += 1;
                group.loose = group.loose.or(Some(token).filter(|_| !group.in_suffix));
            }
            _ if opens(token) => return self.open(token),
            _ if closes(token) => return self.close(token),
            // A row's number, as in `0 => [1, 0]`.
            ":" | "=>" if is_number(group.previous) && group.loose == Some(group.previous) => {
                group.loose = None;
            }
            // Ruby's `:wall`.
            ":" if group.loose.is_none() && !group.follows_row() && !group.open.is_empty() => {}
            _ if binds(token) || matches!(token, "if" | "else" | "case") => {
                group.is_code = true;
                self.end_run()?;
            }
            "|" | "\\" => {}
            "+" if group.follows_row() || group.previous == "\n" => {
                // In a list, strings that are added up are not each a row.
                group.stray = group.stray.or(Some(token).filter(|_| group.open != "("));
            }
            _ if group.in_suffix || group.follows_row() && is_method(token) => {
                group.in_suffix = true
            }
            _ if unquoted(token).is_some_and(is_row_of_text) => {
                group.has_groups = true;
                return self.add_row(Row {
                    text: token,
                    length: 0,
                    follows_gap: false,
                    is_called: false,
                });
            }
            _ => {
                group.cells += 1;
                group.loose = group.loose.or(Some(token));
            }
        }
        self.group.previous = token;
        Ok(())
    }

    fn open(&mut self, open: &'a str) -> Result<(), ImportError> {
        if self.outer.len() == MAX_DEPTH {
            let line = self.source.line(open);
            return Err(ImportError::malformed(line, &"brackets at most 64 deep", &"more"));
        }
        let head = self.group.previous;
        let is_call = open == "(" && is_name(head) && !mentions(head, LIST_MAKERS);
        let group = Group { open, head, is_code: is_call, ..Group::default() };
        self.outer.push(replace(&mut self.group, group));
        Ok(())
    }

    fn close(&mut self, close: &'a str) -> Result<(), ImportError> {
        let Some(parent) = self.outer.pop() else { return self.close_nothing(close) };
        let text = &self.source.text[self.source.span(self.group.open, close)];
        self.group.end_item();
        let row = self.as_row(text, &parent);
        let is_aside = parent.in_suffix || row.is_none() && !self.group.has_groups;
        if row.is_none() && !parent.in_suffix {
            self.end_table(Some(text))?;
        }
        self.group = parent;
        match row {
            Some(row) if !self.group.in_suffix => {
                self.group.has_groups = true;
                return self.add_row(row);
            }
            _ if self.group.in_suffix => {}
            _ if is_aside => self.group.loose = self.group.loose.or(Some(text)),
            _ if self.group.is_code => self.end_run()?,
            _ => self.group.stray = self.group.stray.or(Some(text)),
        }
        self.group.has_groups = true;
        self.group.previous = close;
        Ok(())
    }

    /// The row that the group just closed is, or wraps.
    fn as_row(&self, text: &'a str, parent: &Group) -> Option<Row<'a>> {
        let Group { open, head, cells, .. } = self.group;
        let (after, is_called) = (&self.source.from(text)[text.len()..], is_name(head));
        match self.group.rows[..] {
            _ if self.group.is_code => None,
            [row] if self.group.stray.is_none() && self.group.fault.is_none() => {
                let is_string = unquoted(row.text).is_some();
                // `add(listOf(0, 1))` wraps a row, but `maze = listOf(listOf(0, 1))` is a table.
                let is_table =
                    parent.is_code && row.is_called && mentions(head, &["of", "array", "vector"]);
                (open == "(" && is_called && !is_table || is_string && !parent.is_code)
                    .then_some(row)
            }
            _ if self.group.has_groups => None,
            // `int[]`, `maze[3]` and `[5]int` are types and subscripts.
            _ if open == "["
                && cells < 2
                && (is_called || head == "]" || is_name(after) || after.starts_with('[')) =>
            {
                None
            }
            _ if cells == 0 && (open == "(" || parent.is_code) => None,
            _ => Some(Row { text, length: cells, follows_gap: false, is_called }),
        }
    }

    fn add_row(&mut self, mut row: Row<'a>) -> Result<(), ImportError> {
        let group = &mut self.group;
        let is_elided = |text: &&str| text.starts_with("...") || text.starts_with('…');
        let loose = group.loose.take();
        let is_astray = |loose: &&str| {
            is_number(loose)
                || is_elided(loose)
                || self.source.line(loose) < self.source.line(row.text)
        };
        let loose = loose.filter(is_astray);
        group.stray = group.stray.or(loose.filter(|loose| *loose != "new"));
        row.follows_gap = take(&mut group.has_gap) || loose.is_some();
        if let (true, Some(last)) = (group.is_code, group.rows.last()) {
            let stray = group.stray.take();
            let is_alike = last.text.as_bytes()[0] == row.text.as_bytes()[0];
            if !is_alike || stray.is_some() && last.length != row.length {
                self.end_run()?;
            } else if let Some(stray) = stray.filter(|stray| is_elided(stray) || is_number(stray)) {
                self.group.fault = Some(self.no_row(stray));
            }
        }
        let group = &mut self.group;
        group.stray = group.stray.filter(|_| !group.is_code);
        (group.previous, group.ends_in_comma) = (row.text, false);
        // One row too many shows that a table is too large, and the last shows where it ends.
        group.rows.truncate(Size::MAX_SIDE);
        group.rows.push(row);
        Ok(())
    }

    /// A bracket that closes nothing is harmless, unless it ends what is left of a row.
    fn close_nothing(&mut self, close: &'a str) -> Result<(), ImportError> {
        if is_number(self.group.previous) && close != ")" {
            let (line, expected) = (self.source.line(close), "a whole row");
            self.group.fault = Some(ImportError::malformed(line, &expected, &"only its end"));
        }
        self.group.previous = close;
        Ok(())
    }

    /// Ends a group that the text leaves open. Only a list whose last row is plainly there is whole.
    fn cut_off(&mut self, mut parent: Group<'a>) -> Result<(), ImportError> {
        let group = &mut self.group;
        let line = self.source.line(&self.source.text[self.source.text.trim_end().len()..]);
        let fault =
            Some(ImportError::malformed(line, &"the rest of the array", &"the end of the text"));
        let uses_commas = |rows: &[Row]| {
            self.source.text[self.source.span(rows[0].text, rows[1].text)][rows[0].text.len()..]
                .contains(',')
        };
        if !group.has_groups && (!parent.rows.is_empty() || !parent.is_code) {
            parent.fault = fault;
        } else if !group.is_code
            && (group.ends_in_comma || group.rows.len() < 2 || !uses_commas(&group.rows))
        {
            group.fault = fault;
        }
        self.end_run()?;
        self.group = parent;
        Ok(())
    }

    fn no_row(&self, stray: &str) -> ImportError {
        let line = self.source.line(stray);
        match stray {
            "*" | "for" => ImportError::RunsCode { line },
            _ => ImportError::malformed(line, &"a row", &quoted(self.source.from(stray))),
        }
    }

    fn end_run(&mut self) -> Result<(), ImportError> {
        self.end_table(None)
    }

    /// Makes a table of the rows so far. `whole` is the group's text, once it has closed.
    fn end_table(&mut self, whole: Option<&'a str>) -> Result<(), ImportError> {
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
        let is_all = first.text.len() == self.source.text.trim().len();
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

fn is_method(token: &str) -> bool {
    token.strip_prefix('.').is_some_and(is_name)
}

/// Whether a string holds several cells, as `"#.#"` does and `"#"` and `"wall"` do not.
fn is_row_of_text(text: &str) -> bool {
    let is_name = text.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_');
    let is_word = text.len() > 2 && (is_name || is_number(text)) && is_cell(canonical(text));
    text.chars().nth(1).is_some() && !is_word
}
