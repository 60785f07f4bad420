//! The maze that is edited: its rulers, its markers and its one set of pointer handlers.

use clew_solver::{Coordinate, Step, StepKind};
use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::icons::{self, icon};
use super::sheet::{self, marker};
use super::widgets::{row, tag};
use super::{Ui, check, compare, grid, tools};
use crate::browser::input::within;
use crate::browser::surface::{Measure, from_middle};
use crate::model::action::Action;
use crate::model::camera::View;
use crate::model::drawing::Drawing;
use crate::model::editor::{Button, Edit, Pointer, Tool};

pub fn board(ui: Ui) -> Html {
    let model = ui.model;
    let (view, puzzle, scene) = (&model.view(), &model.problem().puzzle, model.scene());
    let drawing = Drawing { maze: &puzzle.maze, scene, cells: view.cells.clone() };
    let cells =
        if view.is_far() { sheet::canvas(view, &drawing) } else { grid::grid(ui, view, &drawing) };
    let tool = match model.editor.tool {
        Tool::Place(_) | Tool::RunTo => "pick",
        Tool::Pan => "pan",
        Tool::Wall if view.is_far() => "far",
        Tool::Wall => "wall",
    };
    let mark = |class: &'static str, cell: Option<Coordinate>| {
        cell.map(|cell| marker(view, puzzle, class.into(), cell, Html::default()))
            .unwrap_or_default()
    };
    let board = html! {
        <div
            class="board"
            style={sheet::extent(view)}
            data-tool={tool}
            onpointerdown={on_pointer(ui, press)}
            onpointermove={on_pointer(ui, drag)}
            onpointerup={on_pointer(ui, |it, _| Some(Pointer::Up(it.pointer_id())))}
            onpointercancel={on_pointer(ui, |it, _| Some(Pointer::Cancel(it.pointer_id())))}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
        >
            {ruler(view, 0, scene.head().map(|cell| cell.x))}
            {ruler(view, 1, scene.head().map(|cell| cell.y))}
            <div
                class="window"
                role={view.is_far().then_some("img")}
                tabindex={view.is_far().then_some("0")}
                aria-label={view.is_far().then_some("The maze, from afar. An arrow key zooms in.")}
            >
                {cells}
                {sheet::shapes(view, &drawing)}
                {check::overlay(ui, view)}
            </div>
            {mark("head", scene.head())}
            {scene.call().and_then(|step| call(ui, view, step)).unwrap_or_default()}
            {sheet::ends(view, puzzle)}
            {check::spots(ui, view)}
            {mark("pointed", model.pointed)}
        </div>
    };
    let is_zoomed = model.editor.camera.is_zoomed(puzzle.maze.size());
    let viewport = html! { <Viewport send={ui.send.clone()} {is_zoomed}>{board}</Viewport> };
    tag("div", "tile", row([compare::caption(ui), viewport, tools::zoom(ui)]))
}

fn ruler(view: &View, axis: usize, lit: Option<i32>) -> Html {
    let tick = |at: i32| {
        let style = format!("--at:{}px", view.middle(axis, at) as i32);
        html! { <span class={(Some(at) == lit).then_some("lit")} {style}>{at.to_string()}</span> }
    };
    let class = ["ruler across", "ruler down"][axis];
    html! { <div {class} aria-hidden="true">{for view.ticks(axis).map(tick)}</div> }
}

/// The cell that has just been tried in vain, with a sign of why.
fn call(ui: Ui, view: &View, step: Step) -> Option<Html> {
    let (class, sign) = match step.kind {
        StepKind::Outside | StepKind::Wall => ("call", icons::CROSS),
        StepKind::Visited => ("call visited", icons::AGAIN),
        StepKind::Goal | StepKind::Enter | StepKind::Retreat => return None,
    };
    let attempt = step.direction.map(|direction| tag("i", direction.name(), ""));
    let content = row([icon(sign), attempt.unwrap_or_default()]);
    Some(marker(view, &ui.model.problem().puzzle, class.into(), step.cell, content))
}

fn on_pointer(
    ui: Ui,
    read: fn(&PointerEvent, &Element) -> Option<Pointer>,
) -> Callback<PointerEvent> {
    let send = ui.send.clone();
    Callback::from(move |event: PointerEvent| {
        if let Some(pointer) = within(&event, ".board").and_then(|board| read(&event, &board)) {
            send.emit(Action::Edit(Edit::Pointer(pointer)));
        }
    })
}

fn press(event: &PointerEvent, board: &Element) -> Option<Pointer> {
    let button = *[Button::Main, Button::Middle, Button::Right].get(event.button() as usize)?;
    // The drag then goes on, and ends, wherever the pointer is.
    let _ = board.set_pointer_capture(event.pointer_id());
    Some(Pointer::Down(event.pointer_id(), from_middle(board, event), button, event.time_stamp()))
}

fn drag(event: &PointerEvent, board: &Element) -> Option<Pointer> {
    (event.buttons() != 0).then(|| Pointer::Move(event.pointer_id(), from_middle(board, event)))
}

#[derive(PartialEq, Properties)]
struct ViewportProps {
    send: Callback<Action>,
    is_zoomed: bool,
    children: Html,
}

/// The room that the board has. It reports its size, and turns the wheel into zoom and pan.
#[component]
fn Viewport(props: &ViewportProps) -> Html {
    let node = use_node_ref();
    let (room, send) = (node.clone(), props.send.clone());
    use_effect_with(props.is_zoomed, move |&is_zoomed| {
        let owned = room.cast::<Element>().map(|room| {
            let measure = Measure::new(&room, send.reform(|size| Action::Edit(Edit::Resize(size))));
            // Yew's own wheel listeners are passive, and could not stop the page from zooming.
            let options = EventListenerOptions::enable_prevent_default();
            let wheel =
                EventListener::new_with_options(&room.clone(), "wheel", options, move |event| {
                    if let Some(edit) = turn(event.unchecked_ref(), &room, is_zoomed) {
                        event.prevent_default();
                        send.emit(Action::Edit(edit));
                    }
                });
            (measure, wheel)
        });
        || drop(owned)
    });
    html! { <div class="viewport" ref={node}>{props.children.clone()}</div> }
}

/// A pinch on a touchpad arrives as the wheel with Ctrl.
fn turn(event: &WheelEvent, room: &Element, is_zoomed: bool) -> Option<Edit> {
    let by = [-event.delta_x(), -event.delta_y()];
    if event.ctrl_key() || event.meta_key() {
        Some(Edit::Zoom(
            1.0 + by[1].clamp(-25.0, 33.0) / 100.0,
            from_middle(&room.first_element_child()?, event),
        ))
    } else {
        is_zoomed.then_some(Edit::Pan(by))
    }
}
