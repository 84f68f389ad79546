//! One number that fills the screen.

use super::scenes::ShowProps;
use crate::rules::FaceKind;
use crate::text::{self, t, words::ShownCall};
use crate::ui::{
    components::{
        ball::hue,
        word_calls::{Placard, face_of},
    },
    contexts::settings::use_language,
};
use yew::prelude::*;

#[component]
pub fn Giant(ShowProps { show }: &ShowProps) -> Html {
    use_language();
    let layout = &show.layout;
    let winners = text::hall::winners_on_show(show);
    let mut told = ShownCall::all_shown(layout, &show.calls, &show.words);
    let latest = told.pop();
    let shown = layout.words().map(|list| list.on_the_wall);
    let has_words = |told: &ShownCall| face_of(layout, told, shown).is_none_or(|face| !face.words().is_empty());
    let before = told.pop().filter(has_words).map(|told| t!("ball-before", call = told.line()));
    let face = match layout.face_kind() {
        FaceKind::Number => html! {
            if let Some(&ball) = show.calls.last() {
                <p class={layout.letter_of(ball).map(|_| "lettered")}>
                    if let Some(letter) = layout.letter_of(ball) { <small class={layout.column_of(ball).map(hue)}>{letter}</small> }
                    <b>{layout.pool().label(ball)}</b>
                </p>
            }
        },
        FaceKind::Text => html! { <Placard {layout} {latest} {shown} /> },
    };
    html! {
        <>
            if winners.is_empty() {
                <p class="spread giant-line">
                    <span>{super::prizes::aim(show)}</span>
                    <span>{before}</span>
                </p>
            } else {
                <p class="stage-winners">{winners}</p>
            }
            <div class="giant">{face}</div>
        </>
    }
}
