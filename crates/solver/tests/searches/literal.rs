//! The handouts' procedure, word for word.

use std::collections::HashSet;

use clew_solver::{Coordinate, Direction, Frame, MoveOrder, Procedure, Puzzle, Step, StepKind};

/// Everything that one run of the recursion does.
#[derive(Default)]
pub struct Run {
    pub trace: Vec<Step>,
    /// The call stack after each step, outermost call first.
    pub stacks: Vec<Vec<Frame>>,
    pub paths: Vec<Vec<Coordinate>>,
    stack: Vec<Frame>,
    marked: HashSet<Coordinate>,
}

pub fn run(puzzle: &Puzzle, order: MoveOrder, procedure: Procedure) -> Run {
    let mut run = Run::default();
    run.visit(puzzle.start, None, &(puzzle, order, procedure));
    run
}

type Rules<'a> = (&'a Puzzle, MoveOrder, Procedure);

impl Run {
    fn visit(&mut self, cell: Coordinate, direction: Option<Direction>, rules: &Rules) -> bool {
        let &(puzzle, order, procedure) = rules;
        let step = |kind| Step { kind, cell, direction };
        if !puzzle.maze.size().contains(cell) {
            self.log(step(StepKind::Outside));
            return false;
        }
        if puzzle.maze.is_wall(cell) {
            self.log(step(StepKind::Wall));
            return false;
        }
        if self.marked.contains(&cell) {
            self.log(step(StepKind::Visited));
            return false;
        }
        if cell == puzzle.goal {
            self.log(step(StepKind::Goal));
            self.paths.push(self.stack.iter().map(|frame| frame.cell).chain([cell]).collect());
            return procedure.stops_at_goal;
        }
        self.marked.insert(cell);
        self.stack.push(Frame { cell, tried: 0 });
        self.log(step(StepKind::Enter));
        for direction in order.directions() {
            self.stack.last_mut().unwrap().tried += 1;
            if self.visit(cell.neighbour(direction), Some(direction), rules) {
                return true;
            }
        }
        self.stack.pop();
        if procedure.unmarks {
            self.marked.remove(&cell);
        }
        self.log(step(StepKind::Retreat));
        false
    }

    fn log(&mut self, step: Step) {
        self.trace.push(step);
        self.stacks.push(self.stack.clone());
    }
}
