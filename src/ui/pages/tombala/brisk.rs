//! To the next prize: the stamps come quickly, until somebody wins.

use super::GameProps;
use crate::browser::{clock::Timeout, page};
use crate::games::Game;
use crate::text::t;
use crate::ui::contexts::{overlays::use_overlays, settings::use_language};
use yew::prelude::*;

/// Just long enough to see each stamp land.
const DELAY_MS: u32 = 220;

/// Nothing at a table where somebody has to keep up with the stamps.
#[component]
pub fn ToNextPrize(GameProps { game }: &GameProps) -> Html {
    use_language();
    let has_dialog = use_overlays().has_dialog();
    let session = game.session();
    let is_on = session.play().is_drawing_briskly();
    let go_on = game.callback(move |session, ()| {
        if has_dialog || page::is_hidden() {
            session.set_auto_call(false);
        } else if session.play().is_drawing_briskly() {
            session.draw_briskly();
        }
    });
    use_effect_with((is_on, has_dialog, session.play().changes()), move |&(is_on, ..)| {
        let timeout = is_on.then(|| Timeout::new(DELAY_MS, move || go_on.emit(())));
        move || drop(timeout)
    });
    let onclick =
        game.callback(move |session, _| if is_on { session.set_auto_call(false) } else { _ = session.draw_briskly() });
    html! {
        if session.game().can_go_briskly() {
            <button class="brisk" disabled={session.is_watching() || !session.game().can_draw()} {onclick}>
                {if is_on { t!("stop-drawing") } else { t!("to-next-prize") }}
            </button>
        }
    }
}
