//! The Tombala page.

mod audience;
mod brisk;
mod computer;
mod lobby;
mod offer;
mod panel;
mod paper;
mod prizes;
mod rules;
mod scores;
mod seats;
mod setup;
mod staged;

use crate::browser::{entropy::dice, page};
use crate::games::{
    Kind,
    tombala::{Command, DefaultName, Table, Tombala},
};
use crate::links::{invitation::Invitation, route::Route};
use crate::live;
use crate::text::{self, t};
use crate::ui::{
    components::{
        caller::focus_draw,
        game_screen::GameScreen,
        invite::{Invite, InviteButton, Knocks},
        modal::Modal,
    },
    contexts::settings::use_settings,
    game::{GameHandle, Session, use_game},
    room::use_room,
    wall::use_full_screen_while,
};
use lobby::TableLobby;
use panel::Panel;
use paper::PaperCards;
use scores::{SetPrizes, Summary};
use seats::Seats;
use setup::Setup;
use staged::Staged;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: GameHandle<Tombala>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn TombalaPage(Props { route }: &Props) -> Html {
    let is_lobby = *route == Route::TombalaLobby;
    let settings = use_settings();
    let game = use_game(fresh);
    let has_begun = game.get().set().is_some() && !is_lobby;
    let is_inviting = use_state_eq(|| false);
    let set_inviting = is_inviting.setter().to_callback();
    let room = use_room::<live::tombala::Seats>(&game, *is_inviting || is_lobby);
    let invitation = room.invitation().filter(|_| room.shows_invitation()).map(Invitation::Live);
    let link = invitation.and_then(|invitation| settings.public_link(&Route::Join(Ok(invitation))));
    let show = audience::use_audience(&game, link.as_deref());
    let is_mirrored = has_begun && *route == Route::TombalaScreen && !game.get().is_covered_on_screen();
    use_full_screen_while(is_mirrored);
    let class = match (is_mirrored, has_begun) {
        (true, _) => "mirrored felt wooden",
        (false, true) => "game tombala wooden",
        (false, false) => "stack wooden",
    };
    let invite = html! {
        <InviteButton
            class={classes!(has_begun.then_some("quiet"))}
            status={room.status()}
            guests={room.guest_count()}
            disabled={game.is_watching()}
            on_open={set_inviting.reform(|()| true)}
        />
    };
    html! {
        <GameScreen kind={Kind::Tombala} {class} controls={game.controls()}>
            if is_lobby {
                <TableLobby game={game.clone()} room={room.clone()} />
            } else if is_mirrored {
                <Staged game={game.clone()} {show} />
            } else if has_begun {
                <Panel game={game.clone()} {invite} {link} />
                <div class="table">
                    <Summary game={game.clone()} />
                    <SetPrizes game={game.clone()} />
                    <Seats game={game.clone()} />
                </div>
            } else {
                <Setup game={game.clone()} {invite} phones={room.phones()} />
            }
            <PaperCards game={game.clone()} />
            <Knocks door={room.door()} is_floating=true />
            if *is_inviting {
                <Modal title={t!("invite-guests")} on_close={set_inviting.reform(|()| false)}>
                    <Invite controls={room.controls()} about={t!("live-about-tombala")} />
                </Modal>
            }
        </GameScreen>
    }
}

fn fresh(last: Option<&Tombala>) -> Tombala {
    let name = |number| text::tombala::default_name(DefaultName { computer: false, number });
    Tombala::new(match last {
        Some(last) => last.table().clone().with_new_cards(&mut dice()),
        None => Table::new([1, 2].map(name), &mut dice()),
    })
}

/// Runs a command that begins a set, and turns to the bag.
fn begin_set(session: &mut Session<Tombala>, command: Command) {
    if session.run(command).is_some() {
        page::scroll_to_top();
        focus_draw();
    }
}

/// The same people, who pick from new cards.
fn lay_table_again(session: &mut Session<Tombala>, _: MouseEvent) {
    session.start_sequel(fresh(Some(session.game())));
    page::scroll_to_top();
}
