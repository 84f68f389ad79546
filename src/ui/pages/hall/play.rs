//! Play: the caller's panel, beside the next step, any claim, the winners and the closest cards.

use super::{
    cards::Closest,
    claims::{ClaimForm, ClaimPanel},
    console::ConsolePanel,
    desk::{Desk, use_desk},
    dialogs::invite::HallInviteButton,
    next_step::{NewGame, NextStep},
    own_hand::OwnHand,
    phone_claims::FalseClaims,
    tools::{CorrectButton, DoorButton, MoreButton, ShopCardButton, SimpleScreenLink},
    view::Dialog,
    winners::{RaffleWinners, Winners},
};
use crate::browser::sound::Sound;
use crate::games::{
    Game,
    hall::{Command, Phase, PrizePosition},
};
use crate::links::link::CheckLink;
use crate::rules::Ball;
use crate::screens::{
    desk::{DeskTools, OpenClaim, hides_answers},
    wall::Show,
};
use crate::text::{self, celebration::Celebration, names, night, prize_lines, t};
use crate::ui::components::{
    caller::{AidButtons, Caller, Wording, focus_draw},
    celebration::CelebrationView,
    icons,
    pattern_picture::PlayingFor,
    prize_list::PrizeList,
    seal::{SealLine, short},
    word_calls,
    word_card::CardView,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub show: Rc<Show>,
    pub claim: Option<OpenClaim>,
}

#[component]
pub fn Play(Props { show, claim }: &Props) -> Html {
    let desk = use_desk();
    let session = desk.game.session();
    let tools = DeskTools::of(session.game(), session.play().is_auto_calling());
    let controls = desk.controls();
    html! {
        <>
            <Caller
                word_calls={word_calls::for_the_caller(&controls.layout, &controls.calls, controls.hidden)}
                {controls}
                wording={wording(&desk)}
                news={text::hall::news(session.game())}
                has_live_board=true
                hides_answers={hides_answers(session.game())}
                aids={AidButtons::Voice}
                goal={html! { <Goal /> }}
                own_move={html! { if session.game().layout().hides_any() { <ShowAnswer /> } }}
                audience={audience(&desk)}
            >
                <div class="stack">
                    <ClaimForm />
                    if show.scene.has_seal() { <Seal /> }
                </div>
            </Caller>
            <div class="table">
                <NextStep claim={claim.clone()} has_aside={tools.aside} />
                <div class="row desk-tools">
                    <SimpleScreenLink />
                    <button onclick={desk.on_open(Dialog::Screen)}>{icons::SCREEN.with(t!("big-screen"))}</button>
                    <HallInviteButton />
                    <MoreButton />
                    if tools.door { <DoorButton /> }
                    if tools.shop_card { <ShopCardButton /> }
                    if tools.correction { <CorrectButton /> }
                    // In a programme it starts the game over, and must not be taken for Next game.
                    if session.game().is_numbered() { <NewGame class="quiet" /> }
                </div>
                <div class="pane" tabindex="0" role="group" aria-label={t!("cards")}>
                    <div class="stack">
                        if let Some(claim) = claim.clone() { <ClaimPanel {claim} /> }
                        <GamePrizeList />
                        <OwnHand />
                        <Winners />
                        <RaffleWinners />
                        <FalseClaims />
                    </div>
                    <Closest />
                </div>
                <ConsolePanel />
            </div>
            <CelebrationView<CardView> celebration={Celebration::of_hall(show)} is_fresh={session.is_fresh()} has_space=false />
        </>
    }
}

pub fn audience(desk: &Desk) -> Option<AttrValue> {
    let session = desk.game.session();
    (!session.is_watching()).then(|| session.id().to_owned().into())
}

/// `None` while balls are called.
pub fn wording(desk: &Desk) -> Option<Wording> {
    let hall = desk.hall();
    let (heading, draw) = match hall.phase() {
        Phase::Game => return None,
        Phase::Interval(_) => (t!("interval"), t!("draw")),
        Phase::Raffle(_) if hall.drawing().is_some() => (t!("raffle"), t!("draw-winner")),
        Phase::Raffle(_) => (t!("raffle"), t!("close-entries")),
        Phase::Over => (t!("the-end"), t!("draw")),
    };
    Some(Wording {
        heading: heading.into(),
        left: String::new(),
        count: String::new(),
        draw,
        sound: Sound::Ball,
        is_rapid: false,
    })
}

#[component]
pub fn Goal() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let prize = &hall.prizes()[hall.shown_prizes().pop().unwrap_or_default()];
    let summary =
        hall.lists_prizes().then(|| prize_lines::summary(&prize_lines::of_hall(hall.layout(), &hall.prize_holders())));
    let name = summary.flatten().unwrap_or_else(|| names::prize(hall.layout(), prize));
    let name = if hall.is_numbered() { t!("game-and-pattern", game = hall.game_number(), prize = name) } else { name };
    let has_a_list = hall.are_prizes_together() || (hall.is_planned() && hall.repeats_one_game());
    let disabled = desk.game.is_watching() || hall.phase() != Phase::Game;
    html! {
        <button
            class={classes!("plain", (hall.phase() != Phase::Game).then_some("idle"))}
            {disabled}
            title={night::passed(hall.layout(), &hall.passed_over())}
            onclick={desk.on_open(if has_a_list { Dialog::Prizes } else { Dialog::Pattern(PrizePosition::Now) })}
        >
            <PlayingFor layout={hall.layout()} pattern={prize.pattern.rule.clone()} prize={name} />
        </button>
    }
}

/// Nothing for a game whose prizes are not listed.
#[component]
pub fn GamePrizeList() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        if hall.lists_prizes() && hall.phase() == Phase::Game {
            <PrizeList class="in-a-row" lines={prize_lines::of_hall(hall.layout(), &hall.prize_holders())} />
        }
    }
}

#[component]
pub fn ShowAnswer() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let hidden = hall.hidden();
    let are_only_earlier = !hidden.is_empty() && hidden.last() != hall.calls().last();
    let onclick = desk.callback(|desk, _| {
        desk.run(Command::ShowAnswer);
        focus_draw();
    });
    html! {
        <button class="reveal" disabled={hidden.is_empty() || desk.game.is_watching()} {onclick}>
            {if are_only_earlier { t!("show-all-answers") } else { t!("show-answer") }}
        </button>
    }
}

#[component]
fn Seal() -> Html {
    let desk = use_desk();
    let session = desk.game.session();
    let hall = session.game();
    html! {
        // There is nothing to check, and so nothing to press, until the secret has been shown.
        if let Some(seal) = session.play().sealed().filter(|sealed| sealed.revealed_after.is_none()).map(|sealed| sealed.secret.seal()) {
            <p class="seal" data-seal={seal.clone()} title={t!("seal-hint")}>{t!("seal-short", seal = short(&seal))}</p>
        } else if let Some(sealed) = session.play().sealed() {
            <SealLine
                layout={hall.layout()}
                sealed={sealed.clone()}
                calls={Rc::<[Ball]>::from(hall.calls())}
                is_revealed={hall.is_revealed()}
                link={CheckLink::new(hall.layout(), sealed, hall.calls()).skipping(&hall.passed_over())}
            />
        }
    }
}
