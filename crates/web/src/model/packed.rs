//! A problem at one bit a cell, to keep for Undo or to send to a worker.

use clew_solver::{Coordinate, Course, Maze, MoveOrder, Problem, Puzzle, Size, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    sides: [usize; 2],
    walls: Vec<u8>,
    ends: [Coordinate; 2],
    course: String,
    order: MoveOrder,
    task: Task,
}

impl Packed {
    pub fn new(problem: &Problem) -> Self {
        let &Problem { puzzle: Puzzle { ref maze, start, goal }, course, order, task } = problem;
        let size = maze.size();
        let mut walls = vec![0; size.area().div_ceil(8)];
        for (n, wall) in maze.rows().flatten().enumerate() {
            walls[n / 8] |= u8::from(wall) << (n % 8);
        }
        let sides = [size.width(), size.height()];
        Self { sides, walls, ends: [start, goal], course: course.id.into(), order, task }
    }

    pub fn problem(&self) -> Problem {
        let Self { sides: [width, height], ends: [start, goal], order, task, .. } = *self;
        let (size, course) = Size::new(width, height)
            .ok()
            .zip(Course::with_id(&self.course))
            .expect("it was a problem");
        let maze = Maze::from_fn(size, |cell| {
            let n = cell.y as usize * width + cell.x as usize;
            self.walls[n / 8] >> (n % 8) & 1 == 1
        });
        Problem { puzzle: Puzzle { maze, start, goal }, course, order, task }
    }
}
