//! The cells in view, as divs in rows that are drawn again only when they change.

use clew_solver::{Coordinate, Puzzle};
use yew::prelude::*;

use super::widgets::cell_of;
use super::{Ui, sheet};
use crate::model::action::Action;
use crate::model::camera::View;
use crate::model::drawing::Drawing;
use crate::model::editor::Edit;
use crate::model::scene::State;

pub fn grid(ui: Ui, view: &View, drawing: &Drawing) -> Html {
    let (editor, &Puzzle { start, goal, .. }) = (&ui.model.editor, &ui.model.problem().puzzle);
    let (size, [columns, rows]) = (drawing.maze.size(), view.cells.clone());
    let is_labelled = editor.shows_labels && view.has_room_for_labels();
    let row = |y| {
        let states: Vec<_> =
            columns.clone().map(|x| drawing.state(Coordinate::new(x, y))).collect();
        let [start, goal, focus] =
            [start, goal, view.nearest(editor.focus)].map(|cell| (cell.y == y).then_some(cell.x));
        html! { <Row key={y} {y} first={columns.start} {states} {start} {goal} {focus} /> }
    };
    let onfocusin = ui
        .send
        .reform(|event: FocusEvent| Action::Edit(Edit::Focus(cell_of(&event).unwrap_or_default())));
    html! {
        <div
            class={classes!("sheet", is_labelled.then_some("labelled"))}
            style={sheet::place(view, &view.cells)}
            role="grid"
            aria-label={format!("Maze, {size}")}
            aria-colcount={size.width().to_string()}
            aria-rowcount={size.height().to_string()}
            {onfocusin}
        >
            {for rows.map(row)}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    y: i32,
    first: i32,
    states: Vec<State>,
    /// The columns of these three, if they are in this row.
    start: Option<i32>,
    goal: Option<i32>,
    focus: Option<i32>,
}

#[component]
fn Row(row: &RowProps) -> Html {
    let y = AttrValue::from(row.y.to_string());
    let cell = |(x, state): (i32, &State)| {
        let (end, role) = match (row.start == Some(x), row.goal == Some(x)) {
            (true, true) => (Some("both"), ", start and goal"),
            (true, false) => (Some("start"), ", start"),
            (false, true) => (Some("goal"), ", goal"),
            (false, false) => (None, ""),
        };
        html! {
            <div
                key={x}
                role="gridcell"
                data-x={x.to_string()}
                data-y={y.clone()}
                data-state={state.id()}
                data-end={end}
                aria-label={format!("{x}, {y}: {}{role}", state.name())}
                tabindex={if row.focus == Some(x) { "0" } else { "-1" }}
            />
        }
    };
    let cells = (row.first..).zip(&row.states).map(cell);
    html! { <div role="row" aria-rowindex={(row.y + 1).to_string()}>{for cells}</div> }
}
