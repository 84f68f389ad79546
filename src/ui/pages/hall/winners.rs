//! The winners of the game being played, and the claims that have come to nothing.

use super::desk::{Desk, use_desk};
use crate::games::{
    ListIndex, PrizeIndex, Ruling,
    hall::{Command, Drawing},
};
use crate::links::route::HallRoute;
use crate::text::{self, names, night, t};
use yew::prelude::*;

#[component]
pub fn Winners() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    if hall.wins().is_empty() {
        return Html::default();
    }
    let has_holders = hall.rulings().iter().any(|ruling| ruling.holds());
    html! {
        <section class={classes!("sheet", "stack", "winners", has_holders.then_some("summary"))}>
            <h2>{if has_holders { t!("bingo-shout") } else { t!("flagged-claims") }}</h2>
            <div>for prize in PrizeIndex::all(hall.prizes()) { <PrizeWinners key={prize.0} {prize} /> }</div>
        </section>
    }
}

#[component]
pub fn RaffleWinners() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        if let Some(drawing) = hall.drawing().filter(|drawing| !drawing.winners.is_empty()) {
            <section class="sheet stack summary">
                <h2>{night::raffle(&drawing.label)}</h2>
                {raffle_list(drawing)}
            </section>
        }
    }
}

/// The winners in order, and then those who were not there.
pub fn raffle_list(drawing: &Drawing) -> Html {
    html! {
        <>
            <ol class="counted">for winner in drawing.named_winners() { <li>{night::entrant(&winner)}</li> }</ol>
            for missing in drawing.named_struck_out() {
                <p class="hint"><s>{night::entrant(&missing)}</s>{" · "}{t!("remark-struck-out")}</p>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct PrizeProps {
    pub prize: PrizeIndex,
}

#[component]
pub fn Lot(&PrizeProps { prize }: &PrizeProps) -> Html {
    let desk = use_desk();
    html! { <button disabled={desk.game.is_watching()} onclick={desk.on_run(Command::DrawTie(prize))}>{t!("pick-by-lot")}</button> }
}

#[component]
fn PrizeWinners(&PrizeProps { prize }: &PrizeProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let roll = hall.winner_list(prize);
    if roll.shown.is_empty() {
        return Html::default();
    }
    let tied = hall.tie(prize).len();
    html! {
        <div>
            <h3>{names::prize(hall.layout(), &hall.prizes()[prize])}</h3>
            <ul>{for roll.shown.iter().map(|&win| winner(&desk, win))}</ul>
            if roll.more > 0 { <p class="hint">{t!("more-winners", count = roll.more)}</p> }
            if tied > 0 {
                <div class="spread">
                    <p class="hint">{t!("prize-shared", count = tied)}</p>
                    <Lot {prize} />
                </div>
            }
            if hall.winning_call(prize).is_none() { <p class="hint">{t!("open-again")}</p> }
        </div>
    }
}

fn winner(desk: &Desk, index: usize) -> Html {
    let hall = desk.hall();
    let win = &hall.wins()[index];
    let ruling = hall.rulings()[index];
    let report = hall.report(win);
    let words = match ruling.is_flagged() {
        true => names::winner(win),
        false if desk.is_seen_by_the_room() => text::hall::win_for_the_audience(&hall, win),
        false => names::win(&report),
    };
    let award = matches!(ruling, Ruling::Beaten(_)).then(|| (t!("award-anyway"), Command::Award(index)));
    let withdraw = (!win.is_halls_own()).then(|| (t!("withdraw"), Command::Withdraw(index)));
    html! {
        <li key={index} class="spread">
            <div class="grow">
                <p>{words}</p>
                // At a party nothing is called, so "on call 4" would mean nothing.
                if desk.part != HallRoute::Party || !ruling.holds() {
                    <p class={if ruling.is_flagged() { "flagged" } else { "hint" }}>{text::hall::remark(&hall, &report, ruling)}</p>
                }
                if ruling.holds() && hall.has_left_play(win) { <p class="hint">{t!("has-left-play")}</p> }
            </div>
            <div class="row">
                for (label, command) in award.into_iter().chain(withdraw) {
                    <button
                        class="small"
                        aria-label={format!("{label}: {}", names::winner(win))}
                        disabled={desk.game.is_watching()}
                        onclick={desk.on_run(command)}
                    >
                        {label}
                    </button>
                }
            </div>
        </li>
    }
}
