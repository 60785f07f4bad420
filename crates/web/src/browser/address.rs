//! The address bar, which follows the maze so that a reload loses nothing.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, history, window};
use wasm_bindgen::JsValue;
use yew::Callback;

use super::clock::now;
use crate::model::action::Action;
use crate::model::{Bookmark, Model};

/// Safari throws after 100 writes in 30 seconds.
const BETWEEN_WRITES: f64 = 350.0;
/// Long enough for an edit to be painted first.
const AFTER_PAINT: f64 = 30.0;
/// Firefox refuses an address of more than a mebibyte.
const LONGEST_ADDRESS: usize = 1_000_000;

pub struct Address {
    shown: Option<Bookmark>,
    written_at: f64,
    pending: Option<Timeout>,
    _listener: EventListener,
}

impl Address {
    pub fn new(model: &Model, send: Callback<Action>) -> Self {
        let open = move |_: &_| send.emit(Action::OpenLink(fragment()));
        let _listener = EventListener::new(&window(), "hashchange", open);
        Self { shown: model.bookmark(), written_at: f64::MIN, pending: None, _listener }
    }

    /// Calls `when_due` soon, if the address is behind the model.
    pub fn follow(&mut self, model: &Model, when_due: Callback<()>) {
        if self.pending.is_none() && model.bookmark().is_some_and(|it| Some(it) != self.shown) {
            let wait = (self.written_at + BETWEEN_WRITES - now()).max(AFTER_PAINT);
            self.pending = Some(Timeout::new(wait as u32, move || when_due.emit(())));
        }
    }

    /// Takes the address to be right as it stands, because the model was just read from it.
    pub fn accept(&mut self, model: &Model) {
        (self.shown, self.pending) = (model.bookmark(), None);
    }

    pub fn write(&mut self, model: &Model) {
        self.accept(model);
        self.written_at = now();
        match model.fragment(model.moment()) {
            whole if whole.len() <= LONGEST_ADDRESS => replace(None, Some(&whole)),
            whole => replace(Some(&whole), Some(&model.bare_fragment())),
        }
    }
}

/// The link that this entry of the history stands for, without its `#`.
pub fn fragment() -> String {
    let sheltered = history().state().ok().and_then(|state| state.as_string());
    let hash = || window().location().hash().unwrap_or_default().trim_start_matches('#').to_owned();
    sheltered.unwrap_or_else(hash)
}

/// Sets the address's fragment, and the link that overrides it where the address cannot hold one.
pub fn replace(sheltered: Option<&str>, fragment: Option<&str>) {
    let state = sheltered.map_or(JsValue::NULL, JsValue::from);
    let address = fragment.map(|fragment| format!("#{fragment}"));
    // A refusal leaves the last address standing, and the next edit tries again.
    let _ = history().replace_state_with_url(&state, "", address.as_deref());
}

/// What links begin with. A copy opened from disk must not give away its path, so it has the
/// address that it was packaged with, or none.
pub fn site() -> String {
    let location = window().location();
    if location.protocol().is_ok_and(|protocol| protocol.starts_with("http")) {
        return location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default();
    }
    setting("clew-site")
}

/// The content of one of the page's `meta` elements.
pub fn setting(name: &str) -> String {
    let meta = document().query_selector(&format!("meta[name={name}]")).ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}
