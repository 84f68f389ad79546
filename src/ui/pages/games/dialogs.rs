//! Renaming a game, and asking before games are deleted.

use crate::browser::saves::{Listed, saves};
use crate::games::name;
use crate::rules::Layout;
use crate::text::{Phrase, Words, inputs, t};
use crate::ui::{
    components::{
        fields::{Form, TextField, use_draft},
        modal::Modal,
    },
    contexts::{overlays::use_alerts, settings::use_language},
};
use yew::prelude::*;

/// An open dialog, with the keys of the games that it is about.
#[derive(Clone, PartialEq)]
pub enum Question {
    Rename(String),
    Delete(Vec<String>),
}

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub game: Listed,
    pub on_close: Callback<()>,
}

#[component]
pub fn RenameDialog(RenameProps { game, on_close }: &RenameProps) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft(game.label.as_ref().map_or("", |label| &label.name));
    let on_submit = {
        let (game, draft, on_close) = (game.clone(), draft.clone(), on_close.clone());
        move |()| {
            let name = name::tidy(&draft.text()).map_err(|bad| Phrase::new(move || bad.words(Layout::BALLS_75)));
            let rename = |name| saves().rename(&game, name).map_err(|bad| Phrase::new(move || inputs::save(&bad)));
            if alerts.accept(name.and_then(rename)).is_some() {
                alerts.clear();
                on_close.emit(());
            }
        }
    };
    html! {
        <Modal title={t!("rename")} {on_close}>
            <Form class="stack" {on_submit}>
                <TextField label={t!("name")} {draft} is_first=true />
                <button class="main">{t!("save")}</button>
            </Form>
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
pub struct DeleteProps {
    pub count: usize,
    /// The first few of the games, in words.
    pub examples: Vec<String>,
    pub on_delete: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn DeleteDialog(DeleteProps { count, examples, on_delete, on_close }: &DeleteProps) -> Html {
    use_language();
    let title: String = if *count == 1 { t!("delete-question").into() } else { t!("delete-several", count) };
    html! {
        <Modal {title} {on_close}>
            for example in examples { <p>{example}</p> }
            if *count > examples.len() { <p>{t!("more-warnings", count = count - examples.len())}</p> }
            <p class="hint">{t!("delete-hint")}</p>
            <div class="row">
                <button type="button" class="main" onclick={on_delete.reform(drop)}>{t!("delete")}</button>
                <button type="button" onclick={on_close.reform(drop)}>{t!("keep")}</button>
            </div>
        </Modal>
    }
}
