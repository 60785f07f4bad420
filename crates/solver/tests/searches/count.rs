//! The counter agrees with the literal recursion, with a plain sweep and with Graphillion.

use std::collections::{BTreeMap, HashMap};

use clew_solver::*;
use expect_test::expect;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde::Deserialize;

use crate::examples::puzzle;
use crate::literal;
use crate::properties::puzzles;

#[derive(Deserialize)]
struct Case {
    name: String,
    maze: String,
    start: (i32, i32),
    goal: (i32, i32),
    count: String,
}

fn room(width: usize, height: usize) -> Puzzle {
    Puzzle::corner_to_corner(Maze::from_fn(Size::new(width, height).unwrap(), |_| false))
}

/// Knuth's Simpath, plainly: edges in reading order, and a map from each cell in play to the other
/// end of its piece of path, or to `None` if a path runs through it. An edge from start to goal
/// is there from the first, so a path is a loop.
fn simpath(Puzzle { maze, start, goal }: &Puzzle) -> u128 {
    let joined = BTreeMap::from([(*start, Some(*goal)), (*goal, Some(*start))]);
    let (mut states, mut paths) = (HashMap::from([(joined, 1)]), 0);
    for cell in maze.size().cells().filter(|&cell| maze.is_open(cell)) {
        let onward = [Direction::Right, Direction::Down].map(|to| cell.neighbour(to));
        for next in onward.into_iter().filter(|&next| maze.is_open(next)) {
            for (mut mates, ways) in states.clone() {
                let mate = |cell| mates.get(&cell).copied().unwrap_or(Some(cell));
                let (Some(one), Some(other)) = (mate(cell), mate(next)) else { continue };
                mates.extend([(cell, None), (next, None)]);
                if one != next {
                    mates.extend([(one, Some(other)), (other, Some(one))]);
                    *states.entry(mates).or_default() += ways;
                } else if mates.values().all(Option::is_none) {
                    paths += ways;
                }
            }
        }
        for (mut mates, ways) in std::mem::take(&mut states) {
            if mates.remove(&cell).flatten().is_none() {
                *states.entry(mates).or_default() += ways;
            }
        }
    }
    paths
}

#[test]
fn counts_are_graphillions() {
    for case in serde_json::from_str::<Vec<Case>>(include_str!("count.json")).unwrap() {
        let count = count_paths(&puzzle(&case.maze, case.start, case.goal)).unwrap();
        assert_eq!(count.to_string(), case.count, "{}", case.name);
    }
}

#[test]
fn an_open_room_has_its_published_count() {
    let count = count_paths(&room(14, 14)).unwrap();
    assert_eq!(count.to_string(), "69450664761521361664274701548907358996488");
}

#[test]
fn a_long_ladder_doubles_its_paths_with_each_rung() {
    assert_eq!(count_paths(&room(2, 2048)), Ok(BigUint::from(1u8) << 2047));
    assert_eq!(count_paths(&room(2048, 5)), count_paths(&room(5, 2048)));
}

#[test]
fn the_counts_of_blocks_multiply() {
    // A staircase of squares that share corners, with two ways round each.
    let maze = Maze::from_fn(Size::new(300, 300).unwrap(), |cell| cell.x.abs_diff(cell.y) > 1);
    assert_eq!(count_paths(&Puzzle::corner_to_corner(maze)), Ok(BigUint::from(1u8) << 299));
}

#[test]
fn a_hall_that_no_path_can_cross_costs_nothing() {
    let mut puzzle = Puzzle { goal: Coordinate::new(99, 0), ..room(100, 100) };
    (0..100).for_each(|x| puzzle.maze.set_wall(Coordinate::new(x, 1), x != 50));
    assert_eq!(count_paths(&puzzle), Ok(1u8.into()));
}

#[test]
fn a_hopeless_maze_is_refused_before_any_counting() {
    let refusal = count_paths_within(&room(100, 100), COUNT_BUDGET, |_, _| panic!("it began"));
    expect!["the maze is too open to count its paths exactly in 1024 MB"]
        .assert_eq(&refusal.unwrap_err().to_string());
    assert!(count_paths(&room(2048, 17)).is_err());
    assert_eq!(count_paths_within(&room(2, 2), 0, |_, _| {}), Err(TooOpen { budget: 0 }));
}

#[test]
fn progress_rises_to_its_total_in_a_thousand_calls_at_most() {
    let mut heard = vec![];
    count_paths_within(&room(4, 1000), usize::MAX, |done, total| heard.push((done, total)))
        .unwrap();
    let &(last, _) = heard.last().unwrap();
    assert!((500..=1000).contains(&heard.len()), "{}", heard.len());
    assert!(heard.is_sorted() && heard.iter().all(|&(_, total)| total == last));
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(284);
    ProptestConfig { rng_seed, failure_persistence: None, ..ProptestConfig::with_cases(cases) }
}

/// Rooms with few walls and both ends on open cells, which makes the frontier long.
fn open_puzzles(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Puzzle> {
    let ends = any::<[prop::sample::Index; 2]>();
    (sides.clone(), sides, 0..12u8, any::<u32>(), ends).prop_map(|(w, h, percent, seed, ends)| {
        let size = Size::new(w, h).unwrap();
        let maze = Recipe { generator: Generator::Obstacles, size, percent, seed }.generate().maze;
        let mut open: Vec<_> = size.cells().filter(|&cell| maze.is_open(cell)).collect();
        let [start, goal] = ends.map(|end| open.swap_remove(end.index(open.len())));
        Puzzle { maze, start, goal }
    })
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn the_count_is_the_literal_procedures(puzzle in puzzles(5)) {
        let paths = literal::run(&puzzle, MoveOrder::DULR, Procedure::ALL_PATHS).paths;
        prop_assert_eq!(count_paths(&puzzle), Ok(paths.len().into()));
    }

    #[test]
    fn the_count_is_the_length_of_the_list(puzzle in puzzles(14)) {
        let count = count_paths(&puzzle).unwrap();
        let listed = find_all_maze_paths(&puzzle, MoveOrder::DULR).take(2000).count();
        prop_assert_eq!(count.min(2000u32.into()), listed.into());
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn the_count_is_a_plain_sweeps(puzzle in open_puzzles(6..=7)) {
        prop_assert_eq!(count_paths(&puzzle), Ok(simpath(&puzzle).into()));
    }

    /// The mirror image is swept in another order, so no word is the same.
    #[test]
    fn a_mirror_image_has_as_many_paths_back(puzzle in open_puzzles(9..=12)) {
        let size = puzzle.maze.size();
        let mirror = |cell: Coordinate| Coordinate::new(size.bottom_right().x - cell.x, cell.y);
        let maze = Maze::from_fn(size, |cell| puzzle.maze.is_wall(mirror(cell)));
        let image = Puzzle { maze, start: mirror(puzzle.goal), goal: mirror(puzzle.start) };
        prop_assert_eq!(count_paths(&image).unwrap(), count_paths(&puzzle).unwrap());
    }
}
