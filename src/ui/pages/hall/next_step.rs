//! What the host should do next, and the button for it.

use super::{
    desk::{Desk, use_desk},
    phone_claims::waiting,
    view::{Action, Dialog},
};
use crate::browser::clock;
use crate::formats::route::{HallPart, Step};
use crate::games::hall::{Claim, Command, MINUTE, Next, Phase};
use crate::text::{guide, night, t};
use crate::ui::components::{caller::focus_draw, timer::Timer};
use yew::prelude::*;

const MORE_MINUTES: u64 = 5;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub claim: Option<Claim>,
}

#[component]
pub fn NextStep(Props { claim }: &Props) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let has_news = claim.is_none() && hall.latest_wins().next().is_some();
    html! {
        <section class={classes!("sheet", "next-step", has_news.then_some("summary"))} aria-label={t!("next-step")}>
            <p>
                if let Some(ends) = hall.timer() { <Timer {ends} /> }
                {guide::next_step(&hall, claim.as_ref(), desk.view.checking.is_none())}
            </p>
            <fieldset class="row" disabled={desk.game.is_watching()}><Asides /><GoOn /></fieldset>
        </section>
    }
}

/// What else can be done at this point of the night.
#[component]
pub fn Asides() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let is_waiting = matches!(hall.phase(), Phase::Interval(_)) || (hall.phase() == Phase::Game && !hall.has_begun());
    let add_time = desk.callback(|desk, _| {
        desk.run_made(|hall| {
            Command::SetTimer(Some(hall.timer().unwrap_or(0).max(clock::now()) + MORE_MINUTES * MINUTE))
        });
    });
    html! {
        if hall.lacks_pages() {
            <a class="button small" href={HallPart::Setup(Step::Cards).href()}>{t!("see-to-it")}</a>
        } else if is_waiting && hall.timer().is_some() {
            <button class="small" data-rapid="" onclick={add_time}>{t!("more-minutes", count = MORE_MINUTES)}</button>
            if hall.phase() == Phase::Game {
                <button class="small" aria-label={t!("stop-countdown")} onclick={desk.on_run(Command::SetTimer(None))}>{"×"}</button>
            }
        } else if is_waiting {
            <button class="small" onclick={add_time}>{t!("start-countdown")}</button>
        } else if hall.drawing().is_some() && !hall.has_prize_left() {
            <button class="small" onclick={desk.on_run(Command::DrawWinner)}>{t!("one-more-winner")}</button>
        }
    }
}

/// On to the next item, or without a programme to another game.
#[component]
pub fn GoOn() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let class = hall.is_time_to_go_on().then_some("main").or(hall.has_prize_left().then_some("quiet"));
    let is_free_play = !hall.is_planned() && matches!(hall.phase(), Phase::Game | Phase::Over);
    let next = hall.next_up().filter(|&next| !is_free_play || next != Next::Closing || hall.can_finish());
    let is_extra_due = matches!(next, Some(Next::Interval | Next::Raffle));
    let onclick = if hall.has_prize_left() || waiting(&desk).is_some() {
        desk.on_open(Dialog::GoOn)
    } else {
        desk.callback(go_on)
    };
    html! {
        <>
            if is_free_play { <NewGame class={classes!(class.filter(|_| !is_extra_due))} /> }
            if let Some(next) = next { <button class={class.filter(|_| !is_free_play || is_extra_due)} {onclick}>{night::next(next)}</button> }
            // Where Finish the night was, so that a tap too many starts nothing.
            if hall.phase() == Phase::Over { <a class="button main" href={HallPart::Results.href()}>{t!("see-results")}</a> }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub struct QuestionProps {
    pub on_yes: Callback<MouseEvent>,
}

#[component]
pub fn GoOnQuestion(QuestionProps { on_yes }: &QuestionProps) -> Html {
    let desk = use_desk();
    let claimant = waiting(&desk).and_then(|waiting| Some(waiting.claims.first()?.win.name.clone()));
    html! {
        <>
            <p>{claimant.map_or_else(|| guide::prize_left(&desk.hall()), |name| t!("claim-unanswered", name))}</p>
            <div class="row">
                <button class="main" data-first="" onclick={desk.on_view(Action::Close)}>{t!("stay-here")}</button>
                <button onclick={on_yes}>{t!("go-on-anyway")}</button>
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
    let disabled = desk.game.is_watching() || matches!(desk.hall().phase(), Phase::Interval(_) | Phase::Raffle(_));
    let onclick = if waiting(&desk).is_some() { desk.on_open(Dialog::NewGame) } else { desk.callback(new_game) };
    html! { <button class={class.clone()} {disabled} {onclick}>{t!("new-game")}</button> }
}
