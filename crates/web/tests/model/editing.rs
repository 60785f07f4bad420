use clew_solver::{Coordinate, Course, End, Size};
use clew_web::model::action::{Action, Effect};
use clew_web::model::dialog::{Choice, Dialog, Field};
use clew_web::model::editor::{Button, Edit, Pointer, Tool};
use clew_web::model::keys::{self, Place};
use clew_web::model::reshape::Reshape;
use expect_test::expect;

use crate::{FOUR_BY_FOUR, Page, room};

#[test]
fn a_leaping_drag_leaves_no_holes_and_is_undone_at_once() {
    let mut page = Page::at(&room(6, 4));
    page.drag(&[(1, 0), (4, 2), (90, 2)]);
    expect![".##... ..##.. ...### ......"].assert_eq(&page.screen());
    page.send(Action::Undo);
    assert_eq!(
        (page.problem(), page.document.can_undo()),
        (Page::at(&room(6, 4)).problem(), false)
    );
    page.send(Action::Redo);
    expect![".##... ..##.. ...### ......"].assert_eq(&page.screen());
}

#[test]
fn a_drag_that_begins_on_a_wall_only_erases() {
    let mut page = Page::at("maze=0000/1010");
    page.drag(&[(0, 1), (3, 1), (0, 1)]);
    assert_eq!(page.screen(), ".... ....");
}

#[test]
fn an_end_is_dragged_even_outside_but_a_click_on_it_toggles_its_cell() {
    let mut page = Page::at(&room(3, 2));
    page.drag(&[(0, 0), (1, 1), (1, -7)]);
    assert_eq!(page.problem().puzzle.start, Coordinate::new(1, -1));
    page.drag(&[(1, -1), (0, 1)]);
    assert_eq!(page.problem().puzzle.start, Coordinate::new(0, 1));
    page.drag(&[(2, 1)]);
    assert_eq!(page.screen(), "... ..#");
    page.send(Action::Edit(Edit::Choose(Tool::Place(End::Start))));
    page.drag(&[(1, 0)]);
    assert_eq!(page.bare_fragment(), "size=3x2&start=1,0&maze=000/001");
}

#[test]
fn under_stevens_a_new_maze_is_carved_from_the_start() {
    let mut page = Page::at("");
    page.send(Action::SetCourse(Course::CS284));
    page.send(Action::Reshape(Reshape::New(Size::new(3, 2).unwrap())));
    page.drag(&[(0, 0), (2, 0), (2, 1)]);
    assert_eq!(page.bare_fragment(), "size=3x2&course=cs284&maze=000/110");
    page.drag(&[(0, 0), (0, 1)]);
    assert_eq!(page.screen(), "... .#.", "and so is a second way out");
    page.drag(&[(0, 0), (1, 0)]);
    assert_eq!(page.problem().puzzle.start, Coordinate::new(1, 0), "but along a corridor it moves");
}

#[test]
fn a_second_finger_takes_back_the_firsts_wall_and_zooms() {
    let mut page = Page::at(&room(20, 20));
    page.pointer(Pointer::Down(1, [-20.0, 0.0], Button::Main, 1000.0));
    page.pointer(Pointer::Down(2, [20.0, 0.0], Button::Main, 1000.0));
    page.pointer(Pointer::Move(2, [60.0, 0.0]));
    page.pointer(Pointer::Up(2));
    page.pointer(Pointer::Up(1));
    assert_eq!((page.view().cell, page.screen().contains('#')), (50.0, false));
    assert!(!page.document.can_undo() && !page.document.can_redo());
}

#[test]
fn a_double_click_from_afar_zooms_in_on_that_cell_and_edits_nothing() {
    let mut page = Page::at(&room(500, 500));
    let at = page.point((400, 120));
    page.drag(&[(400, 120)]);
    assert_eq!(page.view().cell_at(at), Coordinate::new(400, 120));
    page.pointer(Pointer::Down(1, at, Button::Main, 1200.0));
    assert!(!page.view().is_far() && !page.document.can_undo());
    assert!(page.view().cells[0].len() < 25);
}

#[test]
fn an_edit_solves_again_and_stays_at_the_end() {
    let mut page = Page::at(&format!("step=end&{FOUR_BY_FOUR}"));
    assert_eq!(page.screen(), "ooo. ##o. ooo# oo#.");
    page.drag(&[(2, 2)]);
    assert_eq!(page.screen(), "xxxx ##xx ..## ..#.");
}

#[test]
fn resizing_keeps_the_drawing_and_the_ends_inside() {
    let mut page = Page::at("maze=010/001/000");
    page.send(Action::Reshape(Reshape::Resize(Size::new(4, 2).unwrap())));
    assert_eq!(page.bare_fragment(), "size=4x2&goal=2,1&maze=0100/0010");
}

#[test]
fn a_size_past_the_limit_is_refused_in_words() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.send(Action::Open(Dialog::New));
    page.send(Choice::Type(Field::Width, "2049".into()));
    page.send(Choice::Confirm);
    expect!["Width: expected a whole number from 1 to 2,048, found “2049”."]
        .assert_eq(&page.dialogs.objection().unwrap());
    page.send(Choice::Type(Field::Width, " 2,048 ".into()));
    page.send(Choice::Confirm);
    assert_eq!(page.problem().puzzle.maze.size(), Size::new(2048, 4).unwrap());
}

#[test]
fn a_damaged_link_names_its_fault_and_costs_nothing() {
    let mut page = Page::at(FOUR_BY_FOUR);
    let effect = page.send(Action::OpenLink("order=DDLR&maze=00".into()));
    assert!(page.alert().contains("DDLR"), "{}", page.alert());
    assert_eq!(effect, Some(Effect::Shelter(format!("size=4x4&{FOUR_BY_FOUR}"))));
}

#[test]
fn undoing_a_link_brings_back_the_maze_the_rules_and_the_answer() {
    let first = "size=2x2&course=cs284&task=all&answer=true&maze=00/10";
    let mut page = Page::at(first);
    page.send(Action::OpenLink(FOUR_BY_FOUR.into()));
    page.send(Action::Undo);
    assert_eq!(page.fragment(None), first);
}

#[test]
fn clearing_an_answer_is_undone_apart_from_typing_it() {
    let mut page = Page::at(FOUR_BY_FOUR);
    for text in ["n", "nu", "null", ""] {
        page.send(Action::SetAnswer(text.into()));
    }
    page.send(Action::Undo);
    assert!(page.verdict().is_some() && &**page.document.answer() == "null");
    page.send(Action::Undo);
    assert!(page.checked.is_none() && !page.document.can_undo());
}

#[test]
fn the_keyboard_edits_only_from_a_cell() {
    let mut page = Page::at(&room(4, 2));
    for key in ["ArrowRight", "ArrowDown", "ArrowDown", " ", "End", "s"] {
        page.send(keys::action(key, false, false, Place::Cell).unwrap());
    }
    assert_eq!(page.bare_fragment(), "size=4x2&start=3,1&maze=0000/0100");
    assert!(keys::action(" ", false, false, Place::Control).is_none());
    assert!(matches!(keys::action("Z", true, true, Place::Page), Some(Action::Redo)));
    assert!(keys::action("r", true, false, Place::Page).is_none(), "reloading is the browser's");
}
