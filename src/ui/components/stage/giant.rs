//! One number that fills the screen.

use super::scenes::ShowProps;
use crate::text::{self, names, t};
use crate::ui::{components::ball::hue, contexts::settings::use_language};
use yew::prelude::*;

#[component]
pub fn Giant(ShowProps { show }: &ShowProps) -> Html {
    use_language();
    let layout = show.layout;
    let winners = text::hall::winners_on_show(show);
    let before = show.calls.iter().rev().nth(1).map(|&ball| t!("ball-before", call = layout.call_of(ball)));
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
                if let Some(&ball) = show.calls.last() {
                    <p class={layout.letter_of(ball).map(|_| "lettered")}>
                        if let Some(letter) = layout.letter_of(ball) { <small class={layout.pool().column_of(ball).map(hue)}>{letter}</small> }
                        <b>{layout.pool().label(ball)}</b>
                    </p>
                }
            </div>
        </>
    }
}
