//! Checking a claim by tapping its numbers on the board.

use super::desk::use_desk;
use crate::games::hall::Finding;
use crate::rules::Ball;
use crate::screens::tapped::Tapped;
use crate::text::{self, names, t};
use crate::ui::components::{caller::focus_draw, icons};
use std::rc::Rc;
use yew::prelude::*;

/// The numbers that have been tapped, or `None` while no claim is being checked.
#[derive(Default, PartialEq)]
pub struct Taps(Option<Vec<Ball>>);

pub enum Action {
    Open,
    Toggle(Ball),
    Close,
}

impl Taps {
    pub fn numbers(&self) -> Option<Vec<Ball>> {
        self.0.clone()
    }
}

impl Reducible for Taps {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut numbers = self.numbers().unwrap_or_default();
        match action {
            Action::Close => return Rc::default(),
            Action::Open => {}
            Action::Toggle(ball) if numbers.contains(&ball) => numbers.retain(|&other| other != ball),
            Action::Toggle(ball) => numbers.push(ball),
        }
        Rc::new(Self(Some(numbers)))
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    pub numbers: Vec<Ball>,
}

#[component]
pub fn TapVerdict(VerdictProps { numbers }: &VerdictProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let layout = hall.layout();
    let pattern = names::pattern(layout, &hall.shown_prize().1.pattern);
    let (outcome, heading, hint) = match Tapped::of(&hall, numbers) {
        Tapped::Nothing => (None, t!("tap-the-numbers").into(), t!("tap-for", pattern)),
        Tapped::TooFew(count) => (None, t!("right-so-far", count), t!("tap-the-rest", pattern)),
        Tapped::NotCalled(balls) => (
            Some("no"),
            t!("tapped-uncalled", count = balls.len(), calls = names::calls(layout, &balls)),
            t!("tap-again").into(),
        ),
        Tapped::WrongShape => (Some("no"), t!("tapped-wrong-shape", pattern), t!("look-at-the-card").into()),
        Tapped::Complete { pattern, finding, acceptance } => {
            let outcome = if finding == Finding::Wins { "win" } else { "late" };
            let hint = if acceptance.is_empty() { t!("already-won").into() } else { names::pattern(layout, &pattern) };
            (Some(outcome), text::hall::finding(layout, &finding), hint)
        }
    };

    html! {
        <section class="tap-verdict" data-claim={outcome} aria-live="polite">
            <h2>{heading}</h2>
            <p>{hint}</p>
            <p class="values">{names::calls(layout, numbers)}</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
pub struct RulingProps {
    pub numbers: Vec<Ball>,
    pub on_close: Callback<()>,
}

#[component]
pub fn TapRuling(RulingProps { numbers, on_close }: &RulingProps) -> Html {
    let desk = use_desk();
    let (acceptance, is_late) = match Tapped::of(&desk.hall(), numbers) {
        Tapped::Complete { acceptance, finding, .. } => (acceptance, finding != Finding::Wins),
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
