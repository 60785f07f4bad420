//! Messages that float over the page.

use yew::prelude::*;

use super::widgets::{alert, progress, row, tag};
use super::{Ui, icons};
use crate::model::action::{Action, Notice};
use crate::model::job::Errand;

/// A dialog makes the page inert, so while one is open it shows the notice itself.
pub fn toasts(ui: Ui) -> Html {
    let errand = ui.model.errand.map(|(errand, done)| {
        let doing = if errand == Errand::Film { "Filming the replay" } else { "Listing the paths" };
        let cancel = ui.button("Cancel", Action::CancelErrand).class("link").view();
        tag("div", "toast", row([doing.into(), progress(doing, Some(done)), cancel]))
    });
    let notice = ui.model.dialogs.open.is_none().then(|| notice(ui));
    let toasts = row([notice.unwrap_or_default(), errand.unwrap_or_default()]);
    html! { <aside class="toasts" aria-label="Messages">{toasts}</aside> }
}

pub fn notice(ui: Ui) -> Html {
    let (status, failure) = match &ui.model.notice {
        Some(Notice::Status(message)) => {
            // A new key restarts the fade.
            (
                html! { <p key={ui.model.notices} class="toast fading">{message}</p> },
                Html::default(),
            )
        }
        Some(Notice::Alert(message)) => {
            let dismiss = ui.button("Dismiss", Action::Notify(None)).only_icon(icons::CROSS).view();
            (Html::default(), tag("div", "toast failure", row([alert(message), dismiss])))
        }
        None => Default::default(),
    };
    html! { <><div role="status">{status}</div>{failure}</> }
}
