//! The clipboard, downloads and printing.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{HtmlAnchorElement, HtmlImageElement, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::Callback;

use super::{address, surface};
use crate::model::action::{Action, Effect, Notice};

pub fn perform(effect: Effect, send: &Callback<Action>) {
    let send = send.clone();
    match effect {
        Effect::Copy(text) => copy(text, send),
        Effect::Download { name, text } => download(&name, Blob::new(&*text)),
        Effect::DownloadPng(svg) => spawn_local(async move {
            if download_png(&svg).await.is_err() {
                send.emit(alert(
                    "This browser could not make the PNG. The SVG is the same picture.",
                ));
            }
        }),
        // A moment later, so that the dialog that asked for it has gone.
        Effect::Print => drop(Timeout::new(50, || drop(window().print())).forget()),
        Effect::RevealMaze => reveal(".stage"),
        Effect::Shelter(link) => address::replace(Some(&link), None),
    }
}

pub fn alert(message: &str) -> Action {
    Action::Notify(Some(Notice::Alert(message.into())))
}

fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

fn copy(text: String, send: Callback<Action>) {
    let clipboard = window().navigator().clipboard();
    // Safari allows it only within the click, and a page served without TLS has no clipboard.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(&text)));
    spawn_local(async move {
        let is_copied = match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        };
        send.emit(if is_copied { Action::Copied } else { Action::CopyRefused(text.into()) });
    });
}

pub fn download(name: &str, contents: Blob) {
    let url = ObjectUrl::from(contents);
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    // Some browsers read the file only once the user has said where to put it.
    Timeout::new(60_000, move || drop(url)).forget();
}

async fn download_png(svg: &str) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(svg, Some("image/svg+xml")));
    let image = HtmlImageElement::new()?;
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let canvas = document().create_element("canvas")?.unchecked_into();
    let context = surface::sized(&canvas, image.width(), image.height())?;
    context.draw_image_with_html_image_element(&image, 0.0, 0.0)?;
    let png = js_sys::Promise::new(&mut |resolve, _| drop(canvas.to_blob(&resolve)));
    download("maze.png", JsFuture::from(png).await?.dyn_into::<web_sys::Blob>()?.into());
    Ok(())
}
