//! The counter keeps to its budget. This test has a process to itself, since it weighs the heap.

use clew_solver::{Generator, Recipe, Size, count_paths_within};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn check(generator: Generator, side: usize, percent: u8, megabytes: usize, counts: bool) {
    let size = Size::new(side, side).unwrap();
    let puzzle = Recipe { generator, size, percent, seed: 1 }.generate();
    HEAP.reset_peak_usage();
    let count = count_paths_within(&puzzle, megabytes << 20, |_, _| {});
    assert_eq!(count.is_ok(), counts, "{size}");
    assert!(HEAP.peak_usage() <= megabytes << 20, "{size} took {} bytes", HEAP.peak_usage());
}

#[test]
fn the_heap_stays_within_the_budget() {
    check(Generator::Obstacles, 15, 0, 64, false);
    check(Generator::Obstacles, 15, 0, 80, true);
    // Just past a power of two cells, where growing vectors have the most to spare.
    check(Generator::Obstacles, 1025, 0, 129, false);
    check(Generator::Kruskal, 2048, 0, 417, true);
}
