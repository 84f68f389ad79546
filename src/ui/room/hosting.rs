//! An open game's live room: its stored choices, its line to the broker, and the host that answers on it.

use super::Hostable;
use crate::browser::{
    clock::{self, Timeout},
    entropy::entropy,
    rooms,
    socket::{Signal, Socket},
};
use crate::links::invitation::{LiveInvitation, Pass, Server};
use crate::live::{
    host::Host,
    mqtt::{Fault, Heard},
    room::Room,
};
use crate::ui::{game::GameHandle, hooks::Version};
use std::{
    cell::{OnceCell, RefCell},
    rc::Weak,
};
use yew::functional::UseReducerDispatcher;

/// Requests are answered in slices, with a pause between them for the host's own presses.
const SLICE_MS: u64 = 16;
const PAUSE_MS: u32 = 16;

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
    game: GameHandle<R::Game>,
    game_id: String,
    /// Working it out takes some milliseconds.
    pass: OnceCell<Pass>,
    run: Option<Run<R>>,
    own: Weak<RefCell<Self>>,
    changed: UseReducerDispatcher<Version>,
}

struct Run<R: Hostable> {
    host: Host<R>,
    socket: Socket,
    next_slice: Option<Timeout>,
}

impl<R: Hostable> Hosting<R> {
    pub fn new(game: GameHandle<R::Game>, own: Weak<RefCell<Self>>, changed: UseReducerDispatcher<Version>) -> Self {
        let game_id = game.session().id().to_owned();
        let room = rooms::of_game(&game_id).unwrap_or_else(|| Room::new(entropy));
        Self { room, status: Status::Off(None), game, game_id, pass: OnceCell::new(), run: None, own, changed }
    }

    pub fn host(&self) -> Option<&Host<R>> {
        self.run.as_ref().map(|run| &run.host)
    }

    pub fn invitation(&self) -> Option<LiveInvitation> {
        let pass = || *self.pass.get_or_init(|| self.room.pass());
        self.room.is_live.then(|| LiveInvitation { pass: pass(), server: self.room.server.clone() })
    }

    /// A live room goes along to the game that this page starts next, and only the tab that plays is its host.
    pub fn attach(&mut self) {
        let id = self.game.session().id().to_owned();
        if id != self.game_id && self.run.is_some() {
            // The old game keeps the keys too, in case the new one was a slip.
            rooms::keep(&self.game_id, &self.room.at_rest());
            rooms::keep(&id, &self.room);
        } else if let Some(stored) = rooms::of_game(&id).or_else(|| (id != self.game_id).then(|| Room::new(entropy))) {
            self.room = stored;
            self.pass.take();
        }
        self.game_id = id;
        if self.game.is_watching() {
            self.hang_up();
        } else if self.room.is_live && self.run.is_none() {
            self.dial();
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut Room)) {
        change(&mut self.room);
        rooms::keep(&self.game_id, &self.room);
        self.changed.dispatch(());
    }

    /// The room counts as live only once the broker has let it in.
    pub fn go_live(&mut self, server: Server) {
        self.room.server = server;
        self.dial();
    }

    /// The keys stay, so that the same invitation works when it goes live again.
    pub fn stop(&mut self) {
        if let Some(Run { host, socket, .. }) = &mut self.run {
            socket.publish(host.farewell(clock::now()));
        }
        self.hang_up();
        self.change(|room| room.is_live = false);
    }

    pub fn hang_up(&mut self) {
        self.run = None;
        self.set_status(Status::Off(None));
    }

    pub fn follow(&mut self) {
        if let Some(run) = &mut self.run {
            run.host.rules = self.room.rules;
            run.host.follow(self.game.session().play(), clock::now());
        }
    }

    pub fn publish(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|_| self.status == Status::Live) {
            run.socket.publish(run.host.news(&self.game.get(), clock::now()));
        }
    }

    fn dial(&mut self) {
        let mut number = 0;
        self.change(|room| number = room.begin_run(clock::now()));
        let host = Host::new(&self.room, number, entropy);
        let own = self.own.clone();
        let socket =
            Socket::open(self.room.server.clone(), host.topics(), move |signal| with(&own, |own| own.hear(signal)));
        self.run = Some(Run { host, socket, next_slice: None });
        self.set_status(Status::Connecting);
    }

    fn set_status(&mut self, status: Status) {
        if self.status != status {
            self.status = status;
            self.changed.dispatch(());
        }
    }

    fn hear(&mut self, signal: Signal) {
        let Some(run) = &mut self.run else { return };
        match signal {
            Signal::Heard(Heard::Ready) => {
                run.host.reconnected();
                self.change(|room| room.is_live = true);
                self.set_status(Status::Live);
            }
            Signal::Heard(Heard::Message(message)) => {
                run.host.receive(&message.payload, clock::now());
                self.plan_work();
            }
            Signal::Down(fault) if self.room.is_live => self.set_status(Status::OutOfTouch(fault)),
            Signal::Down(fault) => {
                self.run = None;
                self.set_status(Status::Off(Some(fault)));
            }
            Signal::Tick => self.publish(),
        }
    }

    fn plan_work(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.host.has_work() && run.next_slice.is_none()) {
            let own = self.own.clone();
            run.next_slice = Some(Timeout::new(PAUSE_MS, move || with(&own, Self::work)));
        }
    }

    fn work(&mut self) {
        let Some(Run { host, next_slice, .. }) = &mut self.run else { return };
        *next_slice = None;
        self.game.update_if(|session| {
            // Nothing may come between the lines of a file that is being loaded.
            let Some(play) = session.playable().filter(|play| !play.is_in_a_step()) else { return false };
            let start = clock::now();
            let is_eventful = host.work(play, start, || clock::now().abs_diff(start) < SLICE_MS);
            if is_eventful {
                host.follow(play, start);
                session.save();
            }
            is_eventful
        });
        self.publish();
        self.plan_work();
    }
}

fn with<R: Hostable>(own: &Weak<RefCell<Hosting<R>>>, act: impl FnOnce(&mut Hosting<R>)) {
    if let Some(own) = own.upgrade() {
        act(&mut own.borrow_mut());
    }
}
