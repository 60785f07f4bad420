//! "Check my answer": the panel, and the student's answer drawn over the maze.

use clew_formats::answer;
use clew_solver::check::Finding;
use yew::prelude::*;

use super::icons::{self, arrows, icon};
use super::widgets::{alert, heading, prose, row, tag};
use super::{Ui, sheet};
use crate::model::action::{Action, Effect};
use crate::model::camera::View;
use crate::model::check::Checked;
use crate::model::dialog::{Choice, Export};
use crate::model::drawing::answer_shapes;
use crate::model::words::grouped;

pub fn panel(ui: Ui) -> Html {
    let (model, answer) = (ui.model, ui.model.document.answer());
    let clear =
        ui.button("Clear", Action::SetAnswer("".into())).class("link").enabled(!answer.is_empty());
    let hint =
        "Paste what your method returned, the exception that it threw, or a log of its calls.";
    let outcome = match &model.checked {
        None => Html::default(),
        Some(Err(message)) => alert(message),
        Some(Ok(checked)) => verdict(ui, checked),
    };
    let set = |text: &str| Action::SetAnswer(text.into());
    let unlinked = "An answer of over 1 MiB is left out of links, and is gone after a reload.";
    html! {
        <section class="check">
            {heading("Your answer", clear.view())}
            {ui.text_area("answer-text", "Your answer", hint, answer, set)}
            if !model.is_answer_linked() { {tag("p", "note", unlinked)} }
            <div aria-live="polite">{outcome}</div>
            <details open={model.checked.is_none()}>
                <summary>{"How to get it from your code"}</summary>
                {ways_to_get_it(ui)}
            </details>
        </section>
    }
}

fn ways_to_get_it(ui: Ui) -> Html {
    let export = Choice::Export(Export::JunitMethod).into();
    let junit = ui.button("Or export this maze as a JUnit test", export).class("link");
    let junit = ui.model.problem().course.returns_mask.then(|| junit.view());
    row([
        java(ui, "Print the result:", &answer::print_line(ui.model.problem())),
        java(ui, "Or log each call, first thing in your method:", answer::LOG_LINE),
        junit.unwrap_or_default(),
    ])
}

fn java(ui: Ui, purpose: &'static str, line: &str) -> Html {
    let copy = ui.button("Copy", Action::Do(Effect::Copy(line.into()))).class("link").view();
    row([tag("p", "note spread", row([purpose.into(), copy])), tag("pre", "value", line)])
}

fn verdict(ui: Ui, Checked { verdict, log, .. }: &Checked) -> Html {
    let (id, sign, title) = match verdict.is_correct() {
        true => ("correct", icons::TICK, "Correct"),
        false => ("wrong", icons::CROSS, "Not right yet"),
    };
    let (course, method) = (ui.model.problem().course.name, ui.model.problem().method());
    let praise = format!("{course} would accept this from `{method}`.");
    let other_order = format!(
        "Compared with the order {}, not the one chosen at the top.",
        arrows(verdict.order)
    );
    let causes: Vec<_> = verdict.findings.iter().map(|finding| finding.cause.id()).collect();
    let finding = |(n, finding): (usize, &Finding)| {
        tag("p", if n == 0 { "" } else { "note" }, &*finding.sentence)
    };
    let differing = log.as_ref().and_then(|log| log.differs_at).map(|index| {
        let go = Action::ShowStep(index as u64 + 1);
        ui.button(format!("Go to your call {}", grouped(index + 1)), go).view()
    });
    let parting = verdict.step.map(|step| {
        ui.button(format!("Go to step {}, where they part", grouped(step)), Action::ShowParting)
            .view()
    });
    html! {
        <div class="verdict" data-testid="verdict" data-verdict={id} data-cause={causes.join(" ")}>
            {tag("h3", "", row([icon(sign), title.into()]))}
            if verdict.is_correct() { {tag("p", "", prose(&praise))} }
            <>{for verdict.findings.iter().enumerate().map(finding)}</>
            if verdict.order != ui.model.problem().order { {tag("p", "note", other_order)} }
            {tag("div", "buttons", differing.into_iter().chain(parting).collect::<Html>())}
        </div>
    }
}

/// The verdict on a wrong answer that has cells to draw.
pub fn drawn(ui: Ui<'_>) -> Option<&Checked> {
    ui.model.verdict().filter(|it| !it.verdict.is_correct() && !it.verdict.given.cells().is_empty())
}

pub fn overlay(ui: Ui, view: &View) -> Html {
    drawn(ui).map(|it| sheet::strokes(view, answer_shapes(it, view).into())).unwrap_or_default()
}

/// The cells that the verdict speaks of.
pub fn spots(ui: Ui, view: &View) -> Html {
    let spots = ui
        .model
        .verdict()
        .filter(|_| ui.model.shows_verdict())
        .into_iter()
        .flat_map(|it| &it.verdict.spots);
    spots
        .map(|&cell| {
            sheet::marker(view, &ui.model.problem().puzzle, "spot".into(), cell, Html::default())
        })
        .collect()
}
