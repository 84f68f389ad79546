//! One word list under My lists.

use crate::browser::intl;
use crate::links::route::Route;
use crate::saves::lists::KeptList;
use crate::text::{t, words};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Print,
    Play,
    Copy,
    Share,
    Delete,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kept: KeptList,
    pub on_action: Callback<(Action, KeptList)>,
}

pub fn title_of(kept: &KeptList) -> &str {
    if kept.title.is_empty() { t!("untitled-list") } else { &kept.title }
}

#[component]
pub fn ListRow(Props { kept, on_action }: &Props) -> Html {
    let language = use_language();
    let title = title_of(kept);
    let href = Route::Words(kept.link()).to_string();
    let named = |label: &str| format!("{label}: {title}");
    let button = |label: &'static str, action: Action| {
        let kept = kept.clone();
        html! { <button type="button" class="small" aria-label={named(label)} onclick={on_action.reform(move |_| (action, kept.clone()))}>{label}</button> }
    };
    let time = intl::format_time(kept.saved as f64, language.code(), false);
    html! {
        <li class="sheet stack kept-list">
            <div>
                <h2><a href={href.clone()} dir="auto">{title}</a></h2>
                <p dir="auto">{words::examples(&kept.list)}</p>
                <p class="hint">{format!("{} · {time}", t!("so-many-items", count = kept.list.items.len()))}</p>
            </div>
            <div class="row">
                if kept.list.items.len() + usize::from(kept.empty_squares) >= kept.list.cells() { {button(t!("print"), Action::Print)} }
                if kept.list.fills_a_card() { {button(t!("play"), Action::Play)} }
                <a class="button small" {href} aria-label={named(t!("edit"))}>{t!("edit")}</a>
                {button(t!("copy-list"), Action::Copy)}
                {button(t!("share-link"), Action::Share)}
                {button(t!("delete"), Action::Delete)}
            </div>
        </li>
    }
}
