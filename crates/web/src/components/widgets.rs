//! The few controls that every view is built from.

use clew_solver::Coordinate;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::Ui;
use super::icons::icon;
use crate::browser::input::within;
use crate::model::action::Action;
use crate::model::words::{Excerpt, LONGEST_SHOWN};

/// A button, to be described by chaining and then placed in a view.
#[derive(Default)]
pub struct Button {
    label: AttrValue,
    onclick: Option<Callback<MouseEvent>>,
    class: Option<&'static str>,
    icon: Option<&'static str>,
    hides_label: bool,
    detail: Html,
    is_pressed: Option<bool>,
    is_disabled: bool,
    /// A menu's id, and whether to `toggle` or `hide` it.
    menu: Option<[&'static str; 2]>,
    test_id: Option<&'static str>,
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    pub fn icon(self, stroke: &'static str) -> Self {
        Self { icon: Some(stroke), ..self }
    }

    /// Shows the icon alone. The label becomes its tooltip and accessible name.
    pub fn only_icon(self, stroke: &'static str) -> Self {
        Self { hides_label: true, ..self.icon(stroke) }
    }

    /// Adds something after the label.
    pub fn detail(self, detail: Html) -> Self {
        Self { detail, ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_disabled: !is_enabled, ..self }
    }

    pub fn test_id(self, id: &'static str) -> Self {
        Self { test_id: Some(id), ..self }
    }

    /// Makes this the button that opens a menu of `items`. The browser opens and closes it.
    pub fn menu(self, id: &'static str, items: Vec<Self>) -> Html {
        let item = |item: Self| Self { menu: Some([id, "hide"]), ..item }.view();
        html! {
            <>
                {Self { menu: Some([id, "toggle"]), ..self }.view()}
                <div class="menu" {id} popover="auto">{for items.into_iter().map(item)}</div>
            </>
        }
    }

    pub fn named(label: &'static str) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn view(self) -> Html {
        let name = self.hides_label.then(|| self.label.clone());
        html! {
            <button
                type="button"
                class={self.class}
                aria-label={name.clone()}
                title={name}
                aria-pressed={self.is_pressed.map(truth)}
                disabled={self.is_disabled}
                popovertarget={self.menu.map(|[id, _]| id)}
                popovertargetaction={self.menu.map(|[_, action]| action)}
                autofocus={self.menu.is_some_and(|[_, action]| action == "hide")}
                data-testid={self.test_id}
                onclick={self.onclick}
            >
                {self.icon.map(icon)}
                if !self.hides_label { <span>{self.label}</span> }
                {self.detail}
            </button>
        }
    }
}

impl Ui<'_> {
    pub fn button(self, label: impl Into<AttrValue>, action: Action) -> Button {
        Button { label: label.into(), onclick: Some(self.on_click(action)), ..Button::default() }
    }

    pub fn on_click(self, action: Action) -> Callback<MouseEvent> {
        self.send.reform(move |_| action.clone())
    }

    /// Sends what `action` makes of an input's text, each time that changes.
    pub fn on_input(self, action: impl Fn(String) -> Action + 'static) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| {
            action(event.target_unchecked_into::<HtmlInputElement>().value())
        })
    }

    /// A drop-down list of options, each with its text, whether it is chosen, and what it does.
    pub fn select(
        self,
        label: &'static str,
        options: &mut dyn Iterator<Item = (String, bool, Action)>,
    ) -> Html {
        let (mut views, mut actions, mut chosen) = (Vec::new(), Vec::new(), 0);
        for (index, (text, selected, action)) in (0..).zip(options) {
            views.push(html! { <option {selected}>{text}</option> });
            actions.push(action);
            chosen = if selected { index } else { chosen };
        }
        let onchange = self.send.reform(move |event: Event| {
            actions[event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize]
                .clone()
        });
        // Once the user has chosen, the attribute no longer moves the choice. The property does.
        html! { <select aria-label={label} ~selectedIndex={chosen} {onchange}>{for views}</select> }
    }

    pub fn checkbox(self, label: String, checked: bool, action: Action) -> Html {
        let input = html! { <input type="checkbox" {checked} onclick={self.on_click(action)} /> };
        tag("label", "choice", row([input, label.into()]))
    }

    /// A box for pasted text. Of a very long one it shows only the beginning.
    pub fn text_area(
        self,
        id: &'static str,
        label: &'static str,
        hint: &'static str,
        text: &str,
        set: fn(&str) -> Action,
    ) -> Html {
        let shown = Excerpt::of(&text, LONGEST_SHOWN);
        let oninput = self.send.reform(move |event: InputEvent| {
            set(&event.target_unchecked_into::<HtmlTextAreaElement>().value())
        });
        html! {
            <>
                <textarea
                    data-testid={id}
                    aria-label={label}
                    placeholder={hint}
                    spellcheck="false"
                    autocapitalize="off"
                    wrap={(id == "maze-text").then_some("off")}
                    readonly={shown.is_cut}
                    value={shown.text}
                    {oninput}
                />
                if shown.is_cut {
                    <p class="note">
                        {"All of the text is read. The box shows only its beginning. "}
                        {self.button("Clear", set("")).class("link").view()}
                    </p>
                }
            </>
        }
    }
}

pub fn truth(is_true: bool) -> &'static str {
    if is_true { "true" } else { "false" }
}

/// A plain element. Most of the page is these, and one function for them keeps the download small.
pub fn tag(name: &'static str, class: &'static str, content: impl Into<Html>) -> Html {
    fn build(name: &'static str, class: &'static str, content: Html) -> Html {
        html! { <@{name} class={class}>{content}</@> }
    }
    build(name, class, content.into())
}

/// Several views, one after another.
pub fn row<const N: usize>(views: [Html; N]) -> Html {
    Html::from_iter(Vec::from(views))
}

/// Controls that belong together, under a name for screen readers.
pub fn group(label: &'static str, class: &'static str, controls: Html) -> Html {
    html! { <div {class} role="group" aria-label={label}>{controls}</div> }
}

/// Text that may overflow, which the keyboard must then be able to scroll.
pub fn scrolling(
    label: &'static str,
    class: &'static str,
    test_id: Option<&'static str>,
    content: Html,
) -> Html {
    let class = classes!("scroll", class);
    html! {
        <div {class} data-testid={test_id} tabindex="0" role="group" aria-label={label}>
            {content}
        </div>
    }
}

/// A section's title, with something small to its right.
pub fn heading(title: &'static str, aside: impl Into<Html>) -> Html {
    tag("div", "heading", row([tag("h2", "", title), tag("span", "", aside)]))
}

pub fn alert(message: &str) -> Html {
    html! { <p class="error" role="alert">{message}</p> }
}

pub fn progress(label: &'static str, thousandths: Option<u32>) -> Html {
    let value = thousandths.map(|done| done.to_string());
    html! { <progress aria-label={label} max="1000" {value} /> }
}

/// A sentence of Clew's own, with `code` between backticks and **emphasis** between stars.
pub fn prose(sentence: &str) -> Html {
    let marked =
        |(n, text): (usize, &str), name| if n % 2 == 1 { tag(name, "", text) } else { text.into() };
    let coded = |text: &str| {
        Html::from_iter(text.split('`').enumerate().map(|piece| marked(piece, "code")))
    };
    let pieces = sentence.split("**").enumerate();
    pieces
        .map(|(n, text)| if n % 2 == 1 { marked((n, text), "strong") } else { coded(text) })
        .collect()
}

/// The cell named by the element that an event happened in.
pub fn cell_of(event: &Event) -> Option<Coordinate> {
    let element: Element = within(event, "[data-x]")?;
    let number = |name| element.get_attribute(name)?.parse().ok();
    Some(Coordinate::new(number("data-x")?, number("data-y")?))
}
