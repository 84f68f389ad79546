//! One saved game in the list.

use super::{dialogs::Question, shelf::Summary};
use crate::browser::{
    page,
    saves::{self, Listed, saves},
};
use crate::text::t;
use crate::ui::contexts::settings::use_language;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Listed,
    pub summary: Rc<Summary>,
    pub is_selected: bool,
    pub on_toggle: Callback<String>,
    pub on_ask: Callback<Question>,
}

#[component]
pub fn GameRow(Props { game, summary, is_selected, on_toggle, on_ask }: &Props) -> Html {
    use_language();
    let named = |action: &str| format!("{action}: {}", summary.title);
    let action = |label: &'static str, onclick: Callback<MouseEvent>| {
        html! { <button type="button" class="small" aria-label={named(label)} {onclick}>{label}</button> }
    };
    let ask = |question: Question| on_ask.reform(move |_| question.clone());
    let route = summary.route.to_string();
    let (resumed, exported, key) = (game.clone(), game.clone(), game.key.clone());
    html! {
        <li class="sheet spread saved-game">
            <label class="check">
                <input
                    type="checkbox"
                    aria-label={named(t!("select-game"))}
                    checked={*is_selected}
                    onchange={on_toggle.reform(move |_| key.clone())}
                />
            </label>
            <div class="grow">
                <h2>{&summary.title}</h2>
                <p class="hint">{&summary.about}</p>
            </div>
            <div class="row">
                if let Some(kind) = summary.label.as_ref().map(|label| label.kind) {
                    {action(if summary.is_finished { t!("open-game") } else { t!("resume") }, Callback::from(move |_| {
                        saves().resume(&resumed, kind);
                        page::go(&route);
                    }))}
                    {action(t!("rename"), ask(Question::Rename(game.key.clone())))}
                }
                {action(t!("export"), Callback::from(move |_| saves::export(&exported.key, &exported.text)))}
                {action(t!("delete"), ask(Question::Delete(vec![game.key.clone()])))}
            </div>
        </li>
    }
}
