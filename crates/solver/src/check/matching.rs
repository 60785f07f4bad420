//! Laying a log beside a trace.

use std::iter;

use crate::{Algorithm, Coordinate, DepthFirst, Exploration, MoveOrder, Procedure, Puzzle};
use crate::{Step, StepKind};

/// One way in which a log can come about.
#[derive(Clone, Copy)]
pub(super) struct Source {
    pub order: MoveOrder,
    /// The recursion, or `None` for breadth-first search, which prints each cell that it dequeues.
    pub procedure: Option<Procedure>,
    /// The first of the procedure's tests that comes after the print. Calls that end at an earlier
    /// test print nothing.
    pub printed_from: StepKind,
}

/// How far a log follows a source.
#[derive(Clone, Copy)]
pub(super) struct Match {
    pub source: Source,
    /// How many calls are the same.
    pub length: usize,
    /// The source's next call and the number of its step, unless the source has ended.
    pub next: Option<(Step, u64)>,
}

impl Source {
    pub fn prints(self, kind: StepKind) -> bool {
        let is_dequeued = self.procedure.is_none();
        is_dequeued || (self.printed_from as u8..=StepKind::Enter as u8).contains(&(kind as u8))
    }

    /// The calls that it prints, with the numbers of their steps.
    pub fn calls(self, puzzle: &Puzzle) -> impl Iterator<Item = (Step, u64)> {
        let trace: Box<dyn Iterator<Item = Step>> = match self.procedure {
            Some(procedure) => Box::new(DepthFirst::new(puzzle, self.order, procedure)),
            None => Box::new(breadth_first(puzzle, self.order)),
        };
        trace.zip(1..).filter(move |(step, _)| self.prints(step.kind))
    }
}

fn breadth_first(puzzle: &Puzzle, order: MoveOrder) -> impl Iterator<Item = Step> + use<> {
    let (mut run, goal) = (Exploration::new(puzzle, order, Algorithm::BreadthFirst), puzzle.goal);
    iter::from_fn(move || {
        run.record()?;
        let cell = run.dequeued(run.steps())?;
        let kind = if cell == goal { StepKind::Goal } else { StepKind::Enter };
        Some(Step { kind, cell, direction: run.seen_by(cell) })
    })
}

impl Match {
    /// The best match of `log` with one search, wherever in the method the print stands. Every
    /// cell that is entered is printed, so the log bounds the work.
    pub fn new(
        log: &[Coordinate],
        puzzle: &Puzzle,
        order: MoveOrder,
        procedure: Option<Procedure>,
    ) -> Self {
        use StepKind::{Enter, Goal, Outside, Visited, Wall};
        let source = |printed_from| Source { order, procedure, printed_from };
        // Of equal matches the last is taken, so the usual places for a print come last.
        let mut matches = [Wall, Visited, Enter, Goal, Outside].map(|from| Self {
            source: source(from),
            length: 0,
            next: None,
        });
        for (step, number) in source(Outside).calls(puzzle) {
            for each in matches.iter_mut().filter(|it| it.next.is_none()) {
                match log.get(each.length) {
                    _ if !each.source.prints(step.kind) => {}
                    Some(&cell) if cell == step.cell => each.length += 1,
                    _ => each.next = Some((step, number)),
                }
            }
            if matches.iter().all(|each| each.next.is_some()) {
                break;
            }
        }
        matches.into_iter().fold(matches[0], |best, each| each.or_better(best, log))
    }

    /// Whether the log is the source's, from its first call to its last.
    pub fn is_whole(self, log: &[Coordinate]) -> bool {
        self.length == log.len() && self.next.is_none()
    }

    /// This match, unless `other` is better.
    pub fn or_better(self, other: Self, log: &[Coordinate]) -> Self {
        let score = |each: Self| (each.length, each.is_whole(log));
        if score(other) > score(self) { other } else { self }
    }
}
