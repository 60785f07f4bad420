//! A list of all paths. The right list may be astronomically long, so it is only ever read as far
//! as the student's goes.

use std::collections::HashMap;

use super::flaw::Flaw;
use super::slip::Slip;
use super::{Case, Cause, Drawing, shared};
use crate::find_all_maze_paths;
use crate::{Coordinate, DepthFirst, MoveOrder, Procedure, Puzzle, StepKind};

type Path = Vec<Coordinate>;

/// How a list of simple paths falls short of holding each path once.
struct Audit {
    missing: Option<Path>,
    /// The places of two paths that are the same.
    twins: Option<(usize, usize)>,
}

impl Audit {
    fn new(paths: &[Path], puzzle: &Puzzle, order: MoveOrder) -> Self {
        let mut right = find_all_maze_paths(puzzle, order);
        let (mut places, mut twins) = (HashMap::with_capacity(paths.len()), None);
        for (place, path) in paths.iter().enumerate() {
            let earlier = places.insert(path, place);
            twins = twins.or(earlier.map(|earlier| (earlier, place)));
        }
        Self { missing: right.find(|path| !places.contains_key(path)), twins }
    }
}

impl Case<'_> {
    pub(super) fn judge_list(&mut self, paths: &[Path]) {
        if paths.iter().all(Vec::is_empty) {
            return self.judge_empty_list(paths.len());
        }
        self.verdict.given = Drawing::Path(paths[0].clone());
        let mut seen = self.cell_set(&[]);
        let mut flaws = paths.iter().map(|path| Flaw::of(path, self.puzzle, &mut seen)).enumerate();
        match flaws.find_map(|(place, flaw)| Some((place, flaw?))) {
            None => self.judge_simple_paths(paths),
            Some((place, flaw)) => self.blame_flawed_list(paths, place, flaw),
        }
    }

    fn judge_empty_list(&mut self, count: usize) {
        if count > 1 && !self.verdict.expected.is_empty() {
            let sentence = format!(
                "Your list holds {count} paths, all empty: most likely each is the very list that \
                 the search goes on to empty, where it needs to be a copy."
            );
            self.verdict.blame(Cause::MissedPath, sentence);
        }
        self.judge_no_cells(count == 1);
    }

    fn judge_simple_paths(&mut self, paths: &[Path]) {
        let order = self.verdict.order;
        let Some(place) = misplaced(paths, self.puzzle, order) else {
            return;
        };
        let Audit { missing, twins } = Audit::new(paths, self.puzzle, order);
        if let Some((first, second)) = twins {
            if missing.is_some() {
                self.blame_never_pops(paths);
            }
            let sentence = format!(
                "Paths {} and {} of your list are the same, and each path must be there once.",
                first + 1,
                second + 1
            );
            self.verdict.blame(Cause::DuplicatePaths, sentence);
            self.show(&paths[second], paths[second].clone());
        }
        if let Some(missing) = missing {
            self.blame_missing(paths, missing);
        } else if twins.is_none() && self.course.order_is_required {
            let mut orders = self.orders();
            orders.retain(|&order| misplaced(paths, self.puzzle, order).is_none());
            self.blame_order("list", &orders);
            self.show_place(paths, place);
        } else if twins.is_none() {
            self.verdict.expected = paths[0].clone();
        }
        if !self.verdict.is_correct() {
            self.blame_list_slips(paths, true);
        }
    }

    fn blame_missing(&mut self, paths: &[Path], missing: Path) {
        // A method that marks the goal too finds only the first of these paths.
        let explains = |list: Vec<Path>| {
            paths == &list[..1]
                || (paths.len() == list.len() && list.iter().all(|p| paths.contains(p)))
        };
        if paths.len() <= 4 && self.orders().iter().any(|&o| explains(self.never_unmarking(o))) {
            self.blame_never_unmarks();
        }
        let Some(nearest) = paths.iter().max_by_key(|path| shared(path, &missing)) else { return };
        let agreed = shared(nearest, &missing);
        let (fork, turn) = (missing[agreed - 1], missing[agreed]);
        let sentence = format!(
            "Your list lacks at least the path that is drawn here: no path of yours follows it as \
             far as the move from {fork} to {turn}."
        );
        self.verdict.blame_at(Cause::MissingPaths, sentence, &[turn]);
        self.show(nearest, missing);
    }

    fn blame_flawed_list(&mut self, paths: &[Path], place: usize, flaw: Flaw) {
        if self.verdict.expected.is_empty() {
            self.blame_no_path();
        }
        self.show_place(paths, place);
        let subject = format!("Path {} of your list", place + 1);

        if paths[place].is_empty() {
            let sentence =
                format!("{subject} is empty, which is only right when there is no path.");
            self.verdict.blame(Cause::EmptySpelling, sentence);
        } else {
            let is_explained = self.blame_never_pops(paths)
                || self.blame_list_slips(paths, true)
                || self.blame_list_slips(paths, false);
            if !is_explained || flaw.is_plain_to_see() {
                self.blame_flaw(&subject, flaw);
            }
        }
    }

    /// Blames each slip that `alone` turns the right list into this one, or else the simplest whose
    /// undoing leaves simple paths.
    fn blame_list_slips(&mut self, paths: &[Path], alone: bool) -> bool {
        let (mut seen, mut found) = (self.cell_set(&[]), false);
        for mut slip in Slip::all() {
            let puzzle = slip.puzzle(self);
            if slip.swaps_index && !self.course.order_is_required && puzzle == self.puzzle {
                // With both ends on the diagonal, this slip only changes the move order.
                continue;
            }
            let mend = |path: &Path| {
                let path = slip.mend(path, puzzle);
                (slip.count() > 0 && Flaw::of(&path, puzzle, &mut seen).is_none()).then_some(path)
            };
            let Some(mended) = paths.iter().map(mend).collect::<Option<Vec<_>>>() else { continue };
            if !alone || (slip.count() == 1 && self.is_all_paths(&mended, slip)) {
                self.blame_slip("list", slip);
                found = true;
                if !alone {
                    break;
                }
            }
        }
        found
    }

    /// Whether these simple paths are the list that a method with no other fault than `slip` finds.
    fn is_all_paths(&self, paths: &[Path], slip: Slip) -> bool {
        let (puzzle, order) = (slip.puzzle(self), self.verdict.order);
        if self.course.order_is_required {
            [order, slip.order(order)]
                .into_iter()
                .any(|order| misplaced(paths, puzzle, order).is_none())
        } else {
            matches!(Audit::new(paths, puzzle, order), Audit { missing: None, twins: None })
        }
    }

    /// Shows the student's path at this place over the procedure's, if the lists agree up to there,
    /// and otherwise over its first.
    fn show_place(&mut self, paths: &[Path], place: usize) {
        let mut listed = find_all_maze_paths(self.puzzle, self.verdict.order);
        let agree = paths[..place].iter().all(|path| listed.next().as_ref() == Some(path));
        let right = agree.then(|| listed.next()).flatten();
        self.show(&paths[place], right.unwrap_or_else(|| self.verdict.expected.clone()));
    }

    fn show(&mut self, given: &[Coordinate], expected: Path) {
        self.verdict.given = Drawing::Path(given.to_vec());
        self.verdict.expected = expected;
        self.verdict.step = self.step_that_walks(shared(given, &self.verdict.expected) + 1);
    }

    /// The paths that are found when marks are never removed: at most four.
    pub(super) fn never_unmarking(&self, order: MoveOrder) -> Vec<Path> {
        let procedure = Procedure { unmarks: false, ..Procedure::ALL_PATHS };
        let (mut search, mut paths) = (DepthFirst::new(self.puzzle, order, procedure), Vec::new());
        while let Some(step) = search.next() {
            if step.kind == StepKind::Goal {
                paths.extend(search.path());
            }
        }
        paths
    }

    pub(super) fn blame_never_unmarks(&mut self) {
        let sentence = "Your method seems never to remove its marks: a cell must lose its mark when \
                        the search backs out of it, so that other paths can use it.";
        self.verdict.blame(Cause::NeverUnmarks, sentence.into());
    }

    fn blame_never_pops(&mut self, paths: &[Path]) -> bool {
        let found = self
            .orders()
            .into_iter()
            .find_map(|order| Some((order, self.never_popping(paths, order)?)));
        let Some((order, (place, dead_end))) = found else { return false };
        self.blame_missing_pop(&format!("Path {} of your list", place + 1), dead_end);
        if self.allows(order) {
            self.compare_with(order);
        }
        self.show_place(paths, place);
        self.verdict.step = self.step_where(&mut |step, _| step.kind == StepKind::Retreat);
        true
    }

    /// The first path to keep a dead end, and that cell, if `paths` begins as it does when the
    /// search keeps every cell that it enters. Those are in the list, which bounds the work.
    fn never_popping(&self, paths: &[Path], order: MoveOrder) -> Option<(usize, Coordinate)> {
        let (mut kept, mut found, mut dead_end) = (Vec::new(), 0, None);
        for step in DepthFirst::new(self.puzzle, order, Procedure::ALL_PATHS) {
            let path = paths.get(found)?;
            match step.kind {
                StepKind::Enter if path.get(kept.len()) != Some(&step.cell) => return None,
                StepKind::Enter => kept.push(step.cell),
                StepKind::Retreat => dead_end = dead_end.or(Some(step.cell)),
                StepKind::Goal if path.split_last() != Some((&step.cell, &kept)) => return None,
                StepKind::Goal if dead_end.is_some() => return Some((found, dead_end?)),
                StepKind::Goal => found += 1,
                _ => {}
            }
        }
        None
    }
}

/// The first place at which `paths` is not the procedure's list.
fn misplaced(paths: &[Path], puzzle: &Puzzle, order: MoveOrder) -> Option<usize> {
    let mut right = find_all_maze_paths(puzzle, order);
    (0..=paths.len()).find(|&place| right.next().as_ref() != paths.get(place))
}
