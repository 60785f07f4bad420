//! Views of the model. They emit actions and decide nothing.
//!
//! Yew pairs unkeyed siblings by position, so a view keeps its number of children fixed: a list is
//! collected and an `Option` unwrapped. Otherwise the grid could be rebuilt under a drag.

mod board;
mod calls;
mod check;
mod compare;
mod dialogs;
mod grid;
mod header;
mod icons;
mod notices;
mod panel;
mod player;
mod result;
mod sheet;
mod tools;
mod widgets;

use yew::prelude::*;

use crate::model::Model;
use crate::model::action::Action;

/// All that a view is given: the model to read, and the way to send an action.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub model: &'a Model,
    pub send: &'a Callback<Action>,
}

pub fn page(ui: Ui) -> Html {
    html! {
        <div class="page" data-course={ui.model.problem().course.id}>
            {header::header(ui)}
            <main>
                {tools::rail(ui)}
                <div class="stage">{board::board(ui)}{compare::lanes(ui)}</div>
                {player::player(ui)}
                {panel::panel(ui)}
            </main>
            {dialogs::dialog(ui)}
            {notices::toasts(ui)}
        </div>
    }
}
