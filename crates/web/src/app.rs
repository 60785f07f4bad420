//! The loop that joins the three layers: an action changes the model, and then the screen, the
//! clock, the address bar and the workers each catch up with it.

use gloo::events::EventListener;
use yew::prelude::*;

use crate::browser::address::{self, Address};
use crate::browser::clock::Clock;
use crate::browser::focus::Focus;
use crate::browser::workers::Workers;
use crate::browser::{effects, input};
use crate::components::{self, Ui};
use crate::model::Model;
use crate::model::action::Action;

/// The whole page.
pub struct App {
    model: Model,
    send: Callback<Action>,
    address: Address,
    clock: Clock,
    focus: Focus,
    workers: Workers,
    _listeners: [EventListener; 4],
}

pub enum Message {
    Act(Action),
    WriteAddress,
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Act);
        let mut model = Model::new(address::site(), (js_sys::Math::random() * 1e9) as u32);
        model.apply(Action::Begin(address::fragment()));
        let mut app = Self {
            address: Address::new(&model, send.clone()),
            clock: Clock::default(),
            focus: Focus::default(),
            workers: Workers::default(),
            _listeners: input::listen(&send),
            model,
            send,
        };
        app.catch_up(context);
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Message::Act(action) = message else {
            self.address.write(&self.model);
            return false;
        };
        let (is_tick, is_link) =
            (matches!(action, Action::Tick(_)), matches!(action, Action::OpenLink(_)));
        if is_tick {
            self.clock.ticked();
        }
        if let Some(effect) = self.model.apply(action) {
            effects::perform(effect, &self.send);
        }
        if is_link {
            self.address.accept(&self.model);
        }
        self.catch_up(context);
        self.focus.before_render();
        // Slices of a long solve change nothing on screen until the last.
        !(is_tick && self.model.player.is_solving())
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.focus.after_render(self.model.editor.focus_moves);
    }

    fn view(&self, _: &Context<Self>) -> Html {
        components::page(Ui { model: &self.model, send: &self.send })
    }
}

impl App {
    fn catch_up(&mut self, context: &Context<Self>) {
        let Self { model, send, .. } = self;
        self.clock.set(model.player.next_tick(), send);
        self.address.follow(model, context.link().callback(|()| Message::WriteAddress));
        self.workers.follow(model, send);
    }
}
