//! Works out the few expressions that need no running: numbers, sizes and coordinates.

use std::collections::HashMap;

use clew_solver::Coordinate;

use super::table::canonical;
use super::tokens::{binds, closes, is_name, is_number, opens, unquoted};
use super::vocabulary::{bit, mentions};

/// What a name stands for.
#[derive(Clone, Copy)]
pub(super) enum Value<'a> {
    Number(i32),
    /// A character or a truth value.
    Symbol(&'a str),
    Cell(Coordinate),
    /// An index into the program's arrays, with the array's width and height.
    Array(usize, [i32; 2]),
    Unknown,
}

/// The names that are bound so far, as one scope sees them.
#[derive(Default)]
pub(super) struct Names<'a> {
    bound: HashMap<(usize, &'a str), Value<'a>>,
    pub scope: usize,
}

impl<'a> Names<'a> {
    pub fn bind(&mut self, name: &'a str, value: Value<'a>) {
        self.bound.insert((self.scope, canonical(name)), value);
    }

    /// Binds a field that a method assigns to, for the other methods to see.
    pub fn share(&mut self, name: &'a str, value: Value<'a>) {
        self.bound.entry((0, canonical(name))).or_insert(value);
    }

    pub fn get(&self, name: &str) -> Value<'a> {
        let bound = |scope| self.bound.get(&(scope, canonical(name))).copied();
        bound(self.scope).or_else(|| bound(0)).unwrap_or(Value::Unknown)
    }

    /// The symbol that a constant such as `W = 1` stands for.
    pub fn symbol(&self, name: &str) -> Option<String> {
        match self.get(name) {
            Value::Number(number) => Some(number.to_string()),
            Value::Symbol(symbol) => Some(canonical(symbol).to_owned()),
            _ => None,
        }
    }

    pub fn value(&self, tokens: &[&'a str]) -> Value<'a> {
        if let Some(number) = self.number(tokens) {
            return Value::Number(number);
        }
        match *tokens {
            [token] if unquoted(token).is_some() || bit(token).is_some() => Value::Symbol(token),
            [name] => self.get(name),
            _ => self.cell(tokens).map_or(Value::Unknown, Value::Cell),
        }
    }

    /// A number, or two joined by one operator, as in `maze.length - 1`.
    pub fn number(&self, tokens: &[&str]) -> Option<i32> {
        let Some(at) = tokens.iter().position(|token| matches!(*token, "+" | "-" | "*")) else {
            return self.operand(tokens);
        };
        let (left, right) = (self.operand(&tokens[..at])?, self.operand(&tokens[at + 1..])?);
        match tokens[at] {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            _ => left.checked_mul(right),
        }
    }

    fn operand(&self, tokens: &[&str]) -> Option<i32> {
        let (name, side) = match *tokens {
            [name, "[", _, "]", ".length"] | ["len", "(", name, "[", _, "]", ")"] => {
                (name, Some(0))
            }
            ["len", "(", name, ")"] => (name, Some(1)),
            [token] if is_number(token) => return token.parse().ok(),
            [token] => token.strip_suffix(".length").map_or((token, None), |name| (name, Some(1))),
            _ => return None,
        };
        match (self.get(name), side) {
            (Value::Number(number), None) => Some(number),
            (Value::Array(_, sides), Some(side)) => Some(sides[side]),
            _ => None,
        }
    }

    /// `new Coordinate(x, y)`, `{x: 1, y: 2}`, or any other pair, which is a row and then a column.
    pub fn cell(&self, tokens: &[&str]) -> Option<Coordinate> {
        let (head, inside) = match tokens.iter().rposition(|token| opens(token)) {
            Some(_) if closes(tokens.last()?) => {
                let is_type = |at: usize| tokens[at] == "[" && tokens.get(at + 1) == Some(&"]");
                let open = (0..tokens.len()).find(|&at| opens(tokens[at]) && !is_type(at))?;
                (&tokens[..open], tokens.get(open + 1..tokens.len() - 1)?)
            }
            _ => (&[][..], tokens),
        };
        let [first, second] = match inside {
            [_, _] => [&inside[..1], &inside[1..]],
            _ => items(inside).try_into().ok()?,
        };
        let is_a = |kinds| head.iter().any(|word| mentions(word, kinds));
        let is_x_first = match *first {
            [label, ..] if is_name(canonical(label)) && unlabelled(first) != first => {
                is_column(label)
            }
            _ if is_a(&["coordinate", "coord", "point"]) || head.contains(&"PairInt") => true,
            _ if head.last().is_some_and(|word| is_name(word)) && !is_a(PAIRS) => return None,
            _ => false,
        };
        let (a, b) = (self.number(unlabelled(first))?, self.number(unlabelled(second))?);
        Some(if is_x_first { Coordinate::new(a, b) } else { Coordinate::new(b, a) })
    }
}

/// An item without its label: `x: 1`, `row = 1` or `row 1`.
fn unlabelled<'a, 'b>(item: &'a [&'b str]) -> &'a [&'b str] {
    match item {
        [_, sign, rest @ ..] if binds(sign) => rest,
        [label, _] if is_name(label) => &item[1..],
        _ => item,
    }
}

const PAIRS: &[&str] =
    &["pair", "cell", "position", "pos", "location", "node", "of", "list", "int"];

pub(super) fn is_column(name: &str) -> bool {
    mentions(name, &["x", "c", "col", "column"])
}

/// The items of a list that begins at `tokens`, up to the bracket that closes it.
pub(super) fn items<'a, 'b>(mut tokens: &'a [&'b str]) -> Vec<&'a [&'b str]> {
    let mut items = vec![item(tokens)];
    while let [",", rest @ ..] = &tokens[item(tokens).len()..] {
        tokens = rest;
        items.push(item(tokens));
    }
    items
}

/// The tokens up to the next comma or closing bracket at their own depth.
pub(super) fn item<'a, 'b>(tokens: &'a [&'b str]) -> &'a [&'b str] {
    let mut depth = 0;
    let ends_item = |token: &&str| {
        depth += i32::from(opens(token)) - i32::from(closes(token));
        depth < 0 || depth == 0 && *token == ","
    };
    &tokens[..tokens.iter().position(ends_item).unwrap_or(tokens.len())]
}

/// The indices in the `[1][2]` or `[1, 2]` that `tokens` begin with, and the tokens after them.
pub(super) fn subscripts<'a, 'b>(mut tokens: &'a [&'b str]) -> (Vec<&'a [&'b str]>, &'a [&'b str]) {
    let mut indices = Vec::new();
    while let ["[", rest @ ..] = tokens {
        let items = items(rest);
        tokens = rest.get(items.iter().map(|item| item.len() + 1).sum()..).unwrap_or_default();
        indices.extend(items);
    }
    (indices, tokens)
}
