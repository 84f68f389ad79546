//! The Hall page: Set up, Play and Results, or a big screen in their place.

mod audience;
mod books;
mod cards;
mod claims;
mod console;
mod desk;
mod dialogs;
mod door;
mod lobby;
mod next_step;
mod own_hand;
mod paging;
mod phone_claims;
mod play;
mod results;
mod setup;
mod staged;
mod view;
mod winners;

use crate::games::Kind;
use crate::links::route::HallRoute;
use crate::screens::desk::OpenClaim;
use crate::text::{Phrase, t};
use crate::ui::{
    components::{game_screen::GameScreen, invite::Knocks},
    contexts::settings::use_language,
};
use audience::use_audience;
use claims::use_claim;
use console::ConsolePanel;
use desk::{Desk, use_new_desk};
use dialogs::{OpenDialog, guest_list::ListInQuestion};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub part: HallRoute,
}

#[component]
pub fn HallPage(&Props { part }: &Props) -> Html {
    use_language();
    let desk = use_new_desk(part);
    let claim = use_claim(&desk);
    let show = use_audience(&desk, claim.as_ref());

    // Where there is no space for it, a phone's claim must not go unseen.
    let alerts = desk.alerts.clone();
    use_effect_with(!part.has_caller() && matches!(claim, Some(OpenClaim::Phones(_))), move |&is_unseen| {
        if is_unseen {
            alerts.show(Phrase::new(|| t!("claim-waits-at-play")));
        }
    });

    let (class, content) = match part {
        HallRoute::Play => ("game hall", html! { <play::Play {show} {claim} /> }),
        HallRoute::Screen => ("mirrored felt", html! { <staged::Staged {show} {claim} /> }),
        HallRoute::Easy => ("mirrored easy felt", html! { <staged::Staged {show} {claim} /> }),
        HallRoute::Setup(step) => ("office", html! { <setup::Setup {step} /> }),
        HallRoute::Lobby => ("waiting-room", html! { <lobby::HallLobby /> }),
        HallRoute::Results => ("office", html! { <results::Results /> }),
        HallRoute::Books => ("printing", html! { <books::BooksToPrint /> }),
    };
    html! {
        <ContextProvider<Desk> context={desk.clone()}>
            <GameScreen kind={Kind::Hall} {class} controls={desk.controls()}>
                {content}
                if matches!(part, HallRoute::Setup(_) | HallRoute::Results) { <ConsolePanel /> }
                if let Some(dialog) = desk.view.dialog { <OpenDialog {dialog} /> }
                <ListInQuestion />
                <Knocks door={desk.room.door()} is_floating=true />
            </GameScreen>
        </ContextProvider<Desk>>
    }
}
