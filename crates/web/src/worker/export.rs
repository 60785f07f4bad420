//! The text of an export.

use clew_formats::export::{self, Format};
use clew_formats::junit;
use clew_solver::{Listing, Problem, Task, find_all_maze_paths};

use crate::model::dialog::Export;
use crate::model::solution::SLICE;
use crate::model::words::counted;

/// The text, and what must be said about it.
pub fn text(problem: &Problem, kind: Export, of_result: bool, site: &str) -> (String, String) {
    let text = match kind {
        Export::Text(index) if of_result => return result(problem, Format::ALL[index]),
        Export::Text(index) => export::maze(Format::ALL[index], &problem.puzzle),
        Export::JunitMethod => junit::method(&problem.puzzle, site),
        _ => junit::class(&problem.puzzle, site),
    };
    (text, String::new())
}

fn result(problem: &Problem, format: Format) -> (String, String) {
    let Problem { puzzle, order, .. } = problem;
    if let Err(reason) = problem.course.admit(puzzle) {
        return ("IllegalArgumentException\n".into(), format!("There is no result, as {reason}."));
    }
    let path = || problem.task.find_path(puzzle, *order).unwrap_or_default();
    let text = match problem.task {
        Task::First | Task::Compare => export::mask(format, puzzle, &path()),
        Task::Shortest => export::path(format, &path()),
        Task::All => return paths(problem, format),
    };
    (text, String::new())
}

/// As many paths as make a sensible literal.
fn paths(problem: &Problem, format: Format) -> (String, String) {
    let mut listing = find_all_maze_paths(&problem.puzzle, problem.order);
    let (mut paths, mut effort) = (Vec::new(), SLICE * 4);
    let note = loop {
        match listing.search(&mut effort) {
            Listing::Path(path) => paths.push(path.to_vec()),
            Listing::Finished => break String::new(),
            Listing::Searching => {
                let first = counted(paths.len(), "path");
                break format!(
                    "These are only the first {first}. Download, beside the result, gives more."
                );
            }
        }
        effort = effort.saturating_sub(paths.last().map_or(0, Vec::len) * 4);
    };
    (export::paths(format, &paths), note)
}
