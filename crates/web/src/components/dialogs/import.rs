use clew_formats::import::Role;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::input::read_file;
use crate::components::widgets::{alert, group, row, tag};
use crate::components::{Ui, sheet};
use crate::model::action::Action;
use crate::model::dialog::{Candidate, Choice, Importing};

const HINT: &str = "Paste an array from your code, a whole JUnit file, rows of 0 and 1, a picture \
                    made of # and ., or a Clew link.";

pub fn import(ui: Ui) -> Html {
    let Importing { text, reading, preview, .. } = &ui.model.dialogs.import;
    let text = ui.text_area("maze-text", "Maze text", HINT, text, |text| {
        Choice::ImportText(text.into()).into()
    });
    let preview = match preview.as_ref().map(|problem| &problem.puzzle) {
        Some(puzzle) => row([
            sheet::thumbnail(puzzle, [270.0, 210.0]),
            tag("p", "note", puzzle.maze.size().to_string()),
        ]),
        None => tag("p", "note", "The maze appears here as you type."),
    };
    let error = reading.summary.as_ref().and_then(|summary| summary.as_ref().err());
    let confirm = |name: &'static str, with_answer| {
        ui.button(name, Choice::Import(with_answer).into()).enabled(ui.model.can_import())
    };
    let check = reading
        .expected
        .as_ref()
        .map(|_| confirm("Use it and check its expected answer", true).view());
    let confirm = confirm("Use this maze", false).class("primary").test_id("import-confirm").view();
    row([
        tag("div", "columns", row([tag("div", "", text), tag("div", "preview", preview)])),
        chooser(ui, &reading.mazes),
        legend(ui, &reading.legend),
        error.map(|error| alert(error)).unwrap_or_default(),
        tag("div", "buttons", row([file_picker(ui), check.unwrap_or_default(), confirm])),
    ])
}

fn chooser(ui: Ui, mazes: &[Candidate]) -> Html {
    let option = |(index, maze): (usize, &Candidate)| {
        let picture =
            maze.thumbnail.as_ref().map(|it| sheet::thumbnail(&it.problem().puzzle, [48.0; 2]));
        let detail = row([
            tag("small", "", &*maze.size),
            tag("span", "thumbnail", picture.unwrap_or_default()),
        ]);
        let is_chosen = index == ui.model.dialogs.import.selection.maze;
        ui.button(maze.name.clone(), Choice::Maze(index).into())
            .pressed(is_chosen)
            .detail(detail)
            .view()
    };
    match mazes {
        [] | [_] => Html::default(),
        _ => group(
            "Mazes in this text",
            "cards chooser",
            mazes.iter().enumerate().map(option).collect(),
        ),
    }
}

/// One click swaps wall and open; each symbol's list has every role.
fn legend(ui: Ui, legend: &[(String, Option<usize>)]) -> Html {
    let entry = |(index, (text, known)): (usize, &(String, Option<usize>))| {
        let role = |role: Role| {
            (role.name().into(), *known == Some(role as usize), Choice::Role(index, role).into())
        };
        // An option must do something, and this one has nothing to do.
        let unknown = known.is_none().then(|| ("what?".into(), true, Action::Point(None)));
        let roles = ui.select("Meaning", &mut unknown.into_iter().chain(Role::ALL.map(role)));
        tag(
            "label",
            "",
            row([tag("code", "", if text == " " { "blank" } else { text }), " is ".into(), roles]),
        )
    };
    let turning = |from: Role, to| {
        let index = legend.iter().position(|&(_, role)| role == Some(from as usize))?;
        Some(ui.button("Swap wall and open", Choice::Role(index, to).into()).class("link").view())
    };
    let swap = turning(Role::Open, Role::Wall).or_else(|| turning(Role::Wall, Role::Open));
    tag("div", "roles", legend.iter().enumerate().map(entry).chain(swap).collect::<Html>())
}

fn file_picker(ui: Ui) -> Html {
    let send = ui.send.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            read_file(file.into(), send.reform(Action::Import), send.clone());
        }
        // Otherwise the same file, saved again, could not be chosen twice.
        input.set_value("");
    };
    html! { <label class="file">{"Choose a file…"}<input type="file" {onchange} /></label> }
}
