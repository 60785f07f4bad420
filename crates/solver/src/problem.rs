use crate::{Course, MoveOrder, Puzzle};

/// What is asked about a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Task {
    /// The path that backtracking finds first.
    #[default]
    First,
    /// Every simple path.
    All,
    /// The first of the shortest paths.
    Shortest,
    /// How five searches fare on the same maze.
    Compare,
}

impl Task {
    /// Every task, the default first.
    pub const ALL: [Self; 4] = [Self::First, Self::All, Self::Shortest, Self::Compare];

    /// Its name in a link.
    pub fn id(self) -> &'static str {
        ["first", "all", "shortest", "compare"][self as usize]
    }
}

/// A whole question: a puzzle, what is asked about it, and under which rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The maze and its ends.
    pub puzzle: Puzzle,
    /// Whose rules apply.
    pub course: &'static Course,
    /// The order in which moves are tried.
    pub order: MoveOrder,
    /// What is asked.
    pub task: Task,
}

impl Problem {
    /// The first path through `puzzle`, in the course's own move order.
    pub fn new(puzzle: Puzzle, course: &'static Course) -> Self {
        Self { puzzle, course, order: course.order, task: Task::First }
    }
}
