//! Five searches side by side, and the 24 move orders.

use clew_solver::{Algorithm, Task};
use yew::prelude::*;

use super::icons::arrows;
use super::widgets::{heading, prose, row, tag};
use super::{Ui, result, sheet};
use crate::model::action::Action;
use crate::model::scene::{Blank, Scene};
use crate::model::solution::{Compare, Group, Lane, Replay, Solution};
use crate::model::words::{counted, grouped};

fn solved(ui: Ui<'_>) -> Option<&Compare> {
    match &ui.model.player.solution {
        Some(Solution::Compare(compare)) if compare.is_ready() => Some(compare),
        _ => None,
    }
}

fn is_asked(ui: Ui) -> bool {
    ui.model.problem().task == Task::Compare
}

/// The title over the maze that is edited, which here is one tile of six.
pub fn caption(ui: Ui) -> Html {
    if is_asked(ui) { heading("Your maze", "edit it here") } else { Html::default() }
}

pub fn lanes(ui: Ui) -> Html {
    let (view, puzzle) = (ui.model.view(), &ui.model.problem().puzzle);
    let lane = |(n, algorithm): (usize, Algorithm)| {
        let lane = solved(ui).map(|compare| &compare.lanes[n]);
        let status = lane.map_or(String::new(), |lane| match lane.cells {
            _ if !lane.has_ended() => grouped(lane.step()) + " explored",
            Some(cells) => format!("path of {}", grouped(cells)),
            None => "no path".into(),
        });
        let picture = sheet::picture(&view, puzzle, lane.map_or(&Blank, |lane| lane as &dyn Scene));
        tag(
            "div",
            "tile lane",
            row([heading(algorithm.name(), status), tag("div", "viewport", picture)]),
        )
    };
    Algorithm::ALL.into_iter().enumerate().filter(|_| is_asked(ui)).map(lane).collect()
}

pub fn panel(ui: Ui) -> Html {
    if matches!(ui.model.player.solution, Some(Solution::Refused(_))) {
        return result::result(ui);
    }
    let Some(compare) = solved(ui) else {
        let empty =
            tag("p", "empty", prose("Press **Solve** to race five searches through this maze."));
        return tag("section", "", row([heading("Searches", ""), empty]));
    };
    let line = |lane: &Lane| {
        let (run, length) = (&lane.run, lane.cells);
        let verdict =
            length.map_or("", |_| if length == compare.shortest() { "Yes" } else { "No" });
        let cells = [
            grouped(run.steps()),
            grouped(run.peak_frontier()),
            length.map_or("none".into(), grouped),
            verdict.into(),
        ];
        tag(
            "tr",
            "",
            row([
                tag("th", "", run.algorithm().name()),
                cells.into_iter().map(|cell| tag("td", "", cell)).collect(),
            ]),
        )
    };
    let titles = ["Search", "Explored", "Peak frontier", "Path", "Shortest"]
        .into_iter()
        .map(|title| tag("th", "", title));
    let table = row([
        tag("thead", "", tag("tr", "", titles.collect::<Html>())),
        tag("tbody", "", compare.lanes.iter().map(line).collect::<Html>()),
    ]);
    let note = "All in cells. The frontier is the open cells that touch explored ones and wait \
                their turn.";
    row([
        tag(
            "section",
            "",
            row([heading("Searches", ""), tag("table", "", table), tag("p", "note", note)]),
        ),
        orders(ui, compare),
    ])
}

fn orders(ui: Ui, compare: &Compare) -> Html {
    let group = |group: &Group| {
        let order = |&order| {
            ui.button(arrows(order), Action::ShowOrder(order))
                .pressed(order == ui.model.problem().order)
                .view()
        };
        let title = group
            .cells
            .map_or("No path".into(), |cells| format!("A path of {}", counted(cells, "cell")));
        tag("li", "", row([tag("p", "", title), group.orders.iter().map(order).collect()]))
    };
    let toggle = |name: &'static str| ui.button(name, Action::CompareOrders);
    let body = match &compare.orders {
        None => row([heading("Move orders", ""), toggle("Try all 24 move orders").view()]),
        Some(orders) => row([
            heading(
                "Move orders",
                row([
                    counted(orders.groups.len(), "result").into(),
                    toggle("Hide").class("link").view(),
                ]),
            ),
            tag("p", "note", "The first path under each order. Choose one to see it."),
            tag("ul", "scroll", orders.groups.iter().map(group).collect::<Html>()),
        ]),
    };
    tag("section", "orders", body)
}
