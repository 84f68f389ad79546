//! A game's live room: its stored choices, and when it is on the air. It needs no page, and so outlasts one.

use super::{Hostable, farewell, open_rooms, run::Run};
use crate::browser::{clock, entropy::entropy, saves::saves, socket::Signal, steady, storage};
use crate::games::{Game, Kind, Play};
use crate::links::invitation::{LiveInvitation, Pass, Server};
use crate::live::{
    host::{Host, Reach},
    mqtt::Fault,
    room::{DoorPolicy, Room},
};
use crate::saves::Values;
use crate::ui::{
    at_most,
    game::{GameHandle, Session},
    listeners::{Listener, Listeners},
};
use std::{
    cell::{Cell, OnceCell, RefCell},
    rc::{Rc, Weak},
};
use yew::platform::spawn_local;

/// Before the first slice of requests, so that a burst of them is drawn and saved once.
const GATHER_MS: u32 = 24;
/// Between two slices. It need only let the host's own presses through.
const PAUSE_MS: u32 = 4;
/// A database that does not answer must not keep the room shut.
const DATABASE_PATIENCE_MS: u32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Not live. It holds why the latest try to go live failed.
    Off(Option<Fault>),
    Connecting,
    Live,
    OutOfTouch(Fault),
}

pub struct Hosting<R: Hostable> {
    pub room: Room,
    pub status: Status,
    /// Both stores have refused the room's keys.
    pub is_unsaved: bool,
    /// How many pages show it.
    pub pages: usize,
    pub game: GameHandle<R::Game>,
    pub game_id: String,
    pub listeners: Listeners,
    /// The database has been asked for its copy of the room, and has yet to answer.
    is_loading: bool,
    was_watching: bool,
    is_working: bool,
    /// Working it out takes some milliseconds.
    pass: OnceCell<Pass>,
    /// With a reference to this value, which keeps a live room alive when no page does.
    run: Option<(Run<R>, Rc<RefCell<Self>>)>,
    own: Weak<RefCell<Self>>,
    _game_changes: Listener,
}

/// The key of a tab's note of the game whose room it has on the air, so that a reload on any page brings that back.
pub fn note_key(kind: Kind) -> String {
    format!("bingo-hall:hosting:{}", kind.slug())
}

impl<R: Hostable> Hosting<R> {
    pub fn new(game: GameHandle<R::Game>) -> Rc<RefCell<Self>> {
        Rc::new_cyclic(|own: &Weak<RefCell<Self>>| {
            let game_id = game.session().id().to_owned();
            let (hosting, is_planned) = (own.clone(), Rc::new(Cell::new(false)));
            let plan_to_follow = move || {
                let (hosting, is_planned) = (hosting.clone(), is_planned.clone());
                if !is_planned.replace(true) {
                    spawn_local(async move {
                        is_planned.set(false);
                        with(&hosting, Self::follow_game);
                    });
                }
            };
            RefCell::new(Self {
                room: saves().room(&game_id).unwrap_or_else(|| Room::new(entropy)),
                status: Status::Off(None),
                is_unsaved: false,
                pages: 0,
                _game_changes: game.listeners().listen(plan_to_follow),
                game,
                game_id,
                listeners: Listeners::default(),
                is_loading: false,
                was_watching: false,
                is_working: false,
                pass: OnceCell::new(),
                run: None,
                own: own.clone(),
            })
        })
    }

    pub fn host(&self) -> Option<&Host<R>> {
        self.run.as_ref().map(|(run, _)| &run.host)
    }

    pub fn invitation(&self) -> Option<LiveInvitation> {
        let pass = *self.room.is_live.then(|| self.pass.get_or_init(|| self.room.pass()))?;
        Some(LiveInvitation::new(pass, self.room.server.clone(), R::unregistered_layout(&self.game.get())))
    }

    /// Reads the room from both stores, and dials if it was left live.
    pub fn load(&mut self) {
        if self.run.is_some() {
            return;
        }
        self.is_loading = true;
        let (hosting, hold, id) = (self.own.upgrade(), self.game.hold(), self.game_id.clone());
        let own = self.own.clone();
        let fetching = async move {
            if let Some(stored) = saves().fetch_room(&id).await {
                with(&own, |own| own.adopt(&id, stored));
            }
        };
        spawn_local(async move {
            at_most(DATABASE_PATIENCE_MS, fetching).await;
            if let Some(hosting) = hosting {
                hosting.borrow_mut().is_loading = false;
                hosting.borrow_mut().follow_game();
            }
            drop(hold);
        });
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Room)) {
        self.follow_game_id();
        change(&mut self.room);
        self.store();
        self.publish();
    }

    /// The room counts as live only once the host has heard its own board.
    pub fn go_live(&mut self, server: Server) {
        self.follow_game_id();
        self.room.server = server;
        self.dial();
    }

    /// For Play online. A room that is on the air has come along with its link.
    pub fn open_online(&mut self, server: Server) {
        self.change(|room| {
            room.is_online = true;
            if room.rules.door() == DoorPolicy::Closed {
                room.rules.set_door(DoorPolicy::Open);
            }
        });
        if self.run.is_none() && server.check().is_ok() {
            self.go_live(server);
        }
    }

    pub fn replace_invitation(&mut self) {
        self.room.replace_invitation();
        self.dial();
    }

    /// The keys stay, so that the same invitation works when it goes live again.
    pub fn stop(&mut self) {
        match &mut self.run {
            Some((run, _)) if self.status == Status::Live => run.say_farewell(),
            _ if self.status == Status::OutOfTouch(Fault::TakenOver) => {}
            _ if self.room.is_live && !self.game.is_watching() => {
                let number = self.room.begin_run(clock::now());
                farewell::send(self.room.clone(), number);
            }
            _ => return self.hang_up(None),
        }
        self.rest();
    }

    /// Stops with no word to the phones.
    pub fn rest(&mut self) {
        self.hang_up(None);
        self.change(|room| room.is_live = false);
    }

    /// Has the host change the game, as for a knock. `None` if the room is not on the air, or a file is being loaded.
    pub fn act<T>(&mut self, act: impl FnOnce(&mut Host<R>, &mut Play<R::Game>) -> T) -> Option<T> {
        self.follow_game_id();
        let (run, _) = self.run.as_mut()?;
        let outcome = self.game.update(|session| {
            let outcome = act(&mut run.host, session.playable().filter(|play| !play.is_in_a_step())?);
            session.save();
            Some(outcome)
        });
        self.publish();
        self.listeners.notify();
        outcome
    }

    /// Only the tab that plays a game is its room's host.
    fn follow_game(&mut self) {
        self.follow_game_id();
        let is_watching = self.game.is_watching();
        let was_watching = std::mem::replace(&mut self.was_watching, is_watching);
        if is_watching || self.game.hold().is_none() {
            self.hang_up(None);
        } else if was_watching {
            self.load();
        } else if self.room.is_live && self.run.is_none() && !self.is_loading {
            self.dial();
        }
        self.publish();
    }

    /// The room goes along to the game that this session starts next, if it is on the air or that game is a sequel.
    fn follow_game_id(&mut self) {
        let id = self.game.session().id().to_owned();
        if id == self.game_id {
            return;
        }
        let old_id = std::mem::replace(&mut self.game_id, id);
        if self.run.is_some() {
            // The old game keeps the keys too, in case the new one was a slip.
            drop(saves().keep_room(&old_id, &mut self.room.at_rest()));
            self.store_on_air();
        } else if self.room.has_been_used() && self.game.session().is_sequel_to(&old_id) && !self.was_watching {
            self.room.is_live = false;
            self.store();
        } else {
            self.set_room(Room::new(entropy));
            self.set_status(Status::Off(None));
        }
    }

    fn store(&mut self) {
        let (written, own) = (saves().keep_room(&self.game_id, &mut self.room), self.own.clone());
        spawn_local(async move {
            let is_unsaved = written.await.is_err();
            with(&own, |own| {
                if std::mem::replace(&mut own.is_unsaved, is_unsaved) != is_unsaved {
                    own.listeners.notify();
                }
            });
        });
        self.listeners.notify();
    }

    /// With all that a reload or a later tab needs to find the room: its game, and this tab's note.
    fn store_on_air(&mut self) {
        self.game.update(Session::save_even_untouched);
        storage::values().set_tab_value(&note_key(R::Game::KIND), &self.game_id);
        self.store();
    }

    fn adopt(&mut self, game_id: &str, stored: Room) {
        if game_id == self.game_id && stored.revision > self.room.revision && self.run.is_none() {
            self.set_room(stored);
            self.follow_game();
        }
    }

    fn set_room(&mut self, room: Room) {
        self.room = room;
        self.pass.take();
        self.listeners.notify();
    }

    fn dial(&mut self) {
        let Some(hosting) = self.own.upgrade() else { return };
        let is_other = |other: &Rc<_>| !std::ptr::addr_eq(Rc::as_ptr(other), Rc::as_ptr(&hosting));
        open_rooms::all().into_iter().filter(is_other).for_each(|other| other.give_way_to(&self.room));
        saves().rooms().iter().for_each(|other| self.room.catch_up_with(other));
        self.pass.take();
        let (number, own) = (self.room.begin_run(clock::now()), self.own.clone());
        let run = Run::start(&self.room, number, &self.game, move |signal| with(&own, |own| own.hear(signal)));
        self.run = Some((run, hosting));
        self.store_on_air();
        self.set_status(Status::Connecting);
        open_rooms::note_change();
    }

    fn hang_up(&mut self, fault: Option<Fault>) {
        if self.run.take().is_some() {
            let note = note_key(R::Game::KIND);
            if storage::values().tab_value(&note).as_ref() == Some(&self.game_id) {
                storage::values().set_tab_value(&note, "");
            }
            open_rooms::note_change();
        }
        self.set_status(Status::Off(fault));
    }

    fn publish(&mut self) {
        if let Some((run, _)) = &mut self.run {
            run.follow(self.room.rules);
            run.publish();
        }
    }

    fn set_status(&mut self, status: Status) {
        if std::mem::replace(&mut self.status, status) != status {
            self.listeners.notify();
        }
    }

    fn hear(&mut self, signal: Signal) {
        let Some((run, _)) = &mut self.run else { return };
        match run.hear(signal) {
            Reach::Heard if !self.room.is_live => {
                self.change(|room| room.is_live = true);
                self.set_status(Status::Live);
            }
            Reach::Heard => self.set_status(Status::Live),
            Reach::Unknown => self.set_status(Status::Connecting),
            Reach::Lost(Fault::TakenOver) if self.room.is_live => {
                self.hang_up(None);
                self.set_status(Status::OutOfTouch(Fault::TakenOver));
            }
            Reach::Lost(fault) if self.room.is_live => self.set_status(Status::OutOfTouch(fault)),
            Reach::Lost(fault) => self.hang_up(Some(fault)),
        }
        self.plan_work(GATHER_MS);
    }

    fn plan_work(&mut self, pause: u32) {
        if self.host().is_some_and(Host::has_work) && !std::mem::replace(&mut self.is_working, true) {
            let own = self.own.clone();
            spawn_local(async move {
                steady::pause(pause).await;
                with(&own, Self::work);
            });
        }
    }

    fn work(&mut self) {
        self.is_working = false;
        if self.run.as_mut().is_some_and(|(run, _)| run.work()) {
            self.listeners.notify();
        }
        self.plan_work(PAUSE_MS);
    }
}

fn with<R: Hostable>(own: &Weak<RefCell<Hosting<R>>>, act: impl FnOnce(&mut Hosting<R>)) {
    if let Some(own) = own.upgrade() {
        act(&mut own.borrow_mut());
    }
}
