//! The maze as a file to keep: an SVG, in the page's light colours.

use std::fmt::Write;

use clew_solver::{Coordinate, Course, Problem};

use super::drawing::Drawing;
use super::scene::State;

/// The one place where colours are chosen.
const COLOURS: &str = include_str!("../../../../www/maze-colours.css");
/// Beyond this many cells a side, only the colours are drawn, as on the page.
const MOST_DETAILED: usize = 256;

/// A course's light colour of this name, as `#rrggbb`.
pub fn colour(course: &Course, name: &str) -> &'static str {
    let after = |text: &'static str, mark: &str| Some(text.split_once(mark)?.1);
    let rules = after(COLOURS, &format!("[data-course=\"{}\"]", course.id));
    rules.and_then(|rules| after(rules, &format!("--{name}: "))?.get(..7)).unwrap_or_default()
}

/// The channels of a colour spelled `#rrggbb`.
pub fn rgba(colour: &str) -> [u8; 4] {
    (u32::from_str_radix(colour.trim_start_matches('#'), 16).unwrap_or(0) << 8 | 0xff).to_be_bytes()
}

pub fn svg(problem: &Problem, drawing: &Drawing) -> String {
    let (size, colour) = (drawing.maze.size(), |name| colour(problem.course, name));
    let (width, height, longest) = (size.width(), size.height(), size.width().max(size.height()));
    let (cell, is_detailed) = ((2048 / longest).clamp(2, 48), longest <= MOST_DETAILED);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' viewBox='-5 -5 {} {}' \
         fill='none' stroke-linecap='round' stroke-linejoin='round'>\n",
        width * cell,
        height * cell,
        width * 10,
        height * 10,
    );
    let mut stroke = |data: &str, colour: &str, width: &str, more: &str| {
        let _ = writeln!(svg, "<path stroke='{colour}' stroke-width='{width}' {more}d='{data}'/>");
    };
    for (state, runs) in
        State::ALL.into_iter().zip(runs(drawing)).filter(|(_, runs)| !runs.is_empty())
    {
        let name = if state == State::Path && !is_detailed { "thread" } else { state.id() };
        stroke(&runs, colour(name), "10", "stroke-linecap='butt' shape-rendering='crispEdges' ");
    }
    if is_detailed {
        let across = (0..=height as i32).map(|y| format!("M-5 {}h{}", y * 10 - 5, width * 10));
        let down = (0..=width as i32).map(|x| format!("M{} -5v{}", x * 10 - 5, height * 10));
        stroke(&across.chain(down).collect::<String>(), "#808080", ".2", "opacity='.3' ");
        let shapes = drawing.shapes();
        stroke(&shapes.branches, colour("branch"), ".4", "");
        stroke(&shapes.explored, colour("branch"), "1.3", "");
        stroke(&shapes.frontier, colour("waiting"), ".6", "");
        stroke(&shapes.dead_ends, colour("dot"), "1.7", "");
        stroke(&shapes.thread, colour("thread"), "1.4", "");
        if let Some(Coordinate { x, y }) = drawing.scene.head() {
            let head = format!("M{x}0 {y}0h0");
            stroke(&head, colour("thread"), "5.4", "");
            stroke(&head, "#fff", "3.6", "");
        }
        if let Some(Coordinate { x, y }) = drawing.scene.failed_call() {
            stroke(&format!("M{x}0 {y}0m-2-2l4 4m0-4l-4 4"), colour("probe"), ".8", "");
        }
    }
    let radius = 3.max(longest / 10);
    for (letter, name, Coordinate { x, y }) in
        [("G", "goal", problem.puzzle.goal), ("S", "start", problem.puzzle.start)]
    {
        let _ = writeln!(
            svg,
            "<g transform='translate({x}0 {y}0) scale({radius})'>\
             <circle r='1' fill='{}' stroke='#fff' stroke-width='.12'/>\
             <text y='.38' fill='#fff' font-family='sans-serif' font-size='1.05' \
             font-weight='bold' text-anchor='middle'>{letter}</text></g>",
            colour(name),
        );
    }
    svg + "</svg>\n"
}

/// For each state, one thick stroke along each of its runs of cells.
fn runs(drawing: &Drawing) -> [String; State::ALL.len()] {
    let mut runs = State::ALL.map(|_| String::new());
    let [columns, rows] = drawing.cells.clone();
    for y in rows {
        let states: Vec<_> =
            columns.clone().map(|x| drawing.state(Coordinate::new(x, y))).collect();
        let mut x = -5;
        for run in states.chunk_by(|a, b| a == b) {
            let _ = write!(runs[run[0] as usize], "M{x} {y}0h{}0", run.len());
            x += run.len() as i32 * 10;
        }
    }
    runs
}
