//! Arrays that get their shape or their cells from statements.

use clew_solver::Size;

use super::source::Source;
use super::statements::TABLE;
use super::table::{Form, Grid, Table};
use super::tokens::{is_name, is_number, opens, unquoted};
use super::values::{Names, item, items, subscripts};
use super::vocabulary::{bit, is_cell, mentions};
use super::{ImportError, literals};

/// The array that an expression such as `new int[3][5]` or `np.zeros((3, 5))` makes.
pub(super) fn blank(names: &Names, tokens: &[&str], line: usize) -> Option<Grid> {
    let (fill, sides) = match *tokens {
        ["new", kind, ref rest @ ..] => match subscripts(rest) {
            (sides, []) => (default_of(kind), sides),
            _ => return None,
        },
        [maker, "(", "(", ref rest @ ..] | [maker, "(", ref rest @ ..]
            if mentions(maker, &["zeros", "ones"]) =>
        {
            (if mentions(maker, &["ones"]) { "1" } else { "0" }, items(rest))
        }
        ["[", "[", fill, "]", "*", width, "for", _, "in", "range", "(", height, ")", "]"]
        | [
            "[",
            "[",
            fill,
            "for",
            _,
            _,
            _,
            "(",
            width,
            ")",
            "]",
            _,
            _,
            _,
            _,
            "(",
            height,
            ")",
            "]",
        ]
        | ["vec", "!", "[", "vec", "!", "[", fill, ";", width, "]", ";", height, "]"]
        | ["[", "[", fill, ";", width, "]", ";", height, "]"]
            if is_cell(fill) || !is_name(fill) =>
        {
            return sized(names, fill, &[&[height], &[width]], line);
        }
        _ => return None,
    };
    sized(names, fill, &sides, line)
}

pub(super) fn default_of(kind: &str) -> &'static str {
    match kind {
        "boolean" | "bool" => "false",
        "char" => " ",
        "int" | "byte" | "short" | "long" | "double" | "float" => "0",
        _ => "null",
    }
}

/// The array of `fill` with these two sides. In `new int[3][]` the rows come later.
pub(super) fn sized(names: &Names, fill: &str, sides: &[&[&str]], line: usize) -> Option<Grid> {
    let &[height @ [_, ..], width] = sides else { return None };
    let side = |tokens: &[&str]| match *tokens {
        [] => Some(0),
        [digits]
            if is_number(digits) && digits.bytes().all(|b| b.is_ascii_digit() || b == b'_') =>
        {
            Some(digits.replace('_', "").parse().unwrap_or(usize::MAX))
        }
        _ => usize::try_from(names.number(tokens)?).ok(),
    };
    Some(match (side(width), side(height)) {
        (Some(width), Some(height)) => Grid::filled(width, height, fill, line),
        _ => {
            let mut grid = Grid::filled(1, 1, fill, line);
            grid.fault = Some(ImportError::RunsCode { line });
            grid
        }
    })
}

/// Gives a flat list the shape that its statement declares, and checks that of a nested one.
pub(super) fn shape(names: &Names, table: &mut Table, before: &[&str], after: &[&str]) {
    let declaration = before.windows(2).position(|pair| is_name(pair[0]) && pair[1] == "[");
    let declared = declaration.map(|at| subscripts(&before[at + 1..]).0);
    let side =
        |tokens: &[&str]| usize::try_from(names.number(tokens)?).ok().filter(|&side| side > 0);
    let Table { grid, form, .. } = table;
    if *form != Form::Flat {
        if let (Form::Nested, Some(&[[height], [width]])) = (*form, declared.as_deref())
            && let (Ok(height), Ok(width)) = (height.parse(), width.parse())
        {
            grid.expect_size(width, height, grid.line());
        }
        return;
    }
    let option =
        |name| side(item(after.get(after.iter().position(|&token| token == name)? + 2..)?));
    let reshape = after.iter().position(|&token| token == ".reshape");
    let reshape = reshape.map(|at| {
        items(&after[at + 1 + after[at + 1..].iter().take_while(|t| opens(t)).count()..])
    });
    let is_r_matrix = before.windows(2).any(|call| call == ["matrix", "("]);
    let named = |all: [&str; 4]| all.into_iter().find_map(|name| side(&[name]));
    let (height, width) = match reshape.or(declared).as_deref() {
        Some(&[height, width]) => (side(height), side(width)),
        Some(&[&[height, "*", width]]) if grid.height == 1 && is_number(height) => {
            (side(&[height]), side(&[width]))
        }
        _ if is_r_matrix => (option("nrow"), option("ncol")),
        _ if grid.height == 1 => (None, named(["width", "WIDTH", "cols", "COLS"])),
        _ => (None, None),
    };
    if let Some(width) = width.or(height.map(|height| grid.cells.len().div_ceil(height).max(1))) {
        // R fills a matrix column by column unless it is told otherwise.
        let by_rows = after.windows(3).any(|option| matches!(option, ["byrow", _, "TRUE" | "T"]));
        *grid = grid.reshaped(width, is_r_matrix && !by_rows);
        grid.expect_size(width, height.unwrap_or(grid.height), grid.line());
        *form = Form::Nested;
    }
}

/// Carries out `array[y][x] = value` or `array[y] = row`. `None` if that takes running code.
pub(super) fn assign(
    source: &Source,
    names: &Names,
    grid: &mut Grid,
    indices: &[i32],
    value: &[&str],
) -> Option<()> {
    let line = source.line(value.first()?);
    let mut row = Grid::default();
    match (indices, value) {
        ([_, _], &[symbol])
            if !is_name(symbol) || is_cell(symbol) && symbol.len() > 1 || bit(symbol).is_some() =>
        {
            row.push_row(line, &mut [symbol].into_iter(), 0);
        }
        ([_, _], &[name]) => row.push_row(line, &mut [names.symbol(name)?.as_str()].into_iter(), 0),
        ([_], &[string, ..]) if unquoted(string).is_some() => {
            row.push_row(line, &mut unquoted(string)?.split_inclusive(|_| true), 0);
        }
        (
            [_],
            &["new", _, "[", "]", open @ ("{" | TABLE), ..] | &[open @ ("{" | "[" | TABLE), ..],
        ) if !value.contains(&"*") && !value.contains(&"for") => {
            literals::push_row(source, &mut row, source.from(open), false);
        }
        _ => return None,
    }
    let length = row.cells.len();
    if grid.width == 0 && length <= Size::MAX_SIDE {
        *grid = Grid::filled(length, grid.height, "null", grid.line());
    }
    let (y, x) = (indices[0] as usize, indices.get(1).map_or(0, |&x| x as usize));
    if indices.len() == 1 && length != grid.width {
        let expected = format_args!("a row of length {}", grid.width);
        grid.fault = Some(ImportError::malformed(line, &expected, &length));
    } else if y >= grid.height || x >= grid.width {
        let expected = format_args!("a cell in {} rows of {}", grid.height, grid.width);
        grid.fault = Some(ImportError::malformed(line, &expected, &"one outside"));
    } else {
        for (&cell, index) in row.cells.iter().zip(y * grid.width + x..) {
            grid.set(index, row.text_of(cell), line);
        }
    }
    Some(())
}
