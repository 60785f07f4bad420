//! A path given as rows of 0 and 1, which do not say in which order its cells come.

use super::cell_set::CellSet;
use super::flaw::Flaw;
use super::{Case, Cause, Drawing, JudgeError};
use crate::{Coordinate, End, Listing, Maze, Puzzle, Task, find_all_maze_paths};

/// How many moves are spent on finding a path through all of a mask's cells, beyond a few a cell.
const THREADING_EFFORT: usize = 100_000;

impl Case<'_> {
    pub(super) fn judge_mask(&mut self, rows: &[Vec<u8>]) -> Result<(), JudgeError> {
        let cells = cells_where(rows, |number| number == 1);
        self.verdict.given = Drawing::Mask(cells.clone());

        if let Some(&cell) = cells_where(rows, |number| number > 1).first() {
            let sentence = format!(
                "Your mask holds a mark other than 0 and 1 at {cell}: it must have 1 on the path \
                 and 0 everywhere else."
            );
            self.verdict.blame_at(Cause::DeadEndsMarked, sentence, &[cell]);
        }
        if cells.is_empty() {
            self.judge_no_cells(false);
            if !self.blame_size(rows) && self.verdict.expected.is_empty() {
                let sentence = "A mask claims that there is a path, even if it is all zeros.";
                self.verdict.blame(Cause::NoPath, sentence.into());
            }
        } else if !self.blame_size(rows) && !self.accepts_by_order(&cells) {
            self.judge_unordered(&cells)?;
        }
        Ok(())
    }

    /// Judges cells that no move order allowed by the course gives.
    fn judge_unordered(&mut self, cells: &[Coordinate]) -> Result<(), JudgeError> {
        // A shortest path never touches itself, so it is never tangled.
        let any_path_is_right = !self.course.order_is_required && self.task == Task::First;
        let path = match self.thread(cells, self.puzzle) {
            Err(tangled) if any_path_is_right => return Err(tangled),
            path => path.unwrap_or_default(),
        };
        if path.as_ref().is_some_and(|path| self.accepts_any_route(path)) {
            return Ok(());
        }
        let marked = self.cell_set(cells);
        let is_explained = self.blame_procedure(cells, path.is_some());
        if let Some(&wall) = cells.iter().find(|&&cell| self.puzzle.maze.is_wall(cell)) {
            self.blame_flaw("Your path", Flaw::Blocked(wall));
        }
        let on_path = self.cell_set(&self.verdict.expected);
        let is_holed = path.is_none()
            && cells.len() + 1 == self.verdict.expected.len()
            && cells.iter().all(|&cell| on_path.contains(cell));
        if !is_explained || is_holed {
            self.blame_shape(cells, &marked, &on_path);
        }
        let expected = &self.verdict.expected;
        self.part_after(expected.iter().take_while(|&&cell| marked.contains(cell)).count());
        Ok(())
    }

    fn blame_size(&mut self, rows: &[Vec<u8>]) -> bool {
        let size = self.puzzle.maze.size();
        let (width, height) = (size.width(), size.height());
        let odd_row = rows.iter().map(Vec::len).find(|&length| length != width);
        let sentence = match odd_row {
            _ if rows.len() != height => {
                format!("Your mask's height is {}, and the maze's is {height}.", rows.len())
            }
            Some(length) => format!("Your mask's width is {length}, and the maze's is {width}."),
            None => return false,
        };
        if rows.len() == width && rows.iter().all(|row| row.len() == height) {
            self.blame_swapped_index();
        }
        self.verdict.blame(Cause::WrongSize, sentence);
        true
    }

    /// The simple path from start to goal that takes in exactly these cells, if there is one.
    pub(super) fn thread(
        &self,
        cells: &[Coordinate],
        puzzle: &Puzzle,
    ) -> Result<Option<Vec<Coordinate>>, JudgeError> {
        if !could_be_path(cells, puzzle) {
            return Ok(None);
        }
        let (marked, &Puzzle { ref maze, start, goal }) = (self.cell_set(cells), puzzle);
        let maze = Maze::from_fn(maze.size(), |cell| !marked.contains(cell));
        let mut paths = find_all_maze_paths(&Puzzle { maze, start, goal }, self.verdict.order);
        let mut effort = THREADING_EFFORT + 4 * cells.len();
        loop {
            match paths.search(&mut effort) {
                Listing::Path(path) if path.len() == cells.len() => return Ok(Some(path.to_vec())),
                Listing::Path(_) => {}
                Listing::Searching => return Err(JudgeError::Tangled),
                Listing::Finished => return Ok(None),
            }
        }
    }

    /// Says where cells that are not the right path go wrong.
    fn blame_shape(&mut self, cells: &[Coordinate], marked: &CellSet, on_path: &CellSet) {
        let puzzle = self.puzzle;

        if let Some(end) = End::BOTH.into_iter().find(|&end| !marked.contains(puzzle.end(end))) {
            self.blame_flaw("Your path", Flaw::Lacks(end));
        }
        let is_inner = |cell: &&Coordinate| ![puzzle.start, puzzle.goal].contains(cell);
        let expected = &self.verdict.expected;

        let hole = expected.iter().filter(is_inner).find(|&&cell| !marked.contains(cell)).copied();
        let mut strays = cells.iter().filter(is_inner).filter(|&&cell| puzzle.maze.is_open(cell));
        if let Some(hole) = hole {
            let sentence = format!(
                "Your 1s do not make one unbroken path from start to goal: they first miss the \
                 right path at {hole}."
            );
            self.verdict.blame_at(Cause::Gap, sentence, &[hole]);
        }
        if let Some(&stray) = strays.find(|&&cell| !on_path.contains(cell)) {
            let sentence = format!(
                "Your mask marks {stray}, which is not on the path: a cell that the search backs \
                 out of must end up as 0."
            );
            self.verdict.blame_at(Cause::DeadEndsMarked, sentence, &[stray]);
        }
    }
}

fn cells_where(rows: &[Vec<u8>], test: fn(u8) -> bool) -> Vec<Coordinate> {
    let mut cells = Vec::new();
    for (row, y) in rows.iter().zip(0..) {
        let found = row.iter().zip(0..).filter(|&(&number, _)| test(number));
        cells.extend(found.map(|(_, x)| Coordinate::new(x, y)));
    }
    cells
}

/// Whether these cells pass the quick tests that a path's do: they are open, none is a dead end,
/// and they alternate between the colours of a chessboard.
pub(super) fn could_be_path(cells: &[Coordinate], puzzle: &Puzzle) -> bool {
    let &Puzzle { ref maze, start, goal } = puzzle;
    let marked = CellSet::new(maze.size(), cells);
    let ends_at = |cell| usize::from(cell == start) + usize::from(cell == goal);
    let is_like_start = |cell: Coordinate| cell.distance_to(start).is_multiple_of(2);
    let like_start = cells.iter().filter(|&&cell| is_like_start(cell)).count();
    marked.contains(start)
        && marked.contains(goal)
        && 2 * like_start == cells.len() + usize::from(is_like_start(goal))
        && cells.iter().all(|&cell| maze.is_open(cell) && marked.touching(cell) + ends_at(cell) > 1)
}
