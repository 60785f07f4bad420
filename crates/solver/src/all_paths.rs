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
    walk: Walk,
    /// The cells entered and not yet left; the goal too, just after it is reached.
    path: Vec<Coordinate>,
    /// Scratch space for opening cells again.
    reopened: Vec<usize>,
}

/// The part of the search that never grows. Apart from the rest, it can stay in registers.
#[derive(Clone, Debug)]
struct Walk {
    marks: Marks,
    goal: usize,
    /// The last cell of the path.
    head: usize,
    /// How many moves the head has tried.
    tried: usize,
    /// How many cells at the front of the path have led to the goal.
    fruitful: usize,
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
        let (mut marks, head) = (Marks::new(maze, order), maze.size().index(start));
        marks[head] = Tile::reached_by(0);
        Self {
            walk: Walk { marks, goal: maze.size().index(goal), head, tried: 0, fruitful: 0 },
            path: if maze.is_open(start) && maze.is_open(goal) { vec![start] } else { vec![] },
            reopened: Vec::new(),
        }
    }

    /// Looks for the next path and lends it, spending at most `effort`: about one unit a move.
    pub fn search(&mut self, effort: &mut usize) -> Listing<'_> {
        self.walk.search(&mut self.path, &mut self.reopened, effort)
    }
}

impl Walk {
    fn search<'a>(
        &mut self,
        path: &'a mut Vec<Coordinate>,
        reopened: &mut Vec<usize>,
        effort: &mut usize,
    ) -> Listing<'a> {
        while let Some(&cell) = path.last() {
            let Some(left) = effort.checked_sub(1) else { return Listing::Searching };
            *effort = left;
            if self.head == self.goal && self.tried == 0 {
                (self.tried, self.fruitful) = (4, path.len());
                return Listing::Path(path);
            }
            if let Some(rank) = self.next_move() {
                (self.head, self.tried) = (self.marks.beside(self.head, rank), 0);
                self.marks[self.head] = Tile::reached_by(rank);
                path.push(cell.neighbour(self.marks.directions[rank]));
            } else {
                path.pop();
                self.retreat(path.len(), reopened);
            }
        }
        Listing::Finished
    }

    /// A path that has closed the last way to the goal must take it at once.
    #[inline]
    fn next_move(&self) -> Option<usize> {
        let is_open = |index: usize| self.marks[index] == Tile::OPEN;
        let can_wander = || self.marks.around(self.goal).into_iter().any(is_open);
        (0..4).find(|&rank| {
            let next = self.marks.beside(self.head, rank);
            rank >= self.tried && is_open(next) && (next == self.goal || can_wander())
        })
    }

    /// Whether only walls lie beyond a cell, so that it is never worth opening again.
    #[inline]
    fn is_blind_alley(&self, index: usize) -> bool {
        let is_way = |&beside: &usize| !self.marks[beside].is_solid();
        self.marks.around(index).into_iter().filter(is_way).nth(1).is_none()
    }

    /// Leaves the head, which makes the path this long.
    #[inline]
    fn retreat(&mut self, length: usize, reopened: &mut Vec<usize>) {
        let mut index = self.head;
        let (parent, rank) = self.marks.parent(index).unwrap_or_default();
        (self.head, self.tried) = (parent, rank + 1);
        if length >= self.fruitful {
            self.marks[index] = if self.is_blind_alley(index) { Tile::WALL } else { CUT_OFF };
            return;
        }
        self.fruitful = length;
        self.marks[index] = Tile::OPEN;
        loop {
            for beside in self.marks.around(index) {
                if self.marks[beside] == CUT_OFF {
                    self.marks[beside] = Tile::OPEN;
                    reopened.push(beside);
                }
            }
            let Some(next) = reopened.pop() else { return };
            index = next;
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
