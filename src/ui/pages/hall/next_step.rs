//! What the host should do next, and the button for it.

use super::{
    desk::{Desk, use_desk},
    view::{Action, Dialog},
};
use crate::browser::clock;
use crate::games::hall::{Command, MINUTE, Next};
use crate::links::route::{HallRoute, Step};
use crate::screens::desk::{Emphasis, NextActions, OpenClaim, Question, SecondaryAction, can_start_new_game};
use crate::text::{guide, night, t};
use crate::ui::components::{caller::focus_draw, icons, timer::Timer};
use yew::prelude::*;

const MORE_MINUTES: u64 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub claim: Option<OpenClaim>,
    pub has_aside: bool,
}

#[component]
pub fn NextStep(Props { claim, has_aside }: &Props) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let has_news = claim.is_none() && hall.latest_wins().next().is_some();
    html! {
        <section class={classes!("sheet", "next-step", has_news.then_some("summary"))} aria-label={t!("next-step")}>
            <p>
                if let Some(ends) = hall.timer() { <Timer {ends} /> }
                {guide::next_step(&hall, claim.as_ref())}
            </p>
            <fieldset class="row" disabled={desk.game.is_watching()}>if *has_aside { <Asides /> }<GoOn /></fieldset>
        </section>
    }
}

/// What else can be done at this point of the night.
#[component]
pub fn Asides() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let add_time = desk.callback(|desk, _| {
        desk.finish(|hall| {
            Command::SetTimer(Some(hall.timer().unwrap_or(0).max(clock::now()) + MORE_MINUTES * MINUTE))
        });
    });
    let Some(aside) = SecondaryAction::of(&hall) else { return Html::default() };
    let opening = |dialog, label: &str| html! { <button class="small" onclick={desk.on_open(dialog)}>{label}</button> };
    match aside {
        SecondaryAction::MakePages => {
            html! { <a class="button small" href={HallRoute::Setup(Step::Cards).href()}>{t!("see-to-it")}</a> }
        }
        SecondaryAction::OpenTheDoor => opening(Dialog::Door, t!("tick-them")),
        SecondaryAction::MoreMinutes { can_stop } => html! {
            <>
                <button class="small" data-rapid="" onclick={add_time}>{t!("more-minutes", count = MORE_MINUTES)}</button>
                if can_stop {
                    <button class="small" aria-label={t!("stop-countdown")} onclick={desk.on_run(Command::SetTimer(None))}>{"×"}</button>
                }
            </>
        },
        SecondaryAction::StartCountdown => {
            html! { <button class="small" onclick={add_time}>{t!("start-countdown")}</button> }
        }
        SecondaryAction::OneMoreWinner => opening(Dialog::OneMoreWinner, t!("one-more-winner")),
        SecondaryAction::WinnerMissing => opening(Dialog::OneMoreWinner, t!("winner-missing")),
    }
}

/// The button to the next item, or without a programme to another game.
#[component]
pub fn GoOn() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let way = NextActions::of(&hall);
    let class = |emphasis| match emphasis {
        Emphasis::Main => Some("main"),
        Emphasis::Plain => None,
        Emphasis::Quiet => Some("quiet"),
    };
    let onclick =
        if Question::before_going_on(&hall).is_some() { desk.on_open(Dialog::GoOn) } else { desk.callback(go_on) };
    html! {
        <>
            if let Some(emphasis) = way.new_game { <NewGame class={classes!(class(emphasis))} /> }
            if let Some((next, emphasis)) = way.next { <button class={class(emphasis)} {onclick}>{if next == Next::Closing && hall.is_informal() { t!("finish-online") } else { night::next(next) }}</button> }
            // Where Finish the night was, so that a tap too many starts nothing.
            if way.has_results { <a class="button main" href={HallRoute::Results.href()}>{t!("see-results")}</a> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub question: Option<Question>,
    pub on_yes: Callback<MouseEvent>,
}

#[component]
pub fn GoOnQuestion(QuestionProps { question, on_yes }: &QuestionProps) -> Html {
    let desk = use_desk();
    let yes = match question {
        Some(Question::CallsLost(_)) => t!("start-again"),
        Some(Question::BoardCleared(_)) => t!("clear-board"),
        _ => t!("go-on-anyway"),
    };
    html! {
        <>
            if let Some(question) = question { <p>{guide::question(&desk.hall(), question)}</p> }
            <div class="row">
                <button class="main" data-first="" onclick={desk.on_view(Action::Close)}>{t!("stay-here")}</button>
                <button onclick={on_yes}>{yes}</button>
            </div>
        </>
    }
}

pub fn new_game(desk: &Desk, _: MouseEvent) {
    desk.finish(|_| Command::NewGame);
    focus_draw();
}

pub fn go_on(desk: &Desk, _: MouseEvent) {
    desk.finish(|_| Command::GoOn(Some(clock::now())));
    focus_draw();
}

#[derive(PartialEq, Properties)]
pub struct NewGameProps {
    pub class: Classes,
}

#[component]
pub fn NewGame(NewGameProps { class }: &NewGameProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let disabled = desk.game.is_watching() || !can_start_new_game(&hall);
    let onclick = if Question::before_new_game(&hall).is_some() {
        desk.on_open(Dialog::NewGame)
    } else {
        desk.callback(new_game)
    };
    html! { <button class={class.clone()} {disabled} {onclick}>{icons::NEW_GAME.with(t!("new-game"))}</button> }
}
