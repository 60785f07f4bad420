use yew::prelude::*;

use crate::components::widgets::{group, row, scrolling, tag};
use crate::components::{Ui, sheet};
use crate::model::action::Delivery;
use crate::model::camera::Camera;
use crate::model::dialog::{Choice, Export};
use crate::model::words::Excerpt;

const LONGEST_PREVIEW: usize = 20_000;

pub fn export(ui: Ui) -> Html {
    let (state, puzzle) = (&ui.model.dialogs.export, &ui.model.problem().puzzle);
    let kind = |kind: Export| {
        let class = if matches!(kind, Export::JunitMethod | Export::Svg) { "parted" } else { "" };
        ui.button(kind.name(), Choice::Export(kind).into())
            .class(class)
            .pressed(kind == state.kind)
            .view()
    };
    let subject = |name: &'static str, of_result| {
        ui.button(name, Choice::ExportResult(of_result).into())
            .pressed(of_result == state.of_result)
            .view()
    };
    let subjects = matches!(state.kind, Export::Text(_)).then(|| {
        tag("div", "tasks", row([subject("The maze", false), subject("The result", true)]))
    });
    let shown = state
        .kind
        .is_text()
        .then(|| Excerpt::of(&state.text.as_deref().unwrap_or_default(), LONGEST_PREVIEW));
    let preview = match &shown {
        Some(text) => scrolling("Preview", "value", None, text.text.as_str().into()),
        None => {
            let view = Camera::fitting([280.0; 2]).view(puzzle.maze.size());
            tag("div", "preview", sheet::picture(&view, puzzle, ui.model.scene()))
        }
    };
    let is_cut = shown.as_ref().is_some_and(|text| text.is_cut);
    let cut = if is_cut {
        " The preview is the beginning; Copy and Download give all of it."
    } else {
        ""
    };
    let deliver = |name: &'static str, delivery| {
        ui.button(name, Choice::Deliver(delivery).into())
            .enabled(shown.is_none() || state.text.is_some())
    };
    let copy = (shown.is_some() || state.kind == Export::Svg)
        .then(|| deliver("Copy", Delivery::Copy).view());
    let download =
        deliver(if state.kind == Export::Print { "Print" } else { "Download" }, Delivery::Download);
    let buttons = row([copy.unwrap_or_default(), download.class("primary").view()]);
    let note = tag("p", "note", state.note.clone() + cut);
    tag(
        "div",
        "export",
        row([
            group("Format", "kinds", Export::all().map(kind).collect()),
            tag(
                "div",
                "",
                row([subjects.unwrap_or_default(), preview, note, tag("div", "buttons", buttons)]),
            ),
        ]),
    )
}
