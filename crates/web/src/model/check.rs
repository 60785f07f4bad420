//! "Check my answer".

use std::rc::Rc;

use clew_solver::Problem;
use clew_solver::check::{self, Verdict};

use super::Model;
use super::job::Topic;
use super::scene::Trail;

/// A verdict, ready to be drawn.
pub struct Checked {
    pub verdict: Verdict,
    pub expected: Trail,
    pub log: Option<Rc<check::Replay>>,
}

impl Checked {
    pub fn new(problem: &Problem, mut verdict: Verdict) -> Self {
        let expected = Trail::new(problem.puzzle.maze.size(), &verdict.expected);
        Self { log: verdict.replay.take().map(Rc::new), expected, verdict }
    }
}

impl Model {
    /// The last verdict stays for the moment that the next one takes, so that nothing flickers.
    pub(super) fn ask_for_verdict(&mut self) {
        let has_answer = !self.document.answer.trim().is_empty();
        self.jobs.set(Topic::Check, has_answer);
        self.checked.take_if(|_| !has_answer);
    }

    /// An answer that cannot be judged gets a message instead.
    pub(super) fn take_verdict(&mut self, verdict: Result<Checked, String>) {
        self.checked = Some(verdict);
        self.show_panel(self.panel);
    }
}
