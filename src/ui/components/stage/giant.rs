//! One number that fills the screen.

use super::scenes::ShowProps;
use crate::rules::{Ball, BallSet};
use crate::text::{self, names, t, words::Told};
use crate::ui::{
    components::{ball::hue, word_calls::Placard},
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn Giant(ShowProps { show }: &ShowProps) -> Html {
    use_language();
    let layout = show.layout;
    let winners = text::hall::winners_on_show(show);
    let hidden = BallSet::of(&show.hidden);
    let before = show.calls.len().checked_sub(2).and_then(|index| Told::of(layout, &show.calls, hidden, index));
    let before = before.map(|told| t!("ball-before", call = told.line()));
    html! {
        <>
            if winners.is_empty() {
                <p class="spread giant-line">
                    <span>{names::pattern(layout, &show.prizes[show.prize].pattern)}</span>
                    <span>{before}</span>
                </p>
            } else {
                <p class="stage-winners">{winners}</p>
            }
            <div class="giant">
                if layout.words().is_some() {
                    <Placard {layout} calls={Rc::<[Ball]>::from(show.calls.as_slice())} {hidden} />
                } else if let Some(&ball) = show.calls.last() {
                    <p class={layout.letter_of(ball).map(|_| "lettered")}>
                        if let Some(letter) = layout.letter_of(ball) { <small class={layout.pool().column_of(ball).map(hue)}>{letter}</small> }
                        <b>{layout.pool().label(ball)}</b>
                    </p>
                }
            </div>
        </>
    }
}
