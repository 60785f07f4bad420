//! A scene as shapes and pixels, for the page and for exported pictures alike.

use std::array;
use std::fmt::Write;
use std::ops::Range;

use clew_solver::{Coordinate, Direction, Maze, check};

use super::camera::View;
use super::check::Checked;
use super::scene::{Scene, State};

/// A scene on its maze, cut to some columns and rows.
pub struct Drawing<'a> {
    pub maze: &'a Maze,
    pub scene: &'a dyn Scene,
    pub cells: [Range<i32>; 2],
}

/// The shapes that tell states apart without colour, as SVG path data in which a cell is ten units
/// wide and the origin is the middle of cell (0,0).
#[derive(Debug, Default, PartialEq)]
pub struct Shapes {
    /// The line through the path.
    pub thread: String,
    /// A line from each explored or waiting cell to its parent.
    pub branches: String,
    pub dead_ends: String,
    pub explored: String,
    pub frontier: String,
}

/// A drawing at one pixel for each square block of cells.
#[derive(Debug, PartialEq)]
pub struct Bitmap {
    /// The cells that it covers: whole blocks, so that it does not shimmer as the view slides.
    pub cells: [Range<i32>; 2],
    pub width: usize,
    /// The most telling state in each block, and how much of the block is wall, out of 255.
    pub pixels: Vec<(State, u8)>,
}

impl<'a> Drawing<'a> {
    pub fn whole(maze: &'a Maze, scene: &'a dyn Scene) -> Self {
        let last = maze.size().bottom_right();
        Self { maze, scene, cells: [0..last.x + 1, 0..last.y + 1] }
    }

    #[inline]
    pub fn state(&self, cell: Coordinate) -> State {
        if self.maze.is_open(cell) { self.scene.state(cell) } else { State::Wall }
    }

    pub fn shapes(&self) -> Shapes {
        let mut shapes = Shapes::default();
        // A line can come into view from the cell beyond the edge.
        let [columns, rows] = self.cells.clone().map(|range| range.start - 1..range.end + 1);
        for cell in rows.flat_map(|y| columns.clone().map(move |x| Coordinate::new(x, y))) {
            let state = self.state(cell);
            let line = match state {
                State::Wall | State::Open => continue,
                State::DeadEnd => None,
                State::Explored | State::Frontier => Some(&mut shapes.branches),
                State::Path => Some(&mut shapes.thread),
            };
            if let Some((line, direction)) = line.zip(self.scene.came_by(cell)) {
                draw(line, cell, segment(direction.opposite()));
            }
            match state {
                State::DeadEnd => draw(&mut shapes.dead_ends, cell, DOT),
                State::Explored => draw(&mut shapes.explored, cell, DOT),
                State::Frontier => draw(&mut shapes.frontier, cell, DIAMOND),
                _ => {}
            }
        }
        shapes
    }

    /// Samples only the diagonal of each block, which every row and column of it crosses, so the
    /// cost grows with the pixels far more than with the cells.
    pub fn bitmap(&self, block: i32) -> Bitmap {
        let cells = self
            .cells
            .clone()
            .map(|range| range.start / block * block..(range.end + block - 1) / block * block);
        let [columns, rows] = cells.clone().map(|range| range.step_by(block as usize));
        let last = self.maze.size().bottom_right();
        let mut pixels = Vec::with_capacity(columns.len() * rows.len());
        for y in rows {
            for x in columns.clone() {
                let (mut most, mut walls) = (State::Open, 0);
                for n in 0..block {
                    let state = self.state(Coordinate::new(last.x.min(x + n), last.y.min(y + n)));
                    most = most.max(state);
                    walls += i32::from(state == State::Wall);
                }
                pixels.push((most, (walls * 255 / block) as u8));
            }
        }
        Bitmap { cells, width: columns.len(), pixels }
    }
}

impl Shapes {
    /// Each with the class that styles it, lowest first.
    pub fn layers(self) -> [(&'static str, String); 5] {
        [
            ("branches", self.branches),
            ("explored", self.explored),
            ("frontier", self.frontier),
            ("dead-end", self.dead_ends),
            ("thread", self.thread),
        ]
    }
}

/// The part of a student's answer that is in view: a ring on each cell, bold where the right path
/// lacks it, a line where cells follow one another, and a square on each cell left out.
pub fn answer_shapes(checked: &Checked, view: &View) -> [(&'static str, String); 4] {
    let [mut line, mut right, mut extra, mut missing] = Default::default();
    let cells = checked.verdict.given.cells();
    for n in in_view(cells, view) {
        draw(
            if checked.expected.contains(cells[n]) { &mut right } else { &mut extra },
            cells[n],
            RING,
        );
        let onwards = cells.get(n + 1).and_then(|&next| cells[n].direction_to(next));
        if let (check::Drawing::Path(_), Some(direction)) = (&checked.verdict.given, onwards) {
            draw(&mut line, cells[n], segment(direction));
        }
    }
    in_view(&checked.left_out, view).for_each(|n| draw(&mut missing, checked.left_out[n], SQUARE));
    [
        ("answer-line", line),
        ("answer agreed", right),
        ("answer", extra),
        ("answer left-out", missing),
    ]
}

/// From afar, where single shapes cannot be seen, one in so many stands for them all.
fn in_view(cells: &[Coordinate], view: &View) -> impl Iterator<Item = usize> {
    let near = (0..cells.len()).filter(|&n| view.nearest(cells[n]).distance_to(cells[n]) <= 1);
    near.clone().step_by(1 + near.count() / MOST_RINGS)
}

impl Bitmap {
    /// The pixels in RGBA, given a colour for each of [`State::ALL`].
    pub fn coloured(&self, colours: [[u8; 4]; 6]) -> Vec<[u8; 4]> {
        let [wall, open] = [State::Wall, State::Open].map(|state| colours[state as usize]);
        let blends: [[u8; 4]; 256] = array::from_fn(|walls| {
            array::from_fn(|i| {
                ((wall[i] as usize * walls + open[i] as usize * (255 - walls)) / 255) as u8
            })
        });
        let colour = |&(state, walls): &(State, u8)| match state {
            State::Wall | State::Open => blends[usize::from(walls)],
            _ => colours[state as usize],
        };
        self.pixels.iter().map(colour).collect()
    }
}

/// A stroke of no length, which round caps turn into a dot.
const DOT: &str = "h0";
/// Wide enough to show round the start's and the goal's markers.
const RING: &str = "m-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0";
const SQUARE: &str = "m-3.8-3.8h7.6v7.6h-7.6z";
const MOST_RINGS: usize = 20_000;
const DIAMOND: &str = "m0-2l2 2-2 2-2-2z";

/// A stroke to the middle of the next cell.
fn segment(direction: Direction) -> &'static str {
    match direction {
        Direction::Down => "v10",
        Direction::Up => "v-10",
        Direction::Left => "h-10",
        Direction::Right => "h10",
    }
}

/// Adds `shape`, starting from the middle of `cell`, to SVG path data.
fn draw(data: &mut String, cell: Coordinate, shape: &str) {
    let _ = write!(data, "M{} {}{shape}", cell.x * 10, cell.y * 10);
}
