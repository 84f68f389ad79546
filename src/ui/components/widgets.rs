//! Plain elements. Every tag in `html!` expands in place, so the common ones are functions: a smaller download.

use crate::formats::route::Route;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VList, VTag};

pub fn element<const N: usize>(tag: &'static str, class: &'static str, children: [Html; N]) -> Html {
    list(tag, class, children.into())
}

/// For children that vary in number. Yew pairs old and new ones from the end, so keep fields out of these.
pub fn list(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    wrap(tag, class, VList::with_children(children, None).into())
}

fn wrap(tag: &'static str, class: &'static str, content: Html) -> Html {
    let mut element = VTag::new(tag);
    let class = (!class.is_empty()).then_some(AttributeOrProperty::Static(class));
    element.set_attributes(Attributes::Dynamic { keys: &["class"], values: Box::new([class]) });
    if let Some(children) = element.children_mut() {
        *children = content;
    }
    element.into()
}

pub fn block<const N: usize>(class: &'static str, children: [Html; N]) -> Html {
    list("div", class, children.into())
}

/// Nothing, for empty text.
pub fn text(tag: &'static str, class: &'static str, text: &str) -> Html {
    if text.is_empty() { Html::default() } else { wrap(tag, class, text.into()) }
}

pub fn para(words: &str) -> Html {
    text("p", "", words)
}

pub fn hint(words: &str) -> Html {
    text("p", "hint", words)
}

pub fn alert(words: &str) -> Html {
    if words.is_empty() {
        Html::default()
    } else {
        html! { <p class="alert" role="alert">{words}</p> }
    }
}

/// For screen readers only. A page has one.
pub fn status(words: &str) -> Html {
    html! { <p class="unseen" role="status">{words}</p> }
}

pub fn link(class: &'static str, label: &str, to: &Route) -> Html {
    html! { <a {class} href={to.to_string()}>{label}</a> }
}

pub fn disclosure(summary: &str, content: Html) -> Html {
    element("details", "", [text("summary", "", summary), content])
}

/// A table that scrolls sideways, by keyboard too, where it does not fit.
pub fn table(name: &str, headings: &[&str], rows: Vec<Html>) -> Html {
    let headings = list("tr", "", headings.iter().map(|heading| text("th", "", heading)).collect());
    let table = element("table", "rows", [element("thead", "", [headings]), list("tbody", "", rows)]);
    html! { <div class="scrolls" role="group" aria-label={name.to_owned()} tabindex="0">{table}</div> }
}

pub fn row(class: &'static str, cells: &[&str]) -> Html {
    list("tr", class, cells.iter().map(|&cell| element("td", "", [cell.into()])).collect())
}

pub struct Button<'a> {
    pub label: &'a str,
    /// `None` submits the form around it.
    pub on: Option<Callback<()>>,
    pub class: &'static str,
    pub id: Option<&'static str>,
    /// The accessible name, where the label alone would not say enough.
    pub name: Option<String>,
    pub enabled: bool,
    pub pressed: Option<bool>,
    pub expanded: Option<bool>,
    /// False within a grid, where the arrow keys lead from its first button to the others.
    pub tab_stop: bool,
    /// It takes both clicks of a double click.
    pub rapid: bool,
    pub picture: Html,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str, on: Callback<()>) -> Self {
        Self { on: Some(on), ..Self::submit(label) }
    }

    pub fn submit(label: &'a str) -> Self {
        Self {
            label,
            on: None,
            class: "",
            id: None,
            name: None,
            enabled: true,
            pressed: None,
            expanded: None,
            tab_stop: true,
            rapid: false,
            picture: Html::default(),
        }
    }

    pub fn html(self) -> Html {
        let truth = |value: Option<bool>| value.map(|value| if value { "true" } else { "false" });
        html! {
            <button
                type={if self.on.is_some() { "button" } else { "submit" }}
                class={(!self.class.is_empty()).then_some(self.class)}
                id={self.id}
                aria-label={self.name}
                aria-pressed={truth(self.pressed)}
                aria-expanded={truth(self.expanded)}
                tabindex={(!self.tab_stop).then_some("-1")}
                data-rapid={self.rapid.then_some("")}
                disabled={!self.enabled}
                onclick={self.on.map(|on| on.reform(|_: MouseEvent| ()))}
            >
                {self.picture}{self.label}
            </button>
        }
    }
}

pub fn button(label: &str, on: Callback<()>) -> Html {
    button_if(true, label, on)
}

pub fn button_if(enabled: bool, label: &str, on: Callback<()>) -> Html {
    Button { enabled, ..Button::new(label, on) }.html()
}

pub fn main_button(label: &str, on: Callback<()>) -> Html {
    Button { class: "main", ..Button::new(label, on) }.html()
}

pub fn quiet_button(label: &str, on: Callback<()>) -> Html {
    Button { class: "quiet", ..Button::new(label, on) }.html()
}

pub fn submit_button(class: &'static str, label: &str) -> Html {
    Button { class, ..Button::submit(label) }.html()
}

/// A small button among many like it, whose name says which thing it is for.
pub fn row_button(label: &str, name: String, on: Callback<()>) -> Html {
    Button { class: "small", name: Some(name), ..Button::new(label, on) }.html()
}

pub fn toggle(label: &str, pressed: bool, on: Callback<()>) -> Html {
    Button { pressed: Some(pressed), ..Button::new(label, on) }.html()
}

/// A row of buttons of which one is chosen.
pub fn segments(name: &str, labels: &[&str], chosen: usize, on: &Callback<usize>) -> Html {
    let buttons =
        labels.iter().enumerate().map(|(index, label)| toggle(label, index == chosen, on.reform(move |()| index)));
    html! { <div class="segments" role="group" aria-label={name.to_owned()}>{for buttons}</div> }
}

pub fn shown_if(shown: bool, content: Html) -> Html {
    if shown { content } else { Html::default() }
}
