//! The lobby of a match that is played online. A host who plays too has the first seat, at the table.

use super::prizes::{PrizeEditor, TableRules};
use crate::browser::page;
use crate::games::{
    SeatIndex,
    tombala::{Change, Command, Tombala},
};
use crate::links::route::Route;
use crate::live::tombala::Seats;
use crate::text;
use crate::ui::{
    components::{
        caller::focus_draw,
        invite::{Lobby, PlayToo},
    },
    contexts::settings::use_language,
    game::{GameHandle, Session},
    room::{RoomHandle, online::use_opening},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Tombala>,
    pub room: RoomHandle<Seats>,
}

#[component]
pub fn TableLobby(Props { game, room }: &Props) -> Html {
    use_language();
    if use_opening(room, Session::start_over) {
        return Html::default();
    }
    let tombala = game.get();
    let table = tombala.table();
    let has_begun = tombala.set().is_some();
    let own_seat = &table.seats[0];
    let name = table.default_name_of(own_seat).is_none().then(|| own_seat.name.clone());
    let on_join = game.command(|name| Command::Change(Change::Rename(SeatIndex(0), name)));
    let is_live = room.invitation().is_some();
    let on_start = game.callback(move |session, ()| {
        // With no room, the table is laid as for any match.
        if has_begun || !is_live || session.run_all(session.game().start_online()).is_some() {
            page::go(&Route::Tombala.to_string());
            focus_draw();
        }
    });
    html! {
        <Lobby
            controls={room.controls()}
            title={text::tombala::title(&tombala)}
            play_too={html! {
                if !has_begun {
                    if own_seat.phone.is_none() { <PlayToo {name} {on_join} /> }
                    <fieldset class="sheet stack" disabled={game.is_watching()}><TableRules game={game.clone()} /><PrizeEditor game={game.clone()} /></fieldset>
                }
            }}
            {has_begun}
            needs_a_guest={!has_begun}
            {on_start}
        />
    }
}
