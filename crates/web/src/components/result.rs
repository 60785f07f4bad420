//! The value that the student's method must return.

use yew::prelude::*;

use super::widgets::{heading, progress, prose, row, scrolling, tag, truth};
use super::{Ui, icons};
use crate::model::Count;
use crate::model::action::{Action, Delivery};
use crate::model::check::Checked;
use crate::model::dialog::Dialog;
use crate::model::solution::{Detour, PAGE, PathList, Returned, Row, Solution};
use crate::model::words::{Excerpt, counted, grouped, sentence};

/// A count of more digits than this is shown in part.
const LONGEST_COUNT: usize = 400;

pub fn result(ui: Ui) -> Html {
    let body = match &ui.model.player.solution {
        Some(Solution::Refused(reason)) => row([
            title(ui, "throws".into(), false),
            value("value thrown", "IllegalArgumentException".into()),
            tag("p", "note", sentence(reason)),
        ]),
        Some(Solution::First(first)) => row([
            returned(ui, first.returned.as_ref()),
            first.detour.as_ref().map(|it| detour(ui, it)).unwrap_or_default(),
        ]),
        Some(Solution::Shortest(shortest)) => returned(ui, shortest.returned.as_ref()),
        Some(Solution::All(all)) => paths(ui, &all.listing, all.collected()),
        Some(Solution::Compare(_) | Solution::Log(_)) => return Html::default(),
        None => {
            let prompt = format!(
                "Press **Solve** to see what `{}` must return.",
                ui.model.problem().method()
            );
            let examples =
                ui.button("open an example", Action::Open(Dialog::Examples)).class("link");
            row([
                awaited(&prompt),
                tag("p", "empty", row(["Or ".into(), examples.view(), ".".into()])),
            ])
        }
    };
    tag("section", "result", body)
}

/// Beside a verdict, the value that the answer was compared with, whatever order the page shows.
pub fn right_answer(ui: Ui) -> Html {
    match ui.model.verdict() {
        Some(Checked { returned: Some(returned), .. }) => tag(
            "section",
            "result",
            row([heading("Right answer", summary(returned)), spelled(returned)]),
        ),
        Some(it) if it.verdict.order != ui.model.problem().order => Html::default(),
        _ => result(ui),
    }
}

fn awaited(message: &str) -> Html {
    row([heading("Result", ""), tag("p", "empty", prose(message))])
}

fn title(ui: Ui, summary: String, can_download: bool) -> Html {
    let deliver = |name: &'static str, delivery| {
        ui.button(name, Action::DeliverResult(delivery)).class("link").view()
    };
    let download = can_download.then(|| deliver("Download", Delivery::Download));
    heading(
        "Result",
        row([summary.into(), deliver("Copy", Delivery::Copy), download.unwrap_or_default()]),
    )
}

fn value(class: &'static str, content: Html) -> Html {
    scrolling("Return value", class, Some("result"), content)
}

fn returned(ui: Ui, returned: Option<&Returned>) -> Html {
    let Some(returned) = returned else { return awaited("Solving…") };
    let is_cut = returned.shown.is_cut;
    let cut =
        is_cut.then(|| tag("p", "note", "This is the beginning. Copy and Download give it all."));
    row([title(ui, summary(returned), is_cut), spelled(returned), cut.unwrap_or_default()])
}

fn summary(returned: &Returned) -> String {
    returned.cells.map_or("no path".into(), |cells| counted(cells, "cell"))
}

fn spelled(Returned { shown, .. }: &Returned) -> Html {
    value(
        if shown.text.starts_with('{') { "value mask" } else { "value" },
        shown.text.as_str().into(),
    )
}

fn detour(ui: Ui, &Detour { shortest, fork, taken, better, step }: &Detour) -> Html {
    let why = format!(
        "The shortest path has {}. At `{fork}` this one tries **{}** before **{}**, and the \
         first success wins. ",
        counted(shortest, "cell"),
        taken.name(),
        better.name()
    );
    let show = ui.button("Show that step", Action::ShowStep(step));
    tag("p", "note", row([prose(&why), show.class("link").view()]))
}

/// The text of the list is the return value and nothing else: the style sheet numbers its rows.
fn paths(ui: Ui, listing: &PathList, collected: Option<u64>) -> Html {
    // Tab stops once in the list, and the arrows move within it.
    let stop = listing.chosen.as_ref().map_or(listing.page * PAGE + 1, |chosen| chosen.number);
    let path = |(number, listed): (usize, &Row)| {
        let opening = if number == 1 { "[" } else { "" };
        let closing = if Some(number) == listing.total { "]" } else { ", " };
        let (shared, own) = listed.shown.text.split_at(listed.shared);
        let is_collected = collected.is_none_or(|collected| number as u64 <= collected);
        let is_chosen = listing.chosen.as_ref().is_some_and(|chosen| chosen.number == number);
        html! {
            <button
                type="button"
                class={is_collected.then_some("collected")}
                data-number={grouped(number)}
                data-cells={counted(listed.cells, "cell")}
                tabindex={if number == stop { "0" } else { "-1" }}
                aria-pressed={truth(is_chosen)}
                onclick={ui.on_click(Action::ChoosePath(number))}
            >
                <span>{opening}{tag("span", "shared", shared)}{own}{closing}</span>
            </button>
        }
    };
    let rows = match listing.total {
        Some(0) => "[[]]".into(),
        _ => (listing.page * PAGE + 1..).zip(listing.rows.iter()).map(path).collect(),
    };
    let summary = collected.map_or("all".into(), grouped) + " collected";
    row([title(ui, summary, true), count(ui), value("value paths", rows), pager(ui, listing)])
}

fn count(ui: Ui) -> Html {
    let toggle = |name: &'static str| ui.button(name, Action::ToggleCount).class("link").view();
    let (digits, content) = match ui.model.count() {
        Some(Count::Exact(digits)) if digits.len() > LONGEST_COUNT => {
            let shown = Excerpt::of(&grouped(&digits), 40).text;
            let copy = ui
                .button("Copy the number", Action::Do(Delivery::Copy.of(digits.clone(), "")))
                .class("link");
            let words =
                format!("**{shown}** paths: a number of {}. ", counted(digits.len(), "digit"));
            (Some(digits), row([prose(&words), copy.view()]))
        }
        Some(Count::Exact(digits)) => {
            let shown = tag("strong", "", counted(&digits, "path"));
            (Some(digits), shown)
        }
        Some(Count::Running(done)) => (
            None,
            row([
                "Counting".into(),
                progress("Counting", Some(done).filter(|&done| done > 0)),
                toggle("Cancel"),
            ]),
        ),
        Some(Count::Unknown(reason)) => {
            (None, (reason + " The list and the replay still work.").into())
        }
        Some(Count::Stopped) | None => (None, toggle("Count the paths")),
    };
    html! { <p class="count" data-testid="path-count" data-count={digits}>{content}</p> }
}

fn pager(ui: Ui, listing: &PathList) -> Html {
    let page = listing.page;
    if page == 0 && !listing.has_next_page() && !listing.is_busy() {
        return Html::default();
    }
    let turn = |name: &'static str, sign, to| ui.button(name, Action::TurnPage(to)).only_icon(sign);
    let range =
        format!("{} to {}", grouped(page * PAGE + 1), grouped(page * PAGE + listing.rows.len()));
    tag(
        "div",
        "pager",
        row([
            turn("Previous page", icons::PREVIOUS, page.saturating_sub(1)).enabled(page > 0).view(),
            if listing.is_busy() { "Listing…".into() } else { range.into() },
            turn("Next page", icons::NEXT, page + 1).enabled(listing.has_next_page()).view(),
        ]),
    )
}
