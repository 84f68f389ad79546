//! Just call numbers: a huge ball, the board and a voice, for cards that people have already.

use super::{
    claims::ClaimPanel,
    desk::use_desk,
    next_step::NewGame,
    play::{GamePrizeList, Goal, Props, audience},
    tapping::{Action, TapRuling, TapVerdict, Taps},
    tools::{DeskLink, HomeLink, MoreButton},
};
use crate::browser::page;
use crate::games::{Game, NamedPattern, Prize, hall::Command};
use crate::links::route::Route;
use crate::rules::{Ball, BallSet, Layout};
use crate::text::{self, celebration::Celebration, names, t};
use crate::ui::{
    components::{
        ball::{LatestBall, PreviousBalls},
        board::Board,
        caller::{AidButtons, Caller, Wording, focus_draw, voice::VoiceButton},
        celebration::CelebrationView,
        choices::{Segments, options, place_of},
        icons,
    },
    hooks::use_stable,
};
use yew::prelude::*;

#[component]
pub fn JustCall(Props { show, claim }: &Props) -> Html {
    let desk = use_desk();
    let mut controls = desk.controls();
    let taps = use_reducer_eq(Taps::default);
    use_effect_with(controls.calls.clone(), {
        let taps = taps.dispatcher();
        move |_| taps.dispatch(Action::Close)
    });
    // The board only checks claims here. A tap that called a number would make a false claim true.
    let tap = use_stable(desk.callback({
        let taps = taps.dispatcher();
        move |desk, ball: Option<Ball>| {
            if !desk.hall().calls().is_empty() {
                desk.stop_auto_call();
                taps.dispatch(ball.map_or(Action::Open, Action::Toggle));
            }
        }
    }));
    let on_ball = use_stable(tap.reform(Some));
    let tapped = taps.claim();
    controls.can_draw &= tapped.is_none();

    let hall = desk.hall();
    let (layout, calls) = (hall.layout(), &controls.calls);
    let winners = text::hall::winners_on_show(show);
    let is_fresh_start = calls.is_empty() && !controls.can_undo;
    let stage = html! {
        <>
            <div class="call-bar">
                <HomeLink />
                <div class="goal"><Goal /></div>
                <VoiceButton />
                <DeskLink />
                <MoreButton />
            </div>
            <div class="call-stage">
                <div class="call-ball">
                    if let Some(claim) = tapped.clone() {
                        <TapVerdict {claim} on_choose={taps.dispatcher().to_callback().reform(Action::Choose)} />
                    } else if let Some(claim) = claim.clone() {
                        <ClaimPanel {claim} />
                    } else {
                        <LatestBall {layout} calls={calls.clone()} />
                        <PreviousBalls {layout} calls={calls.clone()} />
                        if !winners.is_empty() {
                            <p class="call-news won">{winners}</p>
                        } else if is_fresh_start && layout.is_ticket() {
                            <p class="call-news whole">{t!("rules-are-above")}</p>
                        } else if calls.is_empty() {
                            <p class="call-news">{t!("guide-first-ball")}</p>
                        } else {
                            <p class="call-news">{names::called(calls.len())}</p>
                        }
                    }
                </div>
                <Board {layout} calls={calls.clone()} passed={controls.passed} chosen={tapped.as_ref().map(|claim| BallSet::of(&claim.numbers)).unwrap_or_default()} {on_ball} />
                <GamePrizeList />
                <CelebrationView celebration={Celebration::of_hall(show)} is_fresh={show.is_fresh} />
            </div>
        </>
    };

    html! {
        <Caller controls={controls.clone()} wording={Wording { is_rapid: false, ..Wording::of_balls(&controls) }} news={text::hall::news(&hall)} goal={Html::default()} {stage} aids={AidButtons::None} audience={audience(&desk)}>
            if let Some(claim) = tapped {
                <TapRuling {claim} on_close={taps.dispatcher().to_callback().reform(|()| Action::Close)} />
            } else if is_fresh_start {
                <BallsChoice />
            } else {
                <PlayOnForAHouse />
                <button class="check-claim" disabled={calls.is_empty()} onclick={tap.reform(|_| None)}>{icons::TROPHY.with(t!("check-claim"))}</button>
                if !controls.is_auto_calling { <NewGame class="new-game" /> }
            }
        </Caller>
    }
}

/// Another kind of card is another Hall, which the address starts.
#[component]
pub fn BallsChoice() -> Html {
    let desk = use_desk();
    let choose =
        |index: usize| page::replace(&Route::Call(Some(Layout::ALL[index].ball_count().to_string())).to_string());
    html! {
        <Segments
            label={t!("kind-of-game")}
            hides_label=true
            options={options(Layout::ALL.map(names::layout))}
            chosen={place_of(&Layout::ALL, &&desk.layout())}
            on_choose={choose}
        />
    }
}

/// After a win, the usual way to go on with the same balls.
#[component]
fn PlayOnForAHouse() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let house = Prize::unlabelled(NamedPattern::full_card(hall.layout()));
    let (index, prize) = hall.shown_prize();
    let is_due =
        !hall.is_planned() && prize.pattern != house.pattern && hall.latest_wins().any(|win| win.prize == index);
    let label = t!("play-for-house", pattern = names::pattern(hall.layout(), &house.pattern));
    let onclick = desk.callback(move |desk, _| {
        desk.run(Command::PlayFor(house.clone()));
        focus_draw();
    });
    html! { if is_due { <button class="for-a-house" disabled={desk.game.is_watching()} {onclick}>{label}</button> } }
}
