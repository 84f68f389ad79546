//! Saying which cards from an earlier printing are in play.

use crate::games::hall::Command;
use crate::rules::CardList;
use crate::text::{Phrase, inputs, names, t};
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    pages::hall::desk::use_desk,
};
use yew::prelude::*;

#[component]
pub fn PrintedForm() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let run = desk.callback({
        let draft = draft.clone();
        move |desk, command: fn(CardList) -> Command| {
            let cards = draft.text().parse().map_err(|bad| Phrase::new(move || inputs::card_list(&bad)));
            if desk.alerts.accept(cards).and_then(|cards| desk.run(command(cards))).is_some() {
                draft.clear();
            }
        }
    });
    let unnamed = desk.hall().unnamed_cards();
    html! {
        <Form class="stack" on_submit={run.reform(|()| Command::AddBatch)}>
            <p class="hint">{t!("printed-hint")}</p>
            <TextField label={t!("numbers-or-ranges")} {draft} example="1-40, 45" />
            <fieldset class="row" disabled={desk.game.is_watching()}>
                <button class="main">{t!("put-in-play")}</button>
                if !unnamed.is_empty() { <button type="button" onclick={run.reform(|_| Command::RemoveCards)}>{t!("take-out")}</button> }
            </fieldset>
            if !unnamed.is_empty() { <p>{t!("unnamed-cards", cards = names::cards(&unnamed))}</p> }
        </Form>
    }
}
