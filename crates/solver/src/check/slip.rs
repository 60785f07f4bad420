//! Mistakes that leave a search intact and can be undone from its answer alone.

use super::{Case, Cause, swap};
use crate::{Coordinate, Direction, End, MoveOrder, Puzzle};

/// One way in which a sound search comes out wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Slip {
    /// The cells are listed from the goal to the start.
    pub reverses: bool,
    /// They are written as (row, column).
    pub swaps_cells: bool,
    /// The maze is read as `maze[x][y]`.
    pub swaps_index: bool,
    /// The start or the goal is left out. [`Slip::mend`] finds this out.
    pub drops: Option<End>,
}

impl Slip {
    /// No slip at all, and then every combination.
    pub fn all() -> impl Iterator<Item = Self> {
        [0, 1, 2, 4, 6, 3, 5, 7].into_iter().map(|bits| Self {
            reverses: bits & 1 != 0,
            swaps_cells: bits & 2 != 0,
            swaps_index: bits & 4 != 0,
            drops: None,
        })
    }

    /// The puzzle that a method with this slip really searches.
    pub fn puzzle<'a>(self, case: &Case<'a>) -> &'a Puzzle {
        if self.swaps_index { case.swapped } else { case.puzzle }
    }

    /// The order in which a method with this slip really moves when it means to move in `order`.
    pub fn order(self, order: MoveOrder) -> MoveOrder {
        use Direction::{Down, Left, Right, Up};
        let mirrored = order.directions().map(|each| [Right, Left, Up, Down][each as usize]);
        MoveOrder::new(mirrored).filter(|_| self.swaps_index).unwrap_or(order)
    }

    /// The cells as the search met them.
    pub fn undo(self, cells: &[Coordinate]) -> Vec<Coordinate> {
        let undo = |&cell| if self.swaps_cells { swap(cell) } else { cell };
        let mut cells: Vec<_> = cells.iter().map(undo).collect();
        if self.reverses {
            cells.reverse();
        }
        cells
    }

    /// The same, with whichever of the puzzle's ends they lack put back.
    pub fn mend(&mut self, cells: &[Coordinate], puzzle: &Puzzle) -> Vec<Coordinate> {
        let mut cells = self.undo(cells);
        for end in End::BOTH {
            if !cells.contains(&puzzle.end(end)) {
                cells.insert(if end == End::Start { 0 } else { cells.len() }, puzzle.end(end));
                self.drops = Some(end);
            }
        }
        cells
    }

    /// How many separate mistakes it takes.
    pub fn count(self) -> usize {
        let swaps = self.swaps_cells || self.swaps_index;
        usize::from(swaps) + usize::from(self.reverses) + usize::from(self.drops.is_some())
    }
}

impl Case<'_> {
    /// Blames each mistake of a slip that explains the student's `what`, such as "path".
    pub(super) fn blame_slip(&mut self, what: &str, slip: Slip) {
        if slip.swaps_index {
            self.blame_swapped_index();
        } else if slip.swaps_cells {
            let sentence = format!(
                "Your {what} has x and y swapped: a cell is (x, y), column first, but an array \
                 takes its row first."
            );
            self.verdict.blame(Cause::SwappedXy, sentence);
        }
        if slip.reverses {
            let Puzzle { start, goal, .. } = self.puzzle;
            let sentence = format!(
                "Your {what} runs backwards, from the goal {goal} to the start {start}: a stack \
                 gives its cells back last first."
            );
            self.verdict.blame(Cause::Reversed, sentence);
        }
        if let Some(end) = slip.drops {
            let (name, cell) = (end.name(), self.puzzle.end(end));
            let sentence =
                format!("Your {what} leaves out the {name} {cell}: a path holds both its ends.");
            self.verdict.blame_at(Cause::MissingEnd, sentence, &[cell]);
        }
    }

    pub(super) fn blame_swapped_index(&mut self) {
        let sentence = "This is what comes of taking x for the row and y for the column: x is \
                        the column, and an array takes its row first.";
        self.verdict.blame(Cause::SwappedXy, sentence.into());
    }
}
