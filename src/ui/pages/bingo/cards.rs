//! The player's card with what it has won or needs, and the rivals' cards.

use super::GameProps;
use crate::games::{
    Game,
    solo::{Command, LAYOUT, Winner},
};
use crate::rules::{Ball, Card};
use crate::text::{self, names, solo::WinWords, t};
use crate::ui::{
    components::{ball::AllCalls, card::CardView},
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn OwnCard(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let winners = solo.winners();
    let on_ball = if game.is_watching() {
        None
    } else if solo.is_called_by_hand() {
        Some(game.command(|ball| Command::Call(vec![ball])))
    } else {
        solo.is_marked_by_hand().then(|| game.command(Command::ToggleMark))
    };
    let win = |winner: &Winner| {
        let WinWords { headline, shape, values } = text::solo::win(winner);
        html! {
            <div class={classes!("win", winner.rival.map(|_| "lost"))}>
                <h2>{headline}</h2>
                <p>{shape}</p>
                <p class="values">{values}</p>
            </div>
        }
    };

    html! {
        <section class="sheet own">
            <CardView card={*solo.card()} marks={solo.marks()} winning={solo.winning_shape(None)} {on_ball} />
            if !winners.is_empty() {
                <div>{for winners.iter().map(win)}</div>
                <div class="win-calls">
                    <AllCalls layout={LAYOUT} calls={Rc::<[Ball]>::from(solo.calls())} hits={solo.hits()} />
                </div>
            }
            <div class="spread">
                if solo.winning_shape(None).is_empty() { <p class="hint">{names::card(solo.card())}</p> }
                if winners.is_empty() { <p class="hint">{text::solo::prompt(&solo)}</p> }
                if solo.may_claim() {
                    <button class="main" disabled={game.is_watching()} onclick={game.command(|_| Command::Claim)}>
                        {t!("bingo-shout")}
                    </button>
                }
            </div>
        </section>
    }
}

#[component]
pub fn Rivals(GameProps { game }: &GameProps) -> Html {
    use_language();
    let solo = game.get();
    let rival = |(index, &card): (usize, &Card)| {
        let count = solo.round().standing(&card, solo.pattern()).away;
        html! {
            <section class="sheet mini">
                <h2>{text::solo::rival(index)}</h2>
                <CardView {card} marks={solo.round().marks(&card)} winning={solo.winning_shape(Some(index))} />
                <p class="hint">if count == 0 { {t!("bingo-shout")} } else { {t!("needs-more", count)} }</p>
            </section>
        }
    };
    html! { <div class="rivals">{for solo.rivals().iter().enumerate().map(rival)}</div> }
}
