//! What the host sees of a live room while they are on another page.

use super::{Hostable, Hosting, RoomHandle, open_rooms};
use crate::browser::page;
use crate::games::Game;
use crate::links::route::{HallRoute, Route};
use crate::live::room::Room;
use crate::text::t;
use crate::ui::{
    components::invite::{Knocks, lamp},
    contexts::settings::use_language,
    listeners::use_changes,
};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

impl<R: Hostable> open_rooms::OpenRoom for RefCell<Hosting<R>> {
    fn game_id(&self) -> String {
        self.borrow().game_id.clone()
    }

    fn is_on_air(&self) -> bool {
        self.borrow().host().is_some()
    }

    fn stop(&self) {
        self.borrow_mut().stop();
    }

    fn give_way_to(&self, room: &Room) {
        let mut hosting = self.borrow_mut();
        if hosting.host().is_some() && hosting.room.has_keys_of(room) {
            hosting.rest();
        }
    }

    fn banner(self: Rc<Self>) -> Html {
        let hosting = self.borrow();
        let room = RoomHandle { hosting: self.clone(), game: hosting.game.clone(), version: 0 };
        html! { if hosting.host().is_some() && hosting.pages == 0 { <Banner<R> key={hosting.game_id.as_str()} {room} /> } }
    }
}

#[derive(Properties)]
struct Props<R: Hostable> {
    room: RoomHandle<R>,
}

impl<R: Hostable> PartialEq for Props<R> {
    fn eq(&self, other: &Self) -> bool {
        self.room == other.room
    }
}

#[component]
fn Banner<R: Hostable>(Props { room }: &Props<R>) -> Html {
    use_language();
    use_changes(&room.hosting.borrow().listeners);
    use_changes(room.game.listeners());
    let route = match Route::of(R::Game::KIND) {
        Route::Hall(_) if room.room().is_online => Route::Hall(HallRoute::Screen),
        route => route,
    };
    let go_back = room.game.callback(move |session, _| {
        session.make_current();
        page::go(&route.to_string());
        open_rooms::note_return();
    });
    let has_claim = R::has_waiting_claim(&room.game.get());
    html! {
        <aside class="room-banner no-print" aria-label={t!("live-room")}>
            <div class="row">
                {lamp(room.status(), room.guest_count())}
                if has_claim { <p class="badge" role="alert">{t!("claim-waits")}</p> }
                <button class={classes!("small", has_claim.then_some("main"))} onclick={go_back}>{t!("back-to-room")}</button>
            </div>
            <Knocks door={room.door()} is_floating=true />
        </aside>
    }
}
