//! What arrives anywhere on the page: keys, pasted text and dropped files.

use clew_formats::import::ImportError;
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, ClipboardEvent, DataTransfer, DragEvent, Element, Event, KeyboardEvent};
use yew::Callback;

use super::effects::alert;
use super::focus;
use crate::model::action::Action;
use crate::model::keys::{self, Place};
use crate::model::words::{LONGEST_SHOWN, sentence};

const TYPING: &str = "textarea, input:not([type=range], [type=checkbox], [type=radio])";

pub fn listen(send: &Callback<Action>) -> [EventListener; 4] {
    let on = |kind, handle: fn(&Event, &Callback<Action>)| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        EventListener::new_with_options(&document(), kind, options, move |event| {
            handle(event, &send)
        })
    };
    [
        on("keydown", press),
        on("paste", paste),
        on("dragover", |event, _| event.prevent_default()),
        on("drop", |event, send| {
            receive(event, event.unchecked_ref::<DragEvent>().data_transfer(), send)
        }),
    ]
}

/// The element that `event` happened in, if it matches `selector`.
pub fn within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

fn press(event: &Event, send: &Callback<Action>) {
    // Filling in a form automatically sends events that have no key.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    let is_in = |selector| within(event, selector).is_some();
    let place = if is_in(".window") {
        Place::Cell
    } else if is_in("button, input, select, summary, [tabindex]") {
        Place::Control
    } else {
        Place::Page
    };
    // Many layouts type [ and ] with AltGr, which reads as Ctrl and Alt, or with Option.
    let command = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
    let key = event.key();
    if is_in(TYPING) || is_in("dialog") || (event.alt_key() && !matches!(&*key, "[" | "]")) {
        return;
    }
    match (within(event, ".menu button, .paths button"), &*key) {
        (Some(item), "ArrowDown") => focus::give(item.next_element_sibling(), true),
        (Some(item), "ArrowUp") => focus::give(item.previous_element_sibling(), true),
        _ => {
            let Some(action) = keys::action(&key, command, event.shift_key(), place) else {
                return;
            };
            send.emit(action);
        }
    }
    // Escape must still close a menu.
    if key != "Escape" {
        event.prevent_default();
    }
}

fn paste(event: &Event, send: &Callback<Action>) {
    receive(event, event.unchecked_ref::<ClipboardEvent>().clipboard_data(), send);
}

/// Text bound for a field is left to the browser, unless it is too long for a text area to lay out
/// without freezing the page.
fn receive(event: &Event, data: Option<DataTransfer>, send: &Callback<Action>) {
    let Some(data) = data else { return };
    let take = match within(event, "[data-testid=answer-text]") {
        Some(_) => send.reform(|text: String| Action::SetAnswer(text.into())),
        None if event.type_() == "paste" => send.reform(Action::Paste),
        None => send.reform(Action::Import),
    };
    // A spreadsheet puts a picture of its cells on the clipboard beside their text.
    let text = data.get_data("text/plain").unwrap_or_default();
    let file = data.files().and_then(|files| files.get(0));
    if let Some(file) = file.filter(|_| text.is_empty() || event.type_() == "drop") {
        read_file(file.into(), take, send.clone());
    } else if text.is_empty() || (within(event, TYPING).is_some() && text.len() <= LONGEST_SHOWN) {
        return;
    } else {
        take.emit(text);
    }
    event.prevent_default();
}

/// Reads a file's text, unless its size alone rules it out.
pub fn read_file(file: Blob, take: Callback<String>, send: Callback<Action>) {
    match ImportError::check_length(file.size() as u64) {
        Ok(()) => read(file, take, send),
        Err(error) => send.emit(alert(&sentence(&error))),
    }
}

pub fn read(file: Blob, take: Callback<String>, send: Callback<Action>) {
    spawn_local(async move {
        match JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()) {
            Some(text) if text.is_empty() => send.emit(alert("That file is empty.")),
            Some(text) => take.emit(text),
            None => send.emit(alert("The browser could not read that file. Is it a folder?")),
        }
    });
}
