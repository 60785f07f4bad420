use std::collections::VecDeque;

use super::Search;
use crate::marks::Marks;
use crate::tile::Tile;
use crate::{Coordinate, Maze, MoveOrder};

/// Each cell keeps the first parent that reaches it, which makes the path found the first of the
/// shortest in the handout's list of all paths.
pub(super) struct BreadthFirst {
    pub marks: Marks,
    pub queue: VecDeque<u32>,
    goal: usize,
}

impl BreadthFirst {
    pub fn new(maze: &Maze, start: Coordinate, goal: Coordinate, order: MoveOrder) -> Self {
        let (mut marks, mut queue) = (Marks::new(maze, order), VecDeque::new());
        if maze.is_open(start) {
            let start = maze.size().index(start);
            marks[start] = Tile::ORIGIN;
            queue.push_back(start as u32);
        }
        Self { marks, queue, goal: maze.size().index(goal) }
    }
}

impl Search for BreadthFirst {
    #[inline]
    fn explore(&mut self) -> Option<usize> {
        let index = self.queue.pop_front()? as usize;
        if index == self.goal {
            self.queue.clear();
            return Some(index);
        }
        for (rank, beside) in self.marks.around(index).into_iter().enumerate() {
            if self.marks[beside] == Tile::OPEN {
                self.marks[beside] = Tile::reached_by(rank);
                self.queue.push_back(beside as u32);
            }
        }
        Some(index)
    }

    fn path(&self) -> Option<Vec<Coordinate>> {
        self.marks.path_to(self.goal)
    }
}
