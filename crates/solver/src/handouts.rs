//! The handouts' operations, under their own names.

use crate::{Algorithm, AllPaths, Coordinate, Course, IllegalArgument, MoveOrder, Puzzle, Size};

/// Penn's `solveMaze`: the first path in the order down, up, left, right, as rows with a 1 on each
/// of its cells, or `None` where Java returns `null`.
///
/// Fails where the handout demands an `IllegalArgumentException`.
///
/// ```
/// use clew_solver::{Coordinate, Maze, Puzzle, solve_maze};
///
/// let maze = Maze::from_rows(&[[0, 0, 0, 0], [1, 1, 0, 0], [0, 0, 0, 1], [0, 0, 1, 0]])?;
/// let mut puzzle = Puzzle { maze, start: Coordinate::new(0, 0), goal: Coordinate::new(0, 2) };
/// let mask = solve_maze(&puzzle)?.unwrap();
/// assert_eq!(mask, [[1, 1, 1, 0], [0, 0, 1, 0], [1, 1, 1, 0], [1, 1, 0, 0]]);
///
/// puzzle.goal = Coordinate::new(0, 1);
/// assert_eq!(solve_maze(&puzzle).unwrap_err().to_string(), "the goal (0,1) is on a wall");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve_maze(puzzle: &Puzzle) -> Result<Option<Vec<Vec<u8>>>, IllegalArgument> {
    Course::CIS1210.admit(puzzle)?;
    let path = find_maze_path(puzzle, Course::CIS1210.order);
    Ok(path.map(|path| mask(puzzle.maze.size(), &path)))
}

/// Rows with a 1 on each of `cells` and 0 elsewhere. Cells outside `size` are left out.
///
/// ```
/// use clew_solver::{Coordinate, Size, mask};
///
/// assert_eq!(mask(Size::new(3, 2)?, &[Coordinate::new(2, 0)]), [[0, 0, 1], [0, 0, 0]]);
/// # Ok::<(), clew_solver::SizeError>(())
/// ```
pub fn mask(size: Size, cells: &[Coordinate]) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![0; size.width()]; size.height()];
    for cell in cells.iter().filter(|&&cell| size.contains(cell)) {
        rows[cell.y as usize][cell.x as usize] = 1;
    }
    rows
}

/// Stevens' `findMazePath`: the path that backtracking finds first, or `None` where Java returns
/// `false`. A start or goal on a wall or outside the maze gives no path.
///
/// ```
/// use clew_solver::{Maze, MoveOrder, Puzzle, find_maze_path};
///
/// let room = Puzzle::corner_to_corner(Maze::from_rows(&[[0; 3]; 3])?);
/// let snake = find_maze_path(&room, MoveOrder::LRUD).unwrap();
/// assert_eq!(snake.len(), 9);
/// # Ok::<(), clew_solver::MazeError>(())
/// ```
pub fn find_maze_path(puzzle: &Puzzle, order: MoveOrder) -> Option<Vec<Coordinate>> {
    Algorithm::DepthFirst.find_path(puzzle, order)
}

/// Stevens' `findAllMazePaths`: every simple path, lazily, in the order that backtracking finds
/// them. With no path it is empty, where the handout's list is `[[]]`.
///
/// ```
/// use clew_solver::{Maze, MoveOrder, Puzzle, find_all_maze_paths};
///
/// let room = Puzzle::corner_to_corner(Maze::from_rows(&[[0; 3]; 3])?);
/// assert_eq!(find_all_maze_paths(&room, MoveOrder::LRUD).count(), 12);
///
/// let hall = Puzzle::corner_to_corner(Maze::from_rows(&[[0; 20]; 20])?);
/// assert!(find_all_maze_paths(&hall, MoveOrder::DULR).nth(1000).is_some());
/// # Ok::<(), clew_solver::MazeError>(())
/// ```
pub fn find_all_maze_paths(puzzle: &Puzzle, order: MoveOrder) -> AllPaths {
    AllPaths::new(puzzle, order)
}

/// Stevens' `findMazePathMin`: the first of the shortest paths that [`find_all_maze_paths`] lists,
/// found by breadth-first search without listing the others. `None` where Java returns `[]`.
///
/// ```
/// use clew_solver::{Coordinate, Maze, MoveOrder, Puzzle, find_maze_path_min};
///
/// let room = Puzzle::corner_to_corner(Maze::from_rows(&[[0; 3]; 3])?);
/// let path = find_maze_path_min(&room, MoveOrder::LRUD).unwrap();
/// assert_eq!((path.len(), path[2]), (5, Coordinate::new(2, 0)));
/// # Ok::<(), clew_solver::MazeError>(())
/// ```
pub fn find_maze_path_min(puzzle: &Puzzle, order: MoveOrder) -> Option<Vec<Coordinate>> {
    Algorithm::BreadthFirst.find_path(puzzle, order)
}
