//! What a student does with the site in `dist/`, in each browser, on the web and from the one file.

mod trouble;
mod work;

use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use clew_e2e::{Browser, Engine, Host, Medium, Page};
use libtest_mimic::{Arguments, Trial};
use xtask::site::{Site, is_worker};

/// Penn's example, and its walls.
const HANDOUT: &str = "#size=4x4&goal=0,2&maze=0000/1100/0001/0010";
const WALLS: &str = ".... ##.. ...# ..#.";

const ALERT: &str = "[role=alert]";
const ANSWER: &str = "[data-testid=answer-text]";
const MAZE_TEXT: &str = "[data-testid=maze-text]";
const RESULT: &str = "[data-testid=result]";

/// An address that would end its attribute, were it not kept as text. Nothing visits it.
const ADDRESS: &str = "http://127.0.0.1/~staff/\"><img>&amp;/";

#[derive(Clone, Copy)]
struct Test {
    name: &'static str,
    steps: fn(&Page),
    media: &'static [Medium],
    /// Which of the site's files are missing.
    lacks: fn(&str) -> bool,
}

macro_rules! test {
    ($steps:path) => {{
        let media = &[Medium::Web, Medium::File(None)];
        Test { name: stringify!($steps), steps: $steps, media, lacks: |_| false }
    }};
}

const LINKING: &[Medium] = &[Medium::Web, Medium::File(None), Medium::File(Some(ADDRESS))];

const TESTS: &[Test] = &[
    test!(work::draws_and_undoes),
    test!(work::pastes_a_maze),
    test!(work::solves_and_scrubs),
    test!(work::counts_paths),
    test!(work::checks_an_answer),
    test!(work::exports_code_and_pictures),
    Test { media: LINKING, ..test!(work::exports_a_test) },
    Test { media: LINKING, ..test!(work::shares_a_step) },
    test!(work::reloads_and_goes_back),
    test!(trouble::markup_stays_text),
    test!(trouble::the_clipboard_is_blocked),
    Test { lacks: is_worker, ..test!(trouble::the_worker_is_missing) },
    Test { lacks: |name| name.ends_with(".wasm"), ..test!(trouble::the_wasm_cannot_load) },
];

fn main() -> Result<ExitCode> {
    let site = Site::built()?;
    let trials = [Engine::Chromium, Engine::Firefox].into_iter().flat_map(|it| trials(it, &site));
    // A browser has one clipboard and one tab in front.
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    Ok(libtest_mimic::run(&arguments, trials.collect()).exit_code())
}

/// They share a browser, which starts with the first to run and ends with the last.
fn trials(engine: Engine, site: &Site) -> Vec<Trial> {
    let browser = Arc::new(LazyLock::new(move || Browser::start(engine).unwrap()));
    let trial = |test: Test, medium| {
        let (browser, mut site) = (browser.clone(), site.clone());
        site.0.retain(|name, _| !(test.lacks)(name));
        let source = match medium {
            Medium::Web => "web",
            Medium::File(None) => "file",
            Medium::File(Some(_)) => "addressed_file",
        };
        Trial::test(format!("{engine:?}::{source}::{}", test.name), move || {
            (test.steps)(&Page::new(&browser, &Host::new(site, medium)?)?);
            Ok(())
        })
    };
    TESTS.iter().flat_map(|&test| test.media.iter().map(move |&it| trial(test, it))).collect()
}
