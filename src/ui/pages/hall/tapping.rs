//! Checking a claim by tapping its numbers on the board.

use super::desk::use_desk;
use crate::games::{
    PrizeIndex,
    hall::{Bingo, Finding},
};
use crate::rules::Ball;
use crate::screens::tapped::Tapped;
use crate::text::{self, names, t};
use crate::ui::components::{caller::focus_draw, icons};
use std::rc::Rc;
use yew::prelude::*;

/// The claim that is being checked, if any is.
#[derive(Default, PartialEq)]
pub struct Taps(Option<TappedClaim>);

#[derive(Clone, Default, PartialEq)]
pub struct TappedClaim {
    pub numbers: Vec<Ball>,
    chosen: Option<PrizeIndex>,
}

pub enum Action {
    Open,
    Toggle(Ball),
    Choose(Option<PrizeIndex>),
    Close,
}

impl Taps {
    pub fn claim(&self) -> Option<TappedClaim> {
        self.0.clone()
    }
}

impl TappedClaim {
    /// `None` until the host has said which, where it could be for several.
    fn prize(&self, hall: &Bingo) -> Option<PrizeIndex> {
        match Tapped::prizes(hall)[..] {
            [only] => Some(only),
            ref several => self.chosen.filter(|chosen| several.contains(chosen)),
        }
    }
}

impl Reducible for Taps {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut claim = self.claim().unwrap_or_default();
        match action {
            Action::Close => return Rc::default(),
            Action::Open => {}
            Action::Toggle(ball) if claim.numbers.contains(&ball) => claim.numbers.retain(|&other| other != ball),
            Action::Toggle(ball) => claim.numbers.push(ball),
            Action::Choose(prize) => claim.chosen = prize,
        }
        Rc::new(Self(Some(claim)))
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub claim: TappedClaim,
    pub on_choose: Callback<Option<PrizeIndex>>,
}

#[component]
pub fn TapVerdict(VerdictProps { claim, on_choose }: &VerdictProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let layout = hall.layout();
    let numbers = &claim.numbers;
    let name = |prize: PrizeIndex| names::prize_name(layout, &hall.prizes()[prize].name());
    let Some(prize) = claim.prize(&hall) else {
        return html! {
            <section class="tap-verdict">
                <h2>{t!("which-prize")}</h2>
                <div class="tap-prizes">
                    for prize in Tapped::prizes(&hall) { <button onclick={on_choose.reform(move |_| Some(prize))}>{name(prize)}</button> }
                </div>
            </section>
        };
    };
    let pattern = name(prize);
    let (outcome, heading, hint) = match Tapped::of(&hall, prize, numbers) {
        Tapped::Nothing => (None, t!("tap-the-numbers").into(), t!("tap-for", pattern)),
        Tapped::TooFew(count) => (None, t!("right-so-far", count), t!("tap-the-rest", pattern)),
        Tapped::NotCalled(balls) => (
            Some("no"),
            t!("tapped-uncalled", count = balls.len(), calls = names::calls(layout, &balls)),
            t!("tap-again").into(),
        ),
        Tapped::WrongShape => (Some("no"), t!("tapped-wrong-shape", pattern), t!("look-at-the-card").into()),
        Tapped::Complete { prize, finding, acceptance } => {
            let outcome = if finding == Finding::Wins { "win" } else { "late" };
            let hint = if acceptance.is_empty() {
                text::hall::already_won(&prize).into()
            } else {
                names::prize_name(layout, &prize)
            };
            (Some(outcome), text::hall::finding(layout, &finding), hint)
        }
    };

    html! {
        <section class="tap-verdict" data-claim={outcome} aria-live="polite">
            <h2>{heading}</h2>
            <p>{hint}</p>
            <p class="values">{names::calls(layout, numbers)}</p>
            if claim.chosen.is_some() { <button class="small" onclick={on_choose.reform(|_| None)}>{t!("another-prize")}</button> }
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct RulingProps {
    pub claim: TappedClaim,
    pub on_close: Callback<()>,
}

#[component]
pub fn TapRuling(RulingProps { claim, on_close }: &RulingProps) -> Html {
    let desk = use_desk();
    let tapped = claim.prize(&desk.hall()).map(|prize| Tapped::of(&desk.hall(), prize, &claim.numbers));
    let (acceptance, is_late) = match tapped {
        Some(Tapped::Complete { acceptance, finding, .. }) => (acceptance, finding != Finding::Wins),
        _ => (Vec::new(), false),
    };
    let disabled = acceptance.is_empty() || desk.game.is_watching();
    let close = on_close.reform(|()| focus_draw());
    let accept = desk.callback({
        let close = close.clone();
        move |desk, _| {
            if desk.run_all(acceptance.clone()).is_some() {
                close.emit(());
            }
        }
    });

    html! {
        <>
            <button class="main tap-accept" {disabled} onclick={accept}>
                {icons::CHECK.with(if is_late { t!("accept-late") } else { t!("accept") })}
            </button>
            <button class="tap-close" onclick={close.reform(drop)}>{t!("play-on")}</button>
        </>
    }
}
