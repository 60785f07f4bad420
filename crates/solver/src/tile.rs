/// One byte of a flat grid: what the cell is or, once a search has reached it, how it got there.
///
/// The marks are the thread through the maze. Following them back from any cell leads to the
/// start, so no search needs a stack or a table of parents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tile(u8);

impl Tile {
    /// The marked cell that a search began at, which no move led to.
    pub const ORIGIN: Self = Self(4);
    pub const OPEN: Self = Self(5);
    pub const WALL: Self = Self(6);
    pub const OUTSIDE: Self = Self(7);

    #[inline]
    pub fn wall_if(wall: bool) -> Self {
        if wall { Self::WALL } else { Self::OPEN }
    }

    /// The mark of a cell reached by the move of this rank (0 to 3) in the move order.
    #[inline]
    pub fn reached_by(rank: usize) -> Self {
        Self(rank as u8)
    }

    /// The rank of the move that reached this cell, if one did.
    #[inline]
    pub fn rank(self) -> Option<usize> {
        (self.0 < 4).then_some(self.0.into())
    }

    /// Whether it is a wall or the border.
    #[inline]
    pub fn is_solid(self) -> bool {
        self.0 >= Self::WALL.0
    }

    #[inline]
    pub fn is_marked(self) -> bool {
        self.0 <= Self::ORIGIN.0
    }
}
