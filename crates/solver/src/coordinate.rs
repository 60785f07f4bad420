use std::fmt;

use crate::Direction;

/// A cell's place: column `x`, then row `y`, from the top left, so the cell is `maze[y][x]`.
///
/// It may lie outside the maze, as the cells that a search tries do.
///
/// ```
/// use clew_solver::{Coordinate, Direction};
///
/// let above = Coordinate::new(2, 0).neighbour(Direction::Up);
/// assert_eq!(above.to_string(), "(2,-1)");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Coordinate {
    /// The column, counted from the left.
    pub x: i32,
    /// The row, counted from the top.
    pub y: i32,
}

impl Coordinate {
    /// The cell in column `x` and row `y`.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The cell one move away.
    #[inline]
    pub fn neighbour(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }

    /// The move that leads to `other`, if the two cells touch.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.neighbour(direction) == other)
    }

    /// How many moves it takes to reach `other` when no wall is in the way.
    #[inline]
    pub fn distance_to(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).saturating_add(self.y.abs_diff(other.y))
    }
}

impl fmt::Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.x, self.y)
    }
}
