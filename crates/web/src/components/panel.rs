//! The side panel.

use clew_solver::Task;
use yew::prelude::*;

use super::widgets::{row, tag};
use super::{Ui, calls, check, compare, result};
use crate::model::action::{Action, Panel};
use crate::model::scene::State;

pub fn panel(ui: Ui) -> Html {
    let (panel, task) = (ui.model.panel, ui.model.problem().task);
    let tab =
        |name: &'static str, it| ui.button(name, Action::ShowPanel(it)).pressed(it == panel).view();
    let tabs = row([tab("Steps", Panel::Steps), tab("Check my answer", Panel::Check)]);
    let body = match (panel, task) {
        (Panel::Check, _) => row([check::panel(ui), result::right_answer(ui)]),
        (Panel::Steps, Task::Compare) => compare::panel(ui),
        (Panel::Steps, Task::Shortest) => {
            row([calls::procedure(ui), calls::queue(ui), result::result(ui)])
        }
        (Panel::Steps, _) => row([calls::procedure(ui), calls::stack(ui), result::result(ui)]),
    };
    html! {
        <section class="panel" aria-label="Steps and result" data-task={task.id()}>
            {tag("div", "tabs", tabs)}
            {tag("div", "sections", body)}
            {legend(ui)}
        </section>
    }
}

fn legend(ui: Ui) -> Html {
    let states: &[State] = match ui.model.problem().task {
        _ if ui.model.shows_verdict() => &[],
        Task::First => &[State::DeadEnd],
        Task::All => &[],
        Task::Shortest | Task::Compare => &[State::Explored, State::Frontier],
    };
    let entry = |class, name| tag("li", "", row([tag("i", class, ""), Html::from(name)]));
    let states = [State::Open, State::Wall, State::Path].iter().chain(states);
    let drawn = check::drawn(ui);
    let left_out =
        drawn.filter(|it| !it.left_out.is_empty()).map(|_| entry("left-out", "Left out"));
    let answer = drawn.map(|_| entry("answer", "Yours")).into_iter().chain(left_out);
    tag(
        "ul",
        "legend",
        states.map(|state| entry(state.id(), state.name())).chain(answer).collect::<Html>(),
    )
}
