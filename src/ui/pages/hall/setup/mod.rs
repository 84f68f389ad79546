//! Set up: a few plain questions, which can be answered in any order and at any time.

mod extras;
mod keep_a_copy;
mod look;
mod night;
mod paper;
pub mod paper_choices;
pub mod people;
mod printed;
pub mod prizes;
mod programme;

use super::{
    desk::{Desk, use_desk},
    door::Door,
};
use crate::browser::keys;
use crate::games::hall::Bingo;
use crate::links::route::{HallRoute, Step};
use crate::text::{self, names, t};
use crate::ui::{
    components::{
        caller::shortcuts::{Action, shortcut},
        icons,
    },
    contexts::settings::use_settings,
    hooks::{use_listener, use_stable},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub step: Step,
}

#[component]
pub fn Setup(&Props { step }: &Props) -> Html {
    let desk = use_desk();
    let minutes = use_minutes(&desk);
    let hall = desk.hall();
    let content = match step {
        Step::Night => html! { <night::Night /> },
        Step::Guests => html! { <people::Guests /> },
        Step::Games => html! { <programme::Programme /> },
        Step::Cards => html! { <paper::Cards /> },
        Step::Door => html! { <section class="sheet stack"><h2>{t!("the-door")}</h2><Door /></section> },
    };
    // Then the step has a main button of its own.
    let lacks_cards = step == Step::Cards && hall.register().holdings().is_empty() && !hall.has_handouts();
    let next = Step::ALL.into_iter().skip_while(|&other| other != step).nth(1);
    let (onwards, onwards_name) =
        next.map_or((HallRoute::Play, t!("play")), |next| (HallRoute::Setup(next), name(next)));

    html! {
        <div class="preparing">
            <nav class="steps" aria-label={t!("set-up")}>
                for (number, other) in (1..).zip(Step::ALL) {
                    <a href={HallRoute::Setup(other).href()} aria-current={(other == step).then_some("step")}>
                        {stop(number, other, answer(&hall, other, minutes))}
                    </a>
                }
            </nav>
            <div key={step as usize} class="pane" tabindex="0" role="group" aria-label={name(step)}>{content}<keep_a_copy::KeepACopy /></div>
            <div class="spread onwards">
                <UndoRedo />
                <a class={classes!("button", (!lacks_cards).then_some("main"))} href={onwards.href()}>{t!("next-named", step = onwards_name)}</a>
            </div>
        </div>
    }
}

fn name(step: Step) -> &'static str {
    match step {
        Step::Night => t!("the-night"),
        Step::Guests => t!("guests"),
        Step::Games => t!("games"),
        Step::Cards => t!("cards"),
        Step::Door => t!("the-door"),
    }
}

fn stop(number: usize, step: Step, answer: Option<String>) -> Html {
    let question = match step {
        Step::Night => t!("ask-night"),
        Step::Guests => t!("ask-guests"),
        Step::Games => t!("ask-games"),
        Step::Cards => t!("ask-cards"),
        Step::Door => t!("ask-door"),
    };
    html! {
        <>
            <span class={classes!("stop", answer.is_some().then_some("answered"))} aria-hidden="true">{number}</span>
            <span><b>{name(step)}</b><small>{answer.unwrap_or_else(|| question.into())}</small></span>
        </>
    }
}

/// What the host has said so far, in a few words.
fn answer(hall: &Bingo, step: Step, minutes: u32) -> Option<String> {
    let games = hall.games().len();
    let cards = hall.register().holdings().len();
    match step {
        Step::Night => {
            (!hall.title().is_empty()).then(|| format!("{} · {}", hall.title(), names::layout(hall.layout())))
        }
        Step::Guests => (hall.night().guests > 0 || !hall.register().people().is_empty())
            .then(|| t!("so-many-guests", count = hall.expected_guests())),
        Step::Games => (games > 0).then(|| t!("games-and-time", count = games, time = text::night::duration(minutes))),
        Step::Cards if hall.book_count() > 0 => Some(t!("so-many-books", count = hall.book_count())),
        Step::Cards => (cards > 0).then(|| t!("so-many-cards", count = cards)),
        Step::Door => (hall.has_handouts() && hall.counts_at_the_door()).then(|| {
            let handouts = hall.handouts();
            t!("handed-out", count = handouts.iter().filter(|(_, is_out)| *is_out).count(), all = handouts.len())
        }),
    }
}

/// How long the whole programme takes.
#[hook]
fn use_minutes(desk: &Desk) -> u32 {
    let pace = use_settings().pace;
    let hall = desk.hall();
    // A book more or less at the door makes no difference.
    let crowd = (hall.deck().cards().len().checked_ilog2(), hall.expected_guests(), hall.night().passes_over);
    *use_memo((hall.items(), crowd, pace), |(items, ..)| hall.stopwatch(pace).minutes(items))
}

/// Undo and Redo with their shortcuts, for pages without the caller's panel.
#[component]
pub fn UndoRedo() -> Html {
    let controls = use_desk().controls();
    let (undo, redo) = (controls.undo.clone(), controls.redo.clone());
    let travel = use_stable(Callback::from(move |action| if action == Action::Undo { &undo } else { &redo }.emit(())));
    use_listener(move || {
        let read = |key: &str| shortcut(key).filter(|_| key.starts_with("ctrl+")).map(|key| key.action);
        keys::on_shortcut(read, move |action| travel.emit(action))
    });
    html! {
        <div class="row no-print">
            <button data-rapid="" disabled={!controls.can_undo} onclick={controls.undo.reform(drop)}>{icons::UNDO.with(t!("undo"))}</button>
            <button data-rapid="" disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{icons::REDO.with(t!("redo"))}</button>
        </div>
    }
}
