//! The reducer: what each action does.

use std::rc::Rc;

use clew_formats::link::{self, Link, Moment};
use clew_solver::{Problem, Puzzle, StepKind, Task, check};

use super::action::{Action, Effect, Notice, Panel};
use super::document::Document;
use super::editor::Tool;
use super::job::Topic;
use super::player::{Control, Player};
use super::reshape::Reshape;
use super::solution::{Destination, Log, Orders, Solution};
use super::words::sentence;
use super::{Count, Model, gallery};

impl Model {
    /// Does what `action` asks, brings all that is derived up to date, and gives what the browser
    /// must do about it.
    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        let (size, head) = (self.problem().puzzle.maze.size(), self.scene().head());
        let shows_maze = action.shows_maze();
        let effect = self.act(action).or(shows_maze.then_some(Effect::RevealMaze));
        if self.derived_from != self.document.revision() {
            self.derive(self.moment());
        }
        self.travel();
        self.ask_for_count();

        let new_size = self.problem().puzzle.maze.size();
        if new_size != size {
            self.editor.fit();
        }
        let moved_to = self.scene().head().filter(|&cell| Some(cell) != head);
        if let Some(cell) = moved_to.filter(|_| !self.editor.is_dragging()) {
            self.editor.camera.follow(new_size, cell);
        }
        effect
    }

    fn travel(&mut self) {
        let missed = match self.player.work(self.document.problem()) {
            None => return,
            Some(Destination::Cell(cell)) => format!("never comes to {cell}"),
            Some(Destination::Next(StepKind::Goal)) => "finds no path".into(),
            Some(_) => "meets no dead end".into(),
        };
        self.notify(Notice::Status(format!("From here on, the search {missed}.")));
    }

    fn act(&mut self, action: Action) -> Option<Effect> {
        let course = self.problem().course;
        match action {
            Action::Edit(edit) => {
                let cell = self.editor.apply(edit, &mut self.document)?;
                self.control(Control::Go(Destination::Cell(cell)));
            }
            Action::Reshape(reshape) => self.reshape(reshape),
            Action::Undo => self.retrace(Document::undo),
            Action::Redo => self.retrace(Document::redo),
            Action::SetCourse(new) if new == course => {}
            Action::SetCourse(course) => self.document.set_rules(course, course.order),
            Action::SetOrder(order) => self.document.set_rules(course, order),
            Action::SetTask(task) => self.set_task(task),
            Action::OpenExample(index) => self.open(gallery::EXAMPLES[index].open()),
            Action::Begin(fragment) => self.begin(&fragment),
            Action::OpenLink(fragment) => {
                let is_damaged = !self.open_link(&fragment);
                return is_damaged.then(|| Effect::Shelter(self.fragment(self.moment())));
            }
            Action::Paste(text) if self.is_answer(&text) => self.set_answer(text.into()),
            Action::Paste(text) | Action::Import(text) => self.read_import(text.into()),

            Action::Control(control) => self.control(control),
            Action::Tick(elapsed) => self.player.tick(elapsed),
            Action::ShowPanel(panel) => self.show_panel(panel),
            Action::Point(cell) => self.pointed = cell,
            Action::ListMore => self.listed *= 4,
            Action::ShowOrder(new) => {
                self.document.set_rules(course, new);
                self.document.set_task(Task::First);
                self.derive(Some(Moment::End));
            }
            Action::CompareOrders => {
                if let Some(Solution::Compare(compare)) = &mut self.player.solution {
                    compare.orders = compare.orders.is_none().then(Orders::default);
                }
            }
            Action::TurnPage(page) => self.with_listing(|listing, it| listing.turn_to(it, page)),
            Action::ChoosePath(number) => {
                self.with_listing(|listing, it| listing.choose(it, number))
            }
            Action::DeliverResult(delivery) => return self.deliver_result(delivery),

            Action::SetAnswer(text) => self.set_answer(text),
            Action::ShowParting => self.show_parting(),
            Action::ShowStep(step) => self.control(Control::Go(Destination::Step(step))),

            Action::Open(dialog) => return self.open_dialog(dialog),
            Action::Choose(choice) => return self.choose(choice),
            Action::Close => {
                (self.dialogs.open, self.notice) = (None, None);
                self.jobs.set(Topic::Import, false);
            }

            Action::Report(ticket, report) => self.hear(ticket, report),
            Action::ToggleCount => self.toggle_count(),
            Action::CancelErrand => {
                self.errand = None;
                self.jobs.set(Topic::File, false);
            }
            Action::Do(effect) => return Some(effect),
            Action::Copied => self.notify(Notice::Status("Copied to the clipboard.".into())),
            Action::CopyRefused(text) => self.offer_to_copy(text),
            Action::Notify(Some(notice)) => self.notify(notice),
            Action::Notify(None) => self.notice = None,
        }
        None
    }

    /// Replaces all that is derived from the document, and heads for `moment`.
    pub(super) fn derive(&mut self, moment: Option<Moment>) {
        self.derived_from = self.document.revision();
        (self.pointed, self.count) = (None, Count::Running(0));
        self.notice.take_if(|notice| matches!(notice, Notice::Alert(_)));
        self.jobs.set(Topic::Count, false);
        self.ask_for_verdict();
        self.replay_from(moment);
    }

    pub(super) fn replay_from(&mut self, moment: Option<Moment>) {
        let parting = |log: Rc<check::Replay>| {
            log.differs_at.map_or(Moment::End, |index| Moment::Step(index as u64 + 1))
        };
        let moment = self.log().map(parting).or(moment);
        self.with_player(|player, solve| player.open(moment, solve));
    }

    fn with_player(&mut self, act: impl FnOnce(&mut Player, &dyn Fn() -> Solution)) {
        let (log, problem) = (self.log(), self.document.problem());
        act(&mut self.player, &|| match &log {
            Some(log) => Solution::Log(Log::new(problem, log.clone()).into()),
            None => Solution::new(problem),
        });
    }

    fn control(&mut self, control: Control) {
        if self.shows_verdict() && !matches!(control, Control::SetSpeed(_) | Control::Cancel) {
            self.panel = Panel::Steps;
        }
        if self.editor.tool == Tool::RunTo {
            self.editor.tool = Tool::Wall;
        }
        self.pointed = None;
        self.with_player(|player, solve| player.apply(control, solve));
    }

    fn retrace(&mut self, step: fn(&mut Document)) {
        self.editor.let_go();
        step(&mut self.document);
    }

    pub(super) fn reshape(&mut self, reshape: Reshape) {
        let puzzle = reshape.of(self.problem());
        let ends = |puzzle: &Puzzle| (puzzle.start, puzzle.goal);
        let (start, goal) = ends(&puzzle);
        match reshape {
            Reshape::New(_) => return self.open_puzzle(puzzle),
            Reshape::Resize(_) if (start, goal) != ends(&self.problem().puzzle) => {
                self.notify(Notice::Status(format!("The maze now runs from {start} to {goal}.")));
            }
            _ => {}
        }
        let answer = self.document.answer().clone();
        self.document.replace(Problem { puzzle, ..*self.problem() }, answer);
    }

    /// A step's number means nothing in another task, so the new one opens on its result.
    fn set_task(&mut self, task: Task) {
        if task != self.problem().task {
            self.document.set_task(task);
            let moment = if self.player.is_playing { Moment::Step(0) } else { Moment::End };
            self.derive(self.moment().map(|_| moment));
            // All paths ends with every mark removed, so its first path is drawn instead.
            if task == Task::All && moment == Moment::End {
                self.travel();
                self.with_listing(|listing, problem| listing.choose(problem, 1));
            }
        }
    }

    fn begin(&mut self, fragment: &str) {
        self.open_link(fragment);
        self.document.forget_history();
    }

    /// Gives whether the link could be read. An empty one is the page as a first visit finds it.
    pub(super) fn open_link(&mut self, fragment: &str) -> bool {
        let link = if fragment.is_empty() {
            Ok(gallery::EXAMPLES[0].open())
        } else {
            link::read(fragment)
        };
        let opened = link.map(|link| self.open(link));
        opened.map_err(|error| self.notify(Notice::Alert(sentence(&error)))).is_ok()
    }

    /// Opens another maze, unsolved, under the same rules.
    pub(super) fn open_puzzle(&mut self, puzzle: Puzzle) {
        self.open(Link {
            problem: Problem { puzzle, ..*self.problem() },
            step: None,
            answer: None,
        });
    }

    pub(super) fn open(&mut self, Link { problem, step, answer }: Link) {
        self.editor.let_go();
        (self.dialogs.open, self.checked) = (None, None);
        self.panel = if answer.is_some() { Panel::Check } else { Panel::Steps };
        self.document.replace(problem, answer.unwrap_or_default().into());
        self.player.is_playing = false;
        self.derive(step);
    }
}
