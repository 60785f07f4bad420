use clew_solver::{Algorithm, Coordinate, Direction, Exploration, Problem, Progress};

use super::{Destination, Effort, Orders, Replay, afford, exhaust, narration};
use crate::model::plot::Plot;
use crate::model::scene::{Scene, State, Trail};

/// Every algorithm on one timeline, where each explores one cell a step.
#[derive(Default)]
pub struct Compare {
    pub lanes: Vec<Lane>,
    /// Worked out only when asked for.
    pub orders: Option<Orders>,
    /// Breadth-first search's frontier, as the yardstick.
    plot: Plot,
}

/// One algorithm's run, at a step.
pub struct Lane {
    pub run: Exploration,
    trail: Option<Trail>,
    step: u64,
}

impl Lane {
    pub fn new(problem: &Problem, algorithm: Algorithm) -> Self {
        Self {
            run: Exploration::new(&problem.puzzle, problem.order, algorithm),
            trail: None,
            step: 0,
        }
    }

    /// How many cells have been explored by now.
    pub fn step(&self) -> u64 {
        self.step
    }

    pub fn has_ended(&self) -> bool {
        self.step == self.run.steps()
    }

    pub(super) fn seek(&mut self, step: u64) {
        self.step = step.min(self.run.steps());
    }

    pub(super) fn step_of(&self, destination: Destination) -> Option<u64> {
        match destination {
            Destination::Step(step) => Some(step),
            Destination::Cell(cell) => self.run.explored_at(cell),
            _ => None,
        }
    }

    /// Carries on recording, and gives whether the search has ended.
    pub(super) fn record(
        &mut self,
        problem: &Problem,
        plot: &mut Plot,
        effort: &mut Effort,
    ) -> bool {
        // Exploring a cell is the work of about four steps of the recursion.
        let mut cells = effort.div_ceil(4);
        let ended = exhaust(&mut cells, || self.run.record().map(|size| plot.push(size)).is_some());
        *effort = cells * 4;
        self.trail = self.run.path().map(|path| Trail::new(problem.puzzle.maze.size(), path));
        ended
    }

    fn shown_trail(&self) -> Option<&Trail> {
        self.trail.as_ref().filter(|_| self.has_ended())
    }
}

impl Scene for Lane {
    fn state(&self, cell: Coordinate) -> State {
        match self.run.progress(cell, self.step) {
            _ if self.shown_trail().is_some_and(|trail| trail.contains(cell)) => State::Path,
            Progress::Unseen => State::Open,
            Progress::Frontier => State::Frontier,
            Progress::Explored => State::Explored,
        }
    }

    fn came_by(&self, cell: Coordinate) -> Option<Direction> {
        self.shown_trail()?.came_by(cell)
    }
}

impl Compare {
    /// The length of a shortest path.
    pub fn shortest(&self) -> Option<usize> {
        self.lanes.iter().filter_map(|lane| lane.run.path()).map(<[_]>::len).min()
    }
}

impl Replay for Compare {
    fn work(&mut self, problem: &Problem, effort: &mut Effort) -> bool {
        while !self.is_ready() && *effort > 0 {
            match self.lanes.last_mut().filter(|lane| !lane.run.is_finished()) {
                Some(lane) if lane.run.algorithm() == Algorithm::BreadthFirst => {
                    lane.record(problem, &mut self.plot, effort)
                }
                Some(lane) => lane.record(problem, &mut Plot::default(), effort),
                None => {
                    self.lanes.push(Lane::new(problem, Algorithm::ALL[self.lanes.len()]));
                    afford(effort, problem.puzzle.maze.size().area())
                }
            };
        }
        !self.is_ready() || self.orders.as_mut().is_some_and(|orders| orders.work(problem, effort))
    }

    fn is_ready(&self) -> bool {
        self.lanes.get(Algorithm::ALL.len() - 1).is_some_and(|lane| lane.run.is_finished())
    }

    fn travel(&mut self, destination: Destination, _: &mut Effort) -> bool {
        let step = self.lanes.iter().filter_map(|lane| lane.step_of(destination)).min();
        self.lanes.iter_mut().for_each(|lane| lane.seek(step.unwrap_or(u64::MAX)));
        true
    }

    fn step(&self) -> Option<u64> {
        self.lanes.iter().map(Lane::step).max()
    }

    fn last_step(&self) -> u64 {
        self.lanes.iter().map(|lane| lane.run.steps()).max().unwrap_or(0)
    }

    fn plot(&self) -> &Plot {
        &self.plot
    }

    fn sentence(&self, _: &Problem) -> String {
        narration::race(&self.lanes)
    }
}

/// The maze that is edited stays blank: each lane is a scene of its own.
impl Scene for Compare {}
