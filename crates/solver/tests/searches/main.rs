//! Holds every search to the handouts' examples and to the literal recursion.

mod count;
mod examples;
mod literal;
mod properties;
mod scale;

use clew_solver::{Coordinate, Maze, Puzzle};

/// The puzzle drawn with `#` for a wall, `S` for the start and `G` for the goal.
fn drawn(picture: &str) -> Puzzle {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let walls = |row: &&str| row.bytes().map(|cell| u8::from(cell == b'#')).collect::<Vec<_>>();
    let maze = Maze::from_rows(&rows.iter().map(walls).collect::<Vec<_>>()).unwrap();
    let find = |letter| {
        let holds = |at: &Coordinate| rows[at.y as usize].as_bytes()[at.x as usize] == letter;
        maze.size().cells().find(holds).unwrap()
    };
    Puzzle { start: find(b'S'), goal: find(b'G'), maze }
}

fn spelled(path: &[Coordinate]) -> String {
    format!("[{}]", path.iter().map(Coordinate::to_string).collect::<Vec<_>>().join(", "))
}
