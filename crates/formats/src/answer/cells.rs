//! The ways in which one cell is printed.

use clew_solver::Coordinate;

/// The cell that `text` begins with, and the rest: `(1,2)`, `[1, 2]` or `x: 1, y: 2`, or a mix.
pub(super) fn cell(text: &[u8]) -> Option<(Coordinate, &[u8])> {
    let close = match text.first()? {
        b'(' => b")",
        b'[' => b"]",
        b'{' => b"}",
        _ => return labelled(text),
    };
    let inside = text[1..].trim_ascii_start();
    let (cell, rest) = pair(inside, b",\n").or_else(|| labelled(inside))?;
    Some((cell, rest.trim_ascii_start().strip_prefix(close)?))
}

/// Two numbers with spaces or `marks` between them.
pub(super) fn pair<'a>(text: &'a [u8], marks: &[u8]) -> Option<(Coordinate, &'a [u8])> {
    let (x, rest) = number(text)?;
    let (y, rest) = number(after(rest, marks))?;
    Some((Coordinate::new(x, y), rest))
}

/// Two numbers, each after the name of its axis.
fn labelled(text: &[u8]) -> Option<(Coordinate, &[u8])> {
    let (is_x, first, rest) = axis(text)?;
    let (_, second, rest) = axis(after(rest, b",;\n")).filter(|other| other.0 != is_x)?;
    Some((if is_x { Coordinate::new(first, second) } else { Coordinate::new(second, first) }, rest))
}

fn axis(text: &[u8]) -> Option<(bool, i32, &[u8])> {
    let (name, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_alphabetic()).count());
    let names = ["x", "col", "column", "y", "row"];
    let index = names.iter().position(|each| each.as_bytes().eq_ignore_ascii_case(name))?;
    let (value, rest) = number(after(rest, b":="))?;
    Some((index < 3, value, rest))
}

/// A whole number. Digits after a leading zero are a row of a mask, or a fraction, and no number.
pub(super) fn number(text: &[u8]) -> Option<(i32, &[u8])> {
    let (sign, text) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
    let (digits, rest) = text.split_at(text.iter().take_while(|b| b.is_ascii_digit()).count());
    let add = |sum: i32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    (!matches!(digits, [] | [b'0', _, ..])).then(|| (sign * digits.iter().fold(0, add), rest))
}

pub(super) fn is_binary(pair: &Coordinate) -> bool {
    matches!((pair.x, pair.y), (0 | 1, 0 | 1))
}

/// Pairs of numbers that were no cells after all, as rows of a mask.
pub(super) fn as_rows(pairs: &[Coordinate]) -> Vec<Vec<u8>> {
    pairs.iter().map(|pair| vec![as_mark(pair.x), as_mark(pair.y)]).collect()
}

/// A number in a mask. One that does not fit must not wrap round to 0 or 1.
pub(super) fn as_mark(number: i32) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Skips spaces and `marks`.
pub(super) fn after<'a>(text: &'a [u8], marks: &[u8]) -> &'a [u8] {
    &text[text.iter().take_while(|b| matches!(b, b' ' | b'\t') || marks.contains(b)).count()..]
}
