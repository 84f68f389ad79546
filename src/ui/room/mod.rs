//! The one hook that gives a game a live room.

mod hosting;

pub use hosting::Status;

use super::{
    contexts::overlays::use_alerts,
    game::{GameHandle, Playable},
    hooks::Version,
};
use crate::browser::{clock, site, wake_lock};
use crate::games::PhoneId;
use crate::links::invitation::{LiveInvitation, Server};
use crate::live::{host::Referee, room::Room};
use crate::text::{Phrase, t};
use hosting::Hosting;
use std::{
    cell::{Ref, RefCell},
    rc::Rc,
};
use yew::{platform::spawn_local, prelude::*};

pub trait Hostable: Referee<Game: Playable> {}

impl<R: Referee<Game: Playable>> Hostable for R {}

/// `is_inviting` while the host is looking at the invitation.
#[hook]
pub fn use_room<R: Hostable>(game: &GameHandle<R::Game>, is_inviting: bool) -> RoomHandle<R> {
    let version = use_reducer(Version::default);
    let hosting = use_memo((), |()| {
        Rc::new_cyclic(|own| RefCell::new(Hosting::<R>::new(game.clone(), own.clone(), version.dispatcher())))
    });
    let handle = RoomHandle {
        hosting: Rc::clone(&*hosting),
        game: game.clone(),
        version: version.0,
        changed: version.dispatcher(),
    };
    // Before the page is drawn, so that what is published after it is of the same state.
    use_memo(handle.clone(), |handle| handle.hosting.borrow_mut().follow());

    let hosting = handle.hosting.clone();
    use_effect_with((game.session().id().to_owned(), game.is_watching()), move |_| hosting.borrow_mut().attach());
    use_effect_with(handle.clone(), |handle| handle.hosting.borrow_mut().publish());
    let hosting = handle.hosting.clone();
    use_effect_with((), move |()| move || hosting.borrow_mut().hang_up());

    let changed = version.dispatcher();
    use_effect_with(is_inviting || handle.room().is_on_wall, move |&needs_site| {
        if needs_site {
            spawn_local(async move {
                site::load().await;
                changed.dispatch(());
            });
        }
    });
    use_signs_of(handle.status());
    handle
}

/// Keeps a live host's screen awake, and says when the phones are lost.
#[hook]
fn use_signs_of(status: Status) {
    let alerts = use_alerts();
    use_effect_with(!matches!(status, Status::Off(_)), |&is_on| {
        let lock = is_on.then(wake_lock::keep_awake);
        move || drop(lock)
    });
    use_effect_with(matches!(status, Status::OutOfTouch(_)), move |&is_lost| {
        if is_lost {
            alerts.show(Phrase::new(|| t!("host-out-of-touch")));
        }
        move || {
            if is_lost {
                alerts.clear();
            }
        }
    });
}

pub struct RoomHandle<R: Hostable> {
    hosting: Rc<RefCell<Hosting<R>>>,
    game: GameHandle<R::Game>,
    version: u64,
    changed: UseReducerDispatcher<Version>,
}

impl<R: Hostable> Clone for RoomHandle<R> {
    fn clone(&self) -> Self {
        Self { hosting: self.hosting.clone(), game: self.game.clone(), changed: self.changed.clone(), ..*self }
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

    pub fn guest_count(&self) -> usize {
        let hosting = self.hosting.borrow();
        hosting.host().map_or(0, |host| host.guests(&self.game.get()).count())
    }

    pub fn phones(&self) -> Vec<PhoneId> {
        let hosting = self.hosting.borrow();
        let game = self.game.get();
        hosting.host().iter().flat_map(|host| host.guests(&game)).map(|(phone, _)| phone.clone()).collect()
    }

    pub fn controls(&self) -> RoomControls {
        let hosting = self.hosting.borrow();
        let game = self.game.get();
        let mut guests = Vec::new();
        if let Some(host) = hosting.host() {
            let present = host.present(clock::now());
            let guest = |(phone, name): (&PhoneId, &str)| Attendee {
                name: name.into(),
                phone: phone.clone(),
                is_here: present.contains(phone),
                false_claims: R::false_claims(&game, phone),
            };
            guests.extend(host.guests(&game).map(guest));
            guests.sort_by_cached_key(|guest| guest.name.to_lowercase());
        }
        RoomControls {
            room: hosting.room.clone(),
            status: hosting.status,
            invitation: hosting.invitation(),
            guests,
            is_watching: self.game.is_watching(),
            change: self.callback(|hosting, change: RoomChange| hosting.change(change)),
            go_live: self.callback(Hosting::go_live),
            stop: self.callback(|hosting, ()| hosting.stop()),
            remove: self.game.callback(|session, phone| {
                _ = R::removal(session.game(), &phone).and_then(|command| session.run(command))
            }),
            refresh: self.changed.to_callback(),
        }
    }

    fn callback<IN>(&self, act: impl Fn(&mut Hosting<R>, IN) + 'static) -> Callback<IN> {
        let hosting = self.hosting.clone();
        Callback::from(move |input| act(&mut hosting.borrow_mut(), input))
    }
}

type RoomChange = Box<dyn FnOnce(&mut Room)>;

/// What the shared components know of a room, whichever game it is for.
#[derive(Clone, PartialEq)]
pub struct RoomControls {
    pub room: Room,
    pub status: Status,
    pub invitation: Option<LiveInvitation>,
    pub guests: Vec<Attendee>,
    pub is_watching: bool,
    change: Callback<RoomChange>,
    pub go_live: Callback<Server>,
    pub stop: Callback<()>,
    pub remove: Callback<PhoneId>,
    /// Who is there changes without a move.
    pub refresh: Callback<()>,
}

#[derive(Clone, PartialEq)]
pub struct Attendee {
    pub name: String,
    pub phone: PhoneId,
    pub is_here: bool,
    /// How many false claims the present game has had.
    pub false_claims: usize,
}

impl RoomControls {
    /// A callback that stores its value in the room.
    pub fn setter<T: 'static>(&self, store: fn(&mut Room, T)) -> Callback<T> {
        self.change.reform(move |value| Box::new(move |room: &mut Room| store(room, value)) as RoomChange)
    }
}
