//! Reads thin-wall drawings, in which w by h rooms become 2w+1 by 2h+1 cells.

use clew_solver::Size;

use super::ImportError;
use super::lines::is_blank;
use super::source::Source;
use super::table::Grid;

/// What stands for any stroke of a drawing, in its legend.
const WALL: &str = "█";

/// The most characters that a room may be wide, with one of its walls.
const MAX_PITCH: usize = 8;

pub(super) fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

fn is_level(symbol: char) -> bool {
    "-_─━═".contains(symbol)
}

fn is_upright(symbol: char) -> bool {
    "|│┃║".contains(symbol)
}

/// The grid of a drawing in `+--+`, box-drawing characters, or `_` and `|`, if `lines` are one.
pub(super) fn grid(source: &Source, lines: &[&str]) -> Option<Grid> {
    let is_drawn = |line: &&str| !is_blank(line);
    let lines = &lines[lines.iter().position(is_drawn)?..=lines.iter().rposition(is_drawn)?];
    let corner = lines[0].trim_start().chars().next()?;
    let is_post = |c| {
        c == '+' || c == 'o' && corner == 'o' || is_box_drawing(c) && !is_level(c) && !is_upright(c)
    };
    let is_stroke = |c| is_post(c) || is_level(c) || is_upright(c);
    let has_floors = corner == '_' && lines.iter().any(|line| line.contains('|'));
    if !(has_floors || is_post(corner) && lines[0].contains(is_level) && lines.len() > 2)
        || lines.iter().any(|line| line.contains(['0', '1', '#']))
    {
        return None;
    }

    let indent = lines
        .iter()
        .copied()
        .filter(is_drawn)
        .map(|line| line.len() - line.trim_start().len())
        .min()?;
    let (mut pitch, mut reach, mut line_pitch) = (0, 0, 0);
    for (y, line) in lines.iter().enumerate() {
        for (x, symbol) in line.chars().skip(indent).enumerate() {
            if is_post(symbol) || is_upright(symbol) {
                (pitch, reach) = (gcd(pitch, x), reach.max(x));
            }
            if is_post(symbol) || is_level(symbol) {
                line_pitch = gcd(line_pitch, y);
            }
        }
    }
    // With no rooms between its strokes, it is a picture with one cell a character.
    let (pitch, line_pitch) = if has_floors {
        (if pitch % 3 == 0 && (pitch % 2 == 1 || lines[0].contains("__ ")) { 3 } else { 2 }, 1)
    } else if pitch < 2 || line_pitch < 2 || pitch > MAX_PITCH {
        (2, 2)
    } else {
        (pitch, line_pitch)
    };
    let width = 2 * reach.div_ceil(pitch) + 1 - reach % pitch % 2;

    let mut grid = Grid::default();
    if width > Size::MAX_SIDE || !source.may_make(width * lines.len()) {
        grid = Grid::filled(1, 1, WALL, source.line(lines[0]));
        grid.fault = Some(ImportError::too_large(grid.line()));
        return Some(grid);
    }
    let mut push = |band: &[&str], cell: &dyn Fn(usize, char) -> Option<&'static str>| {
        let mut row = vec![" "; width];
        for line in band {
            for (x, text) in line.split_inclusive(|_| true).skip(indent).enumerate() {
                let column = 2 * (x / pitch) + usize::from(x % pitch > 0);
                let symbol = text.chars().next().unwrap_or(' ');
                if let Some(slot @ &mut " ") = row.get_mut(column) {
                    *slot = cell(column, symbol).unwrap_or(text);
                }
            }
        }
        if has_floors && cell(0, ' ').is_some() {
            row.iter_mut().step_by(2).for_each(|post| *post = WALL);
        }
        grid.push_row(source.line(band[0]), &mut row.into_iter(), 0);
    };
    let stroke = |_, symbol| is_stroke(symbol).then_some(WALL);
    if has_floors {
        // Each line is a row of rooms and the floor beneath them.
        for (y, line) in lines.chunks(1).enumerate() {
            if y > 0 {
                push(line, &|_, symbol| if symbol == '_' { Some(" ") } else { stroke(0, symbol) });
            }
            push(line, &|_, symbol| Some(if symbol == '_' { WALL } else { " " }));
        }
    } else {
        for band in lines.chunks(line_pitch) {
            [&band[..1], &band[1..]]
                .into_iter()
                .filter(|band| !band.is_empty())
                .for_each(|band| push(band, &stroke));
        }
    }
    let mut grid = grid.finish();
    if grid.height % 2 == 0 && grid.fault.is_none() && !lines[lines.len() - 1].contains(is_level) {
        let line = source.line(lines[lines.len() - 1]);
        grid.fault =
            Some(ImportError::malformed(line, &"a bottom wall", &"the end of the drawing"));
    }
    Some(grid)
}

fn gcd(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}
