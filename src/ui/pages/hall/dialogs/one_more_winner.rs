//! Drawing another raffle winner: in the place of one who has gone home, or for an extra prize.

use crate::games::hall::Command;
use crate::text::{night, t};
use crate::ui::pages::hall::desk::use_desk;
use yew::prelude::*;

#[component]
pub fn OneMoreWinner() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let Some(drawing) = hall.drawing() else { return Html::default() };
    let finishing = |command: Command| desk.callback(move |desk, _| desk.finish(|_| command.clone()));
    html! {
        <>
            <p>{t!("who-is-missing")}</p>
            <div class="row">
                for winner in drawing.prize_winners() {
                    <button onclick={finishing(Command::StrikeOut(winner))}>
                        {t!("strike-out", winner = night::entrant(&drawing.entrant(winner)))}
                    </button>
                }
            </div>
            if !hall.has_prize_left() && drawing.has_entrants_left() {
                <div><button class="quiet" onclick={finishing(Command::DrawWinner)}>{t!("extra-prize")}</button></div>
            }
        </>
    }
}
