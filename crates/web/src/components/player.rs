//! The bar under the maze: the step in words, and the controls that move through the replay.

use clew_solver::StepKind;
use yew::prelude::*;

use super::widgets::{Button, progress, prose, row, tag};
use super::{Ui, icons};
use crate::model::action::Action;
use crate::model::editor::{Edit, Tool};
use crate::model::player::{Control, Speed};
use crate::model::solution::{Destination, Replay, Solution};
use crate::model::words::{counted, grouped};

pub fn player(ui: Ui) -> Html {
    let player = &ui.model.player;
    let control = |name: &'static str, control| ui.button(name, Action::Control(control));
    let can_step = !matches!(player.solution, Some(Solution::Refused(_)));
    let (name, sign) = match player.solution {
        None => ("Solve", icons::PLAY),
        _ if player.is_playing => ("Pause", icons::PAUSE),
        _ => ("Play", icons::PLAY),
    };
    let speed = |speed| {
        let name = match speed {
            Speed::Auto => "Auto speed".into(),
            Speed::PerSecond(rate) => counted(rate, "step") + "/s",
            Speed::Fastest => "Fastest".into(),
        };
        (name, speed == player.speed, Action::Control(Control::SetSpeed(speed)))
    };
    let controls = row([
        control(name, Control::Play).icon(sign).class("primary").enabled(can_step).view(),
        control("Step back", Control::Back)
            .only_icon(icons::BACK)
            .enabled(player.replay().is_some())
            .view(),
        control("Step forward", Control::Forward)
            .only_icon(icons::FORWARD)
            .enabled(can_step)
            .view(),
        Button::named("Jump")
            .icon(icons::JUMP)
            .class("jump")
            .enabled(can_step)
            .menu("jump", jumps(ui)),
        player.replay().map_or_else(|| tag("div", "timeline empty", ""), |it| timeline(ui, it)),
        long_jump(ui),
        ui.select("Speed", &mut Speed::ALL.into_iter().map(speed)),
        control("Reset", Control::Reset).enabled(player.solution.is_some()).view(),
    ]);
    // Read aloud step by step, but not at the pace of playback.
    let live = if player.is_playing { "off" } else { "polite" };
    let sentence = prose(&ui.model.sentence());
    html! {
        <section class="player" aria-label="Replay">
            <p class="sentence" aria-live={live} aria-atomic="true">{sentence}</p>
            {controls}
        </section>
    }
}

fn jumps(ui: Ui) -> Vec<Button> {
    let jump =
        |name: &'static str, key, action| ui.button(name, action).detail(tag("kbd", "", key));
    let go = |destination| Action::Control(Control::Go(destination));
    let mut jumps = match ui.model.recursion_unmarks() {
        None => vec![],
        Some(unmarks) => vec![
            jump("Step over this call", "O", Action::Control(Control::Over)),
            jump("Step out", "U", Action::Control(Control::Out)),
            jump(
                if unmarks { "Next retreat" } else { "Next dead end" },
                "D",
                go(Destination::Next(StepKind::Retreat)),
            ),
        ],
    };
    if ui.model.recursion_unmarks() == Some(true) {
        jumps.push(jump("Next path found", "N", go(Destination::Next(StepKind::Goal))));
    }
    jumps.extend([
        jump("Run to a cell…", "Enter", Action::Edit(Edit::Choose(Tool::RunTo))),
        jump("First step", "[", go(Destination::Step(0))).class("parted"),
        jump("Last step", "]", go(Destination::End)),
    ]);
    jumps
}

fn timeline(ui: Ui, replay: &dyn Replay) -> Html {
    let last = replay.last_step();
    let step = replay.step().unwrap_or(last);
    // The handle stays where it was dropped while a long jump catches up with it.
    let handle = match ui.model.player.destination {
        Some(Destination::Step(target)) => target.min(last),
        _ => step,
    };
    let more = if replay.is_whole() { "" } else { "+" };
    let counter = replay
        .step()
        .map_or("End".into(), |step| format!("{} / {}{more}", grouped(step), grouped(last)));
    let outline = AttrValue::from(replay.plot().outline());
    let plot = |class| {
        html! {
            <svg {class} viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
                <path d={outline.clone()} />
            </svg>
        }
    };
    let seek =
        |step: String| Action::Control(Control::Go(Destination::Step(step.parse().unwrap_or(0))));
    let widest = format!("min-width:{}ch", 2 * grouped(last).len() + 3);
    let style = format!("--played:{}", u128::from(step) * 1000 / u128::from(last.max(1)));
    html! {
        <>
            <div class="timeline" {style}>
                {plot("ahead")}
                {plot("played")}
                <input
                    type="range"
                    data-testid="timeline"
                    aria-label="Step"
                    min="0"
                    max={last.to_string()}
                    value={handle.to_string()}
                    oninput={ui.on_input(seek)}
                />
            </div>
            <span class="counter" style={widest}>{counter}</span>
        </>
    }
}

fn long_jump(ui: Ui) -> Html {
    let player = &ui.model.player;
    let Some(destination) =
        player.destination.filter(|_| !player.is_playing && !player.is_solving())
    else {
        return Html::default();
    };
    let done = match (destination, player.replay().and_then(Replay::step)) {
        (Destination::Step(target), Some(step)) => {
            Some((step.min(target) as f64 / step.max(target) as f64 * 1000.0) as u32)
        }
        _ => None,
    };
    let cancel = ui.button("Cancel", Action::Control(Control::Cancel)).class("link").view();
    tag("div", "long-jump", row([progress("Seeking", done), cancel]))
}
