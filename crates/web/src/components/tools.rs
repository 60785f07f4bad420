use clew_solver::{End, Task};
use yew::prelude::*;

use super::widgets::{Button, group, row, tag};
use super::{Ui, icons};
use crate::model::action::Action;
use crate::model::dialog::Dialog;
use crate::model::editor::{Edit, Tool};
use crate::model::keys::{ZOOM_IN, ZOOM_OUT};
use crate::model::reshape::Reshape;

pub fn rail(ui: Ui) -> Html {
    let (document, editor) = (&ui.model.document, &ui.model.editor);
    let open = |name: &'static str, dialog| ui.button(name, Action::Open(dialog));
    let reshape = |name: &'static str, reshape| ui.button(name, Action::Reshape(reshape));
    let labels = if editor.shows_labels { "Hide coordinates" } else { "Show coordinates" };
    let more = vec![
        open("Examples…", Dialog::Examples),
        open("Resize…", Dialog::Resize).class("parted"),
        open("Type the start and goal…", Dialog::Ends),
        reshape("Clear all walls", Reshape::Clear),
        reshape("Fill with walls", Reshape::Fill),
        reshape("Invert", Reshape::Invert),
        ui.button(labels, Action::Edit(Edit::ToggleLabels)).class("parted"),
        ui.button("Zoom in", ZOOM_IN),
        open("Keyboard shortcuts", Dialog::Shortcuts).detail(tag("kbd", "", "?")),
    ];
    let buttons = [
        tool(ui, "Wall", Tool::Wall).icon(icons::WALL).view(),
        tool(ui, "Start", Tool::Place(End::Start)).icon(icons::START).view(),
        tool(ui, "Goal", Tool::Place(End::Goal)).icon(icons::GOAL).view(),
        open("New", Dialog::New).icon(icons::PLUS).class("parted").view(),
        open("Generate", Dialog::Generate).icon(icons::DIE).view(),
        Button::named("More").icon(icons::MORE).menu("more", more),
        ui.button("Undo", Action::Undo)
            .icon(icons::UNDO)
            .class("parted")
            .enabled(document.can_undo())
            .view(),
        ui.button("Redo", Action::Redo).icon(icons::REDO).enabled(document.can_redo()).view(),
    ];
    group("Editing", "rail", row(buttons))
}

/// Only a maze that is zoomed, or too fine to see well, has these.
pub fn zoom(ui: Ui) -> Html {
    let is_zoomed = ui.model.editor.camera.is_zoomed(ui.model.problem().puzzle.maze.size());
    let is_hard_to_see = ui.model.view().is_fine() && ui.model.problem().task != Task::Compare;
    if !is_zoomed && !is_hard_to_see {
        return Html::default();
    }
    let is_panning = ui.model.editor.tool == Tool::Pan;
    let pan = Action::Edit(Edit::Choose(if is_panning { Tool::Wall } else { Tool::Pan }));
    let buttons = [
        ui.button("Zoom in", ZOOM_IN).only_icon(icons::PLUS),
        ui.button("Zoom out", ZOOM_OUT).only_icon(icons::MINUS).enabled(is_zoomed),
        ui.button("Fit", Action::Edit(Edit::Fit)).only_icon(icons::FIT).enabled(is_zoomed),
        ui.button("Pan", pan).only_icon(icons::PAN).pressed(is_panning).enabled(is_zoomed),
    ];
    group("View", "zoom", row(buttons.map(Button::view)))
}

fn tool(ui: Ui, name: &'static str, tool: Tool) -> Button {
    ui.button(name, Action::Edit(Edit::Choose(tool))).pressed(ui.model.editor.tool == tool)
}
