//! The work that a worker does, in plain Rust. `bin/worker.rs` connects it to the page.

mod export;
mod film;
mod import;

use std::cell::RefCell;
use std::io::Write;

use clew_formats::{answer, link, returned};
use clew_solver::check::judge;
use clew_solver::{COUNT_BUDGET, Problem, count_paths_within, find_all_maze_paths};

use crate::model::job::{Job, Report, Request};
use crate::model::words::sentence;

/// Hears how much is done, and how much there is in all.
type Progress<'a> = &'a mut dyn FnMut(u64, u64);

/// Does the job and gives its last report. Progress goes to `tell`, and a file's bytes to `file`.
pub fn perform(request: Request, tell: &mut dyn FnMut(Report), file: &mut dyn Write) -> Report {
    let mut told = 0;
    let mut progress = |done, total: u64| {
        let thousandths = (u128::from(done) * 1000 / u128::from(total.max(1))) as u32;
        if thousandths >= told + 10 {
            told = thousandths;
            tell(Report::Progress(thousandths));
        }
    };
    run(&request.problem.problem(), request.job, &mut progress, file).unwrap_or_else(Report::Failed)
}

fn run(
    problem: &Problem,
    job: Job,
    progress: Progress,
    file: &mut dyn Write,
) -> Result<Report, String> {
    Ok(match job {
        Job::Count => {
            let count = count_paths_within(&problem.puzzle, COUNT_BUDGET, progress);
            Report::Count(count.map_err(|error| sentence(&error))?.to_string())
        }
        Job::Import(text, selection) => {
            Report::Reading(import::read(&text, &selection, problem.course)?.into())
        }
        Job::Check(text) => {
            if let Some(fragment) = link::find(&text) {
                link::read(fragment).map_err(|error| sentence(&error))?;
                return Ok(Report::Link(fragment.into()));
            }
            let answer = answer::read(&text, problem).map_err(|error| sentence(&error))?;
            Report::Verdict(judge(problem, &answer).map_err(|error| sentence(&error))?.into())
        }
        Job::Export { kind, of_result, site } => {
            let (text, note) = export::text(problem, kind, of_result, &site);
            Report::Export { text, note }
        }
        Job::List(paths) => {
            let progress = RefCell::new(progress);
            let listed = find_all_maze_paths(&problem.puzzle, problem.order).zip(0..paths);
            let listed = listed.map(|(path, done)| {
                progress.borrow_mut()(done.into(), paths.into());
                path
            });
            write!(file, "{}", returned::paths(listed)).map_err(|error| sentence(&error))?;
            Report::File
        }
        Job::Film => {
            film::film(problem, progress, file).map_err(|error| sentence(&error))?;
            Report::File
        }
    })
}
