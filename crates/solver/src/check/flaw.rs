//! What can be wrong with the shape of a path.

use super::cell_set::CellSet;
use super::{Case, Cause};
use crate::{Coordinate, End, Puzzle};

/// Why a list of cells is not a simple path from start to goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flaw {
    /// The cell is a wall or outside the maze.
    Blocked(Coordinate),
    /// The second cell follows the first without touching it.
    Gap(Coordinate, Coordinate),
    /// The same, but the second touches an earlier cell, as it does after a dead end.
    Branch(Coordinate, Coordinate),
    Repeat(Coordinate),
    Lacks(End),
}

impl Flaw {
    /// Whether it is worth showing even when a known mistake explains the answer.
    pub fn is_plain_to_see(self) -> bool {
        matches!(self, Self::Blocked(_) | Self::Gap(..) | Self::Branch(..))
    }

    /// The first flaw of `path`. `seen` is empty before and after, so that many paths can share it.
    pub fn of(path: &[Coordinate], puzzle: &Puzzle, seen: &mut CellSet) -> Option<Self> {
        let mut previous: Option<Coordinate> = None;
        let flaw = path.iter().find_map(|&cell| {
            let flaw = match previous.replace(cell) {
                _ if !puzzle.maze.is_open(cell) => Some(Self::Blocked(cell)),
                _ if seen.contains(cell) => Some(Self::Repeat(cell)),
                Some(from) if from.distance_to(cell) > 1 => Some(match seen.touching(cell) {
                    0 => Self::Gap(from, cell),
                    _ => Self::Branch(from, cell),
                }),
                _ => None,
            };
            seen.set(cell, true);
            flaw
        });
        path.iter().for_each(|&cell| seen.set(cell, false));
        flaw.or((path.first() != Some(&puzzle.start)).then_some(Self::Lacks(End::Start)))
            .or((path.last() != Some(&puzzle.goal)).then_some(Self::Lacks(End::Goal)))
    }
}

impl Case<'_> {
    /// Blames a flaw of `subject`, such as "Your path".
    pub(super) fn blame_flaw(&mut self, subject: &str, flaw: Flaw) {
        let (cause, what, spots) = match flaw {
            Flaw::Blocked(cell) => {
                let is_wall = self.puzzle.maze.is_wall(cell);
                let what = if is_wall { "a wall" } else { "outside the maze" };
                (Cause::ThroughWall, format!("goes through {cell}, which is {what}"), vec![cell])
            }
            Flaw::Gap(from, to) | Flaw::Branch(from, to) => {
                let what = format!("jumps from {from} to {to}, which do not share a side");
                (Cause::Gap, what, vec![from, to])
            }
            Flaw::Repeat(cell) => {
                let what = format!("holds {cell} twice: {POP_HINT}");
                (Cause::MissingPop, what, vec![cell])
            }
            Flaw::Lacks(end) => {
                let (cell, verb) = (self.puzzle.end(end), ["begin", "end"][end as usize]);
                let what = format!("does not {verb} with the {} {cell}, as it must", end.name());
                (Cause::MissingEnd, what, vec![cell])
            }
        };
        self.verdict.blame_at(cause, format!("{subject} {what}."), &spots);
        if let Flaw::Branch(dead_end, _) = flaw {
            self.blame_missing_pop(subject, dead_end);
        }
    }

    pub(super) fn blame_missing_pop(&mut self, subject: &str, dead_end: Coordinate) {
        let sentence = format!(
            "{subject} keeps {dead_end} after the search has backed out of it: {POP_HINT}."
        );
        self.verdict.blame_at(Cause::MissingPop, sentence, &[dead_end]);
    }
}

const POP_HINT: &str = "a cell must leave the path when the call that added it returns";
