//! The tools, the camera and the keyboard's place on the maze.

mod pointers;

use clew_solver::{Coordinate, Direction, End, Size};

use pointers::Hand;
pub use pointers::{Button, Pointer};

use super::camera::{Camera, Pixels};
use super::document::Document;

/// What a press on the maze does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Place(End),
    Pan,
    /// Runs the replay to the cell, once.
    RunTo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Pointer(Pointer),
    Choose(Tool),
    /// The keyboard's focus has come to a cell.
    Focus(Coordinate),
    /// Moves the focus this many cells.
    MoveFocus(Direction, i32),
    /// Uses a tool on the focused cell.
    AtFocus(Tool),
    Resize(Pixels),
    Zoom(f64, Pixels),
    Pan(Pixels),
    Fit,
    ToggleLabels,
}

pub struct Editor {
    pub camera: Camera,
    pub tool: Tool,
    pub focus: Coordinate,
    /// Counts the keyboard's moves, each of which the page's focus must follow.
    pub focus_moves: u32,
    pub shows_labels: bool,
    hand: Hand,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            camera: Camera::fitting([500.0; 2]),
            tool: Tool::Wall,
            focus: Coordinate::default(),
            focus_moves: 0,
            shows_labels: false,
            hand: Hand::default(),
        }
    }
}

impl Editor {
    pub fn is_dragging(&self) -> bool {
        self.hand.is_busy()
    }

    /// Ends any drag, so that it cannot run on into a document that has changed under it.
    pub fn let_go(&mut self) {
        self.hand = Hand::default();
    }

    /// Gives the cell to run the replay to, if that is what was asked.
    pub fn apply(&mut self, edit: Edit, document: &mut Document) -> Option<Coordinate> {
        let size = size_of(document);
        match edit {
            Edit::Pointer(pointer) => return self.point(pointer, document),
            Edit::Choose(tool) => self.tool = tool,
            Edit::Focus(cell) => self.focus = cell,
            Edit::MoveFocus(direction, cells) => self.move_focus(size, direction, cells),
            Edit::AtFocus(tool) => return self.use_at_focus(tool, document),
            Edit::Resize(room) => self.camera.resize(room),
            Edit::Zoom(factor, at) => self.camera.zoom(size, factor, at),
            Edit::Pan(by) => self.camera.pan(size, by),
            Edit::Fit => self.fit(),
            Edit::ToggleLabels => {
                self.shows_labels ^= true;
                if self.shows_labels && !self.camera.view(size).has_room_for_labels() {
                    self.camera.close_in(size, [0.0; 2]);
                }
            }
        }
        None
    }

    pub fn fit(&mut self) {
        self.camera.fit();
        if self.tool == Tool::Pan {
            self.tool = Tool::Wall;
        }
    }

    fn move_focus(&mut self, size: Size, direction: Direction, cells: i32) {
        let view = self.camera.view(size);
        self.focus = view.nearest(self.focus);
        if view.is_far() {
            self.camera.close_in(size, [0.0; 2]);
        }
        for _ in 0..cells {
            let next = self.focus.neighbour(direction);
            self.focus = if size.contains(next) { next } else { break };
        }
        self.camera.follow(size, self.focus);
        self.focus_moves += 1;
    }

    fn use_at_focus(&mut self, tool: Tool, document: &mut Document) -> Option<Coordinate> {
        self.let_go();
        let size = size_of(document);
        match tool {
            // Nothing is edited unseen: the first key only comes closer.
            _ if self.camera.view(size).is_far() => self.move_focus(size, Direction::Down, 0),
            Tool::Wall | Tool::Pan => toggle(self.focus, document),
            Tool::Place(end) => drop(document.move_end(end, self.focus, false)),
            Tool::RunTo => {
                self.tool = Tool::Wall;
                return Some(self.focus);
            }
        }
        None
    }
}

fn size_of(document: &Document) -> Size {
    document.problem().puzzle.maze.size()
}

fn toggle(cell: Coordinate, document: &mut Document) {
    document.paint(vec![cell], document.problem().puzzle.maze.is_open(cell), false);
}
