//! Lists of people: taking one that is pasted, and showing how it is read.

mod preview;
mod rows;

pub use preview::Preview;

use super::fields::{Form, TextBox, use_draft};
use crate::browser::paste;
use crate::console::document;
use crate::import::{
    decode::{BadFile, Decoded, MAX_BYTES},
    roster::Roster,
};
use crate::text::{Phrase, inputs, t};
use crate::ui::{
    contexts::{overlays::use_alerts, settings::use_language},
    hooks::use_stable,
};
use yew::prelude::*;

/// Sends a list that is pasted into a field for one name to `on_list` instead.
#[hook]
pub fn use_list_paste(on_list: Callback<Roster>) -> NodeRef {
    let field = use_node_ref();
    let on_list = use_stable(on_list);
    use_effect_with(field.clone(), move |field| {
        let take = move |text: String| {
            let roster = (text.len() <= MAX_BYTES).then(|| document::as_list(&text)).flatten();
            roster.map(|roster| on_list.emit(roster)).is_some()
        };
        let listening = field.cast().map(|field| paste::on_paste(&field, take));
        move || drop(listening)
    });
    field
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_list: Callback<Roster>,
    /// The box is emptied when this grows, and so keeps a list that was not added after all.
    pub people: usize,
    #[prop_or_default]
    pub disabled: bool,
}

/// A box to type or paste many names into.
#[component]
pub fn NamesBox(Props { on_list, people, disabled }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft("");
    let is_sent = use_mut_ref(|| false);
    use_effect_with(*people, {
        let (draft, is_sent) = (draft.clone(), is_sent.clone());
        move |_| {
            if is_sent.replace(false) {
                draft.clear();
            }
        }
    });
    let on_submit = {
        let (draft, on_list) = (draft.clone(), on_list.clone());
        move |()| {
            let refusal = |bad| {
                Phrase::new(move || {
                    if bad == BadFile::Empty {
                        t!("no-names-typed").into()
                    } else {
                        inputs::file(t!("pasted-text"), &bad)
                    }
                })
            };
            if let Some(roster) = alerts.accept(read(&draft.text()).map_err(refusal)) {
                is_sent.replace(true);
                on_list.emit(roster);
            }
        }
    };
    html! {
        <Form class="stack names-box" {on_submit}>
            <TextBox label={t!("list-of-names")} example={t!("list-example")} {draft} />
            <button disabled={*disabled}>{t!("add-list")}</button>
        </Form>
    }
}

fn read(text: &str) -> Result<Roster, BadFile> {
    if text.len() > MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    let roster = Roster::read(Decoded::of_text(text))?;
    if roster.is_empty() { Err(BadFile::Empty) } else { Ok(roster) }
}
