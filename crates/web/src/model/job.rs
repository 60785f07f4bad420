//! What the model asks of a worker, and what it does with the reports.
//!
//! A worker does all that may take long, and all that reads or writes code: the page never waits
//! for it, and a first visit does not download it.

use std::rc::Rc;

use clew_solver::check::Verdict;
use serde::{Deserialize, Serialize};

use super::action::{Delivery, Notice, Panel};
use super::check::Checked;
use super::dialog::{Dialog, Export, Reading, Selection};
use super::packed::Packed;
use super::{Count, Model};

/// One job is open on each topic at most. Asking again drops the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Count,
    Import,
    Check,
    Export,
    File,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(pub Topic, u32);

#[derive(Default)]
pub struct Jobs {
    open: Vec<Ticket>,
    issued: u32,
}

/// A job whose product is a file. It has its own copy of the problem, so edits go on meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Spells out this many paths, or all of them if there are fewer.
    List(u32, Delivery),
    Film,
}

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub problem: Packed,
    pub job: Job,
}

#[derive(Serialize, Deserialize)]
pub enum Job {
    Count,
    Import(Rc<str>, Selection),
    Check(Rc<str>),
    Export { kind: Export, of_result: bool, site: String },
    List(u32),
    Film,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// Thousandths done. Every other report ends the job.
    Progress(u32),
    /// The reason, as a sentence.
    Failed(String),
    /// In decimal digits.
    Count(String),
    Reading(Box<Reading>),
    Verdict(Box<Verdict>),
    /// The answer is a failing test's message, which holds this link.
    Link(String),
    Export {
        text: String,
        note: String,
    },
    /// The file itself travels beside the report.
    File,
}

impl Jobs {
    pub fn open(&self) -> &[Ticket] {
        &self.open
    }

    pub fn is_open(&self, topic: Topic) -> bool {
        self.open.iter().any(|ticket| ticket.0 == topic)
    }

    /// Drops the job on `topic`, and opens a new one if it `is_wanted`.
    pub(super) fn set(&mut self, topic: Topic, is_wanted: bool) {
        self.open.retain(|ticket| ticket.0 != topic);
        if is_wanted {
            self.issued += 1;
            self.open.push(Ticket(topic, self.issued));
        }
    }
}

impl Model {
    /// Whether a job is likely soon, so that a worker is worth loading ahead of it.
    pub fn expects_jobs(&self) -> bool {
        self.panel == Panel::Check || self.dialogs.open == Some(Dialog::Import)
    }

    pub fn request(&self, topic: Topic) -> Request {
        let (import, export) = (&self.dialogs.import, &self.dialogs.export);
        let job = match (topic, self.errand) {
            (Topic::Count, _) => Job::Count,
            (Topic::Import, _) => Job::Import(import.text.clone(), import.selection.clone()),
            (Topic::Check, _) => Job::Check(self.document.answer().clone()),
            (Topic::Export, _) => Job::Export {
                kind: export.kind,
                of_result: export.of_result,
                site: self.site.clone(),
            },
            (Topic::File, Some((Errand::List(paths, _), _))) => Job::List(paths),
            (Topic::File, _) => Job::Film,
        };
        Request { problem: Packed::new(self.problem()), job }
    }

    pub(super) fn hear(&mut self, ticket: Ticket, report: Report) {
        let Ticket(topic, _) = ticket;
        if !self.jobs.open.contains(&ticket) {
            return;
        }
        if !matches!(report, Report::Progress(_)) {
            self.jobs.set(topic, false);
            self.errand.take_if(|_| topic == Topic::File);
        }
        match (report, topic) {
            (Report::Progress(done), Topic::Count) => self.count = Count::Running(done),
            (Report::Progress(done), _) => {
                self.errand = self.errand.map(|(errand, _)| (errand, done))
            }
            (Report::Count(digits), _) => self.count = Count::Exact(digits),
            (Report::Reading(reading), _) => self.take_reading(*reading),
            (Report::Verdict(verdict), _) => {
                self.take_verdict(Ok(Checked::new(self.problem(), *verdict)))
            }
            (Report::Link(fragment), _) => self.follow_pasted(&fragment),
            (Report::Export { text, note }, _) => {
                self.dialogs.export.text = Some(text);
                self.dialogs.export.note += &note;
            }
            (Report::File, _) => {}
            (Report::Failed(reason), Topic::Count) => self.count = Count::Unknown(reason),
            (Report::Failed(reason), Topic::Import) => self.take_reading(Reading::refused(reason)),
            (Report::Failed(reason), Topic::Check) => self.take_verdict(Err(reason)),
            (Report::Failed(reason), _) => self.notify(Notice::Alert(reason)),
        }
    }
}
