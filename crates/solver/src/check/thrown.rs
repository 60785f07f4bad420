//! Exceptions: those that must be thrown, and those that must not.

use super::{Answer, Case, Cause};
use crate::{DepthFirst, IllegalArgument, Procedure, StepKind};

const REFUSAL: &str = "IllegalArgumentException";

/// Java's default stack holds about this many calls of a small method.
const JAVA_STACK_CALLS: usize = 10_000;

impl Case<'_> {
    /// Judges an answer to arguments that the course refuses.
    pub(super) fn judge_refusal(&mut self, reason: IllegalArgument, answer: &Answer) {
        let ending = if let Answer::Log(_, Some(ending)) = answer { ending } else { answer };
        let instead = match ending {
            Answer::Exception(name) if name == REFUSAL => return,
            Answer::Exception(name) => name,
            _ => "going on",
        };
        let spots: &[_] = match &reason {
            IllegalArgument::OneCell => &[],
            IllegalArgument::Outside(_, cell) | IllegalArgument::OnWall(_, cell) => &[*cell],
        };
        let sentence = format!(
            "Here {reason}, so your method must throw {REFUSAL} before it searches, instead of \
             {instead}."
        );
        self.verdict.blame_at(Cause::MissingException, sentence, spots);
        if let Answer::Exception(name) = ending {
            self.judge_exception(name);
        } else if self.course.admit(self.swapped).is_ok() {
            self.blame_swapped_index();
        }
    }

    /// Explains an exception that should not have been thrown.
    pub(super) fn judge_exception(&mut self, name: &str) {
        let size = self.puzzle.maze.size();
        let is_bounds = name.ends_with("OutOfBoundsException");
        let (why, kind) = match name {
            "StackOverflowError" if self.deepest_stack() > JAVA_STACK_CALLS => (
                "either a visited mark is missing, or this maze is too deep for Java's stack",
                None,
            ),
            "StackOverflowError" | "TestTimedOutException" | "OutOfMemoryError" => (
                "it most likely goes back and forth between cells for ever, because the visited \
                 mark is missing, or is set only after the neighbours are tried",
                Some(StepKind::Visited),
            ),
            _ if is_bounds => (
                "it looks at a cell outside the maze, because the bounds test is missing, comes \
                 too late, or has the width and the height swapped",
                Some(StepKind::Outside),
            ),
            REFUSAL if self.course.refuses_bad_arguments => {
                ("these arguments are legal, so one of its tests of them is too strict", None)
            }
            REFUSAL => ("this course answers even bad arguments with no path", None),
            _ => ("the first line of the stack trace that is in your code shows where", None),
        };
        if name == REFUSAL && self.course.admit(self.swapped).is_err() {
            self.blame_swapped_index();
        }
        let sentence = format!("Your method throws {name}: {why}.");
        self.verdict.blame(Cause::UnexpectedException, sentence);
        if let Some(kind) = kind.filter(|_| self.course.admit(self.puzzle).is_ok()) {
            let mut spot = None;
            self.verdict.step = self.step_where(&mut |step, _| {
                spot = Some(step.cell).filter(|_| step.kind == kind);
                spot.is_some()
            });
            spot.into_iter().for_each(|spot| self.verdict.point_at(spot));
        }
        if is_bounds && size.width() != size.height() {
            self.blame_swapped_index();
        }
    }

    fn deepest_stack(&self) -> usize {
        let mut search = DepthFirst::new(self.puzzle, self.verdict.order, Procedure::FIRST_PATH);
        std::iter::from_fn(|| search.next().map(|_| search.depth())).max().unwrap_or(0)
    }
}
