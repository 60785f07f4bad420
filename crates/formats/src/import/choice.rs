//! Tells the mazes from the other tables, and gives each its name, its ends and its answer.

use clew_solver::{Coordinate, Course, End};

use super::legend::Legend;
use super::program::{Array, Outcome, Program};
use super::source::Source;
use super::statements::Scope;
use super::table::{Form, Grid, Table};
use super::tokens::is_number;
use super::vocabulary::{Purpose, bit, mentions};
use super::{Found, ImportError, MAX_TABLES, roles};
use crate::returned;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Standing {
    NoMaze,
    /// A maze only if the text holds no other.
    Doubtful,
    /// Broken on purpose or only declared: its fault is reported if the text holds no other maze.
    Unusable,
    Maze,
}

/// The mazes among `tables`, and whether it is sure that they are what the text is about.
pub(super) fn mazes(
    source: &Source,
    tables: Vec<Table>,
    course: &'static Course,
) -> Result<(Vec<Found>, bool), ImportError> {
    let mut program = Program::follow(source, tables)?;
    let standings: Vec<_> =
        (0..program.arrays.len()).map(|index| standing(source, &mut program, index)).collect();
    let best = standings
        .iter()
        .fold(Standing::Doubtful, |best, &each| if each > best { each } else { best });
    let mut chosen: Vec<usize> = Vec::new();
    for index in (0..standings.len()).filter(|&index| standings[index] == best) {
        let start = |index: usize| program.arrays[index].table.span.start;
        chosen.insert(chosen.partition_point(|&other| start(other) <= start(index)), index);
    }
    if chosen.is_empty() {
        return Ok((Vec::new(), false));
    }

    let legend = Legend::read(source, &program);
    let (mut found, mut places) = (Vec::new(), Vec::new());
    for &index in &chosen {
        let array = &program.arrays[index];
        program.names.scope = array.scope.id;
        for Use { scope, at, ends, outcome } in uses(&program, &chosen, index) {
            for grid in [&array.table.grid].into_iter().chain(&array.table.other_readings) {
                let symbols = roles::assign(grid, array, &legend, &program.names, course);
                let name = [scope.name, array.name].into_iter().filter(|name| !name.is_empty());
                let name = name.collect::<Vec<_>>().join(": ");
                let expected = outcome.and_then(|outcome| spell(&program, outcome));
                let copied = grid.cells.len() + expected.as_ref().map_or(0, String::len);
                if !source.may_make(copied) || found.len() == MAX_TABLES {
                    return Err(ImportError::TooMany);
                }
                let order = (array.table.span.start, at);
                let place = places.partition_point(|&other| other <= order);
                places.insert(place, order);
                found.insert(place, Found::new(name, grid, symbols, ends, expected, course));
            }
        }
    }
    Ok((found, best == Standing::Maze))
}

fn standing(source: &Source, program: &mut Program, index: usize) -> Standing {
    let has_calls = !program.calls.is_empty();
    let mut calls = program.calls.iter().filter(|call| call.maze == index);
    let is_refused = calls.any(|call| matches!(call.outcome, Some(Outcome::Throws)));
    let Array { table: Table { grid, form, span, .. }, name, scope, purpose, is_solved } =
        &mut program.arrays[index];
    let is_named = *purpose == Some(Purpose::Maze);
    let is_all = span.len() == source.text.trim().len();
    if *form == Form::Flat && grid.height == 1 && !is_all {
        let found = "one list with no line breaks";
        grid.fault =
            Some(ImportError::malformed(grid.line(), &"rows, or a size such as [3][6]", &found));
        return if is_named { Standing::Maze } else { Standing::NoMaze };
    }
    if grid.cells.is_empty() && grid.fault.is_none() {
        grid.fault =
            Some(ImportError::malformed(grid.line(), &"a maze of at least one cell", &"none"));
        return if is_named || name.is_empty() { Standing::Unusable } else { Standing::NoMaze };
    }
    let odd = ["ragged", "jagged", "uneven", "invalid", "bad", "null", "rectangular"];
    let is_deliberate =
        is_refused || scope.throws || mentions(name, &odd) || mentions(scope.name, &odd);
    if purpose.is_none()
        && grid.width == 2
        && *form != Form::Text
        && let Some(standing) = as_pairs(grid, *form)
    {
        return standing;
    }
    match purpose {
        Some(Purpose::Other) => Standing::NoMaze,
        Some(Purpose::Answer) if has_calls || grid.width == 2 => Standing::NoMaze,
        _ if !is_named && !grid.cells.is_empty() && !grid.looks_like_a_maze() => Standing::NoMaze,
        Some(Purpose::Answer) => Standing::Doubtful,
        _ if grid.fault.is_some() && is_deliberate => Standing::Unusable,
        _ if *form == Form::Blank && !*is_solved && !(is_named && scope.is_test) => {
            if grid.fault.is_some() { Standing::Unusable } else { Standing::Doubtful }
        }
        _ => Standing::Maze,
    }
}

/// How a table of two columns stands if it may be moves or coordinates.
fn as_pairs(grid: &Grid, form: Form) -> Option<Standing> {
    let mut numbers =
        grid.symbols.iter().filter(|s| is_number(&s.text) && bit(&s.text).is_none()).peekable();
    if form == Form::Tuples || form == Form::Flat && grid.height == 1 {
        return Some(Standing::NoMaze);
    }
    numbers.peek()?;
    let are_ends = numbers.all(|symbol| symbol.count == 1 && matches!(&*symbol.text, "2" | "3"));
    Some(if are_ends && grid.height > 1 { Standing::Doubtful } else { Standing::NoMaze })
}

/// One question that the text asks of a maze.
struct Use<'a> {
    scope: Scope<'a>,
    /// Where it stands in the text.
    at: usize,
    ends: [Option<Coordinate>; 2],
    outcome: Option<Outcome>,
}

/// Each call that solves the maze or, if none does, what the text gives beside it.
fn uses<'a>(program: &Program<'a>, mazes: &[usize], index: usize) -> Vec<Use<'a>> {
    let Array { scope, table, .. } = &program.arrays[index];
    let neighbours =
        || mazes.iter().copied().filter(|&other| program.arrays[other].scope.id == scope.id);
    let place = neighbours().position(|other| other == index).unwrap_or(0);
    // The nth maze of a scope takes its nth start and goal, or its only ones.
    let mark = |end: End| {
        let marks_in = |id: Option<usize>| {
            let marks = program
                .marks
                .iter()
                .filter(move |mark| mark.end == end && id.is_none_or(|id| mark.scope == id));
            marks.map(|mark| mark.cell).collect::<Vec<_>>()
        };
        let elsewhere = || marks_in((mazes.len() > 1).then_some(0));
        match marks_in(Some(scope.id))[..] {
            [] => elsewhere().first().copied(),
            [only] => Some(only),
            ref marks => marks.get(place).copied(),
        }
    };
    let next = neighbours()
        .nth(place + 1)
        .map_or(usize::MAX, |next| program.arrays[next].table.span.start);
    let answer = program.arrays.iter().position(|other| {
        let is_beside = other.table.span.start < next
            && (other.table.span.start > table.span.start || neighbours().count() == 1);
        other.purpose == Some(Purpose::Answer)
            && other.scope.id == scope.id
            && other.table.span != table.span
            && is_beside
    });
    let outcome = answer.map(Outcome::Array).or(scope.throws.then_some(Outcome::Throws));

    let calls: Vec<_> = program.calls.iter().filter(|call| call.maze == index).collect();
    if calls.is_empty() {
        return vec![Use {
            scope: *scope,
            at: table.span.start,
            ends: End::BOTH.map(mark),
            outcome,
        }];
    }
    let is_only = calls.len() == 1;
    (calls.into_iter())
        .map(|call| {
            let outcome = call.outcome.or(outcome.filter(|_| is_only && call.scope.id == scope.id));
            // An answer to a question with other ends would mislead.
            Use {
                scope: call.scope,
                at: call.at,
                ends: call.ends,
                outcome: outcome.filter(|_| !call.ends.contains(&None)),
            }
        })
        .collect()
}

fn spell(program: &Program, outcome: Outcome) -> Option<String> {
    Some(match outcome {
        Outcome::Array(index) => {
            returned::mask(&program.arrays[index].table.grid.bits().ok()?).to_string()
        }
        Outcome::Null => "null".to_owned(),
        Outcome::Throws => "IllegalArgumentException".to_owned(),
    })
}
