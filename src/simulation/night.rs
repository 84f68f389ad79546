//! A host and its phones in one process, over a link that can lose, repeat, delay and reorder.

use crate::games::{Game, Play};
use crate::live::{
    guest::Guest,
    host::{Host, Referee},
    message::{Denial, Outcome, Request, Seen},
    mqtt::Message,
    room::Room,
};
use crate::rules::Dice;
use crate::saves::save_file::Storable;
use crate::testing::{dice, entropy, reopened};
use rand::{RngExt, seq::SliceRandom};

const TICK_MS: u64 = 250;

pub struct Night<R: Referee> {
    pub play: Play<R::Game>,
    pub room: Room,
    pub host: Host<R>,
    pub guests: Vec<Guest>,
    pub now: u64,
    pub in_flight: Vec<Message>,
    /// All that the broker has ever seen.
    pub carried: Vec<Message>,
    /// How often a message is lost, held back or repeated.
    pub faults: f64,
    pub dice: Dice,
}

impl<R: Referee> Night<R> {
    pub fn new(game: R::Game) -> Self {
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

    pub fn reload_host(&mut self) {
        let run = self.room.begin_run(self.now);
        self.room.rules = self.host.rules;
        self.host = Host::new(&self.room, run, entropy);
    }

    /// The host's page is opened again, on the game as it was saved.
    pub fn reload_game(&mut self)
    where
        R::Game: Storable,
    {
        self.play = reopened(&self.play);
        self.reload_host();
    }

    pub fn reload_guest(&mut self, guest: usize) {
        self.guests[guest] = Guest::new(self.room.pass(), &self.guests[guest].remembered(), entropy);
    }

    /// Mends the link, and lets so much time pass that every phone has asked for its reply and got it.
    pub fn settle(&mut self) {
        let faults = std::mem::take(&mut self.faults);
        self.tick();
        self.now += 20_000;
        for _ in 0..400 {
            self.tick();
            if self.guests.iter().all(|guest| guest.requests().next().is_none() && guest.hears_the_host(self.now)) {
                break;
            }
        }
        self.faults = faults;
    }

    pub fn run(&mut self, command: <R::Game as Game>::Command) {
        self.play.run(command).unwrap();
        self.host.follow(&self.play, self.now);
    }

    pub fn join(&mut self, name: &str) -> usize {
        self.guests.push(Guest::new(self.room.pass(), "", entropy));
        self.ask(self.guests.len() - 1, Request::Join(name.into()));
        self.guests.len() - 1
    }

    /// Waits for the answer, and gives the denial.
    pub fn ask(&mut self, guest: usize, request: Request) -> Option<Denial> {
        self.guests[guest].request(request);
        for _ in 0..1_000 {
            if self.guests[guest].requests().all(|request| *request == Request::Here) {
                return self.denial(guest);
            }
            self.tick();
        }
        panic!("the host never answered");
    }

    pub fn denial(&self, guest: usize) -> Option<Denial> {
        self.guests[guest].denied().map(|&(_, denial)| denial)
    }

    pub fn outcome(&self, guest: usize) -> Option<Outcome> {
        self.guests[guest].verdict().map(|verdict| verdict.outcome.clone())
    }

    pub fn seen(&mut self, guest: usize) -> Seen {
        self.wait(500);
        self.guests[guest].state().unwrap().seen()
    }

    pub fn wait(&mut self, milliseconds: u64) {
        (0..milliseconds / TICK_MS).for_each(|_| self.tick());
    }

    pub fn tick(&mut self) {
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

    pub fn deliver(&mut self, message: &Message) {
        if self.host.topics().contains(&message.topic) {
            self.host.receive(&message.payload, self.now);
        }
        for guest in self.guests.iter_mut().filter(|guest| guest.topics().contains(&message.topic)) {
            guest.receive(&Message { is_retained: false, ..message.clone() }, self.now);
        }
    }
}
