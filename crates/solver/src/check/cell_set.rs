use crate::{Coordinate, Direction, Size};

/// Some cells of a maze. Those outside it are never members.
pub(super) struct CellSet {
    size: Size,
    members: Vec<bool>,
}

impl CellSet {
    pub fn new(size: Size, cells: &[Coordinate]) -> Self {
        let mut set = Self { size, members: vec![false; size.bordered_area()] };
        cells.iter().for_each(|&cell| set.set(cell, true));
        set
    }

    pub fn set(&mut self, cell: Coordinate, is_member: bool) {
        self.members[self.size.index(cell)] = is_member && self.size.contains(cell);
    }

    pub fn contains(&self, cell: Coordinate) -> bool {
        self.members[self.size.index(cell)]
    }

    /// How many members share a side with `cell`.
    pub fn touching(&self, cell: Coordinate) -> usize {
        Direction::ALL.iter().filter(|&&direction| self.contains(cell.neighbour(direction))).count()
    }
}
