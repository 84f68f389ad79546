//! Checking the numbers that are read out from a shop-bought card.

use crate::games::hall::Claimant;
use crate::import::fields;
use crate::text::t;
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    pages::hall::desk::use_desk,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// It takes the focus when its dialog opens.
    #[prop_or(true)]
    pub is_first: bool,
}

#[component]
pub fn ShopCardForm(&Props { is_first }: &Props) -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let on_submit = desk.callback({
        let draft = draft.clone();
        move |desk, ()| {
            let layout = &desk.layout();
            if let Some(numbers) = desk.alerts.accept(fields::calls(&draft.text(), layout)) {
                desk.claim(Claimant::Numbers(numbers, String::new()));
            }
        }
    });
    html! {
        <Form class="stack" {on_submit}>
            <TextField label={t!("read-out")} {draft} example="10 22 34 48 63" {is_first} />
            <button class="main">{t!("check-numbers")}</button>
        </Form>
    }
}
