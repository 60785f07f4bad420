//! The dialogs that hand over text.

use clew_formats::link::Moment;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::components::Ui;
use crate::components::widgets::{Button, alert, row, tag};
use crate::model::action::{Action, Delivery};
use crate::model::dialog::{Choice, LONGEST_CHAT_LINK};
use crate::model::words::{LONGEST_SHOWN, grouped};

pub fn share(ui: Ui) -> Html {
    let dialogs = &ui.model.dialogs;
    let step = ui.model.moment().map(|moment| {
        let label = match moment {
            Moment::Step(step) => format!("Open at step {}", grouped(step)),
            Moment::End => "Open at the last step".into(),
        };
        ui.checkbox(label, dialogs.shares_step, Choice::ShareStep(!dialogs.shares_step).into())
    });
    let is_long = dialogs.text.len() > LONGEST_CHAT_LINK;
    let note = if is_long {
        format!(
            "At {} characters, this link is too long for most chat apps. Send it as a file \
             instead, to be dropped on Clew.",
            grouped(dialogs.text.len())
        )
    } else if dialogs.text.starts_with('#') {
        "This copy of Clew has no web address. To open the link, paste it into any copy.".into()
    } else {
        "The link holds everything. Nothing is stored on a server.".into()
    };
    let file = is_long
        .then(|| deliver(ui, "Download the file", Delivery::Download, "maze-link.txt").view());
    let copy = deliver(ui, "Copy link", Delivery::Copy, "").class("primary").view();
    row([
        selectable(ui, "Link"),
        step.unwrap_or_default(),
        tag("p", "note", note),
        tag("div", "buttons", row([file.unwrap_or_default(), copy])),
    ])
}

pub fn copy_by_hand(ui: Ui) -> Html {
    row([
        alert("The browser blocked the clipboard. Select the text and copy it, or download it."),
        selectable(ui, "Text to copy"),
        tag("div", "buttons", deliver(ui, "Download", Delivery::Download, "clew.txt").view()),
    ])
}

fn deliver(ui: Ui, label: &'static str, delivery: Delivery, name: &str) -> Button {
    ui.button(label, Action::Do(delivery.of(ui.model.dialogs.text.to_string(), name)))
}

/// Text too long for a box is left out, since a part of it would pass for the whole.
fn selectable(ui: Ui, label: &'static str) -> Html {
    let value = ui.model.dialogs.text.clone();
    let onfocusin =
        |event: FocusEvent| event.target_unchecked_into::<HtmlTextAreaElement>().select();
    html! {
        if value.len() <= LONGEST_SHOWN {
            <textarea class="selectable" aria-label={label} readonly=true {value} {onfocusin} />
        }
    }
}
