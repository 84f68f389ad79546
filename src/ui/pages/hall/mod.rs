//! The Hall page: Set up, Play and Results, or a big screen or an occasion's own in their place.

mod audience;
mod books;
mod cards;
mod claims;
mod console;
mod desk;
mod dialogs;
mod door;
mod just_call;
mod lobby;
mod more;
mod next_step;
mod opening;
mod own_hand;
mod paging;
mod party;
mod phone_claims;
mod play;
mod results;
mod setup;
mod staged;
mod tapping;
mod tools;
mod view;
mod winners;

pub use opening::{CallPage, NightPage};

use crate::games::Kind;
use crate::links::route::{HallRoute, Step};
use crate::rules::WordList;
use crate::screens::desk::OpenClaim;
use crate::text::{Phrase, t};
use crate::ui::{
    components::{game_screen::GameScreen, invite::Knocks},
    contexts::{pictures::PicturesProvider, settings::use_language},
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

    // Undo can take a caption back while phones show it.
    let alerts = desk.alerts.clone();
    use_effect_with(
        desk.room.room().is_live && desk.hall().layout().words().is_some_and(WordList::lacks_captions),
        move |&lacks_captions| {
            if lacks_captions {
                alerts.show(Phrase::new(|| t!("live-lacks-captions")));
            }
        },
    );

    let (class, content) = match part {
        HallRoute::Play => ("game hall", html! { <play::Play {show} {claim} /> }),
        HallRoute::Call => ("just-call felt", html! { <just_call::JustCall {show} {claim} /> }),
        HallRoute::Party => ("party", html! { <party::Party {show} {claim} /> }),
        HallRoute::Screen => ("mirrored felt", html! { <staged::Staged {show} {claim} /> }),
        HallRoute::Easy => ("mirrored easy felt", html! { <staged::Staged {show} {claim} /> }),
        HallRoute::Setup(step) => ("office", html! { <setup::Setup {step} /> }),
        HallRoute::Lobby => ("waiting-room", html! { <lobby::HallLobby /> }),
        HallRoute::Results => ("office", html! { <results::Results /> }),
        HallRoute::Books => ("printing", html! { <books::BooksToPrint /> }),
    };
    // Where the host began with an occasion, only a guest list needs it. The desk has its own.
    let has_console = part == HallRoute::Setup(Step::Guests)
        || (matches!(part, HallRoute::Setup(_) | HallRoute::Results)
            && (desk.hall().occasion().is_none() || desk.view.is_console_open));
    let ids = desk.hall().pictures();
    html! {
        <ContextProvider<Desk> context={desk.clone()}>
            <PicturesProvider {ids}>
                <GameScreen kind={Kind::Hall} {class} controls={desk.controls()}>
                    {content}
                    if has_console { <ConsolePanel /> }
                    if let Some(dialog) = desk.view.dialog { <OpenDialog {dialog} /> }
                    <ListInQuestion />
                    <Knocks door={desk.room.door()} is_floating=true />
                </GameScreen>
            </PicturesProvider>
        </ContextProvider<Desk>>
    }
}
