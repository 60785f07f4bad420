//! The page's end of the workers: one for each open job. `bin/worker.rs` is the other end.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, MessageEvent};
use yew::Callback;

use super::clock::now;
use super::{address, effects, input};
use crate::model::Model;
use crate::model::action::{Action, Delivery, Effect};
use crate::model::job::{Errand, Report, Ticket};

const BROKE: &str =
    "The worker that does this could not start, or ran out of memory. Your maze is untouched.";
/// A worker whose WebAssembly fails to load raises no event, so only its silence tells.
const LONGEST_START: u32 = 20_000;
/// WebAssembly never gives memory back, so a worker that has worked for longer is not kept.
const LONGEST_LIGHT_JOB: f64 = 100.0;

#[derive(Default)]
pub struct Workers(Vec<Worker>);

/// Dropping it ends its job at once, and frees its memory.
struct Worker {
    port: web_sys::Worker,
    state: Rc<RefCell<State>>,
    _listeners: [EventListener; 2],
}

#[derive(Default)]
struct State {
    job: Option<(Ticket, Option<Errand>)>,
    /// Until it has loaded: its request, and the limit on the wait.
    waiting: Option<(Option<Uint8Array>, Timeout)>,
    began_at: f64,
    /// Whether it is in the middle of a job, is heavy from one, or has failed.
    is_spent: bool,
}

impl Workers {
    /// Ends the jobs that the model has dropped, and starts those that it has opened.
    pub fn follow(&mut self, model: &Model, send: &Callback<Action>) {
        let mut has_spare = false;
        self.0.retain(|worker| {
            let mut state = worker.state.borrow_mut();
            state.job.take_if(|(ticket, _)| !model.jobs.open().contains(ticket));
            state.job.is_some() || (!state.is_spent && !std::mem::replace(&mut has_spare, true))
        });
        for &ticket in model.jobs.open() {
            if self.0.iter().any(|worker| worker.ticket() == Some(ticket)) {
                continue;
            }
            match self.spare(send) {
                Some(worker) => worker.ask(ticket, model),
                None => send.emit(Action::Report(ticket, Report::Failed(BROKE.into()))),
            }
        }
        if model.expects_jobs() && self.0.is_empty() {
            self.spare(send);
        }
    }

    fn spare(&mut self, send: &Callback<Action>) -> Option<&Worker> {
        if self.0.iter().all(|worker| worker.ticket().is_some()) {
            self.0.push(Worker::start(send)?);
        }
        self.0.iter().find(|worker| worker.ticket().is_none())
    }
}

impl Worker {
    fn start(send: &Callback<Action>) -> Option<Self> {
        let port = web_sys::Worker::new(&address::setting("clew-worker")).ok()?;
        let state = Rc::<RefCell<State>>::default();
        let (weak, send) = (Rc::downgrade(&state), send.clone());
        let on = |handle: fn(&mut State, &JsValue) -> Option<Report>| {
            let (weak, send) = (weak.clone(), send.clone());
            move |event: &JsValue| {
                let Some(state) = weak.upgrade() else { return };
                let report = handle(&mut state.borrow_mut(), event);
                let job = state.borrow().job;
                if let Some((report, (ticket, errand))) = report.zip(job) {
                    if let (Report::File, Some(errand)) = (&report, errand) {
                        deliver(errand, &message(event).get(1), &send);
                    }
                    send.emit(Action::Report(ticket, report));
                }
            }
        };
        let (heard, failed, timed_out) = (on(State::hear), on(State::fail), on(State::fail));
        state.borrow_mut().waiting =
            Some((None, Timeout::new(LONGEST_START, move || timed_out(&JsValue::NULL))));
        let handled = EventListenerOptions::enable_prevent_default();
        let _listeners = [
            EventListener::new(&port, "message", move |event| heard(event)),
            EventListener::new_with_options(&port, "error", handled, move |event| {
                // Otherwise it would be raised again on the page, as an error of its own.
                event.prevent_default();
                failed(event);
            }),
        ];
        Some(Self { port, state, _listeners })
    }

    fn ticket(&self) -> Option<Ticket> {
        self.state.borrow().job.map(|(ticket, _)| ticket)
    }

    fn ask(&self, ticket: Ticket, model: &Model) {
        let request =
            Uint8Array::from(&*postcard::to_allocvec(&model.request(ticket.0)).unwrap_throw());
        let mut state = self.state.borrow_mut();
        state.job = Some((ticket, model.errand.map(|(errand, _)| errand)));
        match &mut state.waiting {
            Some((waiting, _)) => *waiting = Some(request),
            None => state.post(&self.port, &request),
        }
    }
}

impl State {
    fn post(&mut self, port: &web_sys::Worker, request: &Uint8Array) {
        (self.began_at, self.is_spent) = (now(), true);
        port.post_message(request).unwrap_throw();
    }

    fn hear(&mut self, event: &JsValue) -> Option<Report> {
        if let Some((request, _)) = self.waiting.take() {
            let port = event.unchecked_ref::<MessageEvent>().target()?;
            self.post(port.unchecked_ref(), &request.filter(|_| self.job.is_some())?);
            return None;
        }
        let bytes = message(event).get(0).unchecked_into::<Uint8Array>().to_vec();
        let report = postcard::from_bytes(&bytes).unwrap_or_else(|_| Report::Failed(BROKE.into()));
        self.is_spent =
            matches!(report, Report::Progress(_)) || now() - self.began_at > LONGEST_LIGHT_JOB;
        Some(report)
    }

    fn fail(&mut self, _: &JsValue) -> Option<Report> {
        self.is_spent = true;
        Some(Report::Failed(BROKE.into()))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.port.terminate();
    }
}

fn message(event: &JsValue) -> Array {
    event.unchecked_ref::<MessageEvent>().data().unchecked_into()
}

fn deliver(errand: Errand, parts: &JsValue, send: &Callback<Action>) {
    let file = Blob::new_with_blob_sequence(parts).unwrap_throw();
    match errand {
        Errand::List(_, Delivery::Copy) => {
            input::read(file, send.reform(|text| Action::Do(Effect::Copy(text))), send.clone());
        }
        Errand::List(_, Delivery::Download) => effects::download("paths.txt", file.into()),
        Errand::Film => effects::download("replay.gif", file.into()),
    }
}
