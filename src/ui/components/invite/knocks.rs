//! Asking the host about a phone at the door.

use crate::text::{Phrase, live, t};
use crate::ui::{
    contexts::{
        overlays::{use_alerts, use_overlays},
        settings::use_language,
    },
    room::DoorControls,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub door: DoorControls,
    /// It lies over the page, and so moves nothing. Nothing there can be pressed while a dialog is open.
    #[prop_or_default]
    pub is_floating: bool,
}

/// One at a time, the oldest first.
#[component]
pub fn Knocks(&Props { ref door, is_floating }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let is_behind_a_dialog = use_overlays().has_dialog() && is_floating;
    let Some((knock, others)) = door.knocks.split_first().filter(|_| !is_behind_a_dialog) else {
        return Html::default();
    };
    let answer = |is_welcome| {
        let (answer, phone, alerts) = (door.answer.clone(), knock.phone.clone(), alerts.clone());
        move |_| {
            if let Some(denial) = answer.emit((phone.clone(), is_welcome)) {
                alerts.show(Phrase::new(move || live::denial(denial)));
            }
        }
    };
    let name = &knock.name;
    html! {
        <section class={classes!("knock", "no-print", is_floating.then_some("over"))} aria-label={t!("at-the-door")}>
            <div class="grow" role="alert">
                <p>{if knock.is_known { t!("knock-known", name) } else { t!("knock-new", name) }}</p>
                if knock.is_known { <p class="small-print">{t!("knock-moves-cards")}</p> }
                if !others.is_empty() { <p class="small-print">{t!("more-at-the-door", count = others.len())}</p> }
            </div>
            <div class="row">
                <button class="yes" onclick={answer(true)}>{t!("let-them-in")}</button>
                <button onclick={answer(false)}>{t!("keep-them-out")}</button>
            </div>
        </section>
    }
}
