//! What the audience sees of a Hall or a table, in a window of its own or filling the host's.

mod bill;
mod giant;
mod prizes;
mod scenes;

pub use bill::{Bill, GameChip};

use super::{
    ball::{LatestBall, PreviousBalls, face_class},
    board::Board,
    celebration::CelebrationView,
    look::{Logo, ornaments},
    qr::{JoinCode, Qr},
    seal,
    word_calls::{Placard, Slats, is_of_pictures},
    word_card::CardView,
};
use crate::games::{Theme, hall::ClaimCheck};
use crate::rules::{Ball, BallSet, Card, FaceKind, Layout};
use crate::screens::{scene::Scene, wall::Show};
use crate::text::{self, celebration::Celebration, names, t, words::ShownCall};
use crate::ui::contexts::{settings::use_language, theme::theme_class};
use std::rc::Rc;
use yew::prelude::*;

const MAX_IN_A_SHORT_VERDICT: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub show: Rc<Show>,
    /// It is in the audience's window, and the host's makes the sounds.
    #[prop_or_default]
    pub is_silent: bool,
    /// Makes the board's balls buttons.
    #[prop_or_default]
    pub on_ball: Option<Callback<Ball>>,
}

#[component]
pub fn Stage(Props { show, is_silent, on_ball }: &Props) -> Html {
    use_language();
    let is_lit = show.claim.is_some() || !show.code.is_empty();
    let content = match show.scene {
        _ if show.is_easy && is_lit => html! {
            <>
                <p class="giant-line">{prizes::aim(show)}</p>
                <div class="stage-body">{spotlight(show)}</div>
            </>
        },
        Scene::Calling if show.is_easy => {
            html! { <><giant::Giant show={show.clone()} />{prizes::unseen(show, None)}</> }
        }
        Scene::Calling if let Some(game) = show.table.as_ref().filter(|game| game.is_set_over()) => {
            prizes::result(game)
        }
        Scene::Calling => calling(show, on_ball),
        _ if is_lit => calling(show, on_ball),
        _ => html! { <scenes::SceneView show={show.clone()} /> },
    };
    // Easy to see keeps its own black and yellow.
    let theme = if show.is_easy { Theme::Plain } else { show.look.theme };
    let celebration = match &show.table {
        Some(game) => Celebration::of_tombala(game),
        None => Celebration::of_hall(show).filter(|_| show.claim.is_none()),
    };
    let stage = html! {
        <div class={classes!("stage", theme_class(theme), is_of_pictures(&show.layout).then_some("of-pictures"), is_lit.then_some("lit"), show.is_easy.then_some("plain-sight"), show.is_informal.then_some("informal"), face_class(&show.layout))}>
            {ornaments(theme)}
            {content}
            <CelebrationView<CardView> {celebration} is_fresh={show.is_fresh} is_silent={*is_silent} has_space={!matches!(show.scene, Scene::Raffle(_))} />
            <p class="stage-seal" data-seal={(!show.seal.is_empty()).then(|| show.seal.clone())}>
                if !show.seal.is_empty() { {t!("seal-short", seal = seal::short(&show.seal))} }
                if !show.secret.is_empty() {
                    <code data-secret={show.secret.clone()}>{format!("{} {}", t!("secret"), show.secret)}</code>
                }
            </p>
        </div>
    };
    html! { <ContextProvider<Theme> context={theme}>{stage}</ContextProvider<Theme>> }
}

fn calling(show: &Show, on_ball: &Option<Callback<Ball>>) -> Html {
    let layout = &show.layout;
    let calls: Rc<[Ball]> = show.calls.as_slice().into();
    let told = ShownCall::all_shown(layout, &show.calls, &show.words);
    let winners = text::hall::winners_on_show(show);
    let on_ball = on_ball.clone().filter(|_| show.claim.is_none());
    let (latest, previous, board) = match layout.face_kind() {
        FaceKind::Number => (
            html! { <LatestBall {layout} calls={calls.clone()} /> },
            html! { <PreviousBalls {layout} calls={calls.clone()} /> },
            html! { <Board {layout} {calls} passed={BallSet::of(&show.passed)} {on_ball} /> },
        ),
        FaceKind::Text => (
            html! { <Placard {layout} latest={told.last().cloned()} shown={layout.words().map(|list| list.on_the_wall)} /> },
            Html::default(),
            html! { <Slats {layout} calls={told} /> },
        ),
    };
    let calls = html! {
        <>
            <div class="stage-top">
                {latest}
                <div class="stage-count">
                    <div class="stage-title">
                        <Logo id={show.look.logo} />
                        if !show.title.is_empty() { <p class="hint" dir="auto">{&show.title}</p> }
                    </div>
                    <h2>{names::called(show.call_count())}</h2>
                    {previous}
                </div>
                if !show.lists_prizes { {prizes::goal(show)} }
                if !show.invitation.is_empty() { <JoinCode link={show.invitation.clone()} /> }
            </div>
            if !winners.is_empty() { <p class="stage-winners">{winners}</p> }
            <div class="stage-body">
                {board}
                {spotlight(show)}
            </div>
        </>
    };
    html! {
        if show.lists_prizes {
            <div class="listing"><div class="stage-calls">{calls}</div>{prizes::list(show)}</div>
        } else {
            {calls}
            {prizes::unseen(show, Some(show.prize))}
        }
    }
}

fn spotlight(show: &Show) -> Html {
    html! {
        if let Some(claim) = &show.claim {
            {verdict(show, claim)}
        } else if !show.code.is_empty() {
            <div class="spotlight"><Qr link={show.code.clone()} /><h2>{&show.caption}</h2></div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ClaimProps {
    pub layout: Layout,
    pub claim: ClaimCheck,
}

/// The card, with the shape that wins lit or what it lacks ringed. A shop-bought card shows nothing.
#[component]
pub fn ClaimedCard(ClaimProps { layout, claim }: &ClaimProps) -> Html {
    html! {
        if let Some(number) = claim.win.card {
            <CardView {layout} card={Card::new(layout, number)} marks={claim.marks} winning={claim.winning()} needed={claim.needed()} />
        }
    }
}

fn verdict(show: &Show, claim: &ClaimCheck) -> Html {
    let layout = &show.layout;
    html! {
        <div class={classes!("spotlight", claim.is_beyond_doubt().then_some("won"), (claim.needed().len() > MAX_IN_A_SHORT_VERDICT).then_some("wordy"))}>
            if !show.hides_an_answer() { <ClaimedCard {layout} claim={claim.clone()} /> }
            if !claim.win.numbers.is_empty() { <p class="values">{names::calls(layout, &claim.win.numbers)}</p> }
            <div>
                <p>{text::hall::claimant_on_show(claim)}</p>
                <h2>{text::hall::finding(layout, &claim.finding)}</h2>
                if show.lists_prizes && !show.is_easy && !show.hides_an_answer() { <p>{text::hall::prizes_claimed(layout, &show.prizes, claim)}</p> }
            </div>
        </div>
    }
}
