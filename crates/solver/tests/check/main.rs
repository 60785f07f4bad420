//! Holds the checker to students' methods written out literally.

mod properties;
mod scale;
mod student;

use clew_solver::{Course, Problem, Puzzle, Task};

fn pose(puzzle: Puzzle, course: &'static Course, task: Task) -> Problem {
    Problem { task, ..Problem::new(puzzle, course) }
}
