//! The dialogs that only list things.

use clew_solver::Problem;
use yew::prelude::*;

use crate::components::widgets::{heading, row, tag};
use crate::components::{Ui, sheet};
use crate::model::action::Action;
use crate::model::gallery::{EXAMPLES, Example};
use crate::model::keys::{ANYWHERE, ON_A_CELL, Shortcut};

pub fn examples(ui: Ui) -> Html {
    let example = |(index, example): (usize, &Example)| {
        let Problem { puzzle, course, .. } = example.open().problem;
        let picture = sheet::thumbnail(&puzzle, [84.0; 2]);
        let picture = html! { <span class="thumbnail" data-course={course.id}>{picture}</span> };
        ui.button(example.title, Action::OpenExample(index))
            .detail(row([tag("small", "", example.lesson), picture]))
            .view()
    };
    tag("div", "cards", EXAMPLES.iter().enumerate().map(example).collect::<Html>())
}

pub fn shortcuts() -> Html {
    let shortcut = |shortcut: &Shortcut| {
        let keys: Html = shortcut.keys.iter().map(|&(key, _)| tag("kbd", "", key)).collect();
        tag("li", "spread", row([shortcut.does.into(), tag("span", "", keys)]))
    };
    let column = |title, shortcuts: &[Shortcut], note| {
        let list = tag("ul", "", shortcuts.iter().map(shortcut).collect::<Html>());
        tag("div", "", row([heading(title, ""), list, tag("p", "note", note)]))
    };
    tag(
        "div",
        "columns shortcuts",
        row([
            column("Anywhere", ANYWHERE, "Paste or drop a maze anywhere to import it."),
            column(
                "On a cell",
                ON_A_CELL,
                "A right click toggles a wall with any tool. Pinch, or scroll with Ctrl, to zoom.",
            ),
        ]),
    )
}
