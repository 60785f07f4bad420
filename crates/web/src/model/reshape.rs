//! Edits to the whole maze at once.

use clew_solver::{Coordinate, End, Maze, Problem, Puzzle, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// The course's blank maze.
    New(Size),
    /// Keeps what was drawn.
    Resize(Size),
    /// Puts the start and the goal anywhere, even far outside.
    Ends([Coordinate; 2]),
    Clear,
    Fill,
    Invert,
}

impl Reshape {
    pub fn of(self, problem: &Problem) -> Puzzle {
        let (old, walled) = (&problem.puzzle, problem.course.new_maze_is_walled);
        let redrawn = |size, is_wall: &dyn Fn(Coordinate) -> bool| Puzzle {
            maze: Maze::from_fn(size, is_wall),
            ..*old
        };
        let old_size = old.maze.size();
        match self {
            Self::New(size) => Puzzle::corner_to_corner(Maze::from_fn(size, |_| walled)),
            Self::Ends([start, goal]) => Puzzle { maze: old.maze.clone(), start, goal },
            Self::Clear => redrawn(old_size, &|_| false),
            Self::Fill => redrawn(old_size, &|_| true),
            Self::Invert => redrawn(old_size, &|cell| old.maze.is_open(cell)),
            Self::Resize(size) => {
                let kept =
                    |cell| if old_size.contains(cell) { old.maze.is_wall(cell) } else { walled };
                let mut puzzle = redrawn(size, &kept);
                let corner = size.bottom_right();
                for end in End::BOTH {
                    let Coordinate { x, y } = old.end(end);
                    if old_size.contains(old.end(end)) {
                        puzzle.set_end(end, Coordinate::new(x.min(corner.x), y.min(corner.y)));
                    }
                }
                if problem.course.ends_in_corners && old.goal == old_size.bottom_right() {
                    puzzle.goal = corner;
                }
                puzzle
            }
        }
    }
}
