//! Judging what a student's method returned, and naming the likely mistake.
//!
//! Whether an answer is right is decided from the answer and the procedure alone. Only then are
//! known mistakes tried, to see which of them gives the same wrong answer.

mod cell_set;
mod flaw;
mod lists;
mod logs;
mod masks;
mod matching;
mod one_path;
mod other_order;
mod parting;
mod replay;
mod slip;
mod thrown;
mod verdict;

use std::iter;

use crate::{Coordinate, Course, MoveOrder, Problem, Procedure, Puzzle, Task};

pub use replay::{Call, Replay};
pub use verdict::{Cause, Drawing, Finding, Verdict};

/// What a student's method returned, threw or printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Rows with a 1 on each cell of the path. They may have any shape and hold other numbers.
    Mask(Vec<Vec<u8>>),
    /// `null`.
    Null,
    /// `true` or `false`.
    Boolean(bool),
    /// A list of cells.
    Path(Vec<Coordinate>),
    /// A list of lists of cells.
    Paths(Vec<Vec<Coordinate>>),
    /// An exception or error, by its class's name without the package.
    Exception(String),
    /// The cells that the recursive method printed, and what it then returned or threw, if known.
    Log(Vec<Coordinate>, Option<Box<Answer>>),
}

/// Why an answer gets no verdict: it may be right, and it may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    /// The answer belongs to another task or course.
    #[error("expected {expected}, found {found}, which fits {fits}")]
    Misfit {
        /// What this task returns.
        expected: &'static str,
        /// What kind of answer this is.
        found: &'static str,
        /// The task that returns that kind.
        fits: &'static str,
    },
    /// The log's beginning is missing, or it is the log of another puzzle.
    #[error(
        "expected a log that begins at the start {start}, found one that begins at {found}: \
         paste it from its first line"
    )]
    LogBeginsLate {
        /// The puzzle's start.
        start: Coordinate,
        /// The log's first cell.
        found: Coordinate,
    },
    /// The log is right as far as it goes, but the procedure goes further.
    #[error(
        "expected a call at {next} after call {calls}, found the end of a log that is right so \
         far: paste the rest, or if there is no more, see why your method stops there"
    )]
    LogEndsEarly {
        /// How many calls it holds.
        calls: usize,
        /// The cell of the procedure's next call.
        next: Coordinate,
    },
    /// Any path would be right, and it is too hard to tell whether a mask's cells make one.
    #[error(
        "expected a path that can be followed, found a mask whose cells touch in too many ways: \
         paste it as a list of cells"
    )]
    Tangled,
}

/// Whether the course would accept `answer`, and if not, why. [`Task::Compare`] is judged as
/// [`Task::First`].
///
/// Fails where a verdict would be a guess: see [`JudgeError`].
///
/// ```
/// use clew_solver::check::{Answer, Cause, judge};
/// use clew_solver::{Course, Maze, Problem, Puzzle};
///
/// let room = Puzzle::corner_to_corner(Maze::from_rows(&[[0, 0], [0, 0]])?);
/// let problem = Problem::new(room, Course::CIS1210);
/// assert!(judge(&problem, &Answer::Mask(vec![vec![1, 0], vec![1, 1]]))?.is_correct());
///
/// let verdict = judge(&problem, &Answer::Mask(vec![vec![1, 1], vec![0, 1]]))?;
/// assert_eq!((verdict.findings[0].cause, verdict.step), (Cause::OtherOrder, Some(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(problem: &Problem, answer: &Answer) -> Result<Verdict, JudgeError> {
    let &Problem { ref puzzle, course, order, task } = problem;
    let mut case = Case {
        puzzle,
        swapped: &Puzzle { start: swap(puzzle.start), goal: swap(puzzle.goal), ..puzzle.clone() },
        course,
        task: task.assigned(),
        verdict: Verdict::new(order),
    };
    case.compare_with(if course.order_is_required { course.order } else { order });
    case.judge(answer)?;
    Ok(case.verdict)
}

/// A problem and its verdict so far.
struct Case<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle that `maze[x][y]` searches: the same walls, from and to the mirrored ends.
    swapped: &'a Puzzle,
    course: &'static Course,
    task: Task,
    verdict: Verdict,
}

impl Case<'_> {
    fn judge(&mut self, answer: &Answer) -> Result<(), JudgeError> {
        if let Err(reason) = self.course.admit(self.puzzle) {
            self.judge_refusal(reason, answer);
            return Ok(());
        }
        let has_path = !self.verdict.expected.is_empty();
        match (answer, self.task) {
            (Answer::Exception(name), _) => self.judge_exception(name),
            (Answer::Log(cells, ending), _) => self.judge_log(cells, ending.as_deref())?,
            (Answer::Null, task) => self.judge_no_path(task == Task::First),
            (Answer::Boolean(false), Task::First) => self.judge_no_path(true),
            (Answer::Boolean(true), Task::First) if !has_path => self.blame_no_path(),
            (Answer::Boolean(true), Task::First) if !self.course.returns_mask => {}
            (Answer::Path(path), Task::All) if path.is_empty() => self.judge_no_path(false),
            (Answer::Paths(paths), Task::All) => self.judge_list(paths),
            (Answer::Paths(paths), _) if paths.iter().all(Vec::is_empty) => {
                self.judge_no_path(paths.is_empty());
            }
            (Answer::Path(path), Task::First | Task::Shortest) => self.judge_path(path),
            (Answer::Mask(rows), Task::First | Task::Shortest) => self.judge_mask(rows)?,
            _ => return Err(self.misfit(answer)),
        }
        Ok(())
    }

    fn misfit(&self, answer: &Answer) -> JudgeError {
        let expected = match self.task {
            Task::All => "a list of paths",
            Task::Shortest => "a list of cells",
            _ if self.course.returns_mask => "a 0/1 mask or null",
            _ => "true or false",
        };
        let (found, fits) = match answer {
            Answer::Paths(_) => ("a list of paths", "All paths"),
            Answer::Path(_) => ("one path", "First path or Shortest path"),
            Answer::Mask(_) => ("a mask", "First path"),
            _ => ("true or false", "First path under Stevens CS 284"),
        };
        JudgeError::Misfit { expected, found, fits }
    }

    /// Judges an answer that says that there is no path.
    fn judge_no_path(&mut self, is_well_spelled: bool) {
        if !self.verdict.expected.is_empty() {
            self.blame_missed_path();
        } else if !is_well_spelled {
            let spelling = match self.task {
                Task::All => "[[]], a list that holds one empty list",
                Task::Shortest => "[], an empty list",
                _ if self.course.returns_mask => "null",
                _ => "false",
            };
            let sentence = format!("There is no path, but the handout spells that {spelling}.");
            self.verdict.blame(Cause::EmptySpelling, sentence);
        }
    }

    fn blame_missed_path(&mut self) {
        if self.course.admit(self.swapped).is_ok() && !self.is_solvable(self.swapped) {
            self.blame_swapped_index();
        }
        let Puzzle { start, goal, .. } = self.puzzle;
        let sentence = format!(
            "Your answer holds no path, but one leads from {start} to {goal}: see whether your \
             method tries all four moves, and passes a success back to its caller."
        );
        self.verdict.blame(Cause::MissedPath, sentence);
        self.verdict.step = self.step_that_walks(self.verdict.expected.len());
    }

    fn blame_no_path(&mut self) {
        let Puzzle { start, goal, .. } = self.puzzle;
        let sentence = format!("Your answer claims a path, but none leads from {start} to {goal}.");
        self.verdict.blame(Cause::NoPath, sentence);
        if self.verdict.given.cells().is_empty() && self.is_solvable(self.swapped) {
            self.blame_swapped_index();
        }
    }

    /// Makes the search in `order` the one that the answer is drawn over and parts from.
    fn compare_with(&mut self, order: MoveOrder) {
        self.verdict.order = order;
        self.verdict.expected = self.solve(self.puzzle, order).unwrap_or_default();
    }

    /// The one path that the task returns, or the first in its list.
    fn solve(&self, puzzle: &Puzzle, order: MoveOrder) -> Option<Vec<Coordinate>> {
        self.course.admit(puzzle).ok()?;
        self.task.find_path(puzzle, order)
    }

    fn is_solvable(&self, puzzle: &Puzzle) -> bool {
        self.solve(puzzle, self.verdict.order).is_some()
    }

    /// The recursion that the student writes: the shortest path is picked from all of them.
    fn procedure(&self) -> Procedure {
        if self.task == Task::First { Procedure::FIRST_PATH } else { Procedure::ALL_PATHS }
    }

    /// The 24 orders, with the one that is compared with first.
    fn orders(&self) -> Vec<MoveOrder> {
        let first = self.verdict.order;
        iter::once(first).chain(MoveOrder::all().filter(|&order| order != first)).collect()
    }

    fn allows(&self, order: MoveOrder) -> bool {
        !self.course.order_is_required || order == self.course.order
    }
}

/// The cell with its x and y exchanged.
fn swap(cell: Coordinate) -> Coordinate {
    Coordinate::new(cell.y, cell.x)
}

/// How many cells two paths share before they part.
fn shared(a: &[Coordinate], b: &[Coordinate]) -> usize {
    iter::zip(a, b).take_while(|(a, b)| a == b).count()
}
