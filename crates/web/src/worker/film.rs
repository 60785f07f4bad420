//! The replay as an animated GIF.

use std::io::Write;
use std::ops::Range;

use clew_solver::{Coordinate, Problem};
use gif::{Encoder, EncodingError, Frame, Repeat};

use super::Progress;
use crate::model::drawing::Drawing;
use crate::model::picture::{colour, rgba};
use crate::model::scene::{Blank, Scene, State};
use crate::model::solution::{Destination, Effort, Solution};

const LONGEST_SIDE: i32 = 560;
/// A longer trace is filmed at several steps a frame.
const MOST_FRAMES: u64 = 240;

/// The GIF's palette. It begins with the states, in their order.
const INKS: [&str; 13] = [
    "wall", "open", "dead-end", "explored", "frontier", "path", "thread", "dot", "branch",
    "waiting", "probe", "start", "goal",
];
const WHITE: u8 = INKS.len() as u8;
/// After white comes each state again, a shade greyer, for the lines between cells.
const SHADED: u8 = WHITE + 1;

/// Each end's ink, and its letter as rows of five dots.
const ENDS: [(&str, [u8; 7]); 2] = [
    ("goal", [0b01110, 0b10001, 0b10000, 0b10111, 0b10001, 0b10001, 0b01110]),
    ("start", [0b01110, 0b10001, 0b10000, 0b01110, 0b00001, 0b10001, 0b01110]),
];

pub fn film(
    problem: &Problem,
    progress: Progress,
    file: &mut dyn Write,
) -> Result<(), EncodingError> {
    let problem = &Problem { task: problem.task.assigned(), ..problem.clone() };
    let mut solution = Solution::new(problem);
    let mut shown = Still::of(problem, &Blank);
    let inks = INKS.into_iter().map(|name| rgba(colour(problem.course, name)));
    let shades =
        inks.clone().take(State::ALL.len()).map(|ink| ink.map(|light| light - light / 7 + 16));
    let palette: Vec<_> =
        inks.chain([[255; 4]]).chain(shades).flat_map(|[r, g, b, _]| [r, g, b]).collect();
    let mut gif = Encoder::new(file, shown.width as u16, shown.height() as u16, &palette)?;
    gif.set_repeat(Repeat::Infinite)?;
    gif.write_frame(&shown.frame(0..shown.height(), 60))?;

    if let Some(replay) = solution.replay_mut() {
        while !replay.is_ready() {
            replay.work(problem, &mut { Effort::MAX / 2 });
        }
        let steps = replay.last_step();
        let frames = steps.min(MOST_FRAMES);
        for frame in 1..=frames {
            replay.travel(Destination::Step(steps * frame / frames), &mut { Effort::MAX });
            let still = Still::of(problem, replay);
            let hundredths = if frame == frames { 250 } else { (1500 / frames).min(35) as u16 };
            gif.write_frame(&still.frame(still.rows_unlike(&shown), hundredths))?;
            shown = still;
            progress(frame, frames);
        }
    }
    gif.into_inner().map(drop)
}

/// One picture, as indices into the palette.
struct Still {
    width: usize,
    pixels: Vec<u8>,
    /// `cell` pixels stand for `block` cells; at least one of the two is 1.
    cell: i32,
    block: i32,
}

fn ink(name: &str) -> u8 {
    INKS.iter().position(|&ink| ink == name).map_or(WHITE, |index| index as u8)
}

impl Still {
    fn of(problem: &Problem, scene: &dyn Scene) -> Self {
        let drawing = Drawing::whole(&problem.puzzle.maze, scene);
        let longest = drawing.cells[0].end.max(drawing.cells[1].end);
        let (cell, block) =
            ((LONGEST_SIDE / longest).clamp(1, 48), 1 + longest / (2 * LONGEST_SIDE));
        let (bitmap, is_detailed) = (drawing.bitmap(block), cell >= 7);
        let colour = |&(state, walls): &(State, u8)| match state {
            State::Path if !is_detailed => ink("thread"),
            State::Open if walls > 127 => State::Wall as u8,
            state => state as u8,
        };
        let widened = |row: &[(State, u8)]| {
            row.iter().flat_map(|pixel| vec![colour(pixel); cell as usize]).collect::<Vec<_>>()
        };
        let pixels = bitmap
            .pixels
            .chunks(bitmap.width)
            .flat_map(|row| widened(row).repeat(cell as usize))
            .collect();
        let mut still = Self { width: bitmap.width * cell as usize, pixels, cell, block };
        if is_detailed {
            still.draw_grid();
            still.draw_search(&drawing);
        }
        for ((name, letter), at) in
            ENDS.into_iter().zip([problem.puzzle.goal, problem.puzzle.start])
        {
            still.draw_end(at, ink(name), letter);
        }
        still
    }

    fn draw_grid(&mut self) {
        let is_edge = |at: usize| (at + 1).is_multiple_of(self.cell as usize);
        for (n, pixel) in self.pixels.iter_mut().enumerate() {
            *pixel += SHADED * u8::from(is_edge(n % self.width) || is_edge(n / self.width));
        }
    }

    fn draw_search(&mut self, drawing: &Drawing) {
        let cell = self.cell;
        for at in drawing.maze.size().cells() {
            match drawing.state(at) {
                State::DeadEnd => self.disc(at, cell / 10 + 1, ink("dot")),
                State::Explored => self.disc(at, cell / 14 + 1, ink("branch")),
                State::Frontier => {
                    self.paint(at, cell, ink("waiting"), |x, y| x.abs() + y.abs() <= cell / 5)
                }
                State::Path => {
                    let from =
                        drawing.scene.came_by(at).map_or(at, |by| at.neighbour(by.opposite()));
                    let near = |pixel: i32, to: i32| {
                        (to.min(0) - cell / 14..=to.max(0) + cell / 14).contains(&pixel)
                    };
                    let [across, down] = [from.x - at.x, from.y - at.y].map(|cells| cells * cell);
                    self.paint(at, 2 * cell, ink("thread"), |x, y| {
                        near(x, across) && near(y, down)
                    });
                }
                State::Wall | State::Open => {}
            }
        }
        if let Some(head) = drawing.scene.head() {
            self.disc(head, cell * 27 / 100, ink("thread"));
            self.disc(head, cell * 17 / 100, WHITE);
        }
        if let Some(failed) = drawing.scene.failed_call() {
            self.paint(failed, cell / 5, ink("probe"), |x, y| {
                (x.abs() - y.abs()).abs() <= cell / 20
            });
        }
    }

    fn draw_end(&mut self, at: Coordinate, ink: u8, letter: [u8; 7]) {
        let dot = (self.cell / 20).max(1);
        self.disc(at, (self.cell * 3 / 10).max(6), ink);
        self.paint(at, 4 * dot, WHITE, |x, y| {
            let (column, row) =
                ((x + 5 * dot / 2).div_euclid(dot), (y + 7 * dot / 2).div_euclid(dot));
            let dots = letter.get(row as usize).filter(|_| (0..5).contains(&column));
            dots.is_some_and(|dots| dots >> (4 - column) & 1 == 1)
        });
    }

    fn disc(&mut self, at: Coordinate, radius: i32, ink: u8) {
        self.paint(at, radius, ink, |x, y| x * x + y * y <= radius * (radius + 1));
    }

    /// Inks the pixels that `covers` picks, of those within `reach` of the middle of a cell.
    fn paint(&mut self, at: Coordinate, reach: i32, ink: u8, covers: impl Fn(i32, i32) -> bool) {
        let [left, top] = [at.x, at.y]
            .map(|at| i64::from(at / self.block) * i64::from(self.cell) + i64::from(self.cell / 2));
        for (x, y) in (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| (x, y))) {
            let (column, row) = (left + i64::from(x), top + i64::from(y));
            if covers(x, y)
                && (0..self.width as i64).contains(&column)
                && (0..self.height() as i64).contains(&row)
            {
                self.pixels[row as usize * self.width + column as usize] = ink;
            }
        }
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// The band of rows in which it differs from `other`: a frame need hold no more.
    fn rows_unlike(&self, other: &Self) -> Range<usize> {
        let differs = || {
            self.pixels.chunks(self.width).zip(other.pixels.chunks(self.width)).map(|(a, b)| a != b)
        };
        differs().position(|it| it).unwrap_or(0)..differs().rposition(|it| it).unwrap_or(0) + 1
    }

    fn frame(&self, rows: Range<usize>, hundredths: u16) -> Frame<'_> {
        Frame {
            delay: hundredths,
            top: rows.start as u16,
            width: self.width as u16,
            height: rows.len() as u16,
            buffer: self.pixels[rows.start * self.width..rows.end * self.width].into(),
            ..Frame::default()
        }
    }
}
