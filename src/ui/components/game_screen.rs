//! What surrounds any game: its heading, that another tab has it, and what was just undone.

use super::frame::over_the_page;
use crate::games::Kind;
use crate::text::{names, t};
use crate::ui::{contexts::settings::use_language, game::Controls};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub kind: Kind,
    pub class: Classes,
    pub controls: Controls,
    pub children: Html,
}

#[component]
pub fn GameScreen(Props { kind, class, controls, children }: &Props) -> Html {
    use_language();
    // It floats over the whole page, and is no part of the game.
    let toast = html! {
        <div class="toast no-print" aria-live="polite">
            if let Some((phrase, step)) = &controls.last_undo_or_redo { <p key={*step}>{phrase.to_string()}</p> }
        </div>
    };
    html! {
        <div class={class.clone()}>
            <h1 class="unseen">{names::game(*kind)}</h1>
            if controls.is_watching {
                <div class="banner">
                    <p class="alert" role="alert">{t!("other-tab")}</p>
                    <button onclick={controls.play_here.reform(drop)}>{t!("play-here")}</button>
                </div>
            }
            {children.clone()}
            {over_the_page(toast)}
        </div>
    }
}
