//! The rules and prizes of the game that is on, for screens that have no set-up.

use crate::games::{GameIndex, ListIndex};
use crate::text::t;
use crate::ui::pages::hall::{
    desk::use_desk,
    setup::prizes::{AddPrize, GamePrizes, HallRules},
    view::Action,
};
use yew::prelude::*;

#[component]
pub fn Prizes() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let game = if hall.is_planned() { Some(hall.game_index()) } else { GameIndex::all(hall.games()).next_back() };
    html! {
        <fieldset class="stack" disabled={desk.game.is_watching()}>
            if !hall.is_numbered() { <HallRules /> }
            if let Some(game) = game { <GamePrizes {game} /> }
            <div class="spread">
                if let Some(game) = game { <AddPrize {game} /> }
                <button class="main" onclick={desk.on_view(Action::Close)}>{t!("done-with-prizes")}</button>
            </div>
        </fieldset>
    }
}
