//! Listing every path without the literal procedure's stalls.
//!
//! The literal procedure can spend years in a region that its own path has cut off from the goal.
//! Here a cell that led to no path stays marked, and is only opened again when a cell beside it
//! leaves the path (the blocking of Johnson's circuit search). Only fruitless calls are skipped,
//! so the paths and their order are the literal procedure's.

use crate::marks::Marks;
use crate::tile::Tile;
use crate::{Coordinate, MoveOrder, Puzzle};

/// A cell off the path from which the goal cannot be reached without crossing the path.
const CUT_OFF: Tile = Tile::ORIGIN;

/// Every simple path from start to goal, in the order that backtracking finds them.
///
/// Made by [`find_all_maze_paths`](crate::find_all_maze_paths). The time between two paths is
/// polynomial in the size of the maze, and memory is linear in it.
#[derive(Clone, Debug)]
pub struct AllPaths {
    marks: Marks,
    goal: Coordinate,
    /// The cells entered and not yet left; the goal too, just after it is reached.
    path: Vec<Coordinate>,
    /// How many moves the last cell of `path` has tried.
    tried: usize,
    /// How many cells at the front of `path` have led to the goal.
    fruitful: usize,
    reopened: Vec<usize>,
}

/// What came of a bounded piece of listing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing<'a> {
    /// The next path.
    Path(&'a [Coordinate]),
    /// The effort ran out first. Ask again to carry on.
    Searching,
    /// There are no more paths.
    Finished,
}

impl AllPaths {
    pub(crate) fn new(puzzle: &Puzzle, order: MoveOrder) -> Self {
        let &Puzzle { ref maze, start, goal } = puzzle;
        let mut marks = Marks::new(maze, order);
        marks[maze.size().index(start)] = Tile::reached_by(0);
        Self {
            marks,
            goal,
            path: if maze.is_open(start) && maze.is_open(goal) { vec![start] } else { vec![] },
            tried: 0,
            fruitful: 0,
            reopened: Vec::new(),
        }
    }

    /// Looks for the next path and lends it, spending at most `effort`: about one unit a move.
    pub fn search(&mut self, effort: &mut usize) -> Listing<'_> {
        while let Some(&cell) = self.path.last() {
            let Some(left) = effort.checked_sub(1) else { return Listing::Searching };
            *effort = left;
            let head = self.marks.size.index(cell);
            if cell == self.goal && self.tried == 0 {
                (self.tried, self.fruitful) = (4, self.path.len());
                return Listing::Path(&self.path);
            }
            let around = self.marks.around(head);
            match (self.tried..4).find(|&rank| self.marks[around[rank]] == Tile::OPEN) {
                Some(rank) => {
                    self.marks[around[rank]] = Tile::reached_by(rank);
                    self.path.push(cell.neighbour(self.marks.directions[rank]));
                    self.tried = 0;
                }
                None => self.retreat(head),
            }
        }
        Listing::Finished
    }

    fn retreat(&mut self, head: usize) {
        self.tried = self.marks[head].rank().map_or(4, |rank| rank + 1);
        self.path.pop();
        if self.path.len() >= self.fruitful {
            self.marks[head] = CUT_OFF;
            return;
        }
        self.fruitful = self.path.len();
        self.marks[head] = Tile::OPEN;
        self.reopened.push(head);
        while let Some(index) = self.reopened.pop() {
            for beside in self.marks.around(index) {
                if self.marks[beside] == CUT_OFF {
                    self.marks[beside] = Tile::OPEN;
                    self.reopened.push(beside);
                }
            }
        }
    }
}

impl Iterator for AllPaths {
    type Item = Vec<Coordinate>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.search(&mut { usize::MAX }) {
                Listing::Path(path) => return Some(path.to_vec()),
                Listing::Searching => {}
                Listing::Finished => return None,
            }
        }
    }
}
