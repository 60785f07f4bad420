use super::{BreadthFirst, Search};
use crate::{Coordinate, MoveOrder, Puzzle};

/// The two sides take turns by whole layers, which makes their first meeting a shortest path.
pub(super) struct Bidirectional {
    /// From the start, and from the goal.
    sides: [BreadthFirst; 2],
    turn: usize,
    left_in_layer: usize,
    /// A cell that both sides have reached.
    meeting: Option<usize>,
}

impl Bidirectional {
    pub fn new(puzzle: &Puzzle, order: MoveOrder) -> Self {
        let &Puzzle { ref maze, start, goal } = puzzle;
        let sides = [(start, goal), (goal, start)]
            .map(|(from, to)| BreadthFirst::new(maze, from, to, order));
        Self { sides, turn: 0, left_in_layer: 1, meeting: None }
    }
}

impl Search for Bidirectional {
    fn explore(&mut self) -> Option<usize> {
        if self.meeting.is_some() {
            return None;
        }
        if self.left_in_layer == 0 {
            self.turn = 1 - self.turn;
            self.left_in_layer = self.sides[self.turn].queue.waiting().len();
        }
        let index = self.sides[self.turn].explore()?;
        self.left_in_layer -= 1;
        let mut near = [index].into_iter().chain(self.sides[0].marks.around(index));
        self.meeting =
            near.find(|&cell| self.sides.iter().all(|side| side.marks[cell].is_marked()));
        Some(index)
    }

    fn path(&self) -> Option<Vec<Coordinate>> {
        let meeting = self.meeting?;
        let mut path = self.sides[0].marks.path_to(meeting)?;
        path.extend(self.sides[1].marks.thread(meeting).skip(1));
        Some(path)
    }
}
