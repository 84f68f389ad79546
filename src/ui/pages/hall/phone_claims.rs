//! Ruling on the claims that phones have sent. Those that tie are taken together.

use super::desk::{Desk, use_desk};
use crate::browser::clock::{self, Timeout};
use crate::games::Game;
use crate::live::hall::{TIES_MS, Waiting};
use crate::text::{Phrase, names, t};
use crate::ui::components::caller::focus_draw;
use yew::prelude::*;

const MOST_NAMED: usize = 4;

pub fn waiting(desk: &Desk) -> Option<Waiting> {
    desk.room.referee()?.waiting().cloned()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub waiting: Waiting,
    pub accept_label: AttrValue,
}

#[component]
pub fn PhoneClaims(Props { waiting, accept_label }: &Props) -> Html {
    let desk = use_desk();
    let waited_for = use_state_eq(|| None);
    use_effect_with(waiting.ties_until, {
        let waited_for = waited_for.clone();
        move |&until| {
            let left = until.saturating_sub(clock::now()).min(TIES_MS) as u32;
            let timeout = Timeout::new(left, move || waited_for.set(Some(until)));
            move || drop(timeout)
        }
    });
    let awaits_ties = *waited_for != Some(waiting.ties_until);
    let accept = desk.callback({
        let waiting = waiting.clone();
        move |desk, _| {
            desk.run_all(waiting.acceptances());
            focus_draw();
        }
    });
    let card = waiting.claims.first().and_then(|claim| claim.win.card);
    let decline = desk.callback(move |desk, _| {
        // It is no move, so Undo would take back a call instead.
        if let Some(card) = card {
            desk.alerts.show(Phrase::new(move || t!("turned-down", card)));
        }
        desk.room.with_referee(|claims| claims.decline(&desk.hall()));
        focus_draw();
    });
    let tied: Vec<String> = waiting.claims.iter().skip(1).map(|claim| claim.win.name.clone()).collect();
    let hall = desk.hall();
    let prize = waiting.claims.first().and_then(|claim| hall.prizes().get(claim.win.prize.0));
    html! {
        <>
            if let Some(prize) = prize { <p class="hint claim-words">{t!("claim-from-phone", prize = names::prize(hall.layout(), prize))}</p> }
            if !tied.is_empty() { <p class="values">{t!("tied-with", names = names::first_of(&tied, MOST_NAMED))}</p> }
            <div class="row">
                <button class="main" disabled={awaits_ties} onclick={accept}>{accept_label}</button>
                <button onclick={decline}>{t!("turn-down")}</button>
                if awaits_ties {
                    <span class="hint">{t!("waiting-for-ties")}</span>
                } else if waiting.later > 0 {
                    <span class="hint">{t!("more-claims", count = waiting.later)}</span>
                }
            </div>
        </>
    }
}
