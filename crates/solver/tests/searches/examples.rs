//! The handouts' examples and their edge cases, with answers computed outside this crate.

use clew_solver::*;
use expect_test::{Expect, expect};
use serde::Deserialize;

use crate::{drawn, spelled};

#[derive(Deserialize)]
struct Example {
    name: String,
    order: String,
    maze: String,
    start: (i32, i32),
    goal: (i32, i32),
    first: Option<String>,
    first_steps: usize,
    first_trace: Option<String>,
    shortest: Option<String>,
    count: usize,
    all: Option<Vec<String>>,
    all_steps: usize,
    all_trace: Option<String>,
}

pub fn puzzle(rows: &str, start: (i32, i32), goal: (i32, i32)) -> Puzzle {
    let digits = |row: &str| row.bytes().map(|digit| digit - b'0').collect::<Vec<_>>();
    let maze = Maze::from_rows(&rows.split('/').map(digits).collect::<Vec<_>>()).unwrap();
    Puzzle { maze, start: Coordinate::new(start.0, start.1), goal: Coordinate::new(goal.0, goal.1) }
}

#[test]
fn every_example_has_its_results_and_traces() {
    for example in serde_json::from_str::<Vec<Example>>(include_str!("examples.json")).unwrap() {
        let Example { name, first, shortest, .. } = example;
        let puzzle = puzzle(&example.maze, example.start, example.goal);
        let order = example.order.parse().unwrap();
        assert_eq!(find_maze_path(&puzzle, order).as_deref().map(spelled), first, "{name}");
        assert_eq!(find_maze_path_min(&puzzle, order).as_deref().map(spelled), shortest, "{name}");

        let all: Vec<_> = find_all_maze_paths(&puzzle, order).map(|path| spelled(&path)).collect();
        assert_eq!(all.len(), example.count, "{name}");
        assert!(example.all.is_none_or(|expected| all == expected), "{name}: {all:?}");

        for (procedure, steps, expected) in [
            (Procedure::FIRST_PATH, example.first_steps, example.first_trace),
            (Procedure::ALL_PATHS, example.all_steps, example.all_trace),
        ] {
            let search = DepthFirst::new(&puzzle, order, procedure);
            let trace: Vec<_> =
                search.map(|step| step.to_string().replace(['(', ')'], "")).collect();
            assert_eq!(trace.len(), steps, "{name}");
            assert!(expected.is_none_or(|it| trace.join("; ") == it), "{name}: {trace:?}");
        }
    }
}

fn check(picture: &str, expected: Expect) {
    expected.assert_eq(&spelled(&find_maze_path(&drawn(picture), MoveOrder::DULR).unwrap()));
}

#[test]
fn first_path_goes_down_before_left() {
    check(
        "S...
         ##..
         G..#
         ..#.",
        expect!["[(0,0), (1,0), (2,0), (2,1), (2,2), (1,2), (1,3), (0,3), (0,2)]"],
    );
}

#[test]
fn penn_refuses_each_bad_argument_in_its_own_words_and_stevens_does_not() {
    let refusal = |rows, start, goal| {
        let puzzle = puzzle(rows, start, goal);
        assert_eq!(Course::CS284.admit(&puzzle), Ok(()));
        solve_maze(&puzzle).unwrap_err().to_string()
    };
    assert_eq!(refusal("0", (0, 0), (0, 0)), "the maze has only one cell");
    assert_eq!(refusal("000/000", (0, -1), (0, 0)), "the start (0,-1) is outside the maze");
    assert_eq!(refusal("000/000", (0, 0), (1, 2)), "the goal (1,2) is outside the maze");
    assert_eq!(refusal("010/000", (1, 0), (0, 1)), "the start (1,0) is on a wall");
    assert_eq!(refusal("010/000", (0, 1), (1, 0)), "the goal (1,0) is on a wall");
}

#[test]
fn rows_that_are_no_rectangle_are_no_maze() {
    let refusal = |rows: &[&[u8]]| Maze::from_rows(rows).unwrap_err().to_string();
    assert_eq!(refusal(&[]), "expected a maze of at least one cell, found none");
    assert_eq!(refusal(&[&[], &[]]), "expected a maze of at least one cell, found none");
    assert_eq!(refusal(&[&[0, 0], &[0]]), "expected 2 cells in the row at y = 1, found 1");
    assert_eq!(
        refusal(&[&[0; 2049]]),
        "expected a maze of at most 2,048 cells a side, found 2049 by 1"
    );
}
