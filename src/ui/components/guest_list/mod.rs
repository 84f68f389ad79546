//! Lists of people: taking one that is pasted, and showing how it is read.

mod preview;

pub use preview::Preview;

use super::fields::{Form, TextBox, use_draft};
use crate::browser::{paste, presses};
use crate::console::document;
use crate::import::{decode::BadFile, roster::Roster};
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
    let alerts = use_alerts();
    let on_list = use_stable(on_list);
    use_effect_with(field.clone(), move |field| {
        let take = move |text: String| {
            let Some(roster) = document::as_list(&text) else { return false };
            alerts.accept(roster.map_err(refusal)).into_iter().for_each(|roster| on_list.emit(roster));
            true
        };
        let listening = field.cast().map(|field| paste::on_paste(&field, take));
        move || drop(listening)
    });
    field
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Tells whether the list went in with no question.
    pub on_list: Callback<Roster, bool>,
    /// The box is emptied if its list makes this grow, and so keeps one that was not added after all.
    pub people: usize,
    /// Its list may still be added.
    pub is_asking: bool,
    #[prop_or_default]
    pub disabled: bool,
}

/// A box to type or paste many names into.
#[component]
pub fn NamesBox(Props { on_list, people, is_asking, disabled }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft("");
    // How many people there were when the list was sent.
    let sent = use_mut_ref(|| None);
    use_effect({
        let (draft, sent, people, is_asking) = (draft.clone(), sent.clone(), *people, *is_asking);
        move || {
            match sent.take() {
                // The press that sent it may have added a name from another field too.
                Some(_) if is_asking => _ = sent.replace(Some(people)),
                Some(before) if people > before => draft.clear(),
                _ => {}
            }
        }
    });
    let on_submit = {
        let (draft, on_list, people) = (draft.clone(), on_list.clone(), *people);
        move |()| {
            let roster = alerts.accept(read(&draft.text()).map_err(refusal));
            sent.replace(roster.is_some().then_some(people));
            if !roster.is_some_and(|roster| on_list.emit(roster)) {
                presses::cancel_click();
            }
        }
    };
    html! {
        <Form class="stack names-box" unsent={if *disabled { AttrValue::default() } else { draft.as_typed() }} {on_submit}>
            <TextBox label={t!("list-of-names")} example={t!("list-example")} {draft} />
            <button disabled={*disabled}>{t!("add-list")}</button>
        </Form>
    }
}

fn read(text: &str) -> Result<Roster, BadFile> {
    Some(Roster::of_text(text)?).filter(|roster| !roster.is_empty()).ok_or(BadFile::Empty)
}

fn refusal(bad: BadFile) -> Phrase {
    Phrase::new(
        move || if bad == BadFile::Empty { t!("no-names-typed").into() } else { inputs::file(t!("pasted-text"), &bad) },
    )
}
