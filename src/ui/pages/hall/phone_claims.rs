//! Ruling on the claims that phones have sent, and counting the false ones.

use super::desk::use_desk;
use crate::browser::clock::{self, Timeout};
use crate::games::hall::{ClaimCheck, Command, PhoneTie};
use crate::screens::desk::false_claims;
use crate::text::{Phrase, hall, names, t};
use crate::ui::components::caller::focus_draw;
use yew::prelude::*;

const MAX_NAMED: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub tie: PhoneTie,
    pub accept_label: AttrValue,
}

/// Those that tie are taken together.
#[component]
pub fn PhoneClaims(Props { tie, accept_label }: &Props) -> Html {
    let desk = use_desk();
    let waited_for = use_state_eq(|| None);
    use_effect_with(tie.ties_until, {
        let waited_for = waited_for.clone();
        let left = tie.milliseconds_left(clock::now()) as u32;
        move |&until| {
            let timeout = Timeout::new(left, move || waited_for.set(Some(until)));
            move || drop(timeout)
        }
    });
    let awaits_ties = *waited_for != Some(tie.ties_until);
    let accept = desk.callback({
        let tie = tie.clone();
        move |desk, _| {
            desk.run_all(tie.acceptances());
            focus_draw();
        }
    });
    let turn_down = desk.callback(|desk, _| {
        if desk.run(Command::TurnDown).is_some() {
            desk.alerts.show(Phrase::new(|| t!("turned-down")));
        }
        focus_draw();
    });
    let hall = desk.hall();
    let name = |check: &ClaimCheck| match check.also.is_empty() {
        true => check.win.name.clone(),
        false => format!("{} ({})", check.win.name, hall::prizes_claimed(hall.layout(), hall.prizes(), check)),
    };
    let tied: Vec<String> = tie.others.iter().map(name).collect();

    let is_watching = desk.game.is_watching();
    html! {
        <>
            <p class="hint claim-words">{t!("claim-from-phone", prize = hall::prizes_claimed(hall.layout(), hall.prizes(), &tie.first))}</p>
            if !tied.is_empty() { <p class="values">{t!("tied-with", names = names::first_of(&tied, MAX_NAMED))}</p> }
            <div class="row">
                <button class="main" disabled={awaits_ties || is_watching} onclick={accept}>{accept_label}</button>
                <button disabled={is_watching} onclick={turn_down}>{t!("turn-down")}</button>
                if awaits_ties {
                    <span class="hint">{t!("waiting-for-ties")}</span>
                } else if tie.later > 0 {
                    <span class="hint">{t!("more-claims", count = tie.later)}</span>
                }
            </div>
        </>
    }
}

/// Nothing until a phone has made one in this game.
#[component]
pub fn FalseClaims() -> Html {
    let desk = use_desk();
    let counts: Vec<String> =
        false_claims(&desk.hall()).into_iter().map(|(name, count)| t!("name-and-count", name, count)).collect();
    html! {
        if !counts.is_empty() {
            <p class="sheet hint" data-false-claims="">{t!("false-claims-by", names = names::first_of(&counts, MAX_NAMED))}</p>
        }
    }
}
