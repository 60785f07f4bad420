//! Pasted text, read for the Import dialog.

use clew_formats::import::{self, Found, Role};
use clew_formats::link;
use clew_solver::{Course, Problem, Puzzle};

use crate::model::dialog::{Candidate, Reading, Selection};
use crate::model::packed::Packed;
use crate::model::words::{Excerpt, sentence};

/// The chooser draws its mazes while that is quick. The chosen one is always previewed.
const MOST_THUMBNAILS: usize = 60;
const LARGEST_THUMBNAIL: usize = 100 * 100;

pub fn read(text: &str, selection: &Selection, course: &'static Course) -> Result<Reading, String> {
    if let Some(fragment) = link::find(text) {
        let problem = link::read(fragment).map_err(|error| sentence(&error))?.problem;
        return Ok(Reading {
            maze: Some(Packed::new(&problem)),
            summary: Some(Ok(format!("a link, {}", problem.puzzle.maze.size()))),
            link: Some(fragment.into()),
            ..Reading::default()
        });
    }
    let mut mazes = import::read(text, course).map_err(|error| sentence(&error))?;
    let chosen = selection.maze.min(mazes.len() - 1);
    for &(symbol, role) in &selection.roles {
        mazes[chosen].set_role(symbol, Role::ALL[role]);
    }

    let pack = |puzzle| Packed::new(&Problem::new(puzzle, course));
    let listed = |(index, found): (usize, &Found)| {
        let is_drawn = index < MOST_THUMBNAILS && found.size().area() <= LARGEST_THUMBNAIL;
        Candidate {
            name: if found.name.is_empty() {
                format!("Maze {}", index + 1)
            } else {
                found.name.clone()
            },
            size: found
                .fault()
                .map_or_else(|| found.size().to_string(), |_| "cannot be read".into()),
            thumbnail: is_drawn.then(|| found.puzzle().ok()).flatten().map(pack),
        }
    };
    let found = &mazes[chosen];
    let (puzzle, summary) = match found.puzzle() {
        Ok(puzzle) => (Some(puzzle), Ok(found.summary())),
        Err(error) => (
            found.fault().is_none().then(|| Puzzle::corner_to_corner(found.preview())),
            Err(sentence(&error)),
        ),
    };
    let symbol = |symbol: &import::Symbol| {
        (Excerpt::of(&symbol.text, 24).text, symbol.role.map(|role| role as usize))
    };
    Ok(Reading {
        mazes: mazes.iter().enumerate().map(listed).collect(),
        maze: puzzle.map(pack),
        legend: found.legend().iter().map(symbol).collect(),
        summary: Some(summary),
        expected: found.expected.clone(),
        link: None,
    })
}
