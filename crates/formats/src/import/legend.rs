//! Finds what the text says its symbols mean: "0 = wall", "true is blocked", `WALL = 1`.

use std::collections::HashMap;

use super::Role;

use super::program::Program;
use super::source::Source;
use super::table::Form;
use super::tokens::{is_name, is_number, unquoted};
use super::vocabulary::{Purpose, bit, is_one_of, mentions, role_of_word};

/// What joins a symbol to its meaning.
#[rustfmt::skip]
const LINKS: &[&str] = &[
    "=", ":", "-", ">", "→", "is", "are", "means", "mean", "meaning", "represents", "represent",
    "represented", "representing", "denotes", "denote", "denoted", "indicates", "indicate", "marks",
    "marked", "for", "as", "if", "being", "can",
];

/// What may stand between them without changing the sense.
#[rustfmt::skip]
const FILLERS: &[&str] = &[
    "a", "an", "the", "that", "it", "there", "you", "we", "be", "by", "with", "cell",
    "cells", "square", "squares", "tile", "tiles", "block", "value", "stands", "point", "position",
    "valid", "will", "here", "space", "spaces",
];

/// What can be done in an open cell.
#[rustfmt::skip]
const PASSING: &[&str] = &[
    "walk", "walked", "pass", "passed", "move", "go", "used", "travel", "traversed", "crossed",
    "entered",
];

const NEGATIONS: &[&str] = &["no", "not", "non", "cannot", "can't"];

/// After these, a number is a place and no symbol: "row 1 is blocked".
const COUNTERS: &[&str] =
    &["row", "rows", "column", "col", "line", "test", "case", "step", "index", "at", "only"];

/// A long line is read in pieces of this many words.
const MAX_WORDS: usize = 1000;

/// For each symbol, what the text says of it and on which line, in order.
#[derive(Default)]
pub(super) struct Legend<'a> {
    clues: HashMap<&'a str, Vec<(usize, Role)>>,
    /// Beside an expected result, "1 = path" describes the result and not the maze.
    is_path_open: bool,
    /// Whether the text is a MovingAI map, which has a legend of its own.
    is_moving_ai: bool,
}

impl<'a> Legend<'a> {
    pub fn read(source: &Source<'a>, program: &Program) -> Self {
        let has_answer = program.arrays.iter().any(|array| array.purpose == Some(Purpose::Answer));
        let is_path_open = !has_answer && !source.text.contains("Coordinate");
        let is_moving_ai = source.moving_ai_size.is_some();
        let mut legend = Self { is_path_open, is_moving_ai, ..Self::default() };
        let mut at = 0;
        for table in program.arrays.iter().map(|array| &array.table) {
            if table.span.start >= at && !matches!(table.form, Form::Blank | Form::Assigned) {
                source.text[at..table.span.start]
                    .lines()
                    .for_each(|line| legend.read_line(source, line));
                // Inside a table, only a comment can hold a legend.
                for line in
                    source.text[table.span.clone()].lines().filter(|_| table.form != Form::Text)
                {
                    let comment = line.find(['/', '#', '%']).map_or("", |start| &line[start..]);
                    legend.read_line(source, comment);
                }
                at = table.span.end;
            }
        }
        source.text[at..].lines().for_each(|line| legend.read_line(source, line));
        legend
    }

    /// The role of `symbol` in a table on `line`, and how far from it the text says so.
    pub fn role(&self, symbol: &str, line: usize) -> Option<(Role, usize)> {
        match symbol {
            "@" | "O" | "T" | "W" if self.is_moving_ai => return Some((Role::Wall, 0)),
            "." | "G" | "S" if self.is_moving_ai => return Some((Role::Open, 0)),
            _ => {}
        }
        let clues = self.clues.get(key(symbol))?;
        let (said_on, role) =
            clues[clues.partition_point(|&(said_on, _)| said_on <= line).max(1) - 1];
        Some((role, said_on.abs_diff(line)))
    }

    fn read_line(&mut self, source: &Source, mut line: &'a str) {
        let is_remark = line.contains(['/', '#', '*']) || !line.trim_end().ends_with(';');
        while line.contains(char::is_alphabetic) {
            let words: Vec<_> =
                std::iter::from_fn(|| next_word(&mut line)).take(MAX_WORDS).collect();
            if is_about_a_result(&words) {
                continue;
            }
            let clues = self.clues_in(&words, is_remark);
            // "1 wall" may count walls, but "0 open, 1 wall" is a legend.
            for &(symbol, role, _) in
                clues.iter().filter(|&&(.., is_linked)| is_linked || clues.len() > 1)
            {
                self.clues.entry(key(symbol)).or_default().push((source.line(words[0]), role));
            }
        }
    }

    /// Each symbol that `words` give a role, and whether a word links the two.
    fn clues_in(&self, words: &[&'a str], is_remark: bool) -> Vec<(&'a str, Role, bool)> {
        let (mut clues, mut used) = (Vec::new(), 0);
        for (at, word) in words.iter().enumerate() {
            let Some(role) = self.meaning(word).filter(|_| at >= used) else { continue };
            let back = Bridge::over(&mut words[used..at].iter().rev().copied());
            // "0 walls" and "1 way out" count things.
            let counts = word.ends_with('s')
                || words.get(at + 1).is_some_and(|next| is_name(next) && *next != "and");
            let back = back.filter(|back| {
                introduces(&words[..at - back.length], back) && (back.is_linked || !counts)
            });
            let ahead = Bridge::over(&mut words[at + 1..].iter().copied());
            let ahead = ahead.filter(|ahead| {
                let is_result = matches!(
                    words[..at],
                    [.., "on" | "in" | "of", "the"] | [.., "shortest" | "longest"]
                );
                let is_variable = is_variable(words, at, role, ahead.symbol, is_remark);
                role_of_word(word).is_some()
                    && !is_variable
                    && !is_result
                    && concludes(&words[at + 1 + ahead.length..], ahead)
            });
            let is_linked =
                |bridge: &Option<Bridge>| bridge.as_ref().is_some_and(|bridge| bridge.is_linked);
            let is_ahead = back.is_none() || !is_linked(&back) && is_linked(&ahead);
            let Some(bridge) = (if is_ahead { ahead } else { back }) else { continue };
            used = at + 1 + if is_ahead { bridge.length } else { 0 };
            let is_negated =
                bridge.is_negated || is_ahead && at > 0 && is_one_of(words[at - 1], NEGATIONS);
            let role = if is_negated { role.opposite() } else { Some(role) };
            let is_linked = bridge.is_linked || words.get(1) == Some(&"define");
            clues.extend(role.map(|role| (bridge.symbol, role, is_linked)));
        }
        clues
    }

    fn meaning(&self, word: &str) -> Option<Role> {
        match role_of_word(word) {
            _ if !self.is_path_open && is_one_of(word, &["path", "paths", "way"]) => None,
            None if is_one_of(word, PASSING) => Some(Role::Open),
            None if word == "dead" => Some(Role::Wall),
            // A constant such as `CELL_WALL`.
            None if word.contains('_') && mentions(word, &["cell", "tile", "char", "value"]) => {
                word.split('_').find_map(role_of_word)
            }
            role => role,
        }
    }
}

/// The words from a meaning to its symbol.
struct Bridge<'a> {
    symbol: &'a str,
    /// How many words it has, with the symbol.
    length: usize,
    is_linked: bool,
    is_negated: bool,
}

impl<'a> Bridge<'a> {
    fn over(words: &mut dyn Iterator<Item = &'a str>) -> Option<Self> {
        let mut bridge = Self { symbol: "", length: 0, is_linked: false, is_negated: false };
        let mut is_bracketed = false;
        for word in words.take(8) {
            bridge.length += 1;
            let is_filler = is_one_of(word, FILLERS)
                && word != "A"
                && !(bridge.is_linked && word.starts_with("space"));
            match word {
                "(" if bridge.length < 3 && !bridge.is_linked => is_bracketed = true,
                _ if is_one_of(word, LINKS) => bridge.is_linked = true,
                _ if is_one_of(word, NEGATIONS) => bridge.is_negated = true,
                _ if is_filler => {}
                _ => {
                    bridge.symbol = symbol(word)?;
                    let is_plain = is_number(word) || unquoted(word).is_some() || is_bracketed;
                    return (bridge.is_linked || is_plain).then_some(bridge);
                }
            }
        }
        None
    }
}

/// Whether a line is like "expected: 1 is the path" or "returns 0 if blocked".
fn is_about_a_result(words: &[&str]) -> bool {
    let has = |any| words.iter().any(|word| is_one_of(word, any));
    let has_wall = || words.iter().any(|word| role_of_word(word) == Some(Role::Wall));
    has(&["expected", "output", "result"]) && !has_wall()
        || has(&["return", "returns", "output"]) && has(&["if"])
}

/// Whether the word at `at` is a variable, as in `blocked = false`, `start = 0` and `walls = 0`.
fn is_variable(words: &[&str], at: usize, role: Role, value: &str, is_remark: bool) -> bool {
    let name = words[at];
    let is_constant =
        !name.contains(|c: char| c.is_ascii_lowercase()) || words[..at].contains(&"final");
    let is_flag = value.len() > 1 && bit(value).is_some();
    let is_place = role.opposite().is_none() && is_number(value);
    let is_count = words.len() == 3 && (name == "path" || name.ends_with('s'));
    words[at + 1] == "=" && !is_constant && (!is_remark || is_flag || is_place || is_count)
}

/// Whether the words `before` a symbol let it begin a clue. Those of "row 1" and "0, 1" do not.
fn introduces(before: &[&str], bridge: &Bridge) -> bool {
    match *before {
        _ if !is_number(bridge.symbol) => true,
        [.., number, ","] => !is_number(number),
        [.., word] if is_one_of(word, &["maze", "level", "example", "map", "grid"]) => {
            bridge.length > 2 && before.len() > 2
        }
        [.., word] => !is_one_of(word, COUNTERS) && word != "=" && word != "[",
        [] => true,
    }
}

/// Whether the words `after` a symbol let it end a clue. Those of "0, 1" and "2 cells" do not.
fn concludes(after: &[&str], bridge: &Bridge) -> bool {
    match *after {
        [",", number, ..] | [number, ..] if is_number(number) && is_number(bridge.symbol) => false,
        [word, ..] => {
            !is_name(word)
                || is_one_of(word, &["and", "while", "in"])
                || role_of_word(word).is_some()
        }
        [] => true,
    }
}

/// The symbol that a word spells or names.
fn symbol(word: &str) -> Option<&str> {
    let digits = word.trim_end_matches(['s', '\'']);
    match word {
        _ if unquoted(word).is_some() => unquoted(word),
        _ if is_number(digits) => Some(digits),
        _ if is_one_of(word, &["ones"]) => Some("1"),
        _ if is_one_of(word, &["zero", "zeros", "zeroes"]) => Some("0"),
        _ if is_one_of(word, &["space", "spaces", "blank"]) => Some(" "),
        _ if is_one_of(word, &["dot", "dots"]) => Some("."),
        "," | ";" | "(" | ")" | "[" | "]" | "{" | "}" | "/" | "\"" => None,
        _ => (word.chars().nth(1).is_none() || bit(word).is_some()).then_some(word),
    }
}

/// `True` and `true` are one symbol.
fn key(symbol: &str) -> &str {
    ["true", "false"].into_iter().find(|word| word.eq_ignore_ascii_case(symbol)).unwrap_or(symbol)
}

/// Takes a word, a number, a quoted character or a sign off the start of `line`.
fn next_word<'a>(line: &mut &'a str) -> Option<&'a str> {
    let text = line.trim_start();
    let mut symbols = text.chars();
    let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
    let rest = match (symbols.next()?, symbols.next(), symbols.next()) {
        (open @ ('\'' | '"' | '`'), _, Some(close)) if open == close => symbols.as_str(),
        ('-', Some('1'), Some(' ') | None) => &text[2..],
        (first, ..) if is_in_word(first) => {
            let rest = text.trim_start_matches(is_in_word);
            rest.strip_prefix("'s").or(rest.strip_prefix("'t")).unwrap_or(rest)
        }
        (first, ..) => &text[first.len_utf8()..],
    };
    *line = rest;
    Some(&text[..text.len() - rest.len()])
}
