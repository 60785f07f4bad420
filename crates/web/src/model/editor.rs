//! Pointers and keys on the maze, turned into edits and camera moves.

use std::array;

use clew_solver::{Coordinate, Direction, End, Problem, Size};

use super::camera::{Camera, Pixels};
use super::document::Document;

/// How far a pointer may slip, in pixels, and still have clicked.
const SLIP: f64 = 4.0;
const DOUBLE_CLICK: f64 = 400.0;

/// What a press on the maze does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Wall,
    Place(End),
    Pan,
    /// Runs the replay to the cell, once.
    RunTo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Main,
    Middle,
    Right,
}

/// A mouse, pen or finger. Points are measured from the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    /// With the time, in milliseconds.
    Down(i32, Pixels, Button, f64),
    Move(i32, Pixels),
    Up(i32),
    Cancel(i32),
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

/// What a press began. Whether it paints or erases is settled when the pointer goes down.
#[derive(Clone, Copy, Debug)]
enum Gesture {
    Paint {
        wall: bool,
    },
    /// With `toggles`, a press that never leaves its cell is a click on that cell.
    Carry {
        end: End,
        toggles: bool,
    },
    Pan {
        travelled: f64,
    },
}

pub struct Editor {
    pub camera: Camera,
    pub tool: Tool,
    pub focus: Coordinate,
    /// Counts the keyboard's moves, each of which the page's focus must follow.
    pub focus_moves: u32,
    pub shows_labels: bool,
    pointers: Vec<(i32, Pixels)>,
    gesture: Option<Gesture>,
    /// The cell that the gesture was last over.
    last: Coordinate,
    /// Whether the gesture has changed the document yet.
    has_edited: bool,
    pressed_from_afar: Option<f64>,
    settles_at: f64,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            camera: Camera::fitting([500.0; 2]),
            tool: Tool::Wall,
            focus: Coordinate::default(),
            focus_moves: 0,
            shows_labels: false,
            pointers: Vec::new(),
            gesture: None,
            last: Coordinate::default(),
            has_edited: false,
            pressed_from_afar: None,
            settles_at: 0.0,
        }
    }
}

impl Editor {
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    /// Ends any drag, so that it cannot run on into a document that has changed under it.
    pub fn let_go(&mut self) {
        self.pointers.clear();
        self.gesture = None;
    }

    /// Gives the cell to run the replay to, if that is what was asked.
    pub fn apply(&mut self, edit: Edit, document: &mut Document) -> Option<Coordinate> {
        let size = size_of(document);
        match edit {
            // The second half of a double click from afar would edit the cell that it zoomed to.
            Edit::Pointer(Pointer::Down(.., time)) if time < self.settles_at => {}
            Edit::Pointer(Pointer::Down(id, at, button, time)) => {
                let is_far = self.camera.view(size).is_far() && self.pointers.is_empty();
                self.pressed_from_afar = is_far.then_some(time);
                return self.press(id, at, button, document);
            }
            Edit::Pointer(Pointer::Move(id, at)) => self.drag(id, at, document),
            Edit::Pointer(Pointer::Up(id)) => self.release(id, true, document),
            Edit::Pointer(Pointer::Cancel(id)) => self.release(id, false, document),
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

    fn press(
        &mut self,
        id: i32,
        at: Pixels,
        button: Button,
        document: &mut Document,
    ) -> Option<Coordinate> {
        self.pointers.retain(|&(other, _)| other != id);
        self.pointers.push((id, at));
        if self.pointers.len() > 1 {
            // A second finger makes it a pinch, and the first was never meant to draw.
            if self.has_edited {
                document.retract();
            }
            (self.gesture, self.has_edited) = (Some(Gesture::Pan { travelled: f64::MAX }), false);
            return None;
        }
        let view = self.camera.view(size_of(document));
        let cell = view.nearest(view.cell_at(at));
        let puzzle = &document.problem().puzzle;
        (self.last, self.has_edited) = (cell, false);
        if (0..2).any(|axis| at[axis].abs() > view.board[axis] / 2.0 + 1.0) {
            // Only the marker of an end outside the maze can be pressed out here.
            let outside =
                End::BOTH.into_iter().filter(|&end| !puzzle.maze.size().contains(puzzle.end(end)));
            let end = outside.min_by_key(|&end| view.nearest(puzzle.end(end)).distance_to(cell));
            self.gesture = end.map(|end| Gesture::Carry { end, toggles: false });
            return None;
        }
        let end = End::BOTH.into_iter().find(|&end| puzzle.end(end) == cell);
        let paint = Gesture::Paint { wall: puzzle.maze.is_open(cell) };
        let gesture = match (button, self.tool) {
            (Button::Main, Tool::RunTo) => {
                self.tool = Tool::Wall;
                return Some(cell);
            }
            (Button::Main, Tool::Place(end)) => Gesture::Carry { end, toggles: false },
            (Button::Middle, _) | (Button::Main, Tool::Pan) => Gesture::Pan { travelled: 0.0 },
            _ if view.is_far() => Gesture::Pan { travelled: 0.0 },
            (Button::Main, Tool::Wall) => {
                end.map_or(paint, |end| Gesture::Carry { end, toggles: true })
            }
            (Button::Right, _) => paint,
        };
        self.gesture = Some(gesture);
        self.reach(cell, document);
        None
    }

    fn drag(&mut self, id: i32, at: Pixels, document: &mut Document) {
        let Some(moved) = self.pointers.iter().position(|&(other, _)| other == id) else { return };
        let (size, from) = (size_of(document), std::mem::replace(&mut self.pointers[moved].1, at));
        let by: Pixels = array::from_fn(|i| (at[i] - from[i]) / self.pointers.len() as f64);
        if let Some(Gesture::Pan { travelled }) = &mut self.gesture {
            *travelled += distance(from, at);
            self.camera.pan(size, by);
            if let [(_, a), (_, b)] = self.pointers[..] {
                let before = distance(from, [b, a][moved]).max(1.0);
                let between = array::from_fn(|i| (a[i] + b[i]) / 2.0);
                self.camera.zoom(size, distance(a, b).max(1.0) / before, between);
            }
        } else {
            // One cell past the edge is allowed, so that an end can be put outside the maze.
            let view = self.camera.view(size);
            let (cell, [columns, rows]) = (view.cell_at(at), view.cells);
            let x = cell.x.clamp(columns.start - 1, columns.end);
            self.reach(Coordinate::new(x, cell.y.clamp(rows.start - 1, rows.end)), document);
        }
    }

    fn reach(&mut self, cell: Coordinate, document: &mut Document) {
        // Where mazes are carved out of solid wall, a drag from an end into the wall is a corridor.
        let Problem { puzzle, course, .. } = document.problem();
        let digs = || line(self.last, cell).get(1).is_some_and(|&next| puzzle.maze.is_wall(next));
        let is_undecided =
            matches!(self.gesture, Some(Gesture::Carry { toggles: true, .. })) && !self.has_edited;
        if is_undecided && course.new_maze_is_walled && digs() {
            self.gesture = Some(Gesture::Paint { wall: false });
        }
        self.has_edited |= match self.gesture {
            Some(Gesture::Paint { wall }) => {
                document.paint(line(self.last, cell), wall, self.has_edited)
            }
            Some(Gesture::Carry { end, .. }) => document.move_end(end, cell, self.has_edited),
            _ => false,
        };
        self.last = cell;
    }

    fn release(&mut self, id: i32, meant: bool, document: &mut Document) {
        let Some(&(_, at)) = self.pointers.iter().find(|&&(other, _)| other == id) else { return };
        self.pointers.retain(|&(other, _)| other != id);
        if !self.pointers.is_empty() {
            return;
        }
        let size = size_of(document);
        match self.gesture.take().filter(|_| meant && !self.has_edited) {
            Some(Gesture::Carry { toggles: true, .. }) => toggle(self.last, document),
            Some(Gesture::Pan { travelled }) if travelled < SLIP => {
                if let Some(time) = self.pressed_from_afar {
                    self.camera.close_in(size, at);
                    self.settles_at = time + DOUBLE_CLICK;
                }
            }
            _ => {}
        }
        self.has_edited = false;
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

fn distance(a: Pixels, b: Pixels) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// The cells along a straight line, each sharing a side with the next: a wall drawn along them
/// has no holes, and a corridor can be walked.
fn line(from: Coordinate, to: Coordinate) -> Vec<Coordinate> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    let moves = across.abs() + down.abs();
    let after = |n: i32| {
        let sideways = (2 * n * across.abs() + moves) / (2 * moves).max(1);
        Coordinate::new(
            from.x + sideways * across.signum(),
            from.y + (n - sideways) * down.signum(),
        )
    };
    (0..=moves).map(after).collect()
}
