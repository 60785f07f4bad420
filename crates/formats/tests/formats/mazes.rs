//! Mazes to test with.

use clew_solver::{Coordinate, Maze, Puzzle, Size};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1210);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

pub fn drawn(width: usize, height: usize, mut is_wall: impl FnMut(i32, i32) -> bool) -> Maze {
    Maze::from_fn(Size::new(width, height).unwrap(), |cell| is_wall(cell.x, cell.y))
}

/// A maze in which about `percent` of the cells are walls.
pub fn noise(width: usize, height: usize, percent: u64, mut seed: u64) -> Maze {
    drawn(width, height, |_, _| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) % 100 < percent
    })
}

/// Puzzles of every density, often tiny, with ends anywhere in or near the maze.
pub fn puzzles(max_side: usize) -> impl Strategy<Value = Puzzle> {
    let side = || prop_oneof![1..=3_usize, 1..=max_side];
    let percent = prop_oneof![Just(0), Just(100), 0..100_u64, 30..60_u64];
    (side(), side(), percent, any::<u64>()).prop_flat_map(|(width, height, percent, seed)| {
        let cell = |margin: i32| {
            (-margin..width as i32 + margin, -margin..height as i32 + margin)
                .prop_map(|(x, y)| Coordinate::new(x, y))
        };
        let end = || prop_oneof![3 => cell(0), 1 => cell(2)];
        (end(), end()).prop_map(move |(start, goal)| Puzzle {
            maze: noise(width, height, percent, seed),
            start,
            goal,
        })
    })
}
