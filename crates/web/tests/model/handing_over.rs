//! What comes in as text, and what goes out as text and files.

use clew_formats::import::{MAX_BYTES, Role};
use clew_solver::{Course, MoveOrder};
use clew_web::model::action::{Action, Delivery, Effect, Panel};
use clew_web::model::dialog::{Choice, Dialog, Export, Field};
use clew_web::model::job::Report;
use clew_web::model::picture::colour;
use clew_web::model::scene::State;
use expect_test::expect;

use crate::{FOUR_BY_FOUR, Page, room};

fn copied(link: &str) -> String {
    match Page::at(&format!("step=0&{link}")).send(Action::DeliverResult(Delivery::Copy)) {
        Some(Effect::Copy(text)) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn results_are_copied_as_the_handouts_spell_them() {
    assert_eq!(copied("maze=00/10"), "{1, 1},\n{0, 1}");
    assert_eq!(copied("maze=01/10"), "null");
    assert_eq!(copied("maze=10/00"), "IllegalArgumentException");
    assert_eq!(copied("course=cs284&maze=10/00"), "false");
    assert_eq!(copied("task=shortest&maze=01/10"), "[]");
    assert_eq!(copied("task=all&maze=01/10"), "[[]]");
    assert_eq!(copied("task=all&maze=00/00"), "[[(0,0), (0,1), (1,1)], [(0,0), (1,0), (1,1)]]");
    assert_eq!(copied(&room(300, 300)).len(), 300 * 902 - 2, "all of one that is shown in part");
}

#[test]
fn a_sane_list_is_downloaded_whole_and_an_endless_one_asks_how_many() {
    let paths = |page: &Page| page.file.iter().filter(|&&byte| byte == b'[').count() - 1;
    let mut page = Page::at(&format!("task=all&step=0&{}", room(5, 5)));
    page.send(Action::DeliverResult(Delivery::Download));
    assert_eq!(paths(&page), 8512);

    let mut page = Page::at(&format!("task=all&step=0&{}", room(9, 9)));
    page.send(Action::DeliverResult(Delivery::Download));
    page.send(Choice::Type(Field::Paths, "70".into()));
    page.send(Choice::Confirm);
    assert_eq!((paths(&page), page.errand), (70, None));
}

#[test]
fn a_plain_paste_is_imported_at_once_and_can_be_undone() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.send(Action::Paste("int[][] m = {{0, 1}, {0, 0}};".into()));
    assert_eq!((page.screen(), page.dialogs.open), (".# ..".into(), None));
    page.send(Action::Undo);
    assert_eq!(page.problem(), Page::at(FOUR_BY_FOUR).problem());
    page.send(Action::Paste("https://example.org/#step=end&maze=001/100".into()));
    assert_eq!(page.screen(), "oo# #oo");
}

#[test]
fn a_paste_with_a_question_or_a_fault_keeps_the_maze_and_the_text() {
    let mut page = Page::at(FOUR_BY_FOUR);
    for text in ["001\n01\n000".into(), "0".repeat(MAX_BYTES + 1), "007\n010".into()] {
        page.send(Action::Close);
        page.send(Action::Paste(text.clone()));
        page.send(Choice::Import(false));
        assert!(*page.dialogs.import.text == text && page.dialogs.open == Some(Dialog::Import));
        assert!(!page.can_import() && !page.document.can_undo());
    }
    page.send(Choice::Role(1, Role::Goal));
    page.send(Choice::Import(false));
    assert_eq!(page.bare_fragment(), "size=3x2&goal=2,0&maze=000/010");
}

#[test]
fn a_report_on_text_that_has_since_changed_is_ignored() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.apply(Action::SetAnswer("null".into()));
    let stale = page.jobs.open()[0];
    page.send(Action::SetAnswer("1110\n0010\n1110\n1100".into()));
    page.send(Action::Report(stale, Report::Failed("Too late.".into())));
    assert!(page.verdict().unwrap().verdict.is_correct());
}

#[test]
fn an_exported_test_comes_back_with_its_answer_checked() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.send(Choice::Export(Export::JunitClass));
    let Some(Effect::Copy(java)) = page.send(Choice::Deliver(Delivery::Copy)) else { panic!() };
    let mut other = Page::at("");
    other.send(Action::Paste(java));
    other.send(Choice::Import(true));
    assert_eq!((other.problem(), other.panel), (page.problem(), Panel::Check));
    assert!(other.verdict().unwrap().verdict.is_correct());
}

#[test]
fn a_wrong_answer_leads_to_the_step_where_it_parts_in_the_required_order() {
    let mut page = Page::at(&format!("order=RLUD&answer=1110%0A0010%0A1110%0A0000&{FOUR_BY_FOUR}"));
    page.send(Action::ShowParting);
    assert_eq!(page.problem().order, MoveOrder::DULR);
    expect!["From `(1,2)`, try **down**: `(1,3)` is open, so mark it."].assert_eq(&page.sentence());
}

#[test]
fn a_paste_beside_the_empty_answer_box_is_the_answer_and_a_failures_link_opens() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.send(Action::ShowPanel(Panel::Check));
    page.send(Action::Paste("1110\n0010\n1110\n1100".into()));
    assert!(page.verdict().unwrap().verdict.is_correct());

    let link = "size=2x1&answer=null&maze=00";
    page.send(Action::SetAnswer(
        format!("java.lang.AssertionError: https://example.org/#{link}").into(),
    ));
    assert_eq!(page.fragment(None), link);
    assert!(!page.verdict().unwrap().verdict.is_correct());
    page.send(Action::Undo);
    assert_eq!(page.fragment(None), format!("size=4x4&{FOUR_BY_FOUR}"));
}

#[test]
fn a_log_is_replayed_from_its_first_differing_call_and_stays_out_of_the_links_step() {
    let mut page = Page::at(&room(2, 2));
    page.send(Action::SetAnswer("(0,0)\n(1,0)\n(1,1)".into()));
    expect![
        "oo ..  **The first call that differs.** From `(0,0)`, try **right**: `(1,0)` is open."
    ]
    .assert_eq(&format!("{}  {}", page.screen(), page.sentence()));
    assert_eq!(page.moment(), None);
    page.send(Action::ShowPanel(Panel::Steps));
    assert_eq!(page.screen(), ".. ..");
}

#[test]
fn sharing_copies_the_link_with_or_without_the_step() {
    let mut page = Page::at("step=2&maze=00/10");
    let link = |step| Some(Effect::Copy(format!("https://example.org/#size=2x2&{step}maze=00/10")));
    assert_eq!(page.send(Action::Open(Dialog::Share)), link("step=2&"));
    assert_eq!(page.send(Choice::ShareStep(false)), link(""));
}

#[test]
fn the_film_has_a_frame_for_each_step() {
    let mut page = Page::at(FOUR_BY_FOUR);
    page.send(Choice::Export(Export::Gif));
    page.send(Choice::Deliver(Delivery::Download));
    let film = gif::Decoder::new(&*page.file).unwrap();
    assert_eq!((film.width(), film.into_iter().map(Result::unwrap).count()), (4 * 48, 21));
}

#[test]
fn pictures_find_each_courses_colours_in_the_style_sheet() {
    assert_eq!(Course::ALL.map(|course| colour(course, "wall")), ["#232b35", "#ffffff"]);
    for (course, state) in
        Course::ALL.into_iter().flat_map(|it| State::ALL.map(|state| (it, state)))
    {
        assert!(u32::from_str_radix(&colour(course, state.id())[1..], 16).is_ok());
    }
}
