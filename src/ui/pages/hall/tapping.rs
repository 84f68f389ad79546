//! Checking a claim by tapping its numbers on the board.

use super::desk::use_desk;
use crate::games::hall::{Claimant, Command, Outcome};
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
        Tapped::Complete(check) => {
            let outcome = if check.outcome() == Outcome::Win { "win" } else { "late" };
            let hint = if check.already_won { t!("already-won").into() } else { pattern };
            (Some(outcome), text::hall::finding(layout, &check.finding), hint)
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
    let check = match Tapped::of(&desk.hall(), numbers) {
        Tapped::Complete(check) if check.can_be_accepted() => Some(check),
        _ => None,
    };
    let close = on_close.reform(|()| focus_draw());
    let accept = check.as_ref().filter(|_| !desk.game.is_watching()).map(|check| {
        let (command, close) =
            (Command::Accept(Claimant::Numbers(numbers.clone(), String::new()), Some(check.win.prize)), close.clone());
        desk.callback(move |desk, _| desk.run(command.clone()).into_iter().for_each(|_| close.emit(())))
    });
    let is_late = check.is_some_and(|check| check.outcome() == Outcome::Late);

    html! {
        <>
            <button class="main tap-accept" disabled={accept.is_none()} onclick={accept}>
                {icons::CHECK.with(if is_late { t!("accept-late") } else { t!("accept") })}
            </button>
            <button class="tap-close" onclick={close.reform(drop)}>{t!("play-on")}</button>
        </>
    }
}
