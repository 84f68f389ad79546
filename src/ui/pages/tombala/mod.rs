//! The Tombala page.

mod computer;
mod offer;
mod panel;
mod podium;
mod rules;
mod scores;
mod seats;
mod setup;

use crate::browser::{entropy::dice, page};
use crate::games::{
    Kind,
    tombala::{Command, DefaultName, Table, Tombala},
};
use crate::live;
use crate::text::{self, t};
use crate::ui::{
    components::{
        caller::focus_draw,
        game_screen::GameScreen,
        invite::{Invite, InviteButton},
        modal::Modal,
    },
    contexts::settings::use_language,
    game::{GameHandle, Session, use_game},
    room::use_room,
};
use panel::Panel;
use scores::Summary;
use seats::Seats;
use setup::Setup;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: GameHandle<Tombala>,
}

#[component]
pub fn TombalaPage() -> Html {
    use_language();
    let game = use_game(fresh);
    let has_begun = game.get().set().is_some();
    let is_inviting = use_state_eq(|| false);
    let set_inviting = is_inviting.setter().to_callback();
    let room = use_room::<live::tombala::Seats>(&game, *is_inviting);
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
        <GameScreen kind={Kind::Tombala} class={if has_begun { "game tombala wooden" } else { "stack wooden" }} controls={game.controls()}>
            if has_begun {
                <Panel game={game.clone()} {invite} />
                <div class="table">
                    <Summary game={game.clone()} />
                    <Seats game={game.clone()} />
                </div>
            } else {
                <Setup game={game.clone()} {invite} phones={room.phones()} />
            }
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
    session.start(fresh(Some(session.game())));
    page::scroll_to_top();
}
