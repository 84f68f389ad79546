//! The Hall page: the caller's panel beside the host's table, or the big screen in place of both.

mod audience;
mod cards;
mod claims;
mod console;
mod desk;
mod dialogs;
mod paging;
mod panel;
mod people;
mod programme;
mod results;
mod table;
mod view;
mod winners;

use crate::games::Kind;
use crate::text::{self, party::Party};
use crate::ui::{
    components::{caller::Caller, celebration::Celebration, game_screen::GameScreen, stage::Stage},
    contexts::settings::use_language,
};
use audience::use_audience;
use claims::{ClaimPanel, use_claim};
use desk::{Desk, use_new_desk};
use dialogs::{OpenDialog, guest_list::ListInQuestion};
use panel::{Foot, Goal, MirrorFoot};
use table::HostTable;
use yew::prelude::*;

#[component]
pub fn HallPage() -> Html {
    use_language();
    let desk = use_new_desk();
    let claim = use_claim(&desk);
    let show = use_audience(&desk, claim.clone());

    let party = Party::of_hall(&show);
    let controls = desk.controls();
    let session = desk.game.session();
    let is_mirrored = desk.view.is_mirrored;
    let claim = html! { if let Some(claim) = claim { <ClaimPanel {claim} /> } };
    html! {
        <ContextProvider<Desk> context={desk.clone()}>
            <GameScreen kind={Kind::Hall} class={if is_mirrored { "mirrored felt" } else { "game hall" }} controls={controls.clone()}>
                <Caller
                    {controls}
                    news={text::hall::news(session.game())}
                    has_live_board=true
                    goal={html! { <Goal /> }}
                    stage={is_mirrored.then(|| html! { <Stage {show} /> })}
                    audience={(!session.is_watching()).then(|| AttrValue::from(session.id().to_owned()))}
                >
                    if is_mirrored { <MirrorFoot>{claim.clone()}</MirrorFoot> } else { <Foot /> }
                </Caller>
                if !is_mirrored {
                    <HostTable>{claim}</HostTable>
                    <Celebration {party} is_fresh={session.is_fresh()} has_room=false />
                }
                if let Some(dialog) = desk.view.dialog { <OpenDialog {dialog} /> }
                <ListInQuestion />
            </GameScreen>
        </ContextProvider<Desk>>
    }
}
