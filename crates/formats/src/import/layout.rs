//! Splits rows of text into cells. The rows decide together how they are laid out.

use clew_solver::Size;

use super::lines::is_blank;
use super::source::Source;
use super::table::Grid;
use super::vocabulary::{SEPARATORS, bit, role_of_symbol, role_of_word, words};
use super::{Role, drawings};

/// No row within the limit is longer, even of words.
const MAX_ROW_BYTES: usize = 64 * Size::MAX_SIDE;

/// The readings of a run of rows and blank lines. In quotes, every space counts.
pub(super) fn grids(source: &Source, lines: &[&str], in_quotes: bool) -> Vec<Grid> {
    let is_endless = |line: &&&str| line.len() > MAX_ROW_BYTES && row_separator(line).is_none();
    if let Some(line) = lines.iter().find(is_endless).filter(|_| !in_quotes) {
        return vec![Grid::too_large(source.line(line))];
    }
    let read = |lines| {
        let drawing = drawings::grid(source, lines);
        let mut grids = drawing.map_or_else(|| rows(source, lines, in_quotes), |grid| vec![grid]);
        grids.retain(Grid::looks_like_a_maze);
        grids
    };
    let (sides, rest) = split_size_line(lines);
    let size_line = lines.iter().find(|line| !is_blank(line)).map_or("", |line| line.trim());
    let (Some(&height), Some(&width)) = (sides.first(), sides.last()) else { return read(lines) };
    let mut grids = read(rest);
    let Some(grid) = grids.first_mut() else { return read(lines) };
    let fits = |a, b| [(a, b), (b, a)].contains(&(grid.width, grid.height));
    let could_be_row = grid.width == if sides.len() == 1 { size_line.len() } else { 2 };
    if fits(width, height) || !could_be_row && fits(2 * width + 1, 2 * height + 1) {
        return grids;
    }
    match sides.len() {
        2 if !could_be_row => grid.expect_size(width, height, source.line(size_line)),
        1 if !could_be_row && height == grid.height => {}
        _ => return read(lines),
    }
    grids
}

/// Blank lines may stand inside a maze or between mazes. Where both fit, both are offered.
pub(super) fn readings(mut parts: Vec<Grid>, whole: &dyn Fn() -> Grid) -> Vec<Grid> {
    if parts.len() < 2 {
        return parts;
    }
    let whole = whole();
    if parts.iter().any(|part| part.height < 2) {
        return vec![whole];
    }
    if parts.iter().all(|part| part.width == parts[0].width) {
        let stand_alone = parts.iter().all(|part| part.height > 2 && 2 * part.height > part.width);
        parts.insert(if stand_alone { parts.len() } else { 0 }, whole);
    }
    parts
}

/// The one or two numbers that may announce the size, such as `3 6` or `3x6`, and the lines after.
fn split_size_line<'a, 'b>(lines: &'a [&'b str]) -> (Vec<usize>, &'a [&'b str]) {
    let (mut numbers, mut rest) = (Vec::new(), lines);
    for (index, line) in lines.iter().enumerate().filter(|(_, line)| !is_blank(line)).take(2) {
        let fields =
            line.split([' ', '\t', ',', ';', 'x', '×', '"']).filter(|field| !field.is_empty());
        let side = |field: &str| {
            field.parse().ok().filter(|&side| side <= Size::MAX_SIDE && !field.starts_with('0'))
        };
        let Some(sides) = fields.take(3).map(side).collect::<Option<Vec<usize>>>() else { break };
        // A second number is a side only if the first cannot be a row like it.
        let is_second = numbers.len() == 1
            && lines
                .iter()
                .rfind(|l| !is_blank(l))
                .is_some_and(|last| last.trim().len() > line.trim().len());
        if numbers.len() + sides.len() > 2 || !numbers.is_empty() && !is_second {
            break;
        }
        numbers.extend(sides);
        rest = &lines[index + 1..];
    }
    if numbers.iter().all(|&side| side == 1) { (Vec::new(), lines) } else { (numbers, rest) }
}

fn rows(source: &Source, lines: &[&str], in_quotes: bool) -> Vec<Grid> {
    let lines = unframed(lines);
    let filled: Vec<_> = lines.iter().copied().filter(|line| !is_blank(line)).collect();
    let (lines, filled) = match filled[..] {
        [] if in_quotes => (lines.clone(), lines),
        [] => return Vec::new(),
        [line] if lines.len() < 3 && row_separator(line).is_some() => {
            let rows = line.split_terminator(row_separator(line).unwrap_or('/'));
            let rows: Vec<_> = rows.map(str::trim).take(Size::MAX_SIDE + 1).collect();
            (rows.clone(), rows)
        }
        _ => (lines, filled),
    };
    let layout = Layout::of(&filled, in_quotes);
    let width = layout.padded_width(&filled);
    let is_double_spaced =
        filled.len() > 2 && lines.windows(2).all(|pair| pair.iter().any(|l| is_blank(l)));
    let has_border = filled
        .first()
        .is_some_and(|top| 4 * layout.cells(top).filter(|cell| *cell != " ").count() > 3 * width);
    let is_inside = |line: &str| {
        (source.offset(filled[0])..source.offset(filled[filled.len() - 1]))
            .contains(&source.offset(line))
    };
    // Where blanks are cells, a blank line may be a row of them.
    let is_row = |line: &&str| {
        let is_full = line.len() > 1
            && line.len() + usize::from(layout.separator.is_some()) == layout.indent + width;
        !is_blank(line)
            || in_quotes && !line.is_empty()
            || width > 0 && (is_full || is_inside(line) && !has_border && !is_double_spaced)
    };
    let build = |lines: &[&str]| {
        let mut grid = Grid::default();
        // Padding a maze that is too large would only make it larger.
        let may_pad = width <= Size::MAX_SIDE && source.may_make(width * lines.len());
        let width = if may_pad { width } else { 0 };
        for line in lines.iter().copied().filter(is_row) {
            grid.push_row(source.line(line), &mut layout.cells(line), width);
        }
        grid.finish()
    };
    let parts: Vec<_> = lines.split(|line| !is_row(line)).filter(|part| !part.is_empty()).collect();
    if let [_, _, ..] = parts[..]
        && width > 0
        && has_border
        && parts.iter().all(|part| part.len() > 2)
    {
        // Each picture has its own width and indent.
        return parts.into_iter().flat_map(|part| rows(source, part, in_quotes)).collect();
    }
    readings(parts.into_iter().map(build).collect(), &|| build(&lines))
}

/// What stands between the rows of a maze on one line: `001/100` or `0 0 1; 1 0 0`.
fn row_separator(line: &str) -> Option<char> {
    let first = line.trim().split([';', '/']).next().unwrap_or_default();
    line.trim()[first.len()..]
        .chars()
        .next()
        .filter(|&mark| mark == '/' || first.len() > 1 && bit(first).is_none())
}

/// The lines without the rules and bars of a printed table or an underlined title.
fn unframed<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_frame = |c: char| " -=+:~".contains(c) || c == '|' || drawings::is_box_drawing(c);
    let strokes = ["--", "-|", ":-", "==", "~~", "─", "━", "═"];
    let is_rule = |line: &str| {
        line.chars().all(is_frame) && strokes.iter().any(|stroke| line.contains(stroke))
    };
    let content = || lines.iter().copied().filter(|line| !is_rule(line));
    let is_used =
        |line: &str| line.contains(['=', '+', '~']) || line.replace("-1", "").contains('-');
    if !content().any(|line| line.contains(['0', '1', '#', '.'])) || content().any(is_used) {
        return lines.to_vec();
    }
    let unbarred = |line: &'a str| {
        line.trim()
            .strip_prefix(['|', '│'])
            .map_or(line, |row| row.strip_suffix(['|', '│']).unwrap_or(row))
    };
    content()
        .map(unbarred)
        .filter(|line| {
            line.is_empty() || !line.chars().all(|c| c == '|' || c == ' ') || !line.contains('|')
        })
        .collect()
}

struct Layout {
    /// What stands between cells. In a picture nothing does.
    separator: Option<char>,
    /// How many characters one cell of a picture takes.
    step: usize,
    /// How many bytes of blanks come before the first cell.
    indent: usize,
    /// Whether blanks at either end of a row are cells.
    has_blank_cells: bool,
    in_quotes: bool,
}

impl Layout {
    fn of(rows: &[&str], in_quotes: bool) -> Self {
        let inside = |mark: char| {
            rows.iter().any(|row| row.trim_matches([' ', '\t', ',', ';', mark]).contains(mark))
        };
        let has_bits = rows.iter().any(|row| row.contains(['0', '1']));
        let is_table = has_bits || rows.iter().all(|row| !row.contains(['-', '_', '+', '─']));
        let marks =
            if is_table { &[',', ';', '|', '│', '&', '\t'][..] } else { &[',', ';', '\t'] };
        // With one filled cell a row, a spreadsheet's separators are all at the edges.
        let is_sparse = rows.iter().all(|row| row.trim_matches(SEPARATORS).len() < 2);
        let leads = |mark| is_sparse && rows.iter().any(|row| row.starts_with(mark));
        let mark = marks.iter().copied().find(|&mark| inside(mark) || leads(mark));
        let separator = mark.or((inside(' ') && is_spaced(rows, has_bits)).then_some(' '));
        let mut layout = Self { separator, step: 1, indent: 0, has_blank_cells: true, in_quotes };
        if !in_quotes {
            layout.indent = layout.common_indent(rows);
        }
        layout.has_blank_cells = match separator {
            Some(' ') => false,
            Some(_) => rows.iter().any(|row| layout.cells(row).any(|cell| cell == " ")),
            None => {
                let has_floor = has_bits || rows.iter().any(|row| row.contains(['.', '_']));
                inside(' ') && !rows.iter().any(|row| row.contains('0'))
                    || !has_floor && rows.iter().any(|row| layout.trimmed(row).contains(' '))
            }
        };
        if separator.is_none() && !in_quotes && layout.is_stretched(rows) {
            layout.step = 2;
        }
        layout
    }

    fn margin(&self, row: &str) -> usize {
        row.len()
            - row
                .trim_start_matches([
                    ' ',
                    '\t',
                    self.separator.filter(char::is_ascii).unwrap_or(' '),
                ])
                .len()
    }

    /// A selection often leaves out the first row's indent.
    fn common_indent(&self, rows: &[&str]) -> usize {
        let rest = rows.iter().skip(1).map(|row| self.margin(row)).min().unwrap_or(0);
        let reach = |row: &&str| row.trim_end().chars().count();
        let first = rows.first().map_or(0, reach);
        let is_shifted = rows.iter().skip(1).map(reach).max() == Some(first + rest);
        let first_margin = rows.first().map_or(0, |row| self.margin(row));
        if rows.len() == 1 {
            first_margin
        } else if is_shifted && first_margin == 0 {
            rest
        } else {
            rest.min(first_margin)
        }
    }

    /// Whether a picture gives each cell two characters, as `██` and `# # #` do, to look square.
    fn is_stretched(&self, rows: &[&str]) -> bool {
        let all_pairs = |is_one_cell: fn(char, char) -> bool| {
            rows.iter().all(|row| {
                let row = || self.trimmed(row).chars();
                row().zip(row().skip(1).chain([' '])).step_by(2).all(|(a, b)| is_one_cell(a, b))
            })
        };
        let top = rows.first().map_or("", |row| row.trim());
        let is_block = top.contains(['█', '▓']);
        is_block && all_pairs(|a, b| a == b || a.is_ascii_alphabetic() && b == ' ')
            || top.len() >= 7 && top.matches("  ").count() < 2 && all_pairs(|_, b| b == ' ')
    }

    /// The length to which short rows are padded, or zero if they may not be.
    fn padded_width(&self, rows: &[&str]) -> usize {
        let lengths =
            rows.iter().filter(|_| self.has_blank_cells).map(|row| self.cells(row).count());
        lengths.max().unwrap_or(0)
    }

    fn trimmed<'a>(&self, row: &'a str) -> &'a str {
        if self.in_quotes && self.separator.is_none() {
            return row;
        }
        let row = row.trim_end_matches([' ', '\t', ',', ';', '\\', self.separator.unwrap_or(' ')]);
        &row[if self.has_blank_cells {
            self.indent.min(self.margin(row))
        } else {
            self.margin(row)
        }..]
    }

    fn cells<'a>(&self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        let row = self.trimmed(row);
        match self.separator {
            None => Box::new(row.split_inclusive(|_| true).step_by(self.step)),
            Some(' ') => Box::new(row.split_ascii_whitespace()),
            Some(mark) => Box::new(row.split(mark).map(|cell| match cell.trim_ascii() {
                "" | "\"\"" => " ",
                cell => cell,
            })),
        }
    }
}

/// Whether spaces stand between cells. If not, they are cells themselves.
fn is_spaced(rows: &[&str], has_bits: bool) -> bool {
    let fields = || rows.iter().flat_map(|row| row.split_ascii_whitespace());
    let is_word =
        |field| words(field).any(|word| bit(word).is_some() || role_of_word(word).is_some());
    let is_floor = |field| matches!(role_of_symbol(field), None | Some(Role::Open));
    let spaced_rows = rows.iter().filter(|row| row.trim().contains(' ')).count();
    has_bits && 2 * spaced_rows >= rows.len() && !rows.iter().any(|row| row.contains("##"))
        || fields().all(is_word)
        || fields().all(|field| field.chars().nth(1).is_none() || field.starts_with(['"', '\'']))
            && fields().any(is_floor)
}
