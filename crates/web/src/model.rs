//! Everything that the page knows, in plain Rust. [`Model::apply`] is the only way to change it.

pub mod action;
pub mod camera;
pub mod check;
pub mod dialog;
pub mod document;
pub mod drawing;
pub mod editor;
pub mod gallery;
pub mod job;
pub mod keys;
pub mod packed;
pub mod picture;
pub mod player;
pub mod plot;
pub mod procedure;
pub mod reshape;
pub mod scene;
pub mod solution;
pub mod words;

mod caption;
mod reduce;
mod results;

use std::rc::Rc;

use clew_formats::link::{self, Moment};
use clew_solver::check::Replay;
use clew_solver::{Coordinate, Problem, Task};

use action::{Notice, Panel};
use camera::View;
use check::Checked;
use dialog::Dialogs;
use document::Document;
use editor::Editor;
use job::{Errand, Jobs};
use player::Player;
pub use results::Count;
use scene::{Blank, Scene};
use solution::Solution;

pub struct Model {
    pub document: Document,
    pub editor: Editor,
    pub player: Player,
    pub panel: Panel,
    pub dialogs: Dialogs,
    /// The cell named by whatever the pointer is on.
    pub pointed: Option<Coordinate>,
    /// How many calls of the stack, or cells of the queue, are listed.
    pub listed: usize,
    pub notice: Option<Notice>,
    /// Counts notices, so that the same one can be given twice.
    pub notices: u32,
    pub jobs: Jobs,
    /// The file being made, and how many thousandths of it are done.
    pub errand: Option<(Errand, u32)>,
    /// The address that links begin with.
    site: String,

    // What follows is derived from the document, and replaced whenever that changes.
    pub checked: Option<Result<Checked, String>>,
    count: Count,
    derived_from: u64,
}

/// What a link is made from, cheap to compare: when it changes, the address must follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bookmark(u64, Option<Moment>);

impl Model {
    /// The page as a first visit finds it. `luck` seeds the generators' first seed.
    pub fn new(site: String, luck: u32) -> Self {
        Self {
            document: Document::new(gallery::EXAMPLES[0].open().problem),
            editor: Editor::default(),
            player: Player::default(),
            panel: Panel::default(),
            dialogs: Dialogs::new(luck),
            pointed: None,
            listed: 40,
            notice: None,
            notices: 0,
            jobs: Jobs::default(),
            errand: None,
            site,
            checked: None,
            count: Count::Running(0),
            derived_from: 0,
        }
    }

    pub fn problem(&self) -> &Problem {
        self.document.problem()
    }

    pub fn view(&self) -> View {
        self.editor.camera.view(self.problem().puzzle.maze.size())
    }

    /// What is drawn on the maze.
    pub fn scene(&self) -> &dyn Scene {
        match (&self.player.solution, self.verdict()) {
            (_, Some(checked)) if self.shows_verdict() => &checked.expected,
            (Some(Solution::All(all)), _) if all.listing.chosen.is_some() => {
                let trail = all.listing.chosen.as_ref().and_then(|chosen| chosen.trail.as_ref());
                trail.map_or(&Blank, |trail| trail)
            }
            _ => self.player.replay().map_or(&Blank, |replay| replay),
        }
    }

    /// Whether the recursion that is replayed removes its marks. `None` if none is replayed.
    pub fn recursion_unmarks(&self) -> Option<bool> {
        let task = self.problem().task;
        (matches!(task, Task::First | Task::All) && self.log().is_none())
            .then_some(task == Task::All)
    }

    pub fn verdict(&self) -> Option<&Checked> {
        self.checked.as_ref()?.as_ref().ok()
    }

    /// Whether the maze shows the right answer, where it would otherwise show a replay.
    pub fn shows_verdict(&self) -> bool {
        self.panel == Panel::Check && self.verdict().is_some_and(|checked| checked.log.is_none())
    }

    /// The student's log, while that is what the player replays.
    fn log(&self) -> Option<Rc<Replay>> {
        self.verdict().filter(|_| self.panel == Panel::Check)?.log.clone()
    }

    /// The step that a link holds. A student's log is no part of the procedure's trace.
    pub fn moment(&self) -> Option<Moment> {
        self.player.moment().filter(|_| !matches!(self.player.solution, Some(Solution::Log(_))))
    }

    /// The link to what is on screen, without its `#`.
    pub fn fragment(&self, moment: Option<Moment>) -> String {
        let answer = Some(&**self.document.answer())
            .filter(|answer| !answer.is_empty() && self.is_answer_linked());
        link::write(self.problem(), moment, answer)
    }

    /// The link to the problem alone.
    pub fn bare_fragment(&self) -> String {
        link::write(self.problem(), None, None)
    }

    /// `None` in the middle of a drag, when there is nothing worth keeping yet.
    pub fn bookmark(&self) -> Option<Bookmark> {
        let moment = self.moment().filter(|_| !self.player.is_playing);
        let bookmark = Bookmark(self.document.revision(), moment);
        (!self.editor.is_dragging()).then_some(bookmark)
    }

    fn notify(&mut self, notice: Notice) {
        self.notice = Some(notice);
        self.notices += 1;
    }
}
