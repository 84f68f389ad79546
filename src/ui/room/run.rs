//! A room while it is on the air: its host, its socket, and the game that it keeps open.

use super::Hostable;
use crate::browser::{
    clock,
    entropy::entropy,
    socket::{Signal, Socket},
    subscription::Subscription,
    wake_lock,
};
use crate::live::{
    host::{Host, Reach},
    mqtt::{Fault, Heard},
    room::{Room, Rules},
};
use crate::ui::game::{GameHandle, Hold};
use std::rc::Rc;

/// Requests are answered in slices, with a pause between them for the host's own presses.
const SLICE_MS: u64 = 16;
/// Whatever the cause, a host who is not live after so long is told.
const PATIENCE_MS: u64 = 9_000;

pub struct Run<R: Hostable> {
    pub host: Host<R>,
    socket: Socket,
    game: GameHandle<R::Game>,
    started_at: u64,
    is_connected: bool,
    /// Why the host was last out of touch. It stands until the host hears its own board again.
    fault: Option<Fault>,
    /// The state of the game, and the rules, that the host last followed.
    followed: Option<((u64, u64), Rules)>,
    _hold: Option<Rc<Hold<R::Game>>>,
    _awake: Subscription,
}

impl<R: Hostable> Run<R> {
    pub fn start(room: &Room, number: u64, game: &GameHandle<R::Game>, on_signal: impl Fn(Signal) + 'static) -> Self {
        Self {
            host: Host::new(room, number, entropy),
            socket: Socket::open(room.endpoint(), on_signal),
            game: game.clone(),
            started_at: clock::now(),
            is_connected: false,
            fault: None,
            followed: None,
            _hold: game.hold(),
            _awake: wake_lock::keep_awake(),
        }
    }

    pub fn hear(&mut self, signal: Signal) -> Reach {
        let (now, is_tick) = (clock::now(), matches!(signal, Signal::Tick));
        match signal {
            Signal::Heard(heard) => {
                self.is_connected |= heard == Heard::Ready;
                self.host.hear(&heard, now);
            }
            Signal::Down(fault) => (self.is_connected, self.fault) = (false, Some(self.host.explain(fault))),
            Signal::Woke | Signal::Tick => {}
        }
        // While requests wait, each slice of them ends with publishing.
        if is_tick || !self.host.has_work() {
            self.publish();
        }
        match self.is_connected.then(|| self.host.reach(now)) {
            Some(Reach::Heard) => {
                self.fault = None;
                return Reach::Heard;
            }
            Some(Reach::Lost(fault)) => self.fault = Some(fault),
            _ if now.abs_diff(self.started_at) > PATIENCE_MS => _ = self.fault.get_or_insert(Fault::Unreachable),
            _ => {}
        }
        self.fault.map_or(Reach::Unknown, Reach::Lost)
    }

    /// Finds what the phones have to be told, if the game or the rules have changed.
    pub fn follow(&mut self, rules: Rules) {
        let session = self.game.session();
        if self.followed.replace((session.state_id(), rules)) != Some((session.state_id(), rules)) {
            self.host.rules = rules;
            self.host.follow(session.play(), clock::now());
        }
    }

    pub fn publish(&mut self) {
        if self.is_connected {
            // A move may have been made since the last look, and a reply must not be ahead of the board.
            self.follow(self.host.rules);
            self.socket.publish(self.host.news(&self.game.get(), clock::now()));
        }
    }

    /// Answers a slice of the requests, and tells whether any asked for more than a reply.
    pub fn work(&mut self) -> bool {
        let mut is_eventful = false;
        self.game.update_if(|session| {
            // Nothing may come between the lines of a file that is being loaded.
            let Some(play) = session.playable().filter(|play| !play.is_in_a_step()) else { return false };
            let (start, changes) = (clock::now(), play.changes());
            is_eventful = self.host.work(play, start, || clock::now().abs_diff(start) < SLICE_MS);
            let has_changed = play.changes() != changes;
            session.save();
            has_changed
        });
        self.publish();
        is_eventful
    }

    pub fn say_farewell(&mut self) {
        self.socket.publish(self.host.farewell(&self.game.get()));
    }
}
