use std::mem;

/// A queue of cells, by their indices.
///
/// Whether a neighbour is open is the toss of a coin, which no processor can predict. So every
/// neighbour is written here and only the wanted ones are kept, which takes no branch.
#[derive(Default)]
pub(crate) struct Queue {
    cells: Box<[u32]>,
    front: usize,
    back: usize,
}

impl Queue {
    /// The cells that wait, front first.
    #[inline]
    pub fn waiting(&self) -> &[u32] {
        &self.cells[self.front..self.back]
    }

    /// Adds those cells that come with `true`.
    #[inline]
    pub fn offer<const N: usize>(&mut self, offers: [(usize, bool); N]) {
        if self.back + N > self.cells.len() {
            self.cells = with_room(mem::take(&mut self.cells), self.front, self.back);
            (self.front, self.back) = (0, self.back - self.front);
        }
        let (room, mut kept) = (&mut self.cells[self.back..self.back + N], 0);
        for (index, is_wanted) in offers {
            room[kept] = index as u32;
            kept += usize::from(is_wanted);
        }
        self.back += kept;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        (self.front < self.back).then(|| {
            self.front += 1;
            self.cells[self.front - 1] as usize
        })
    }

    #[inline]
    pub fn clear(&mut self) {
        self.front = self.back;
    }
}

/// Moves the waiting cells to the beginning, and makes at least as much room again after them.
#[cold]
fn with_room(cells: Box<[u32]>, front: usize, back: usize) -> Box<[u32]> {
    let mut cells = cells.into_vec();
    cells.copy_within(front..back, 0);
    if 2 * (back - front) >= cells.len() {
        cells.resize((2 * cells.len()).max(256), 0);
    }
    cells.into()
}
