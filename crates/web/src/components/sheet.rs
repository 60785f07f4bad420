//! The layers of any picture of a maze: a canvas, the shapes over it, and markers.

use std::ops::Range;
use std::rc::Rc;

use clew_solver::{Coordinate, Puzzle};
use gloo::events::EventListener;
use gloo::utils::window;
use yew::prelude::*;

use super::widgets::row;
use crate::browser::surface::paint;
use crate::model::camera::{Camera, Pixels, View};
use crate::model::drawing::{Bitmap, Drawing};
use crate::model::scene::{Blank, Scene};

/// How far past the board's edge a cell outside the maze is marked.
const MARGIN: f64 = 15.0;

/// A maze that is only looked at.
pub fn picture(view: &View, puzzle: &Puzzle, scene: &dyn Scene) -> Html {
    let drawing = Drawing { maze: &puzzle.maze, scene, cells: view.cells.clone() };
    html! {
        <div class="board" style={extent(view)} aria-hidden="true">
            <div class="window">{canvas(view, &drawing)}{shapes(view, &drawing)}</div>
            {ends(view, puzzle)}
        </div>
    }
}

pub fn thumbnail(puzzle: &Puzzle, room: Pixels) -> Html {
    picture(&Camera::fitting(room).view(puzzle.maze.size()), puzzle, &Blank)
}

/// The style of a board.
pub fn extent(view: &View) -> String {
    let [width, height] = view.board.map(|side| side as i32);
    format!("--width:{width};--height:{height};--cell:{}px", view.cell as i32)
}

/// The style of a layer that covers these cells.
pub fn place(view: &View, cells: &[Range<i32>; 2]) -> String {
    let edge = |axis, at| (view.middle(axis, at) - view.cell / 2.0).round() as i32;
    let [left, top] = [0, 1].map(|axis| edge(axis, cells[axis].start));
    let [width, height] =
        [edge(0, cells[0].end) - left, edge(1, cells[1].end) - top].map(|side| side.max(1));
    format!("left:{left}px;top:{top}px;width:{width}px;height:{height}px")
}

pub fn canvas(view: &View, drawing: &Drawing) -> Html {
    let bitmap = Rc::new(drawing.bitmap(view.block()));
    let class = match view.cell {
        ..3.0 => "sheet far smooth",
        _ if view.is_far() => "sheet far",
        _ => "sheet",
    };
    html! { <Canvas {class} style={place(view, &bitmap.cells)} {bitmap} /> }
}

/// From afar these would be finer than a pixel, so there the colours must do.
pub fn shapes(view: &View, drawing: &Drawing) -> Html {
    if view.is_far() {
        return Html::default();
    }
    strokes(view, drawing.shapes().layers().into())
}

/// SVG paths in the units of [`Drawing::shapes`], each with its class.
pub fn strokes(view: &View, paths: Vec<(&'static str, String)>) -> Html {
    let [columns, rows] = &view.cells;
    let (x, y) = (columns.start * 10 - 5, rows.start * 10 - 5);
    let style = place(view, &view.cells);
    let area = format!("{x} {y} {} {}", columns.len() * 10, rows.len() * 10);
    html! {
        <svg class="sheet shapes" {style} viewBox={area} aria-hidden="true">
            {for paths.into_iter().map(|(class, d)| html! { <path {class} {d} /> })}
        </svg>
    }
}

pub fn ends(view: &View, puzzle: &Puzzle) -> Html {
    let spot = |cell| (view.nearest(cell), puzzle.maze.size().contains(cell));
    let is_shared = puzzle.start == puzzle.goal
        || (spot(puzzle.start) == spot(puzzle.goal) && !spot(puzzle.goal).1);
    let end = |name, letter: &str, cell| {
        let is_walled = puzzle.maze.is_wall(cell);
        let class =
            classes!("end", name, is_shared.then_some("both"), is_walled.then_some("walled"));
        marker(view, puzzle, class, cell, letter.into())
    };
    row([end("goal", "G", puzzle.goal), end("start", "S", puzzle.start)])
}

/// Something centred on a cell in view, or beside the board for a cell outside the maze.
pub fn marker(
    view: &View,
    puzzle: &Puzzle,
    class: Classes,
    cell: Coordinate,
    content: Html,
) -> Html {
    let is_outside = !puzzle.maze.size().contains(cell);
    let middle = [view.middle(0, cell.x), view.middle(1, cell.y)];
    if !is_outside && (0..2).any(|axis| !(0.0..=view.board[axis]).contains(&middle[axis])) {
        return Html::default();
    }
    // In half pixels, since the middle of a cell of odd size falls between two.
    let [x, y] =
        [0, 1].map(|axis| (2.0 * middle[axis].clamp(-MARGIN, view.board[axis] + MARGIN)) as i32);
    let class = classes!("marker", class, is_outside.then_some("outside"));
    html! { <div {class} style={format!("--x:{x}px;--y:{y}px")} aria-hidden="true">{content}</div> }
}

#[derive(PartialEq, Properties)]
struct CanvasProps {
    bitmap: Rc<Bitmap>,
    class: &'static str,
    style: String,
}

#[component]
fn Canvas(props: &CanvasProps) -> Html {
    let node = use_node_ref();
    let (canvas, bitmap) = (node.clone(), props.bitmap.clone());
    use_effect(move || {
        let repaint = move || drop(canvas.cast().map(|canvas| paint(&canvas, &bitmap)));
        repaint();
        let scheme = window().match_media("screen and (prefers-color-scheme: dark)").ok().flatten();
        let listener =
            scheme.map(|scheme| EventListener::new(&scheme, "change", move |_| repaint()));
        || drop(listener)
    });
    html! { <canvas ref={node} class={props.class} style={props.style.clone()} /> }
}
