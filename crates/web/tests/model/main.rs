//! The page's behaviour, without a browser: actions go in, and the maze is read back as text.
#![cfg(not(target_arch = "wasm32"))]

mod editing;
mod handing_over;
mod random;
mod replaying;

use std::ops::{Deref, DerefMut};

use clew_solver::Coordinate;
use clew_web::model::Model;
use clew_web::model::action::{Action, Effect, Notice};
use clew_web::model::camera::Pixels;
use clew_web::model::drawing::Drawing;
use clew_web::model::editor::{Button, Edit, Pointer};
use clew_web::model::player::Control;
use clew_web::model::solution::Destination;
use clew_web::worker::perform;

/// The handout's worked example.
const FOUR_BY_FOUR: &str = "goal=0,2&maze=0000/1100/0001/0010";

fn room(width: usize, height: usize) -> String {
    format!("maze={}", vec!["0".repeat(width); height].join("/"))
}

/// A model, with a stand-in for the browser that does each job the moment it is asked.
struct Page {
    model: Model,
    /// The last file that a worker made.
    file: Vec<u8>,
}

impl Page {
    fn at(fragment: &str) -> Self {
        let mut page = Self { model: Model::new("https://example.org/".into(), 1), file: vec![] };
        page.send(Action::Begin(fragment.into()));
        page
    }

    fn send(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let effect = self.model.apply(action.into());
        while self.player.is_solving() {
            self.model.apply(Action::Tick(0.0));
        }
        while let Some(&ticket) = self.jobs.open().first() {
            // Through the same encoding as between threads.
            let request = postcard::to_allocvec(&self.request(ticket.0)).unwrap();
            self.file.clear();
            let report =
                perform(postcard::from_bytes(&request).unwrap(), &mut drop, &mut self.file);
            let report = postcard::from_bytes(&postcard::to_allocvec(&report).unwrap()).unwrap();
            self.model.apply(Action::Report(ticket, report));
        }
        effect
    }

    fn control(&mut self, control: Control) {
        self.send(Action::Control(control));
    }

    fn go(&mut self, destination: Destination) {
        self.control(Control::Go(destination));
    }

    fn step(&self) -> Option<u64> {
        self.player.replay()?.step()
    }

    fn pointer(&mut self, pointer: Pointer) {
        self.send(Action::Edit(Edit::Pointer(pointer)));
    }

    fn point(&self, (x, y): (i32, i32)) -> Pixels {
        let view = self.view();
        [view.middle(0, x) - view.board[0] / 2.0, view.middle(1, y) - view.board[1] / 2.0]
    }

    /// Presses on the first cell, leaps to each of the others, and lets go.
    fn drag(&mut self, cells: &[(i32, i32)]) {
        self.pointer(Pointer::Down(1, self.point(cells[0]), Button::Main, 1000.0));
        cells.iter().for_each(|&cell| self.pointer(Pointer::Move(1, self.point(cell))));
        self.pointer(Pointer::Up(1));
    }

    /// The maze on screen: `#` wall, `.` open, `x` dead end, `-` explored, `?` frontier, `o` path.
    fn screen(&self) -> String {
        let drawing = Drawing::whole(&self.problem().puzzle.maze, self.scene());
        let [columns, rows] = drawing.cells.clone();
        let sign = |x, y| b"#.x-?o"[drawing.state(Coordinate::new(x, y)) as usize] as char;
        let rows = rows.map(|y| columns.clone().map(|x| sign(x, y)).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }

    fn alert(&self) -> &str {
        match &self.notice {
            Some(Notice::Alert(message)) => message,
            _ => "",
        }
    }
}

impl Deref for Page {
    type Target = Model;

    fn deref(&self) -> &Model {
        &self.model
    }
}

impl DerefMut for Page {
    fn deref_mut(&mut self) -> &mut Model {
        &mut self.model
    }
}
