use std::mem;

use super::Search;
use crate::marks::Marks;
use crate::tile::Tile;
use crate::{Coordinate, MoveOrder, Puzzle};

/// A move towards the goal keeps the estimated length of the path and any other adds two, so two
/// stacks do the job of a priority queue. Stacks also break ties in favour of the newest cell.
pub(super) struct AStar {
    marks: Marks,
    goal: Coordinate,
    /// The cells with the least estimate, each with the mark that it would get.
    best: Vec<(Coordinate, Tile)>,
    detours: Vec<(Coordinate, Tile)>,
}

impl AStar {
    pub fn new(puzzle: &Puzzle, order: MoveOrder) -> Self {
        let (marks, best) = (Marks::new(&puzzle.maze, order), vec![(puzzle.start, Tile::ORIGIN)]);
        Self { marks, goal: puzzle.goal, best, detours: Vec::new() }
    }
}

impl Search for AStar {
    #[inline]
    fn explore(&mut self) -> Option<usize> {
        let (cell, index) = loop {
            if self.best.is_empty() {
                mem::swap(&mut self.best, &mut self.detours);
            }
            let (cell, mark) = self.best.pop()?;
            let index = self.marks.size.index(cell);
            if self.marks[index] == Tile::OPEN {
                self.marks[index] = mark;
                break (cell, index);
            }
        };
        if cell == self.goal {
            self.best.clear();
            self.detours.clear();
            return Some(index);
        }
        for rank in (0..4).rev() {
            if self.marks[self.marks.beside(index, rank)] == Tile::OPEN {
                let next = cell.neighbour(self.marks.directions[rank]);
                let nearer = next.distance_to(self.goal) < cell.distance_to(self.goal);
                let stack = if nearer { &mut self.best } else { &mut self.detours };
                stack.push((next, Tile::reached_by(rank)));
            }
        }
        Some(index)
    }

    fn path(&self) -> Option<Vec<Coordinate>> {
        self.marks.path_to(self.marks.size.index(self.goal))
    }
}
