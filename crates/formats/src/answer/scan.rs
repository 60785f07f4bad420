//! One pass over printed text, which finds its bracketed values and the loose cells of a log.

use clew_solver::Coordinate;
use clew_solver::check::Answer;

use super::AnswerError;
use super::cells::{after, as_mark, as_rows, cell, is_binary, number, pair};
use crate::import::MAX_DEPTH;

/// The most lists in a text. Each takes far more memory than its two brackets.
const MAX_LISTS: usize = 1_000_000;

/// What a console's text holds.
pub(super) struct Scan<'a> {
    /// The cells that are in no list.
    pub log: Vec<Coordinate>,
    /// Whether they are all on one line.
    pub is_one_line: bool,
    /// The values that are printed after them.
    pub values: Vec<Answer>,
    /// The text after them.
    pub rest: &'a str,
}

/// Tells whether bare pairs of numbers are the rows of a mask, rather than cells.
pub(super) type AreRows<'a> = &'a dyn Fn(&[Coordinate]) -> bool;

/// A cell that is in no list.
struct Loose {
    cell: Coordinate,
    /// A hash of the words before it. The lines of one print statement share theirs.
    label: u32,
    line: u32,
    /// How many values come before it.
    values: usize,
    /// How many bytes come after it.
    rest: usize,
    is_bare: bool,
}

/// What has been found inside a bracket that is still open.
#[derive(Default)]
struct Group {
    is_call: bool,
    cells: Vec<Coordinate>,
    numbers: Vec<u8>,
    rows: Vec<Vec<u8>>,
    values: Vec<Answer>,
    /// Whether `...` or `null` stands for something.
    has_hole: bool,
    has_words: bool,
    /// Whether a cell in it is spelled as no row of a mask is, with round brackets or names.
    has_true_cell: bool,
}

#[derive(Default)]
struct Scanner {
    groups: Vec<Group>,
    /// How many have been opened.
    lists: usize,
    values: Vec<Answer>,
    loose: Vec<Loose>,
    label: u32,
    line: u32,
    /// Whether the line so far holds a number, so that a pair at its end is part of a longer row.
    has_number: bool,
}

pub(super) fn scan<'a>(printed: &'a str, are_rows: AreRows) -> Result<Scan<'a>, AnswerError> {
    let (mut scanner, text) = (Scanner::default(), printed.as_bytes());
    let mut rest = text;
    while !rest.is_empty() {
        let previous = text[..text.len() - rest.len()].last().copied().unwrap_or(b' ');
        rest = scanner.token(rest, previous, are_rows)?;
    }
    scanner.finish(printed, are_rows)
}

impl Scanner {
    /// Takes the token that `text` begins with, and gives the rest.
    fn token<'a>(
        &mut self,
        text: &'a [u8],
        previous: u8,
        are_rows: AreRows,
    ) -> Result<&'a [u8], AnswerError> {
        let ends_line = |rest: &[u8]| matches!(after(rest, b",.>"), [] | [b'\n', ..]);
        let bare = || pair(text, b",").filter(|(_, rest)| ends_line(rest));
        let is_free = self.groups.is_empty() && !self.has_number;
        if let Some((cell, rest)) = cell(text).or_else(|| is_free.then(bare)?) {
            let is_name = |byte: &u8| *byte == b'(' || byte.is_ascii_alphabetic();
            self.add_cell(cell, !text[..2].iter().any(is_name), rest.len());
            return Ok(rest);
        }
        if let Some(group) = self.groups.last_mut()
            && let Some((number, rest)) = number(text)
        {
            group.numbers.push(as_mark(number));
            return Ok(rest);
        }

        match text {
            [b'\n', ..] => (self.line, self.label, self.has_number) = (self.line + 1, 0, false),
            // A terminal's colour code.
            [0x1b, b'[', rest @ ..] => {
                return Ok(after(rest, b"0123456789;").get(1..).unwrap_or_default());
            }
            // The brackets of a type, as in `int[][]`.
            [b'[', b']', rest @ ..] if previous.is_ascii_alphanumeric() || previous == b']' => {
                return Ok(rest);
            }
            [b'[' | b'{', ..] => self.open(false)?,
            [b'(', ..] if previous.is_ascii_alphabetic() || previous == b'>' => self.open(true)?,
            [b']' | b'}', ..] => self.close(are_rows)?,
            [b')', ..] if self.groups.last().is_some_and(|group| group.is_call) => {
                self.close(are_rows)?
            }
            [b'.', b'.', b'.', ..] | [0xe2, 0x80, 0xa6, ..] => self.add_hole(),
            [first, ..] if first.is_ascii_alphanumeric() => {
                let length = text.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
                let (word, rest) = text.split_at(length);
                self.add_word(word, ends_line(rest));
                return Ok(rest);
            }
            _ => {}
        }
        Ok(&text[1..])
    }

    fn add_cell(&mut self, cell: Coordinate, is_bare: bool, rest: usize) {
        match self.groups.last_mut() {
            Some(group) => {
                group.cells.push(cell);
                group.has_true_cell |= !is_bare;
            }
            None => {
                let (words, line) = (std::mem::take(&mut self.label), self.line);
                let before = self.loose.last().filter(|before| before.line == line && words == 0);
                let label = before.map_or(words, |before| before.label);
                self.loose.push(Loose {
                    cell,
                    label,
                    line,
                    values: self.values.len(),
                    rest,
                    is_bare,
                });
            }
        }
    }

    fn add_hole(&mut self) {
        if let Some(group) = self.groups.last_mut() {
            group.has_hole = true;
        }
    }

    fn add_word(&mut self, word: &[u8], ends_line: bool) {
        let is_value = self.groups.is_empty() && ends_line;
        match word {
            b"null" | b"Null" | b"NULL" | b"None" if is_value => self.values.push(Answer::Null),
            b"true" | b"True" | b"TRUE" if is_value => self.values.push(Answer::Boolean(true)),
            b"false" | b"False" | b"FALSE" if is_value => self.values.push(Answer::Boolean(false)),
            b"null" => self.add_hole(),
            _ if word[0].is_ascii_digit() => self.has_number = true,
            _ => {
                self.label =
                    word.iter().fold(self.label, |sum, &b| sum.wrapping_mul(31) ^ u32::from(b))
            }
        }
        if let Some(group) = self.groups.last_mut() {
            group.has_words = true;
        }
    }

    fn open(&mut self, is_call: bool) -> Result<(), AnswerError> {
        self.groups.push(Group { is_call, ..Group::default() });
        self.lists += usize::from(!is_call);
        if self.lists > MAX_LISTS {
            return Err(AnswerError::TooMany);
        }
        if self.groups.len() > MAX_DEPTH { Err(AnswerError::TooDeep) } else { Ok(()) }
    }

    fn close(&mut self, are_rows: AreRows) -> Result<(), AnswerError> {
        let Some(group) = self.groups.pop() else {
            let ends_list = self.loose.last().is_some_and(|loose| loose.line == self.line);
            let ends_lists = matches!(self.values.last(), Some(Answer::Path(_)));
            return if ends_list || ends_lists { Err(AnswerError::Partial) } else { Ok(()) };
        };
        if group.is_row() {
            if let Some(outer) = self.groups.last_mut() {
                outer.rows.push(group.numbers);
            }
            return Ok(());
        }
        let value = group.value(are_rows)?;
        match self.groups.last_mut() {
            Some(outer) if value.is_none() => outer.has_words = true,
            Some(outer) => outer.values.extend(value),
            None => self.values.extend(value),
        }
        Ok(())
    }

    /// The log is the cells of the first label that comes twice: other cells are remarks.
    fn finish<'a>(mut self, printed: &'a str, are_rows: AreRows) -> Result<Scan<'a>, AnswerError> {
        if self.groups.iter().any(Group::holds_answers) {
            return Err(AnswerError::Partial);
        }
        let count = |label| self.loose.iter().filter(|loose| loose.label == label).count();
        let label = self.loose.iter().take(8).map(|loose| loose.label).find(|&it| count(it) > 1);
        if self.loose.len() > 1 {
            self.loose.retain(|loose| Some(loose.label) == label);
        }
        let (first, last) = (self.loose.first(), self.loose.last());
        // If each line of the log prints a value, the last line's is no answer either.
        let in_log = match self.loose.as_slice() {
            [.., before, last] => self.values.len().min(2 * last.values - before.values),
            _ => 0,
        };
        let mut values = self.values.split_off(in_log);
        let mut log: Vec<_> = self.loose.iter().map(|loose| loose.cell).collect();
        let may_be_row = |loose: &Loose| loose.is_bare && is_binary(&loose.cell);
        if values.is_empty() && self.loose.iter().all(may_be_row) && are_rows(&log) {
            values.push(Answer::Mask(as_rows(&std::mem::take(&mut log))));
        }
        Ok(Scan {
            rest: last.map_or(printed, |loose| &printed[printed.len() - loose.rest..]),
            is_one_line: first.map(|loose| loose.line) == last.map(|loose| loose.line),
            values,
            log,
        })
    }
}

impl Group {
    /// Whether it is a row of a mask. Two numbers never get here: they are a cell.
    fn is_row(&self) -> bool {
        let has_more = self.has_words || self.has_hole || self.is_call || self.holds_answers();
        !self.numbers.is_empty() && !has_more
    }

    fn holds_answers(&self) -> bool {
        !(self.cells.is_empty() && self.values.is_empty() && self.rows.is_empty())
    }

    fn value(mut self, are_rows: AreRows) -> Result<Option<Answer>, AnswerError> {
        let path = |value| if let Answer::Path(cells) = value { Some(cells) } else { None };
        Ok(match (self.cells.len(), self.values.len(), self.rows.len()) {
            (0, 0, 0) if self.has_words || self.has_hole || self.is_call => None,
            (0, 1, 0) if self.is_call => self.values.pop(),
            _ if self.has_hole => return Err(AnswerError::Partial),
            (_, 0, 0) if !self.numbers.is_empty() => return Err(AnswerError::Partial),
            (_, 0, 0) if self.has_true_cell || !are_rows(&self.cells) => {
                Some(Answer::Path(self.cells))
            }
            (0, 1.., 0) => {
                self.values.into_iter().map(path).collect::<Option<_>>().map(Answer::Paths)
            }
            (_, 0, _) => {
                // Rows of two numbers were taken for cells.
                self.rows.extend(as_rows(&self.cells));
                Some(Answer::Mask(self.rows))
            }
            _ => None,
        })
    }
}
