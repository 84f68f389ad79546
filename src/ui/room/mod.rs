//! The one hook that gives a game a live room.

mod banner;
mod controls;
mod farewell;
mod hosting;
pub mod online;
pub mod open_rooms;
mod run;

pub use controls::{Attendee, DoorControls, RoomControls};
pub use hosting::Status;

use super::{
    contexts::overlays::{Alerts, use_alerts},
    game::{GameHandle, Hold, Playable},
    listeners::use_changes,
};
use crate::browser::{clock, site, storage};
use crate::games::{Game, PhoneId};
use crate::links::invitation::LiveInvitation;
use crate::live::{
    host::{Host, Referee},
    message::{Denial, Membership, Request, State},
    mqtt::Fault,
    room::{DoorPolicy, Room},
};
use crate::saves::Values;
use crate::text::{Phrase, t};
use hosting::Hosting;
use std::{
    any::Any,
    cell::{Ref, RefCell},
    rc::Rc,
};
use yew::{platform::spawn_local, prelude::*};

pub trait Hostable: Referee<Game: Playable> {}

impl<R: Referee<Game: Playable>> Hostable for R {}

/// `is_inviting` while the host is looking at the invitation.
#[hook]
pub fn use_room<R: Hostable>(game: &GameHandle<R::Game>, is_inviting: bool) -> RoomHandle<R> {
    let hosting = Rc::clone(&*use_memo((), |()| hosting_of::<R>(game)));
    let listeners = hosting.borrow().listeners.clone();
    let handle = RoomHandle { hosting: hosting.clone(), game: game.clone(), version: use_changes(&listeners) };
    use_effect_with((), move |()| {
        hosting.borrow_mut().pages += 1;
        hosting.borrow_mut().load();
        open_rooms::note_change();
        move || {
            hosting.borrow_mut().pages -= 1;
            open_rooms::note_change();
        }
    });
    use_effect_with(is_inviting || handle.room().is_on_wall || handle.room().is_online, move |&needs_site| {
        if needs_site {
            spawn_local(async move {
                site::load().await;
                listeners.notify();
            });
        }
    });
    let is_taken_over = handle.status() == Status::OutOfTouch(Fault::TakenOver);
    use_warning(is_taken_over && !is_inviting, || t!("room-taken-over"));
    use_warning(matches!(handle.status(), Status::OutOfTouch(_)) && !is_taken_over && !is_inviting, || {
        t!("host-out-of-touch")
    });
    use_warning(handle.hosting.borrow().is_unsaved && handle.room().is_live && !is_inviting, || t!("room-not-saved"));
    handle
}

/// After a reload on another page: puts the room back on the air that this tab had.
pub fn resume<R: Hostable>(alerts: Alerts) {
    let Some(id) = storage::values().tab_value(&hosting::note_key(R::Game::KIND)) else { return };
    let is_open = open_rooms::all().iter().any(|room| room.game_id() == id);
    if !is_open && let Some(hold) = Hold::open_by_id(alerts, &id) {
        hosting_of::<R>(&GameHandle::of(&hold)).borrow_mut().load();
    }
}

fn hosting_of<R: Hostable>(game: &GameHandle<R::Game>) -> Rc<RefCell<Hosting<R>>> {
    let of_game = |room: Rc<dyn open_rooms::OpenRoom>| {
        let hosting = (room as Rc<dyn Any>).downcast::<RefCell<Hosting<R>>>().ok();
        hosting.filter(|hosting| hosting.borrow().game.is_same_game(game))
    };
    open_rooms::all().into_iter().find_map(of_game).unwrap_or_else(|| {
        let hosting = Hosting::new(game.clone());
        open_rooms::add(Rc::<RefCell<Hosting<R>>>::downgrade(&hosting));
        hosting
    })
}

/// An alert that comes and goes with its cause.
#[hook]
fn use_warning(is_due: bool, words: fn() -> &'static str) {
    let alerts = use_alerts();
    use_effect_with(is_due, move |&is_due| {
        if is_due {
            alerts.show(Phrase::new(words));
        }
        move || {
            if is_due {
                alerts.clear();
            }
        }
    });
}

pub struct RoomHandle<R: Hostable> {
    hosting: Rc<RefCell<Hosting<R>>>,
    game: GameHandle<R::Game>,
    version: u64,
}

impl<R: Hostable> Clone for RoomHandle<R> {
    fn clone(&self) -> Self {
        Self { hosting: self.hosting.clone(), game: self.game.clone(), ..*self }
    }
}

impl<R: Hostable> PartialEq for RoomHandle<R> {
    fn eq(&self, other: &Self) -> bool {
        self.game == other.game && self.version == other.version
    }
}

impl<R: Hostable> RoomHandle<R> {
    pub fn room(&self) -> Ref<'_, Room> {
        Ref::map(self.hosting.borrow(), |hosting| &hosting.room)
    }

    pub fn status(&self) -> Status {
        self.hosting.borrow().status
    }

    pub fn invitation(&self) -> Option<LiveInvitation> {
        self.hosting.borrow().invitation()
    }

    /// Whether the invitation belongs on a screen that the guests see, all through the game.
    pub fn shows_invitation(&self) -> bool {
        let room = self.room();
        room.is_online && room.is_live && room.rules.door() != DoorPolicy::Closed
    }

    /// Without a host who plays too.
    pub fn guest_count(&self) -> usize {
        self.with_host(|host, game| host.guests(game).filter(|(phone, _)| *phone != host.own_phone()).count())
    }

    pub fn phones(&self) -> Vec<PhoneId> {
        self.with_host(|host, game| host.guests(game).map(|(phone, _)| phone.clone()).collect())
    }

    /// What a phone would be told, for a host who plays too.
    pub fn own_place(&self) -> Option<(State, Membership)> {
        self.with_host(|host, _| host.own_place(self.game.session().play()))
    }

    /// Asks for something as a host who plays too, and gives why that was not granted.
    pub fn ask_for_self(&self, request: Request) -> Option<Denial> {
        self.hosting.borrow_mut().act(|host, play| host.ask_for_self(play, request, clock::now()))?.err()
    }

    /// A callback that stores its value in the room.
    pub fn setter<T: 'static>(&self, store: fn(&mut Room, T)) -> Callback<T> {
        self.callback(move |hosting, value| hosting.change(|room| store(room, value)))
    }

    pub fn door(&self) -> DoorControls {
        DoorControls {
            knocks: self.with_host(Host::knocks),
            answer: self.callback(|hosting, (phone, is_welcome): (PhoneId, bool)| {
                hosting.act(|host, play| host.answer_knock(play, &phone, is_welcome))?.err()
            }),
        }
    }

    pub fn controls(&self) -> RoomControls {
        let hosting = self.hosting.borrow();
        RoomControls {
            room: hosting.room.clone(),
            status: hosting.status,
            invitation: hosting.invitation(),
            guests: self.with_host(attendees),
            phone_count: self.guest_count(),
            door: self.door(),
            is_watching: self.game.is_watching(),
            is_unsaved: hosting.is_unsaved,
            set_most_guests: self.setter(|room, most| room.rules.most_guests = most),
            go_live: self.callback(Hosting::go_live),
            stop: self.callback(|hosting, ()| hosting.stop()),
            set_door: self.callback(|hosting, door| {
                hosting.change(|room| room.rules.set_door(door));
                if door == DoorPolicy::Open {
                    hosting.act(Host::let_in_newcomers);
                }
            }),
            replace_invitation: self.callback(|hosting, ()| hosting.replace_invitation()),
            remove: self.game.callback(|session, phone| {
                _ = R::removal(session.game(), &phone).and_then(|command| session.run(command))
            }),
            undo: self.game.callback(|session, ()| _ = session.undo()),
            refresh: self.callback(|hosting, ()| hosting.listeners.notify()),
        }
    }

    /// The default, while the room is not on the air.
    fn with_host<T: Default>(&self, look: impl FnOnce(&Host<R>, &R::Game) -> T) -> T {
        self.hosting.borrow().host().map(|host| look(host, &self.game.get())).unwrap_or_default()
    }

    fn callback<IN, OUT>(&self, act: impl Fn(&mut Hosting<R>, IN) -> OUT + 'static) -> Callback<IN, OUT> {
        let hosting = self.hosting.clone();
        Callback::from(move |input| act(&mut hosting.borrow_mut(), input))
    }
}

/// In the order of their names.
fn attendees<R: Hostable>(host: &Host<R>, game: &R::Game) -> Vec<Attendee> {
    let present = host.present(clock::now());
    let attendee = |(phone, name): (&PhoneId, &str)| Attendee {
        name: name.into(),
        phone: phone.clone(),
        is_here: present.contains(phone),
        false_claims: R::false_claims(game, phone),
    };
    let mut guests: Vec<Attendee> = host.guests(game).map(attendee).collect();
    guests.sort_by_cached_key(|guest| guest.name.to_lowercase());
    guests
}
