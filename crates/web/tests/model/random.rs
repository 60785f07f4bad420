//! A user who does anything, in any order.

use clew_formats::link;
use clew_solver::{Coordinate, Course, Direction, End, Generator, MoveOrder, Size, StepKind, Task};
use clew_web::model::action::{Action, Delivery, Panel};
use clew_web::model::dialog::{Choice, Dialog, Export, Field};
use clew_web::model::drawing::Drawing;
use clew_web::model::editor::{Button, Edit, Pointer, Tool};
use clew_web::model::player::{Control, Speed};
use clew_web::model::reshape::Reshape;
use clew_web::model::solution::Destination;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::{FOUR_BY_FOUR, Page};

const TEXTS: [&str; 9] = [
    "",
    "null",
    "010\n000",
    "{{0, 7}, {0",
    "[(0,0), (1,0), (9,9)]",
    "(0,0)\n(1,0)\n(0,0)\n(1,0)\n(-1,0)",
    "task=all&step=end&start=-2147483648,2147483647&maze=000/000",
    "course=cs284&step=18446744073709551615&goal=2147483647,0&maze=0",
    "<b>7</b>",
];

fn edits() -> impl Strategy<Value = Edit> {
    let (at, id) = ([-300.0..300.0, -300.0..300.0], 0..2);
    let tool = select(vec![
        Tool::Wall,
        Tool::Place(End::Start),
        Tool::Place(End::Goal),
        Tool::Pan,
        Tool::RunTo,
    ]);
    let button = select(vec![Button::Main, Button::Main, Button::Middle, Button::Right]);
    prop_oneof![
        3 => (id.clone(), at.clone(), button)
            .prop_map(|(id, at, button)| Edit::Pointer(Pointer::Down(id, at, button, 1000.0))),
        3 => (id.clone(), at.clone()).prop_map(|(id, at)| Edit::Pointer(Pointer::Move(id, at))),
        4 => id.prop_map(|id| Edit::Pointer(Pointer::Up(id))),
        1 => tool.clone().prop_map(Edit::Choose),
        1 => tool.prop_map(Edit::AtFocus),
        1 => (select(&Direction::ALL[..]), 0..9).prop_map(|(to, cells)| Edit::MoveFocus(to, cells)),
        1 => (0.1..9.0, at.clone()).prop_map(|(factor, at)| Edit::Zoom(factor, at)),
        1 => at.clone().prop_map(Edit::Pan),
        1 => at.prop_map(Edit::Resize),
    ]
}

fn plain_actions() -> Vec<Action> {
    use Control::*;
    let destinations = [Destination::End, Destination::Step(9), Destination::Next(StepKind::Goal)];
    let controls = [Play, Reset, Forward, Back, Over, Out, Cancel, SetSpeed(Speed::Fastest)];
    let dialogs = [
        Dialog::New,
        Dialog::Resize,
        Dialog::Ends,
        Dialog::Generate,
        Dialog::Import,
        Dialog::Share,
    ];
    let choices = [
        Choice::Confirm,
        Choice::Import(true),
        Choice::ExportResult(true),
        Choice::Deliver(Delivery::Copy),
    ];
    let sizes = [(1, 1), (5, 3), (90, 2)].map(|(width, height)| Size::new(width, height).unwrap());
    let mut actions =
        vec![Action::Undo, Action::Undo, Action::Redo, Action::Close, Action::Tick(700.0)];
    actions.extend([
        Action::CompareOrders,
        Action::TurnPage(1),
        Action::ChoosePath(2),
        Action::ShowParting,
    ]);
    actions
        .extend([Action::ShowOrder(MoveOrder::LRUD), Action::Point(Some(Coordinate::new(1, 1)))]);
    actions.extend(controls.into_iter().chain(destinations.map(Go)).map(Action::Control));
    actions.extend(dialogs.map(Action::Open).into_iter().chain(choices.map(Action::Choose)));
    actions.extend([Export::Svg, Export::Text(0)].map(|it| Choice::Export(it).into()));
    actions.extend([
        Choice::Generator(Generator::Wilson).into(),
        Choice::Type(Field::StartX, "-4".into()).into(),
    ]);
    actions.extend(
        sizes
            .into_iter()
            .flat_map(|it| [Reshape::New(it), Reshape::Resize(it)])
            .map(Action::Reshape),
    );
    actions.extend([Reshape::Fill, Reshape::Invert].map(Action::Reshape));
    actions.extend(
        Task::ALL.map(Action::SetTask).into_iter().chain(Course::ALL.map(Action::SetCourse)),
    );
    actions.extend([Panel::Steps, Panel::Check].map(Action::ShowPanel));
    for text in TEXTS {
        actions.extend([
            Action::Paste(text.into()),
            Action::OpenLink(text.into()),
            Action::SetAnswer(text.into()),
        ]);
    }
    actions
}

fn actions() -> impl Strategy<Value = Action> {
    prop_oneof![edits().prop_map(Action::Edit), select(plain_actions())]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(284),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn nothing_panics_or_goes_stale_and_undoing_it_all_restores_the_first_document(
        actions in prop::collection::vec(actions(), 60),
    ) {
        let mut page = Page::at(FOUR_BY_FOUR);
        let first = page.problem().clone();
        for action in actions {
            page.send(action);
            let (view, maze) = (page.view(), &page.problem().puzzle.maze);
            let drawing = Drawing { maze, scene: page.scene(), cells: view.cells.clone() };
            prop_assert!(!drawing.bitmap(view.block()).pixels.is_empty());
            prop_assert!(!page.sentence().is_empty());
            drawing.shapes();
            prop_assert_eq!(&link::read(&page.fragment(page.moment()))?.problem, page.problem());
        }
        // What the screen shows is what its link opens.
        page.send(Action::ShowPanel(Panel::Steps));
        page.control(Control::Cancel);
        page.go(Destination::Step(7));
        let reopened = Page::at(&link::write(page.problem(), page.moment(), None));
        prop_assert_eq!(page.screen(), reopened.screen());

        for _ in 0..200 {
            page.send(Action::Undo);
        }
        page.send(Action::SetTask(first.task));
        prop_assert_eq!(page.problem(), &first);
    }
}
