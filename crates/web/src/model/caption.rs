//! What the bar under the maze says: the step in words, or what to do next.

use clew_solver::End;

use super::Model;
use super::editor::Tool;
use super::solution::Solution;

impl Model {
    pub fn sentence(&self) -> String {
        if self.editor.tool == Tool::RunTo {
            return "Click the cell to run to.".into();
        }
        if let Some(checked) = self.verdict().filter(|_| self.shows_verdict()) {
            let verdict = &checked.verdict;
            return match (verdict.is_correct(), verdict.given.cells(), &*verdict.expected) {
                (true, ..) => "Your answer is **correct**.",
                (_, [], []) => "Your answer is **not right yet**.",
                (_, [], _) => "Your answer is **not right yet**. The line is the right path.",
                (_, _, []) => "Your answer, in rings, is **not right yet**.",
                _ => "Your answer, in rings, is **not right yet**. The line is the right path.",
            }
            .into();
        }
        match (&self.player.solution, self.player.replay()) {
            (_, Some(replay)) => replay.sentence(self.problem()),
            (Some(Solution::Refused(reason)), _) => {
                format!("Before any step, `{}` must **throw**: {reason}.", self.problem().method())
            }
            (Some(_), _) => "Solving…".into(),
            (None, _) => self.hint(),
        }
    }

    fn hint(&self) -> String {
        let puzzle = &self.problem().puzzle;
        let walled = End::BOTH.into_iter().find(|&end| puzzle.maze.is_wall(puzzle.end(end)));
        match walled {
            _ if self.view().is_far() => "Click to zoom in and edit, or press **Solve**.".into(),
            Some(_) if puzzle.maze.rows().flatten().all(|is_wall| is_wall) => {
                "Every cell is a wall. Drag from **S** to **G** to carve a path.".into()
            }
            Some(end) => {
                format!("The {} is **on a wall**. Click it to open that cell.", end.name())
            }
            None => {
                "Click or drag to draw, or paste the array from your code. Then press **Solve**."
                    .into()
            }
        }
    }
}
