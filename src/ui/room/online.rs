//! Handing the game that was chosen under Play online to its lobby, which is in another part of the app.

use super::{Hostable, RoomHandle};
use crate::browser::site;
use crate::links::invitation::Server;
use crate::ui::game::Session;
use std::{any::Any, cell::Cell};
use yew::prelude::*;

thread_local! {
    /// Not in the address, so that only a press can open a room.
    static CHOSEN: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

/// Has the next lobby for that kind of game open a room with it.
pub fn choose<G: 'static>(game: G) {
    CHOSEN.set(Some(Box::new(game)));
}

/// Opens the room for the chosen game, if there is one, and is true until then. `start` puts it in the session.
#[hook]
pub fn use_opening<R: Hostable>(room: &RoomHandle<R>, start: fn(&mut Session<R::Game>, R::Game)) -> bool {
    let chosen = use_mut_ref(|| CHOSEN.take().and_then(|game| game.downcast::<R::Game>().ok()));
    let is_opening = chosen.borrow().is_some();
    let room = room.clone();
    use_effect_with((), move |()| {
        if let Some(game) = chosen.take() {
            let guests = room
                .with_host(|host, game| host.guests(game).map(|(phone, name)| (phone.clone(), name.into())).collect());
            room.game.update(|session| start(session, *game));
            room.hosting.borrow_mut().act(|host, play| host.bring_along(play, guests));
            room.hosting.borrow_mut().open_online(Server { address: site::known().server, ..Server::default() });
        }
    });
    is_opening
}
