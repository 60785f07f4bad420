//! The dialogs that ask for a few numbers.

use clew_solver::{End, Generator};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::components::widgets::{alert, row, tag};
use crate::components::{Ui, sheet};
use crate::model::action::{Action, Delivery};
use crate::model::dialog::{Choice, Dialog, Field};

pub fn new(ui: Ui) -> Html {
    let examples = ui.button("open an example", Action::Open(Dialog::Examples)).class("link");
    let note = row(["Up to 2,048 cells a side. Or ".into(), examples.view(), ".".into()]);
    form(ui, row([fields(ui, &[Field::Width, Field::Height]), tag("p", "note", note)]), "Create")
}

pub fn resize(ui: Ui) -> Html {
    simple(ui, &[Field::Width, Field::Height], "Resize", "What you drew stays at the top left.")
}

fn simple(ui: Ui, asked: &[Field], confirm: &'static str, note: &'static str) -> Html {
    form(ui, row([fields(ui, asked), tag("p", "note", note)]), confirm)
}

pub fn ends(ui: Ui) -> Html {
    let note = "x is the column and y the row. Either end may be on a wall or outside the maze.";
    simple(ui, End::BOTH.map(Field::of).as_flattened(), "Move them", note)
}

pub fn paths(ui: Ui, delivery: Delivery) -> Html {
    let confirm = if delivery == Delivery::Copy { "Copy" } else { "Download" };
    simple(
        ui,
        &[Field::Paths],
        confirm,
        "The whole list is too long to hand over. You get this many from its beginning.",
    )
}

pub fn generate(ui: Ui) -> Html {
    let state = &ui.model.dialogs.form;
    let generator =
        |it: Generator| (it.name().into(), it == state.generator, Choice::Generator(it).into());
    let preview = match &state.preview {
        Some(puzzle) => sheet::thumbnail(puzzle, [280.0; 2]),
        None => tag("p", "note", if state.recipe().is_ok() { "Too large to preview." } else { "" }),
    };
    let controls = row([
        ui.select("Generator", &mut Generator::ALL.into_iter().map(generator)),
        fields(ui, &[Field::Width, Field::Height, state.share(), Field::Seed]),
        ui.button("Another seed", Choice::Reroll.into()).view(),
        tag("p", "note", "The same settings give everyone the same maze."),
    ]);
    form(
        ui,
        tag("div", "columns", row([tag("div", "", controls), tag("div", "preview", preview)])),
        "Use this maze",
    )
}

fn fields(ui: Ui, fields: &[Field]) -> Html {
    let input = |&field: &Field| {
        let oninput = ui.on_input(move |text| Choice::Type(field, text).into());
        // A phone's number pad has no minus sign.
        let mode = (!End::BOTH.map(Field::of).as_flattened().contains(&field)).then_some("numeric");
        let value = ui.model.dialogs.form.text(field).to_owned();
        let onfocusin =
            |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
        let input =
            html! { <input inputmode={mode} autocomplete="off" {value} {oninput} {onfocusin} /> };
        tag("label", "", row([field.label().into(), input]))
    };
    tag("div", "fields", fields.iter().map(input).collect::<Html>())
}

fn form(ui: Ui, body: Html, confirm: &'static str) -> Html {
    let objection = ui.model.dialogs.objection();
    let onsubmit = ui.send.reform(|event: SubmitEvent| {
        event.prevent_default();
        Choice::Confirm.into()
    });
    html! {
        <form {onsubmit}>
            {body}
            {objection.as_deref().map(alert).unwrap_or_default()}
            <div class="buttons">
                {ui.button("Cancel", Action::Close).view()}
                <button class="primary" disabled={objection.is_some()}>{confirm}</button>
            </div>
        </form>
    }
}
