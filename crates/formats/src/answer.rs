//! What a student's method returned, threw or printed, as they paste it from a console.
//!
//! ```
//! use clew_formats::{answer, link};
//! use clew_solver::check::Answer;
//!
//! let problem = link::read("maze=000/110")?.problem;
//! let mask = Answer::Mask(vec![vec![1, 1, 1], vec![0, 0, 1]]);
//! assert_eq!(answer::read("Result: [[1, 1, 1], [0, 0, 1]]\r\n", &problem)?, mask);
//! assert!(answer::read("Process finished with exit code 0", &problem).is_err());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod console;
mod scan;

use clew_solver::check::Answer;
use clew_solver::{Coordinate, End, Problem, Puzzle, Task};

use crate::excerpt::excerpt;
use crate::import::{self, ImportError, MAX_BYTES};
use crate::link::{self, LinkError};
use console::Console;
use scan::Scan;

/// The line of Java that prints a log, when it stands at the top of the recursive method.
pub const LOG_LINE: &str = r#"System.out.println("(" + x + "," + y + ")");"#;

/// Why some text is not an answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnswerError {
    /// The text is past the limit.
    #[error("expected at most 16 MiB of text, found more")]
    TooLong,
    /// Its brackets are past the limit.
    #[error("expected brackets at most 64 deep, found deeper ones")]
    TooDeep,
    /// Its lists are past the limit.
    #[error("expected at most a million lists, found more")]
    TooMany,
    /// There is only white space.
    #[error("expected what your method returned, found nothing")]
    Empty,
    /// It holds none of the kinds of answer. This is how it begins.
    #[error("expected a mask, null, true, false, cells or an exception, found “{0}”")]
    Unknown(String),
    /// Java printed an object's address.
    #[error(
        "expected cells, found an address such as [[I@1b6d3586: print an array with \
         Arrays.deepToString, and give a class of your own a toString method"
    )]
    Address,
    /// A list's beginning, middle or end is missing.
    #[error("expected a whole list, found one with a part missing: paste all of it")]
    Partial,
    /// More than one value could be the answer.
    #[error("expected one answer, found {0}: paste only the one for this maze")]
    Several(usize),
    /// A test failed without saying what the method returned.
    #[error(
        "expected what your method returned, found a failed test that does not say: print the \
         value, or use Clew's JUnit export"
    )]
    Untold,
    /// A failed test's link is about another puzzle.
    #[error("expected an answer for this maze, found a link to another: open that link")]
    OtherPuzzle,
    /// A mask's rows cannot be read.
    #[error(transparent)]
    Rows(#[from] ImportError),
    /// A failed test's link is damaged.
    #[error(transparent)]
    Link(#[from] LinkError),
}

/// The line of Java that prints the answer to `problem` in a form that [`read`] takes.
///
/// ```
/// use clew_formats::{answer, link};
///
/// let problem = link::read("course=cs284&task=all&maze=00/00")?.problem;
/// assert_eq!(answer::print_line(&problem), "System.out.println(maze.findAllMazePaths(0, 0));");
/// # Ok::<(), link::LinkError>(())
/// ```
pub fn print_line(problem: &Problem) -> String {
    let (method, Coordinate { x, y }) = (problem.method(), problem.puzzle.start);
    let value = match wants_mask(problem) {
        true => {
            format!("java.util.Arrays.deepToString(MazeSolverImpl.{method}(maze, source, goal))")
        }
        false => format!("maze.{method}({x}, {y})"),
    };
    format!("System.out.println({value});")
}

/// Reads the answer to `problem` out of `text` and whatever surrounds it, in linear time.
///
/// The problem settles what the text alone cannot, such as whether `[[0, 1], [1, 1]]` is a mask or
/// two cells. Fails, naming the cause, unless the text holds exactly one answer.
pub fn read(text: &str, problem: &Problem) -> Result<Answer, AnswerError> {
    if text.len() > MAX_BYTES {
        return Err(AnswerError::TooLong);
    }
    match link::find(text).filter(|fragment| fragment.contains("answer")).map(link::read) {
        None => read_console(text, problem),
        Some(Ok(link)) if link.problem.puzzle != problem.puzzle => Err(AnswerError::OtherPuzzle),
        Some(link) => read_console(&link?.answer.unwrap_or_default(), problem),
    }
}

fn read_console(text: &str, problem: &Problem) -> Result<Answer, AnswerError> {
    let Console { printed, thrown, has_failed, lacks_exception } = Console::new(text);
    let Scan { mut log, mut values, is_one_line, rest } =
        scan::scan(&printed, &|pairs| are_rows(pairs, problem))?;
    if values.is_empty()
        && thrown.is_none()
        && let Some(paths) = without_brackets(&log, is_one_line, problem)
    {
        (log, values) = (Vec::new(), vec![paths]);
    }
    if values.is_empty() && thrown.is_none() {
        match masks(rest, &problem.puzzle) {
            Err(error) if log.len() < 2 && !has_failed => return Err(error.into()),
            masks => values = masks.unwrap_or_default(),
        }
    }
    let ending = match thrown {
        Some(name) => Some(Answer::Exception(name.to_owned())),
        None => choose(values, problem)?,
    };
    match ending {
        // Beside a value, one cell or the two ends are more likely a heading than a log.
        Some(ending) if log.len() < 2 || log == End::BOTH.map(|end| problem.puzzle.end(end)) => {
            Ok(ending)
        }
        // Where the method must throw, one value is as wrong as another.
        None if lacks_exception && problem.course.admit(&problem.puzzle).is_err() => {
            Ok(Answer::Null)
        }
        None if log.is_empty() => Err(unreadable(text, has_failed)),
        ending => Ok(Answer::Log(log, ending.map(Box::new))),
    }
}

/// The path or paths that loose cells are, if a loop printed those and not a log.
fn without_brackets(cells: &[Coordinate], is_one_line: bool, problem: &Problem) -> Option<Answer> {
    let paths = || cells.split_inclusive(|&cell| cell == problem.puzzle.goal);
    if cells.is_empty() || !paths().all(|path| is_walk(path, &problem.puzzle)) {
        return None;
    }
    match (problem.task, paths().count()) {
        (Task::All, 1) if !is_one_line => None,
        (Task::All, _) => Some(Answer::Paths(paths().map(<[_]>::to_vec).collect())),
        (task, 1) if is_one_line || task == Task::Shortest => Some(Answer::Path(cells.to_vec())),
        _ => None,
    }
}

/// The masks in `text` that are spelled otherwise than Java prints an array.
fn masks(text: &str, puzzle: &Puzzle) -> Result<Vec<Answer>, ImportError> {
    let mut tables = import::read_rows(text)?;
    // A lone line of digits is more likely a count.
    tables.retain(|rows| rows.len() > 1 || puzzle.maze.size().height() == 1);
    Ok(tables.into_iter().map(Answer::Mask).collect())
}

/// The one value that is the answer. A program may print the maze too, or every task's result.
fn choose(values: Vec<Answer>, problem: &Problem) -> Result<Option<Answer>, AnswerError> {
    let mut values: Vec<_> = values.into_iter().map(|value| settle(value, problem)).collect();
    let fits = |value: &Answer| match (value, problem.task) {
        (Answer::Paths(_), task) => task == Task::All,
        (Answer::Path(_), task) => task == Task::Shortest,
        (Answer::Mask(rows), _) => wants_mask(problem) && !is_maze(rows, &problem.puzzle),
        (Answer::Null, _) => wants_mask(problem),
        (_, task) => task.assigned() == Task::First && !wants_mask(problem),
    };
    if values.iter().any(fits) {
        values.retain(fits);
    } else if problem.task == Task::All && values.len() > 1 {
        // A loop that prints the list's paths, one to a line.
        let path =
            |value: &Answer| if let Answer::Path(path) = value { Some(path.clone()) } else { None };
        if let Some(paths) = values.iter().map(path).collect() {
            return Ok(Some(Answer::Paths(paths)));
        }
    }
    values.dedup();
    if values.len() > 1 { Err(AnswerError::Several(values.len())) } else { Ok(values.pop()) }
}

/// A method that returns masks prints an empty one as `[]` or `[[], []]`.
fn settle(value: Answer, problem: &Problem) -> Answer {
    match value {
        Answer::Path(cells) if cells.is_empty() && wants_mask(problem) => Answer::Mask(vec![]),
        Answer::Paths(lists) if lists.iter().all(Vec::is_empty) && wants_mask(problem) => {
            Answer::Mask(vec![vec![]; lists.len()])
        }
        value => value,
    }
}

/// Whether pairs of numbers are the rows of a mask two columns wide.
fn are_rows(pairs: &[Coordinate], problem: &Problem) -> bool {
    let Problem { puzzle, task, .. } = problem;
    let (width, height) = (puzzle.maze.size().width(), puzzle.maze.size().height());
    let is_binary = !pairs.is_empty() && pairs.iter().all(cells::is_binary);
    let fits = (width, height) == (2, pairs.len());
    let is_transposed = (height, width) == (2, pairs.len());
    let may_be_path = pairs.is_empty() || is_walk(pairs, puzzle);
    if wants_mask(problem) {
        (width == 2 && is_binary) || ((fits || is_transposed) && !may_be_path)
    } else {
        task.assigned() == Task::First && fits && is_binary && !may_be_path
    }
}

/// Whether the cells lead from the start to the goal, one move at a time.
fn is_walk(cells: &[Coordinate], puzzle: &Puzzle) -> bool {
    (cells.first(), cells.last()) == (Some(&puzzle.start), Some(&puzzle.goal))
        && cells.windows(2).all(|pair| pair[0].distance_to(pair[1]) == 1)
}

fn is_maze(rows: &[Vec<u8>], puzzle: &Puzzle) -> bool {
    rows.iter().flatten().copied().eq(puzzle.maze.rows().flatten().map(u8::from))
}

fn wants_mask(problem: &Problem) -> bool {
    problem.course.returns_mask && problem.task.assigned() == Task::First
}

fn unreadable(text: &str, has_failed: bool) -> AnswerError {
    let is_address = |hash: &str| hash.bytes().take_while(u8::is_ascii_hexdigit).count() > 4;
    match text.trim() {
        "" => AnswerError::Empty,
        text if text.split('@').skip(1).any(is_address) => AnswerError::Address,
        _ if has_failed => AnswerError::Untold,
        text => AnswerError::Unknown(excerpt(text)),
    }
}
