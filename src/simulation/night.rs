//! A host and its phones in one process, over a link that can lose, repeat, delay and reorder.

use super::broker::Broker;
use crate::games::{Game, Play};
use crate::live::{
    guest::Guest,
    host::{Host, Referee},
    message::{Denial, Outcome, Request, Seen, Verdict},
    mqtt::{Heard, Message},
    room::Room,
};
use crate::rules::Dice;
use crate::saves::save_file::Storable;
use crate::testing::{dice, entropy, reopened};
use rand::{RngExt, seq::SliceRandom};

pub struct Night<R: Referee> {
    pub play: Play<R::Game>,
    pub room: Room,
    pub host: Host<R>,
    pub guests: Vec<Guest>,
    pub broker: Broker,
    /// What the host has subscribed to, without the `#` at each end.
    topics: Vec<String>,
    pub now: u64,
    pub tick_ms: u64,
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
        let mut night = Self {
            play: Play::new(game, entropy),
            host: Host::new(&room, run, entropy),
            room,
            guests: Vec::new(),
            broker: Broker::default(),
            topics: Vec::new(),
            now: 1_000_000,
            tick_ms: 250,
            in_flight: Vec::new(),
            carried: Vec::new(),
            faults: 0.0,
            dice: dice(1),
        };
        night.connect();
        night
    }

    /// The host gets a new connection, and its probe comes back.
    pub fn connect(&mut self) {
        let endpoint = self.room.endpoint();
        self.topics = endpoint.topics.iter().map(|topic| topic.trim_end_matches('#').into()).collect();
        self.broker.hang_up(endpoint.erased_topic);
        self.host.hear(&Heard::Ready, self.now);
        self.host.news(self.play.game(), self.now).iter().for_each(|probe| self.deliver(probe));
    }

    pub fn replace_invitation(&mut self) {
        self.broker.hang_up(self.room.endpoint().erased_topic);
        self.room.replace_invitation();
        self.reload_host();
    }

    /// Stop the live room, on a link that works.
    pub fn stop(&mut self) {
        self.now += 1_000;
        let farewell = self.host.farewell(self.play.game());
        self.broker.take(farewell, self.now).iter().for_each(|message| self.deliver(message));
    }

    /// The host answers that phone's knock.
    pub fn answer(&mut self, guest: usize, is_welcome: bool) -> Result<(), Denial> {
        self.host.answer_knock(&mut self.play, self.guests[guest].phone(), is_welcome)
    }

    pub fn reload_host(&mut self) {
        let run = self.room.begin_run(self.now);
        self.room.rules = self.host.rules;
        self.host = Host::new(&self.room, run, entropy);
        self.connect();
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
        self.guests[guest] = Guest::new(self.guests[guest].pass(), &self.guests[guest].remembered(), entropy);
    }

    /// Mends the link, and lets so much time pass that every phone has asked for its reply and got it.
    pub fn settle(&mut self) {
        let faults = std::mem::take(&mut self.faults);
        self.tick();
        self.now += 20_000;
        let mut quiet_ticks = 0;
        for _ in 0..400 {
            let carried = self.carried.len();
            self.tick();
            let is_done = |guest: &Guest| guest.requests().next().is_none() && guest.hears_the_host(self.now);
            let is_locked_out = |guest: &Guest| guest.pass() != self.room.pass() && !guest.membership().is_in();
            let is_quiet =
                self.carried.len() == carried && self.guests.iter().all(|one| is_done(one) || is_locked_out(one));
            quiet_ticks = if is_quiet { quiet_ticks + 1 } else { 0 };
            // What the pacer has held back, or a limit has dropped, comes within two seconds.
            if quiet_ticks * self.tick_ms >= if self.broker.limit.is_some() { 2_000 } else { 500 } {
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
            if self.guests[guest].requests().next().is_none() {
                return self.denial(guest);
            }
            self.tick();
        }
        panic!("the host never answered");
    }

    pub fn denial(&self, guest: usize) -> Option<Denial> {
        self.guests[guest].denied().map(|&(_, denial)| denial)
    }

    pub fn verdict(&self, guest: usize) -> Option<&Verdict> {
        self.guests[guest].hand()?.verdict_in(self.guests[guest].state()?)
    }

    pub fn outcome(&self, guest: usize) -> Option<Outcome> {
        self.verdict(guest).map(|verdict| verdict.outcome.clone())
    }

    pub fn seen(&mut self, guest: usize) -> Seen {
        self.wait(500);
        self.guests[guest].state().unwrap().seen()
    }

    pub fn wait(&mut self, milliseconds: u64) {
        (0..milliseconds / self.tick_ms).for_each(|_| self.tick());
    }

    pub fn tick(&mut self) {
        self.now += self.tick_ms;
        self.host.work(&mut self.play, self.now, || true);
        self.host.follow(&self.play, self.now);
        let mut sent = self.broker.take(self.host.news(self.play.game(), self.now), self.now);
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
        let message = Message { is_retained: false, ..message.clone() };
        if self.topics.iter().any(|start| message.topic.starts_with(start)) {
            self.host.hear(&Heard::Message(message.clone()), self.now);
        }
        for guest in self.guests.iter_mut().filter(|guest| guest.topics().contains(&message.topic)) {
            guest.receive(&message, self.now);
            if let Some(pass) = guest.new_pass() {
                *guest = Guest::new(pass, &guest.remembered(), entropy);
            }
        }
    }
}
