//! "Check my answer".

use std::rc::Rc;

use clew_formats::link::Moment;
use clew_solver::check::{self, Verdict};
use clew_solver::{Problem, Task};

use super::Model;
use super::action::Panel;
use super::job::Topic;
use super::scene::Trail;
use super::solution::Solution;

/// No browser keeps a link with a longer answer than this.
const LONGEST_LINKED: usize = 1 << 20;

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
    /// Whether the empty answer box is what a paste must be meant for.
    pub(super) fn awaits_answer(&self) -> bool {
        self.panel == Panel::Check && self.dialogs.open.is_none() && self.document.answer.is_empty()
    }

    pub fn is_answer_linked(&self) -> bool {
        self.document.answer.len() <= LONGEST_LINKED
    }

    pub(super) fn set_answer(&mut self, text: Rc<str>) {
        self.document.answer = text;
        self.ask_for_verdict();
        self.show_panel(Panel::Check);
    }

    pub(super) fn show_panel(&mut self, panel: Panel) {
        self.panel = panel;
        self.player.is_playing &= !self.shows_verdict();
        if self.log().is_some() || matches!(self.player.solution, Some(Solution::Log(_))) {
            self.player.is_playing = false;
            self.replay_from(None);
        }
    }

    pub(super) fn show_parting(&mut self) {
        if let Some((order, step)) = self.verdict().map(|it| (it.verdict.order, it.verdict.step)) {
            self.document.set_rules(self.problem().course, order);
            if self.problem().task == Task::Compare {
                self.document.set_task(Task::First);
            }
            (self.panel, self.player.is_playing) = (Panel::Steps, false);
            self.derive(step.map(Moment::Step));
        }
    }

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
