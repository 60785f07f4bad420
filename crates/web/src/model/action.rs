//! All that can be asked of the model, and all that it asks of the browser.

use std::rc::Rc;

use clew_solver::{Coordinate, Course, MoveOrder, Task};

use super::dialog::{Choice, Dialog};
use super::editor::Edit;
use super::job::{Report, Ticket};
use super::player::Control;
use super::reshape::Reshape;

#[derive(Clone, Debug)]
pub enum Action {
    Edit(Edit),
    Reshape(Reshape),
    Undo,
    Redo,
    SetCourse(&'static Course),
    SetOrder(MoveOrder),
    SetTask(Task),
    OpenExample(usize),
    /// The page was loaded with this fragment.
    Begin(String),
    /// The address has changed to this fragment.
    OpenLink(String),
    /// Text was pasted on the page, outside any box.
    Paste(String),
    /// A file was chosen or dropped.
    Import(String),

    Control(Control),
    /// This many milliseconds have passed.
    Tick(f64),
    ShowPanel(Panel),
    /// Lights a cell, while the pointer is on something that names it.
    Point(Option<Coordinate>),
    /// Lists more of the call stack or the queue.
    ListMore,
    /// Shows the first path in this order.
    ShowOrder(MoveOrder),
    CompareOrders,
    TurnPage(usize),
    ChoosePath(usize),
    DeliverResult(Delivery),

    SetAnswer(Rc<str>),
    /// Goes to the step at which the answer and the procedure part.
    ShowParting,
    ShowStep(u64),

    Open(Dialog),
    Choose(Choice),
    Close,

    Report(Ticket, Report),
    /// Stops the count of paths, or starts it again.
    ToggleCount,
    CancelErrand,
    Do(Effect),
    Copied,
    /// The browser would not put this on the clipboard.
    CopyRefused(Rc<str>),
    Notify(Option<Notice>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Panel {
    #[default]
    Steps,
    Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Copy,
    Download,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Something went wrong. It stays until it is dismissed or the maze changes.
    Alert(String),
    /// Something went right. It fades by itself.
    Status(String),
}

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Copy(String),
    Download {
        name: String,
        text: String,
    },
    /// Downloads this SVG as a PNG.
    DownloadPng(String),
    Print,
    /// Scrolls to the maze, which on a phone is out of sight of the panel.
    RevealMaze,
    /// Keeps the maze for a reload, though the address holds a damaged link.
    Shelter(String),
}

impl Action {
    /// Whether it is asked for in the panel, and its whole point is on the maze.
    pub fn shows_maze(&self) -> bool {
        matches!(
            self,
            Self::ShowStep(_) | Self::ShowParting | Self::ShowOrder(_) | Self::ChoosePath(_)
        )
    }
}

impl Delivery {
    pub fn of(self, text: String, name: &str) -> Effect {
        match self {
            Self::Copy => Effect::Copy(text),
            Self::Download => Effect::Download { name: name.into(), text },
        }
    }
}
