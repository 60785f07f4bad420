//! Counting the paths, and handing over a whole result however long it is.

use clew_formats::returned;
use clew_solver::{Problem, Task, find_all_maze_paths};

use super::Model;
use super::action::{Delivery, Effect};
use super::dialog::Dialog;
use super::job::{Errand, Topic};
use super::solution::{PathList, Returned, Solution};

/// A list of up to this many cells is spelled out at once, on the page.
const SHORT_LIST: u64 = 200_000;
/// One of up to this many, which is some 80 MB of text, is downloaded without a question.
const SANE_LIST: u64 = 10_000_000;

/// How many paths there are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    /// Thousandths done.
    Running(u32),
    /// In decimal digits.
    Exact(String),
    /// The reason, as a sentence.
    Unknown(String),
    Stopped,
}

impl Model {
    pub fn listing(&self) -> Option<&PathList> {
        match &self.player.solution {
            Some(Solution::All(all)) => Some(&all.listing),
            _ => None,
        }
    }

    /// How many paths there are, under All paths. A list that has ended needs no counter.
    pub fn count(&self) -> Option<Count> {
        let total = self.listing()?.total;
        Some(total.map_or_else(|| self.count.clone(), |total| Count::Exact(total.to_string())))
    }

    /// Starts the counter when it is needed, and stops it when it no longer is.
    pub(super) fn ask_for_count(&mut self) {
        let is_wanted =
            !self.editor.is_dragging() && matches!(self.count(), Some(Count::Running(_)));
        if is_wanted != self.jobs.is_open(Topic::Count) {
            self.jobs.set(Topic::Count, is_wanted);
        }
    }

    pub(super) fn toggle_count(&mut self) {
        let is_running = matches!(self.count, Count::Running(_));
        self.count = if is_running { Count::Stopped } else { Count::Running(0) };
    }

    pub(super) fn send(&mut self, errand: Errand) {
        (self.dialogs.open, self.errand) = (None, Some((errand, 0)));
        self.jobs.set(Topic::File, true);
    }

    pub(super) fn with_listing(&mut self, act: impl FnOnce(&mut PathList, &Problem)) {
        if let Some(Solution::All(all)) = &mut self.player.solution {
            (self.player.is_playing, self.player.destination) = (false, None);
            act(&mut all.listing, self.document.problem());
        }
    }

    pub(super) fn deliver_result(&mut self, delivery: Delivery) -> Option<Effect> {
        let problem @ Problem { puzzle, order, .. } = self.problem();
        let text = match (problem.course.admit(puzzle), problem.task) {
            (Err(_), _) => "IllegalArgumentException".into(),
            (_, Task::All) => match self.size_of_list() {
                Some((_, ..=SHORT_LIST)) => {
                    returned::paths(find_all_maze_paths(puzzle, *order)).to_string()
                }
                Some((paths, ..=SANE_LIST)) => {
                    self.send(Errand::List(paths, delivery));
                    return None;
                }
                _ => return self.open_dialog(Dialog::Paths(delivery)),
            },
            (_, task) => {
                Returned::spell(problem, task.find_path(puzzle, *order).as_deref(), usize::MAX).text
            }
        };
        Some(delivery.of(text, "result.txt"))
    }

    /// How many paths the list has, and about how many cells.
    fn size_of_list(&self) -> Option<(u32, u64)> {
        let Count::Exact(digits) = self.count()? else { return None };
        let paths: u32 = digits.parse().ok()?;
        let longest = self.listing()?.rows.iter().map(|row| row.cells).max().unwrap_or(0);
        Some((paths, u64::from(paths) * longest as u64))
    }
}
