//! The ways in: three games to play and five occasions to host, each with what there is to resume.

mod games;
mod occasions;

use crate::browser::offline;
use crate::text::t;
use crate::ui::contexts::settings::use_language;
use games::{GameTiles, SavedGames};
use occasions::{Occasions, SavedHalls, use_saved_halls};
use yew::prelude::*;

#[component]
pub fn HomePage() -> Html {
    let language = use_language();
    let games = use_memo(language, |_| SavedGames::read());
    let halls = use_saved_halls();
    let is_offline_ready = use_state_eq(offline::last_known);
    let set_ready = is_offline_ready.setter();
    use_effect_with((), move |()| offline::watch(move |is_ready| set_ready.set(is_ready)));

    html! { <Welcome games={(*games).clone()} {halls} is_offline_ready={*is_offline_ready} /> }
}

#[derive(PartialEq, Properties)]
pub struct WelcomeProps {
    #[prop_or_default]
    games: SavedGames,
    #[prop_or_default]
    halls: SavedHalls,
    #[prop_or_default]
    is_offline_ready: bool,
}

/// The build renders this too, so it must ask the browser for nothing.
#[component]
pub fn Welcome(WelcomeProps { games, halls, is_offline_ready }: &WelcomeProps) -> Html {
    use_language();
    html! {
        <div class="home">
            <h1>{t!("home-heading")}</h1>
            <GameTiles saved={games.clone()} />
            <Occasions saved={halls.clone()} />
            <div class="promise">
                <p class="hint">{t!("home-hint")}</p>
                <p class="offline" data-offline={is_offline_ready.then_some("ready")}>
                    if *is_offline_ready { {t!("works-offline")} }
                </p>
            </div>
        </div>
    }
}

/// A link's handler that runs only if the link opens in this tab. Otherwise some later page here would be misled.
fn when_followed_here(prepare: impl Fn() + 'static) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            prepare();
        }
    })
}
