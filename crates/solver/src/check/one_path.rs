//! The first path and the shortest, as a list of cells or as the cells of a mask.

use super::cell_set::CellSet;
use super::flaw::Flaw;
use super::masks::could_be_path;
use super::slip::Slip;
use super::{Case, Cause, Drawing, shared};
use crate::{Coordinate, DepthFirst, MoveOrder, Puzzle, StepKind, Task, find_maze_path};

impl Case<'_> {
    pub(super) fn judge_path(&mut self, path: &[Coordinate]) {
        if path.is_empty() {
            return self.judge_no_cells(true);
        }
        self.verdict.given = Drawing::Path(path.to_vec());
        let flaw = Flaw::of(path, self.puzzle, &mut self.cell_set(&[]));
        if self.accepts_by_order(path) || (flaw.is_none() && self.accepts_any_route(path)) {
            return;
        }
        let is_explained = self.blame_procedure(path, flaw.is_none());
        if let Some(flaw) = flaw.filter(|flaw| !is_explained || flaw.is_plain_to_see()) {
            self.blame_flaw("Your path", flaw);
        }
        self.part_after(shared(path, &self.verdict.expected));
    }

    /// Judges an empty list or a mask of zeros.
    pub(super) fn judge_no_cells(&mut self, is_well_spelled: bool) {
        if matches!(self.verdict.expected.len(), 1 | 2) {
            let mut slip = Slip::default();
            slip.mend(&[], self.puzzle);
            self.blame_slip("path", slip);
        }
        self.judge_no_path(is_well_spelled);
    }

    /// Whether a move order that the course allows gives these cells.
    pub(super) fn accepts_by_order(&mut self, cells: &[Coordinate]) -> bool {
        let mut orders = self.orders();
        orders.retain(|&order| self.allows(order));
        let order = self.orders_giving(self.puzzle, cells, &orders).next();
        if let Some(order) = order.filter(|&order| order != self.verdict.order) {
            self.compare_with(order);
        }
        order.is_some()
    }

    /// Whether the course takes this simple path although no fixed move order gives it.
    pub(super) fn accepts_any_route(&mut self, path: &[Coordinate]) -> bool {
        let accepts = !self.course.order_is_required && !self.is_too_long(path);
        if accepts {
            self.verdict.expected = path.to_vec();
        }
        accepts
    }

    fn is_too_long(&self, cells: &[Coordinate]) -> bool {
        self.task == Task::Shortest && cells.len() > self.verdict.expected.len()
    }

    /// Blames each known mistake that gives these wrong cells, and tells whether there is one.
    /// There always is if they make a simple path.
    pub(super) fn blame_procedure(&mut self, cells: &[Coordinate], is_path: bool) -> bool {
        if self.verdict.expected.is_empty() {
            self.blame_no_path();
        }
        if !self.course.order_is_required {
            self.compare_with_nearest(cells);
        }
        let before = self.verdict.findings.len();
        let orders = self.orders();
        let keeps_dead_ends = self.blame_dead_ends(cells, &orders[..1]);
        if is_path && self.is_too_long(cells) {
            self.blame_length(cells);
        } else {
            let others: Vec<_> = self.orders_giving(self.puzzle, cells, &orders[1..]).collect();
            if !others.is_empty() {
                self.blame_order("path", &others);
            }
        }
        self.blame_slips(cells, true);
        if self.verdict.findings.len() == before && is_path {
            self.blame_order("path", &[]);
        }
        if self.verdict.findings.len() == before && !keeps_dead_ends {
            self.blame_dead_ends(cells, &orders[1..]);
            self.blame_slips(cells, false);
        }
        self.verdict.findings.len() > before
    }

    /// Compares with the move order whose path differs from these cells in the fewest places.
    fn compare_with_nearest(&mut self, cells: &[Coordinate]) {
        let given = self.cell_set(cells);
        let distance = |&order: &MoveOrder| {
            let path = self.solve(self.puzzle, order).unwrap_or_default();
            path.iter().map(|&cell| if given.contains(cell) { -1 } else { 1 }).sum::<i32>()
        };
        if let Some(order) = self.orders().into_iter().min_by_key(distance) {
            self.compare_with(order);
        }
    }

    fn blame_length(&mut self, cells: &[Coordinate]) {
        let (given, least) = (cells.len(), self.verdict.expected.len());
        let sentence = format!("Your path has {given} cells, and the shortest has only {least}.");
        self.verdict.blame(Cause::NotShortest, sentence);
        let is_given = self.is_given(cells);
        let mut lists = self.orders().into_iter().map(|order| self.never_unmarking(order));
        if lists.any(|list| list.iter().any(|path| is_given(path))) {
            self.blame_never_unmarks();
        }
        if self
            .orders()
            .into_iter()
            .filter_map(|order| find_maze_path(self.puzzle, order))
            .any(|path| is_given(&path))
        {
            let sentence = "It is also the first path found, which is the shortest in the list if \
                            cells never leave the path, because each later path is then longer.";
            self.verdict.blame(Cause::MissingPop, sentence.into());
        }
    }

    /// Blames the slips that give these cells: those that do so alone, or else the simplest that
    /// does so with other mistakes.
    fn blame_slips(&mut self, cells: &[Coordinate], alone: bool) {
        let is_mask = matches!(self.verdict.given, Drawing::Mask(_));
        for mut slip in Slip::all().filter(|slip| !(is_mask && slip.reverses)) {
            let (puzzle, order) = (slip.puzzle(self), self.verdict.order);
            let mended = slip.mend(cells, puzzle);
            if slip.count() == 0 || (alone && slip.count() > 1) {
                continue;
            }
            let orders = if alone && self.course.order_is_required {
                vec![order, slip.order(order)]
            } else {
                self.orders()
            };
            let found = self.orders_giving(puzzle, &mended, &orders).next();
            let is_path = || match is_mask {
                true => matches!(self.thread(&mended, puzzle), Ok(Some(_))),
                false => self.is_plausible(puzzle, &mended),
            };
            if found.is_some() || (!alone && is_path()) {
                self.blame_slip("path", slip);
                if !alone {
                    return;
                }
            }
        }
    }

    /// Blames keeping every cell that is entered, if that gives these cells in one of `orders`.
    fn blame_dead_ends(&mut self, cells: &[Coordinate], orders: &[MoveOrder]) -> bool {
        let marked = matches!(self.verdict.given, Drawing::Mask(_)).then(|| self.cell_set(cells));
        let goal = self.puzzle.goal;
        let has_goal = !self.verdict.expected.is_empty() && cells.contains(&goal);
        let wanted = cells.len() - usize::from(has_goal);
        let dead_end_in = |&order: &MoveOrder| {
            let (mut entered, mut dead_end) = (0, None);
            for step in DepthFirst::new(self.puzzle, order, self.procedure()) {
                match (step.kind, &marked) {
                    (StepKind::Goal, _) => break,
                    (StepKind::Retreat, _) => dead_end = dead_end.or(Some(step.cell)),
                    (StepKind::Enter, _) if entered == wanted => return None,
                    (StepKind::Enter, Some(marked)) if !marked.contains(step.cell) => return None,
                    (StepKind::Enter, None) if cells[entered] != step.cell => return None,
                    (StepKind::Enter, _) => entered += 1,
                    _ => {}
                }
            }
            dead_end.filter(|_| entered == wanted)
        };
        let Some(dead_end) = orders.iter().find_map(dead_end_in) else { return false };
        if marked.is_none() {
            self.blame_missing_pop("Your path", dead_end);
        }
        let sentence = format!(
            "Your answer holds every cell that the search visits, even dead ends such as \
             {dead_end}: being visited and being on the path are two different things."
        );
        self.verdict.blame_at(Cause::DeadEndsMarked, sentence, &[dead_end]);
        true
    }

    /// Those of `orders` in which the task's path through `puzzle` is these cells.
    fn orders_giving(
        &self,
        puzzle: &Puzzle,
        cells: &[Coordinate],
        orders: &[MoveOrder],
    ) -> impl Iterator<Item = MoveOrder> {
        let orders = if self.is_plausible(puzzle, cells) { orders } else { &[] };
        let is_given = self.is_given(cells);
        let gives = move |order| self.solve(puzzle, order).is_some_and(|path| is_given(&path));
        orders.iter().copied().filter(move |&order| gives(order))
    }

    /// A quick test that spares 24 searches. For a list of cells it is exact.
    fn is_plausible(&self, puzzle: &Puzzle, cells: &[Coordinate]) -> bool {
        match self.verdict.given {
            Drawing::Path(_) => Flaw::of(cells, puzzle, &mut self.cell_set(&[])).is_none(),
            Drawing::Mask(_) => could_be_path(cells, puzzle),
        }
    }

    /// Tells whether a simple path is these cells: in their order, unless they are a mask's.
    fn is_given<'c>(&self, cells: &'c [Coordinate]) -> impl Fn(&[Coordinate]) -> bool + use<'c> {
        let marked = matches!(self.verdict.given, Drawing::Mask(_)).then(|| self.cell_set(cells));
        move |path| match &marked {
            Some(set) => path.len() == cells.len() && path.iter().all(|&cell| set.contains(cell)),
            None => path == cells,
        }
    }

    /// Finds the step at which the search takes the first cell of its path that the student's
    /// lacks, after `agreed` that it has, or backs out of a cell that theirs keeps.
    pub(super) fn part_after(&mut self, agreed: usize) {
        let given = self.cell_set(self.verdict.given.cells());
        let steps = [
            self.step_that_walks(agreed + 1),
            self.step_where(&mut |step, _| {
                step.kind == StepKind::Retreat && given.contains(step.cell)
            }),
        ];
        self.verdict.step = steps.into_iter().flatten().min();
    }

    pub(super) fn cell_set(&self, cells: &[Coordinate]) -> CellSet {
        CellSet::new(self.puzzle.maze.size(), cells)
    }
}
