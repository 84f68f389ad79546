//! The big screen in the host's own window, with all that calling needs in a strip.

use super::{
    claims::{ClaimForm, ClaimPanel},
    desk::{Desk, use_desk},
    dialogs::invite::HallInviteButton,
    next_step::{Asides, GoOn},
    own_hand::OwnHand,
    play::{Props, ShowAnswer, audience, wording},
    tools::{DeskLink, MoreButton},
    view::Dialog,
    winners::Lot,
};
use crate::browser::sound::Sound;
use crate::games::hall::Phase;
use crate::screens::desk::{NextActions, holds_the_next_ball};
use crate::text::{self, t};
use crate::ui::{
    components::{
        caller::{AidButtons, Caller, Wording},
        stage::Stage,
    },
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
    let just_tied = hall.latest_wins().map(|win| win.prize).filter(|&prize| !hall.tie(prize).is_empty()).last();
    html! {
        <Caller
            controls={controls.clone()}
            wording={wording(&desk).filter(|_| !is_easy || matches!(hall.phase(), Phase::Raffle(_))).or_else(|| is_easy.then(easy))}
            news={text::hall::news(&hall)}
            goal={Html::default()}
            stage={html! { <><Stage show={show.clone()} on_ball={(!controls.is_watching).then_some(on_ball)} />if !is_easy { <OwnHand /> }</> }}
            audience={audience(&desk)}
            aids={AidButtons::SayAgain}
            is_gentle={is_easy}
        >
            <fieldset class="row due" disabled={controls.is_watching}>
                if let Some(claim) = claim.clone() {
                    if show.hides_an_answer() && hall.is_informal() && !claim.check().can_be_accepted() { <ShowAnswer /> }
                    <ClaimPanel {claim} />
                } else if desk.view.dialog != Some(Dialog::More) {
                    if let Some(prize) = just_tied { <Lot {prize} /> }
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
            <MoreButton />
            if !is_easy { <DeskLink /> }
        </Caller>
    }
}

/// Claims then come from phones, and the host needs the link more often than a card's number.
pub fn is_online(desk: &Desk) -> bool {
    desk.room.room().is_online && desk.room.room().is_live
}
