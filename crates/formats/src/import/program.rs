//! Follows the statements around the tables, to learn what each is called and how it is used.

mod calls;
mod changes;

use clew_solver::{Coordinate, End};

use super::found::Place;
use super::source::Source;
use super::statements::{self, Scope, TABLE};
use super::table::{Form, Grid, Table, canonical};
use super::tokens::{binds, closes, is_name, is_number, opens, unquoted};
use super::values::{Names, Value, is_column, item, items};
use super::vocabulary::{Purpose, end_of_name, is_one_of, mentions, purpose_of_name};
use super::{ImportError, MAX_TABLES, arrays};

const TYPES: &[&str] = &["int", "bool", "boolean", "byte", "char", "rune", "string", "new", "vec"];

/// A table, as the program knows it.
#[derive(Clone)]
pub(super) struct Array<'a> {
    pub table: Table,
    pub name: &'a str,
    pub scope: Scope<'a>,
    pub purpose: Option<Purpose>,
    /// Whether a call has solved it.
    pub is_solved: bool,
}

/// A call such as `solveMaze(maze, start, goal)`.
pub(super) struct Call<'a> {
    pub scope: Scope<'a>,
    /// Where it stands in the text.
    pub at: usize,
    pub maze: usize,
    pub ends: [Place; 2],
    pub outcome: Option<Outcome>,
}

/// What a test asserts about a call.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    Array(usize),
    Null,
    Throws,
}

/// A start or a goal that the text gives outside any call.
pub(super) struct Mark {
    pub scope: usize,
    pub end: End,
    pub place: Place,
}

pub(super) struct Program<'a> {
    source: &'a Source<'a>,
    pub arrays: Vec<Array<'a>>,
    pub calls: Vec<Call<'a>>,
    pub marks: Vec<Mark>,
    pub names: Names<'a>,
    /// Where each table that is written out begins. They are the first arrays.
    starts: Vec<usize>,
    here: Here<'a>,
}

/// What is known of the current scope.
#[derive(Default)]
struct Here<'a> {
    scope: Scope<'a>,
    has_looped: bool,
    will_throw: bool,
    /// The latest array that was made by its size.
    last_made: Option<usize>,
    /// How many starts and goals it has given.
    marks: [usize; 2],
    /// The x and y of each end, from names such as `startRow`.
    halves: [[Option<i32>; 2]; 2],
}

impl<'a> Program<'a> {
    pub fn follow(source: &'a Source<'a>, tables: Vec<Table>) -> Result<Self, ImportError> {
        let spans: Vec<_> = tables.iter().map(|table| table.span.clone()).collect();
        let array = |table| Array {
            table,
            name: "",
            scope: Scope::default(),
            purpose: None,
            is_solved: false,
        };
        let mut program = Self {
            source,
            arrays: tables.into_iter().map(array).collect(),
            calls: Vec::new(),
            marks: Vec::new(),
            names: Names::default(),
            starts: spans.iter().map(|span| span.start).collect(),
            here: Here::default(),
        };
        // Fields and set-up run before any test, wherever they stand.
        let mut has_methods = false;
        statements::for_each(source, &spans, &mut |statement, scope| match scope.id {
            0 => program.take(statement, scope),
            _ => has_methods = true,
        });
        if has_methods {
            statements::for_each(source, &spans, &mut |statement, scope| {
                if scope.id != 0 {
                    program.take(statement, scope);
                }
            });
        }
        if program.is_full() { Err(ImportError::TooMany) } else { Ok(program) }
    }

    fn is_full(&self) -> bool {
        self.arrays.len().max(self.calls.len()) > MAX_TABLES || self.source.is_spent()
    }

    fn take(&mut self, statement: &[&'a str], scope: Scope<'a>) {
        if self.is_full() {
            return;
        }
        if scope.id != self.here.scope.id {
            self.here = Here { scope, ..Here::default() };
            self.names.scope = scope.id;
        }
        let has = |words: &[&str]| statement.iter().any(|token| words.contains(token));
        self.here.has_looped |=
            has(&["for", "while", "foreach", "do"]) && !has(&["range"]) || statement[0] == "for";
        if !self.declare_in_short(statement) {
            self.declare(statement);
        }
        self.change(statement);
        let calls = self.calls.len();
        for at in 1..statement.len() {
            if statement[at] == "(" && is_name(statement[at - 1].trim_start_matches('.')) {
                self.call(statement[at - 1], &statement[at + 1..]);
            }
        }
        self.assert(statement, self.calls.len() > calls);
    }

    /// Binds the names of a statement that has no `=` after each, and tells whether it was one.
    fn declare_in_short(&mut self, statement: &[&'a str]) -> bool {
        let is_end = |name| end_of_name(name).is_some();
        match *statement {
            ["#define", name, ref value @ ..] => self.bind(name, value),
            [start, ",", goal, "=", ref values @ ..] if is_end(start) => {
                [start, goal]
                    .into_iter()
                    .zip(items(values))
                    .for_each(|(name, value)| self.bind(name, value));
            }
            [.., kind, name, open @ ("(" | "{"), a, ",", b, close]
                if is_end(name) && kind != "=" =>
            {
                self.bind(name, &[kind, open, a, ",", b, close]);
            }
            [name, "at", ref value @ ..] | [name, ref value @ ..]
                if is_end(name) && !value.iter().any(|token| binds(token) || *token == TABLE) =>
            {
                self.bind(name, value)
            }
            [.., kind, name, "[", height, "]", "[", width, "]"]
            | [.., kind, name, "[", height, "]", "[", width, "]", "=", "{", "0", "}"]
                if arrays::default_of(kind) != "null" =>
            {
                let (fill, line) = (arrays::default_of(kind), self.source.line(name));
                let grid = arrays::sized(&self.names, fill, &[&[height], &[width]], line);
                grid.into_iter().for_each(|grid| self.make(name, grid));
            }
            _ => return false,
        }
        true
    }

    /// Binds the statement's names, and gives each of its tables one.
    fn declare(&mut self, statement: &[&'a str]) {
        // The latest name, and where its value begins.
        let (mut name, mut start) = ("", 0);
        for (at, &token) in statement.iter().enumerate() {
            let (before, after) = (&statement[start..at], &statement[at + 1..]);
            if binds(token) {
                // `maze: Grid = …` has a type after its name, but `Input: maze = …` has a title.
                let follows_colon = token == "=" && start > 0 && statement[start - 1] == ":";
                if !follows_colon || is_title(name) || item(before).len() < before.len() {
                    name = name_in(before);
                }
                start = at + 1;
                self.bind(name, value_of(name, after));
            } else if token == TABLE {
                let name = match before {
                    _ if start == 0 && before.iter().skip(1).any(|&token| token == "(") => "",
                    [.., ","] => "",
                    _ if start > 0 => std::mem::take(&mut name),
                    _ => name_in(before),
                };
                self.name_table(name, &statement[..at], token, after);
            } else if token == "new" && (at > start || end_of_name(name).is_none()) {
                self.take_unnamed(item(&statement[at..]));
            }
        }
    }

    fn bind(&mut self, name: &'a str, tokens: &[&'a str]) {
        let (false, Some(first)) = (name.is_empty() || tokens.contains(&TABLE), tokens.first())
        else {
            return;
        };
        let line = self.source.line(first);
        if let Some(grid) =
            arrays::blank(&self.names, tokens, line).or_else(|| self.stacked(tokens))
        {
            return self.make(name, grid);
        }
        let mut value = self.names.value(tokens);
        if let Value::Cell(cell) = &mut value
            && opens(first)
            && tokens.get(1).is_some_and(|token| is_number(token))
            && self.says_x_first(first)
        {
            *cell = Coordinate::new(cell.y, cell.x);
        }
        self.names.bind(name, value);
        match (end_of_name(name), value) {
            (Some(end), Value::Cell(cell)) => self.mark(end, Place::At(cell)),
            (Some(end), Value::Unknown) if may_be_a_cell(tokens) => {
                self.mark(end, Place::NeedsRunning);
            }
            (Some(end), Value::Number(number))
                if is_column(name) || mentions(name, &["y", "r", "row"]) =>
            {
                let halves = &mut self.here.halves[end as usize];
                halves[usize::from(!is_column(name))] = Some(number);
                if let [Some(x), Some(y)] = *halves {
                    *halves = [None; 2];
                    self.mark(end, Place::At(Coordinate::new(x, y)));
                }
            }
            _ => {}
        }
    }

    /// The grid of a list of rows that have names, such as `{top, bottom}`.
    fn stacked(&self, tokens: &[&str]) -> Option<Grid> {
        let (["new", _, "[", "]", "[", "]", _, names @ .., _] | ["{" | "[", names @ .., _]) =
            tokens
        else {
            return None;
        };
        let mut grid = Grid::default();
        for name in names.iter().filter(|&&name| name != ",") {
            let Table { grid: row, form: Form::Flat, .. } =
                &self.arrays[self.array_at(name)?].table
            else {
                return None;
            };
            self.source.may_make(row.cells.len()).then_some(())?;
            grid.push_row(row.line(), &mut row.cells.iter().map(|&cell| row.text_of(cell)), 0);
        }
        Some(grid.finish()).filter(|grid| grid.height > 0)
    }

    /// Whether a remark after a pair says that it is x and then y.
    fn says_x_first(&self, pair: &str) -> bool {
        let line = self.source.from(pair).chars().take(60).take_while(|&c| c != '\n');
        let line: String = line.filter(|&c| c != ' ').collect();
        ["x,y", "col,row", "column,row"].iter().any(|order| line.contains(order))
    }

    fn mark(&mut self, end: End, place: Place) {
        self.here.marks[end as usize] += 1;
        if self.marks.len() < 2 * MAX_TABLES {
            self.marks.push(Mark { scope: self.here.scope.id, end, place });
        }
    }

    /// A `new Coordinate` with no telling name is the start, or the goal if there is a start.
    fn take_unnamed(&mut self, tokens: &[&'a str]) {
        if let ["new", "Coordinate", "(", ..] = tokens {
            let [starts, goals] = self.here.marks;
            let place = self.names.cell(tokens).map_or(Place::NeedsRunning, Place::At);
            self.mark(if starts > goals { End::Goal } else { End::Start }, place);
        }
    }

    fn name_table(&mut self, name: &'a str, before: &[&'a str], token: &str, after: &[&'a str]) {
        let Some(index) = self.array_at(token) else { return };
        let array = &mut self.arrays[index];
        arrays::shape(&self.names, &mut array.table, before, after);
        (array.name, array.scope) = (name, self.here.scope);
        array.purpose = purpose_of_name(name);
        self.bind_array(name, index);
    }

    fn make(&mut self, name: &'a str, grid: Grid) {
        let span = self.source.span(name, name);
        let form = if grid.symbols.len() > 1 { Form::Assigned } else { Form::Blank };
        let table = Table { span, form, grid, other_readings: Vec::new() };
        self.here.last_made = Some(self.arrays.len());
        self.add(Array {
            table,
            name,
            scope: self.here.scope,
            purpose: purpose_of_name(name),
            is_solved: false,
        });
    }

    fn add(&mut self, array: Array<'a>) {
        let name = array.name;
        self.source.may_make(array.table.cells());
        self.arrays.push(array);
        self.bind_array(name, self.arrays.len() - 1);
    }

    fn bind_array(&mut self, name: &'a str, index: usize) {
        if !name.is_empty() {
            let Grid { width, height, .. } = self.arrays[index].table.grid;
            let value = Value::Array(index, [width as i32, height as i32]);
            self.names.bind(name, value);
            if !self.here.scope.is_test {
                self.names.share(name, value);
            }
        }
    }

    /// The array that a table's token or a name stands for.
    fn array_at(&self, token: &str) -> Option<usize> {
        if token == TABLE {
            return self.starts.binary_search(&self.source.offset(token)).ok();
        }
        match is_name(token).then(|| self.names.get(token))? {
            Value::Array(index, _) => Some(index),
            _ => None,
        }
    }
}

/// The name in what comes before `=` or `:`. An element such as `maze[0]` has none.
fn name_in<'a>(tokens: &[&'a str]) -> &'a str {
    let mut depth = 0;
    let is_the_name = |token: &&str| {
        let is_outside = depth == 0;
        depth += i32::from(closes(token)) - i32::from(opens(token) && depth > 0);
        is_outside && is_name(unquoted(token).unwrap_or(token)) && !is_one_of(token, TYPES)
    };
    let Some(at) = tokens.iter().rposition(is_the_name) else { return "" };
    let has_type = tokens[..at].last().is_some_and(|kind| is_type(kind));
    match *tokens {
        [.., "]"] if matches!(tokens[at + 1..], ["[", _, _, ..]) && !has_type => "",
        // A title such as `Start position`.
        [first, _] if is_title(first) && end_of_name(first).is_some() => canonical(first),
        _ if tokens[at] == "return" => "",
        _ => canonical(tokens[at]),
    }
}

/// Whether a name after `token` is being declared.
fn is_type(token: &str) -> bool {
    is_name(token) && !matches!(token, "else" | "do" | "then") || matches!(token, ">" | "*" | "]")
}

/// Whether an end's value is a pair or a call, and does not read a clock.
fn may_be_a_cell(tokens: &[&str]) -> bool {
    let is_clock = |token: &&str| mentions(token, &["time", "clock", "now", "counter"]);
    tokens.last().is_some_and(|token| closes(token)) && !tokens.iter().any(is_clock)
}

fn is_title(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
        && word.ends_with(|c: char| c.is_ascii_lowercase())
}

/// The value that `tokens` begin with. An end's may be a pair without brackets: `1, 2` or `x=1, y=2`.
fn value_of<'a, 'b>(name: &str, tokens: &'a [&'b str]) -> &'a [&'b str] {
    let length = match tokens {
        [first, ",", second, ..] if is_number(first) && is_number(second) => 3,
        ["row", _, ",", "col" | "column", _, ..] => 5,
        ["x" | "row", _, _, ",", "y" | "col" | "column", _, _, ..] => 7,
        _ => 0,
    };
    if length > 0 && end_of_name(name).is_some() {
        return &tokens[..length];
    }
    // What binds a name of its own before any bracket is no value.
    match tokens.iter().find(|token| binds(token) || opens(token) || **token == ",") {
        Some(sign) if binds(sign) => &[],
        _ => item(tokens),
    }
}
