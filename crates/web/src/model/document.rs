//! The problem being worked on, and every change to it, so that each can be undone.

use std::mem;
use std::rc::Rc;

use clew_solver::{Coordinate, Course, End, MoveOrder, Problem, Task};

use super::packed::Packed;

pub struct Document {
    problem: Problem,
    /// What the student's method returned, as they pasted it.
    answer: Rc<str>,
    done: Vec<Change>,
    undone: Vec<Change>,
    revision: u64,
}

/// Applying a change swaps it with what it replaces, which turns it into its own undoing.
enum Change {
    /// Toggles these cells.
    Walls(Vec<Coordinate>),
    End(End, Coordinate),
    Rules(&'static Course, MoveOrder),
    Answer(Rc<str>),
    Whole(Box<Packed>, Rc<str>),
}

impl Document {
    pub fn new(problem: Problem) -> Self {
        Self { problem, answer: Rc::default(), done: Vec::new(), undone: Vec::new(), revision: 0 }
    }

    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    pub fn answer(&self) -> &Rc<str> {
        &self.answer
    }

    /// Goes up whenever the problem or the answer changes.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A task is a way of looking at the maze, so choosing one is not a change to undo.
    pub fn set_task(&mut self, task: Task) {
        self.revision += u64::from(mem::replace(&mut self.problem.task, task) != task);
    }

    pub fn set_rules(&mut self, course: &'static Course, order: MoveOrder) {
        if (course, order) != (self.problem.course, self.problem.order) {
            self.make(Change::Rules(course, order), false);
        }
    }

    /// A run of typing is one change, but emptying the box is one of its own.
    pub fn set_answer(&mut self, text: Rc<str>) {
        if text != self.answer {
            let joining = self.is_answer_fresh() && !text.is_empty() && !self.answer.is_empty();
            self.make(Change::Answer(text), joining);
        }
    }

    /// Makes `cells` walls, or opens them, and tells whether that changed any. With `joining` it
    /// carries on the last change, so that a whole drag is undone at once.
    pub fn paint(&mut self, mut cells: Vec<Coordinate>, wall: bool, joining: bool) -> bool {
        let maze = &self.problem.puzzle.maze;
        cells.retain(|&cell| maze.size().contains(cell) && maze.is_wall(cell) != wall);
        let changes = !cells.is_empty();
        if changes {
            self.make(Change::Walls(cells), joining);
        }
        changes
    }

    /// Puts an end on `cell`, and tells whether it moved. `joining` is as for [`Self::paint`].
    pub fn move_end(&mut self, end: End, cell: Coordinate, joining: bool) -> bool {
        let moves = self.problem.puzzle.end(end) != cell;
        if moves {
            self.make(Change::End(end, cell), joining);
        }
        moves
    }

    pub fn replace(&mut self, problem: Problem, answer: Rc<str>) {
        if (&problem, &answer) != (&self.problem, &self.answer) {
            let undoing = self.exchange(problem, answer);
            self.record(undoing);
        }
    }

    fn exchange(&mut self, problem: Problem, answer: Rc<str>) -> Change {
        let old = mem::replace(&mut self.problem, problem);
        Change::Whole(Packed::new(&old).into(), mem::replace(&mut self.answer, answer))
    }

    pub fn forget_history(&mut self) {
        self.done.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.done.pop() {
            let redoing = self.apply(change);
            self.undone.push(redoing);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.undone.pop() {
            let undoing = self.apply(change);
            self.done.push(undoing);
        }
    }

    /// Whether typing or pasting the answer is the last thing that happened.
    pub fn is_answer_fresh(&self) -> bool {
        matches!(self.done.last(), Some(Change::Answer(_))) && self.undone.is_empty()
    }

    /// Takes back the last change as if it had never been made.
    pub fn retract(&mut self) {
        self.undo();
        self.undone.clear();
    }

    fn make(&mut self, change: Change, joining: bool) {
        match (self.apply(change), self.done.last_mut()) {
            (Change::Walls(more), Some(Change::Walls(cells))) if joining => cells.extend(more),
            (Change::End(..), Some(Change::End(..)))
            | (Change::Answer(_), Some(Change::Answer(_)))
                if joining => {}
            (undoing, _) => self.record(undoing),
        }
    }

    fn record(&mut self, undoing: Change) {
        self.revision += 1;
        self.done.push(undoing);
        self.undone.clear();
    }

    fn apply(&mut self, mut change: Change) -> Change {
        self.revision += 1;
        let Problem { puzzle, course, order, .. } = &mut self.problem;
        match &mut change {
            Change::Walls(cells) => {
                for &cell in cells.iter() {
                    puzzle.maze.set_wall(cell, puzzle.maze.is_open(cell));
                }
            }
            Change::End(End::Start, cell) => mem::swap(&mut puzzle.start, cell),
            Change::End(End::Goal, cell) => mem::swap(&mut puzzle.goal, cell),
            Change::Rules(other_course, other_order) => {
                mem::swap(course, other_course);
                mem::swap(order, other_order);
            }
            Change::Answer(text) => mem::swap(&mut self.answer, text),
            Change::Whole(packed, answer) => {
                return self.exchange(packed.problem(), answer.clone());
            }
        }
        change
    }
}
