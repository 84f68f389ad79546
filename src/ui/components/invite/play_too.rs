//! The host's own way into an online game.

use crate::browser::page;
use crate::text::t;
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    contexts::settings::use_language,
};
use yew::prelude::*;

const FIELD: &str = "own-name";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Set once the host plays.
    pub name: Option<AttrValue>,
    pub on_join: Callback<String>,
}

#[component]
pub fn PlayToo(Props { name, on_join }: &Props) -> Html {
    use_language();
    let is_asking = use_state_eq(|| false);
    let draft = use_draft("");
    let on_submit = on_join.reform({
        let draft = draft.clone();
        move |()| draft.text()
    });
    // A name that is typed counts, also if the next press is Start.
    let on_leave = {
        let (on_submit, draft) = (on_submit.clone(), draft.clone());
        move |_| {
            if !draft.text().trim().is_empty() {
                on_submit.emit(());
            }
        }
    };
    let ask = is_asking.setter().to_callback().reform(|_| {
        page::focus(FIELD);
        true
    });
    html! {
        if let Some(name) = name {
            <p class="hint">{t!("you-play-as", name)}</p>
        } else if *is_asking {
            <Form class="entry" {on_submit}>
                <div class="grow" onfocusout={on_leave}><TextField id={FIELD} label={t!("your-name")} {draft} /></div>
                <button>{t!("join")}</button>
            </Form>
        } else {
            <button onclick={ask}>{t!("play-too")}</button>
        }
    }
}
