//! A student's methods, recursive as the handouts have them, each with at most one fault.

use clew_solver::check::{Answer, Cause};
use clew_solver::{Coordinate, MoveOrder, Problem, Task, mask};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    OtherOrder,
    /// Every array is indexed `[x][y]`.
    SwappedIndex,
    RowThenColumn,
    KeepsDeadEnds,
    DropsStart,
    DropsGoal,
    Reversed,
    NeverUnmarks,
    UnmarksDeadEnds,
    NoMark,
    NoBoundsTest,
    NoWallTest,
    NoArgumentTests,
    /// The fourth move is never tried.
    ThreeMoves,
    EmptyListForNoPath,
    RecordsTwice,
    FirstForShortest,
}

impl Fault {
    pub const ALL: [Self; 17] = [
        Self::OtherOrder,
        Self::SwappedIndex,
        Self::RowThenColumn,
        Self::KeepsDeadEnds,
        Self::DropsStart,
        Self::DropsGoal,
        Self::Reversed,
        Self::NeverUnmarks,
        Self::UnmarksDeadEnds,
        Self::NoMark,
        Self::NoBoundsTest,
        Self::NoWallTest,
        Self::NoArgumentTests,
        Self::ThreeMoves,
        Self::EmptyListForNoPath,
        Self::RecordsTwice,
        Self::FirstForShortest,
    ];

    /// The cause that names this fault. No cause names a missing move.
    pub fn cause(self, answer: &Answer) -> Option<Cause> {
        let returned = if let Answer::Log(_, Some(ending)) = answer { ending } else { answer };
        Some(match (self, answer) {
            (Self::OtherOrder, _) => Cause::OtherOrder,
            (Self::SwappedIndex | Self::RowThenColumn, _) => Cause::SwappedXy,
            (Self::KeepsDeadEnds, _) if matches!(returned, Answer::Mask(_)) => {
                Cause::DeadEndsMarked
            }
            (Self::KeepsDeadEnds, _) => Cause::MissingPop,
            (Self::DropsStart | Self::DropsGoal, _) => Cause::MissingEnd,
            (Self::Reversed, _) => Cause::Reversed,
            (Self::NeverUnmarks, _) => Cause::NeverUnmarks,
            (Self::NoMark, Answer::Exception(_)) => Cause::UnexpectedException,
            (Self::NoMark | Self::UnmarksDeadEnds, _) => Cause::MissingMark,
            (Self::NoBoundsTest, _) => Cause::UnexpectedException,
            (Self::NoWallTest, _) if *returned == Answer::Boolean(true) && returned == answer => {
                Cause::NoPath
            }
            (Self::NoWallTest, _) => Cause::ThroughWall,
            (Self::NoArgumentTests, _) => Cause::MissingException,
            (Self::ThreeMoves, _) => return None,
            (Self::EmptyListForNoPath, _) => Cause::EmptySpelling,
            (Self::RecordsTwice, _) => Cause::DuplicatePaths,
            (Self::FirstForShortest, _) => Cause::NotShortest,
        })
    }
}

/// Where in the recursive method the print stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Print {
    EveryCall,
    Inside,
    Open,
    EnteredAndGoal,
    Entered,
}

/// What a method returned or threw, and what it printed.
pub struct Run {
    pub answer: Answer,
    pub log: Vec<Coordinate>,
    /// The path just after each printed call.
    pub stacks: Vec<Vec<Coordinate>>,
}

struct Student<'a> {
    problem: &'a Problem,
    order: MoveOrder,
    fault: Option<Fault>,
    print: Print,
    marked: Vec<Coordinate>,
    stack: Vec<Coordinate>,
    path: Vec<Coordinate>,
    paths: Vec<Vec<Coordinate>>,
    run: Run,
}

type Thrown = &'static str;

pub fn run(problem: &Problem, order: MoveOrder, fault: Option<Fault>, print: Print) -> Run {
    let run = Run { answer: Answer::Null, log: vec![], stacks: vec![] };
    let (marked, stack, path, paths) = Default::default();
    let mut student = Student { problem, order, fault, print, marked, stack, path, paths, run };
    let answer = student.solve().unwrap_or_else(|name| Answer::Exception(name.into()));
    Run { answer, ..student.run }
}

/// The cells that breadth-first search takes from its queue.
pub fn breadth_first(problem: &Problem, order: MoveOrder) -> Vec<Coordinate> {
    let Problem { puzzle, .. } = problem;
    let mut queue = Vec::from_iter(Some(puzzle.start).filter(|&cell| puzzle.maze.is_open(cell)));
    let mut taken = Vec::new();
    while let Some(&cell) = queue.get(taken.len()).filter(|_| !taken.contains(&puzzle.goal)) {
        taken.push(cell);
        for next in order.directions().map(|direction| cell.neighbour(direction)) {
            if puzzle.maze.is_open(next) && !queue.contains(&next) {
                queue.push(next);
            }
        }
    }
    taken
}

fn swap(cell: Coordinate) -> Coordinate {
    Coordinate::new(cell.y, cell.x)
}

impl Student<'_> {
    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn solve(&mut self) -> Result<Answer, Thrown> {
        let Problem { puzzle, course, task, .. } = self.problem;
        if course.refuses_bad_arguments && !self.has(Fault::NoArgumentTests) {
            for end in [puzzle.start, puzzle.goal] {
                let size = puzzle.maze.size();
                if size.area() == 1 || !size.contains(end) || self.is_wall(end)? {
                    return Err("IllegalArgumentException");
                }
            }
        }
        self.visit(puzzle.start)?;
        let paths: Vec<_> = self.paths.iter().map(|path| self.spell(path)).collect();
        let least = |path: &&Vec<_>| if self.has(Fault::FirstForShortest) { 0 } else { path.len() };
        Ok(match (task, paths.first()) {
            (Task::All, None) if !self.has(Fault::EmptyListForNoPath) => {
                Answer::Paths(vec![vec![]])
            }
            (Task::All, _) => Answer::Paths(paths),
            (Task::Shortest, _) => {
                Answer::Path(paths.iter().min_by_key(least).cloned().unwrap_or_default())
            }
            (_, path) if !course.returns_mask => Answer::Boolean(path.is_some()),
            (_, None) => Answer::Null,
            (_, Some(path)) => self.mask(path)?,
        })
    }

    fn mask(&self, path: &[Coordinate]) -> Result<Answer, Thrown> {
        let size = self.problem.puzzle.maze.size();
        let cells: Vec<_> = path.iter().map(|&cell| self.index(cell)).collect::<Result<_, _>>()?;
        Ok(Answer::Mask(mask(size, &cells)))
    }

    fn spell(&self, path: &[Coordinate]) -> Vec<Coordinate> {
        match self.fault {
            Some(Fault::RowThenColumn) => path.iter().copied().map(swap).collect(),
            Some(Fault::Reversed) => path.iter().rev().copied().collect(),
            Some(Fault::DropsStart) => path[1..].to_vec(),
            Some(Fault::DropsGoal) => path[..path.len() - 1].to_vec(),
            _ => path.to_vec(),
        }
    }

    fn index(&self, cell: Coordinate) -> Result<Coordinate, Thrown> {
        let cell = if self.has(Fault::SwappedIndex) { swap(cell) } else { cell };
        let is_inside = self.problem.puzzle.maze.size().contains(cell);
        if is_inside { Ok(cell) } else { Err("ArrayIndexOutOfBoundsException") }
    }

    fn is_wall(&self, cell: Coordinate) -> Result<bool, Thrown> {
        Ok(self.problem.puzzle.maze.is_wall(self.index(cell)?))
    }

    fn print(&mut self, place: Print, cell: Coordinate) {
        if self.print == place {
            self.run.log.push(if self.has(Fault::RowThenColumn) { swap(cell) } else { cell });
            self.run.stacks.push(self.stack.clone());
        }
    }

    fn enter(&mut self, cell: Coordinate) {
        self.stack.push(cell);
        self.path.push(cell);
        if self.run.log.last() == Some(&cell) {
            self.run.stacks.last_mut().unwrap().clone_from(&self.stack);
        }
    }

    fn visit(&mut self, cell: Coordinate) -> Result<bool, Thrown> {
        let Problem { puzzle, task, .. } = self.problem;
        let is_first = *task == Task::First;
        if self.stack.len() > 100 {
            return Err("StackOverflowError");
        }
        self.print(Print::EveryCall, cell);
        if !puzzle.maze.size().contains(cell) && !self.has(Fault::NoBoundsTest) {
            return Ok(false);
        }
        self.print(Print::Inside, cell);
        if self.is_wall(cell)? && !self.has(Fault::NoWallTest) {
            return Ok(false);
        }
        self.print(Print::Open, cell);
        if self.marked.contains(&cell) && !self.has(Fault::NoMark) {
            return Ok(false);
        }
        self.print(Print::EnteredAndGoal, cell);
        if cell == puzzle.goal {
            self.reach(cell);
            return Ok(is_first);
        }
        self.print(Print::Entered, cell);
        self.marked.push(cell);
        self.enter(cell);
        let moves = if self.has(Fault::ThreeMoves) { 3 } else { 4 };
        for &direction in &self.order.directions()[..moves] {
            if self.visit(cell.neighbour(direction))? {
                return Ok(true);
            }
        }
        self.stack.pop();
        if !self.has(Fault::KeepsDeadEnds) {
            self.path.pop();
        }
        if if is_first { self.has(Fault::UnmarksDeadEnds) } else { !self.has(Fault::NeverUnmarks) }
        {
            self.marked.pop();
        }
        Ok(false)
    }

    fn reach(&mut self, goal: Coordinate) {
        self.enter(goal);
        for _ in 0..=usize::from(self.has(Fault::RecordsTwice)) {
            self.paths.push(self.path.clone());
        }
        self.stack.pop();
        self.path.pop();
    }
}
