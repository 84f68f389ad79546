//! The big screen in the host's own window, with all that calling needs in a strip.

use super::{
    claims::{ClaimForm, ClaimPanel},
    desk::{Desk, use_desk},
    dialogs::invite::HallInviteButton,
    next_step::{Asides, GoOn},
    own_hand::OwnHand,
    phone_claims::FalseClaims,
    play::{DoorButton, Mending, Props, ShowAnswer, audience, wording},
    view::Dialog,
    winners::{Lot, RaffleWinners, Winners},
};
use crate::browser::sound::Sound;
use crate::games::hall::Phase;
use crate::links::route::HallRoute;
use crate::screens::desk::{NextActions, holds_the_next_ball};
use crate::text::{self, t};
use crate::ui::{
    components::{
        board::Board,
        caller::{Caller, Wording, voice::toggle_voice},
        sounds::SoundButton,
        stage::Stage,
    },
    contexts::settings::use_settings,
    hooks::use_stable,
};
use yew::prelude::*;

#[component]
pub fn Staged(Props { show, claim }: &Props) -> Html {
    let desk = use_desk();
    let mut controls = desk.controls();
    controls.can_draw &= !(show.is_easy && holds_the_next_ball(claim.as_ref()));
    let call = controls.call.clone();
    let on_ball = use_stable(Callback::from(move |ball| _ = call.emit(vec![ball])));
    let hall = desk.hall();
    let is_easy = show.is_easy;
    let easy = || Wording { draw: t!("next"), sound: Sound::Bell, is_rapid: false, ..Wording::of_balls(&controls) };
    let just_won = hall.latest_wins().last().map(|win| win.prize);
    html! {
        <Caller
            controls={controls.clone()}
            wording={wording(&desk).filter(|_| !is_easy || matches!(hall.phase(), Phase::Raffle(_))).or_else(|| is_easy.then(easy))}
            news={text::hall::news(&hall)}
            goal={Html::default()}
            stage={html! { <><Stage show={show.clone()} on_ball={(!controls.is_watching).then_some(on_ball)} />if !is_easy { <OwnHand /> }</> }}
            audience={audience(&desk)}
            is_gentle={is_easy}
        >
            <fieldset class="row due" disabled={controls.is_watching}>
                if let Some(claim) = claim.clone() {
                    <ClaimPanel {claim} />
                } else if desk.view.dialog != Some(Dialog::More) {
                    if let Some(prize) = just_won.filter(|&prize| !hall.tie(prize).is_empty()) { <Lot {prize} /> }
                    if show.hides_an_answer() { <ShowAnswer /> }
                    <Asides />
                    if NextActions::is_due(&hall) { <GoOn /> }
                }
            </fieldset>
            if is_easy {
                <button onclick={desk.on_open(Dialog::Claim)}>{t!("check-claim")}</button>
            } else if is_online(&desk) {
                <HallInviteButton />
            } else {
                <ClaimForm />
            }
            <button onclick={desk.on_open(Dialog::More)}>{t!("more")}</button>
            if !is_easy { <a class="button" href={HallRoute::Play.href()}>{t!("leave-mirror")}</a> }
        </Caller>
    }
}

/// Claims then come from phones, and the host needs the link more often than a card's number.
fn is_online(desk: &Desk) -> bool {
    desk.room.room().is_online && desk.room.room().is_live
}

/// What the strip has no space for.
#[component]
pub fn More() -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let controls = desk.controls();
    let hall = desk.hall();
    let call = controls.call.clone();
    let can_call = !controls.is_watching && hall.phase() == Phase::Game;
    let speaks = settings.speaks;
    html! {
        <>
            <Winners />
            <RaffleWinners />
            <FalseClaims />
            <div class="sheet felt">
                <Board
                    layout={hall.layout()}
                    calls={controls.calls.clone()}
                    passed={controls.passed}
                    hidden={controls.hidden}
                    on_ball={can_call.then(|| Callback::from(move |ball| _ = call.emit(vec![ball])))}
                />
            </div>
            <fieldset class="row" disabled={controls.is_watching}><Asides /><GoOn /><DoorButton />if !is_online(&desk) { <HallInviteButton /> }</fieldset>
            if is_online(&desk) { <ClaimForm /> }
            <div class="row"><Mending /></div>
            <div class="row">
                <SoundButton />
                if !hall.layout().is_spoken_only() {
                    <button aria-pressed={speaks.to_string()} onclick={move |_| toggle_voice(&settings)}>{t!("voice")}</button>
                }
                <button disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{t!("redo")}</button>
                <a class="button" href={HallRoute::Play.href()}>{t!("leave-mirror")}</a>
            </div>
        </>
    }
}
