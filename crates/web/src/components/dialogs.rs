//! The dialog that is open, if one is.

mod export;
mod forms;
mod import;
mod lists;
mod share;

use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

use super::widgets::{row, tag};
use super::{Ui, icons, notices};
use crate::model::action::Action;
use crate::model::dialog::Dialog;

pub fn dialog(ui: Ui) -> Html {
    let (title, body) = match ui.model.dialogs.open {
        None => ("", Html::default()),
        Some(Dialog::New) => ("New maze", forms::new(ui)),
        Some(Dialog::Resize) => ("Resize", forms::resize(ui)),
        Some(Dialog::Ends) => ("Start and goal", forms::ends(ui)),
        Some(Dialog::Generate) => ("Generate a maze", forms::generate(ui)),
        Some(Dialog::Paths(delivery)) => ("How many paths?", forms::paths(ui, delivery)),
        Some(Dialog::Examples) => ("Examples", lists::examples(ui)),
        Some(Dialog::Shortcuts) => ("Keyboard shortcuts", lists::shortcuts()),
        Some(Dialog::Import) => ("Import a maze", import::import(ui)),
        Some(Dialog::Export) => ("Export", export::export(ui)),
        Some(Dialog::Share) => ("Share this maze", share::share(ui)),
        Some(Dialog::CopyByHand) => ("Copy it by hand", share::copy_by_hand(ui)),
    };
    // The button that closes comes last, so that the focus opens on the first field.
    let content = ui.model.dialogs.open.map(|_| {
        let close = ui.button("Close", Action::Close).only_icon(icons::CROSS).class("close").view();
        row([tag("h2", "", title), body, close, tag("div", "toasts", notices::notice(ui))])
    });
    html! { <Modal {title} send={ui.send.clone()} {content} /> }
}

#[derive(PartialEq, Properties)]
struct ModalProps {
    title: &'static str,
    send: Callback<Action>,
    content: Option<Html>,
}

/// It stays in the page when empty, since only a dialog that is closed gives the focus back.
#[component]
fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    let element = node.clone();
    use_effect_with((props.content.is_some(), props.title), move |&(is_open, _)| {
        if let Some(dialog) = element.cast::<HtmlDialogElement>() {
            dialog.close();
            if is_open {
                let _ = dialog.show_modal();
            }
        }
    });
    let send = props.send.clone();
    // Escape and a press on the backdrop come to the dialog itself; the rest only bubble up to it.
    let oncancel = Callback::from(move |event: Event| {
        if event.target_unchecked_into::<Element>().tag_name() == "DIALOG" {
            send.emit(Action::Close);
        }
    });
    let onpointerdown = oncancel.reform(|event: PointerEvent| event.into());
    html! {
        <dialog ref={node} aria-label={props.title} {oncancel} {onpointerdown}>
            <div key={props.title}>{props.content.clone()}</div>
        </dialog>
    }
}
