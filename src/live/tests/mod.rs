//! Hosts and phones in one process, with a broker that can lose, repeat and reorder.

mod broker;
mod hall;
mod table;
mod tampering;

use super::{
    guest::Guest,
    host::{Host, Referee},
    message::{Denial, Outcome, Seen, Wish},
    mqtt::Message,
    room::Room,
};
use crate::games::{Game, Play};
use crate::rules::Dice;
use crate::testing::{dice, entropy};
use rand::{RngExt, seq::SliceRandom};

const TICK_MS: u64 = 250;

struct Night<R: Referee> {
    play: Play<R::Game>,
    room: Room,
    host: Host<R>,
    guests: Vec<Guest>,
    now: u64,
    in_flight: Vec<Message>,
    /// All that the broker has ever seen.
    carried: Vec<Message>,
    /// How often a message is lost, held back or repeated.
    faults: f64,
    dice: Dice,
}

impl<R: Referee> Night<R> {
    fn new(game: R::Game) -> Self {
        let mut room = Room::new(entropy);
        let run = room.begin_run(1_000_000);
        Self {
            play: Play::new(game, entropy),
            host: Host::new(&room, run, entropy),
            room,
            guests: Vec::new(),
            now: 1_000_000,
            in_flight: Vec::new(),
            carried: Vec::new(),
            faults: 0.0,
            dice: dice(1),
        }
    }

    fn reload_host(&mut self) {
        let run = self.room.begin_run(self.now);
        self.host = Host::new(&self.room, run, entropy);
    }

    fn run(&mut self, command: <R::Game as Game>::Command) {
        self.play.run(command).unwrap();
        self.host.follow(&self.play, self.now);
    }

    fn join(&mut self, name: &str) -> usize {
        self.guests.push(Guest::new(self.room.pass(), "", entropy));
        self.ask(self.guests.len() - 1, Wish::Join(name.into()));
        self.guests.len() - 1
    }

    /// Waits for the answer, and gives the denial.
    fn ask(&mut self, guest: usize, wish: Wish) -> Option<Denial> {
        self.guests[guest].wish(wish);
        for _ in 0..1_000 {
            if self.guests[guest].wishes().all(|wish| *wish == Wish::Here) {
                return self.denial(guest);
            }
            self.tick();
        }
        panic!("the host never answered");
    }

    fn denial(&self, guest: usize) -> Option<Denial> {
        self.guests[guest].denied().map(|&(_, denial)| denial)
    }

    fn outcome(&self, guest: usize) -> Option<Outcome> {
        self.guests[guest].verdict().map(|verdict| verdict.outcome.clone())
    }

    fn seen(&mut self, guest: usize) -> Seen {
        self.wait(500);
        self.guests[guest].state().unwrap().seen()
    }

    fn wait(&mut self, milliseconds: u64) {
        (0..milliseconds / TICK_MS).for_each(|_| self.tick());
    }

    fn tick(&mut self) {
        self.now += TICK_MS;
        self.host.work(&mut self.play, self.now, || true);
        self.host.follow(&self.play, self.now);
        let mut sent = self.host.news(self.play.game(), self.now);
        sent.extend(self.guests.iter_mut().filter_map(|guest| guest.due(self.now)));
        self.carried.extend(sent.iter().cloned());
        self.in_flight.extend(sent);
        if self.faults > 0.0 {
            self.in_flight.shuffle(&mut self.dice);
        }
        for message in std::mem::take(&mut self.in_flight) {
            if self.dice.random_bool(self.faults) {
                self.in_flight.push(message.clone());
            }
            if !self.dice.random_bool(self.faults) {
                self.deliver(&message);
            }
        }
    }

    fn deliver(&mut self, message: &Message) {
        if self.host.topics().contains(&message.topic) {
            self.host.receive(&message.payload, self.now);
        }
        for guest in self.guests.iter_mut().filter(|guest| guest.topics().contains(&message.topic)) {
            guest.receive(&Message { is_retained: false, ..message.clone() }, self.now);
        }
    }
}
