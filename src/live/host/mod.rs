//! The host's side of a room: it takes messages and the time, changes the game, and gives messages.

mod contacts;
mod door;
mod health;
mod pacer;
mod publishing;
mod referee;

#[cfg(test)]
pub use contacts::MAX_REQUEST_BYTES;
pub use door::Knock;
pub use health::Reach;
pub use publishing::farewell_without_a_game;
pub use referee::{Asker, Referee};

use super::{
    calls::CallTimes,
    keys::{self, HostKeys, Key},
    message::{Board, Denial, Envelope, Membership, Request, Serial, State},
    mqtt::{Fault, Heard, Message},
    room::{Room, Rules},
};
use crate::games::{Entropy, Game, PhoneId, Play};
use contacts::{Contact, Contacts, Debt, Incoming};
use door::Waiting;
use health::{Echo, Health};
use pacer::Pacer;
use publishing::Published;
use std::{collections::HashSet, marker::PhantomData};

pub const HEARTBEAT_MS: u64 = 3_000;
/// A phone that is awake is heard more often.
const ABSENT_AFTER_MS: u64 = 45_000;
const REVIEW_MS: u64 = 200;
const BUSY_REVIEW_MS: u64 = 500;
const ROUND_DIGITS: usize = 12;

pub struct Host<R: Referee> {
    referee: PhantomData<R>,
    pub rules: Rules,
    keys: HostKeys,
    entropy: Entropy,
    serial: Serial,
    calls: CallTimes,
    contacts: Contacts,
    waiting: Vec<Waiting>,
    state: Option<State>,
    /// The state has a call or a game that the phones have not been sent.
    has_moved_on: bool,
    /// When the phones' memberships were last looked at, and whether the game has changed since.
    reviewed_at: u64,
    needs_review: bool,
    /// Another tab has begun a later run with these keys, so the phones ignore this one.
    is_taken_over: bool,
    pacer: Pacer<Published>,
    health: Health,
    probed_at: Option<u64>,
    published_at: Option<u64>,
    /// For each of the invitations, when it was last told that it has been replaced.
    noticed_at: Vec<Option<u64>>,
}

impl<R: Referee> Host<R> {
    pub fn new(room: &Room, run: u64, entropy: Entropy) -> Self {
        let keys = room.keys();
        Self {
            referee: PhantomData,
            rules: room.rules,
            noticed_at: vec![None; keys.rooms.len()],
            keys,
            entropy,
            serial: Serial { run, number: 0 },
            calls: CallTimes::default(),
            contacts: Contacts::new(run),
            waiting: Vec::new(),
            state: None,
            has_moved_on: false,
            reviewed_at: 0,
            needs_review: false,
            is_taken_over: false,
            pacer: Pacer::new(),
            health: Health::default(),
            probed_at: None,
            published_at: None,
        }
    }

    /// A game may also remember phones of an earlier room.
    pub fn guests<'a>(&self, game: &'a R::Game) -> impl Iterator<Item = (&'a PhoneId, &'a str)> {
        R::guests(game).filter(|(phone, _)| phone.is_of(&self.keys.tag))
    }

    /// The phones that have been heard lately.
    pub fn present(&self, now: u64) -> HashSet<&PhoneId> {
        let is_present = |contact: &&Contact| now.abs_diff(contact.heard_at) < ABSENT_AFTER_MS;
        self.contacts.all().filter(is_present).map(|contact| &contact.phone).chain([&self.keys.own_phone]).collect()
    }

    /// What a game knows a host by who plays too.
    pub fn own_phone(&self) -> &PhoneId {
        &self.keys.own_phone
    }

    /// What a phone would be told, for a host who plays too. `None` if they do not.
    pub fn own_place(&self, play: &Play<R::Game>) -> Option<(State, Membership)> {
        let membership = R::membership(play.game(), &self.keys.own_phone, self.rules, &round_of(play));
        membership.is_in().then(|| (self.state_of(play), membership))
    }

    pub fn reach(&self, now: u64) -> Reach {
        if self.is_taken_over { Reach::Lost(Fault::TakenOver) } else { self.health.reach(now) }
    }

    /// The likely cause, for a connection that has ended.
    pub fn explain(&self, fault: Fault) -> Fault {
        self.health.explain(fault)
    }

    pub fn hear(&mut self, heard: &Heard, now: u64) {
        match heard {
            Heard::Ready => self.connected(),
            Heard::Message(message) => self.receive(message, now),
            Heard::Pong => {}
        }
        self.health.note_broker(now);
    }

    pub fn has_work(&self) -> bool {
        self.contacts.has_requests()
    }

    /// Answers requests for as long as it `has_time`, and tells whether any asked for more than a reply.
    pub fn work(&mut self, play: &mut Play<R::Game>, now: u64, has_time: impl Fn() -> bool) -> bool {
        let mut is_eventful = false;
        self.follow_calls(play, now);
        while let Some(queued) = self.contacts.next_request(now) {
            if let Some(incoming) = self.contacts.read(&self.keys, queued) {
                is_eventful |= self.answer(play, incoming, now);
            }
            if !has_time() {
                break;
            }
        }
        is_eventful
    }

    /// A request of a host who plays too. It needs no broker, and is judged as any phone's.
    pub fn ask_for_self(&mut self, play: &mut Play<R::Game>, request: Request, now: u64) -> Result<(), Denial> {
        self.follow_calls(play, now);
        let asker = Asker { phone: &self.keys.own_phone, rules: self.rules, calls: &self.calls, came_at: now };
        match request {
            Request::Join(_) if self.own_place(play).is_some() => Ok(()),
            Request::Join(name) if R::owner(play.game(), &name, asker.phone).is_some() => Err(Denial::NameTaken),
            Request::Join(name) => R::join(play, name, asker.phone.clone(), self.rules),
            request => R::grant(play, request, &asker),
        }
    }

    /// After any change to the game or the rules: finds what the phones have to be told.
    pub fn follow(&mut self, play: &Play<R::Game>, now: u64) {
        self.follow_calls(play, now);
        let (game, round, state) = (play.game(), self.calls.round(), self.state_of(play));
        if self.state.as_ref() != Some(&state) {
            self.has_moved_on |= self.state.as_ref().is_none_or(|earlier| state.has_moved_on_from(earlier));
            self.state = Some(state);
            self.published_at = None;
        }
        // Redo, or another game, may have given a place to a phone that was waiting.
        self.waiting.retain(|one| R::membership(game, &one.phone, self.rules, round).may_join());
        self.needs_review = true;
    }

    /// Finds the phones whose membership has changed. That takes long in a crowd, so it seldom interrupts their requests.
    fn review(&mut self, game: &R::Game, now: u64) {
        let spacing = if self.has_work() { BUSY_REVIEW_MS } else { REVIEW_MS };
        if self.needs_review && now.abs_diff(self.reviewed_at) >= spacing {
            (self.needs_review, self.reviewed_at) = (false, now);
            let in_the_game = |phone: &PhoneId| R::membership(game, phone, self.rules, self.calls.round());
            self.contacts.update(|contact| at_the_door(in_the_game(&contact.phone), contact, &self.waiting));
        }
    }

    fn receive(&mut self, message: &Message, now: u64) {
        if let Some(invitation) = self.keys.rooms.iter().position(|room| room.request_topic() == message.topic) {
            self.contacts.receive(&self.keys, invitation, &message.payload, now);
        } else {
            match self.pacer.note_echo(&message.payload, now) {
                Some(Published::Probe) => self.health.note_echo(Echo::Probe),
                Some(Published::Board) => self.health.note_echo(Echo::Board),
                Some(Published::Notice | Published::Reply(_)) => {}
                None => self.is_taken_over |= self.run_of_board(message) > Some(self.serial.run),
            }
        }
    }

    fn run_of_board(&self, message: &Message) -> Option<u64> {
        let room = Some(self.keys.room()).filter(|room| !message.is_retained && room.board_topic() == message.topic)?;
        keys::read(&room.open_board(&message.payload)?).map(|board: Board| board.serial.run)
    }

    /// Tells whether the request was for more than a reply.
    fn answer(&mut self, play: &mut Play<R::Game>, Incoming { key, envelope, came_at }: Incoming, now: u64) -> bool {
        let Envelope { serial, request, has } = envelope;
        let Some(contact) = self.contacts.get_mut(key) else { return false };
        (contact.answered, contact.denial) = (contact.answered.max(serial.number), None);
        let (phone, has_old_link) = (contact.phone.clone(), contact.invitation > 0);
        if request == Request::Here {
            self.answer_here(play.game(), key, &has, has_old_link);
            return false;
        }
        contact.is_refused = false;
        let membership = R::membership(play.game(), &phone, self.rules, self.calls.round());
        let outcome = match request {
            Request::Join(_) if membership.is_in() => Ok(()),
            Request::Join(_) if has_old_link => Err(Denial::Closed),
            Request::Join(name) if membership.may_join() => self.ask_to_join(play, key, phone, &name),
            request if membership.is_in() => {
                R::grant(play, request, &Asker { phone: &phone, rules: self.rules, calls: &self.calls, came_at })
            }
            _ => Err(Denial::NotNow),
        };
        if let Some(contact) = self.contacts.get_mut(key) {
            contact.denial = outcome.err();
        }
        self.contacts.owe(key, Debt::News);
        self.follow_calls(play, now);
        true
    }

    /// A phone that `has` the right membership gets no reply, so that a quiet room costs the broker nothing.
    fn answer_here(&mut self, game: &R::Game, key: Key, has: &str, has_old_link: bool) {
        let Some(membership) = self.refresh_membership(game, key) else { return };
        if has.is_empty() {
            self.contacts.owe(key, Debt::Routine);
        } else if has != keys::digest(&membership) || (has_old_link && membership.is_in()) {
            self.contacts.owe(key, Debt::News);
        }
    }

    fn refresh_membership(&mut self, game: &R::Game, key: Key) -> Option<Membership> {
        let contact = self.contacts.get_mut(key)?;
        let in_the_game = R::membership(game, &contact.phone, self.rules, self.calls.round());
        contact.membership = at_the_door(in_the_game, contact, &self.waiting);
        Some(contact.membership.clone())
    }

    fn state_of(&self, play: &Play<R::Game>) -> State {
        let game = play.game();
        State { round: round_of(play), door: self.door(game), view: R::view(game, self.rules), has_ended: false }
    }

    fn follow_calls(&mut self, play: &Play<R::Game>, now: u64) {
        self.calls.follow(&round_of(play), play.game().calls().len(), now);
    }
}

fn round_of<G: Game>(play: &Play<G>) -> String {
    let mut round = play.sealed().map(|sealed| sealed.secret.seal()).unwrap_or_default();
    round.truncate(ROUND_DIGITS);
    round
}

/// The membership that the game gives, with what has become of the phone's knock.
fn at_the_door(membership: Membership, contact: &Contact, waiting: &[Waiting]) -> Membership {
    if !membership.may_join() {
        membership
    } else if let Some(waiting) = waiting.iter().find(|waiting| waiting.phone == contact.phone) {
        Membership::Waiting(waiting.name.clone())
    } else if contact.is_refused {
        Membership::Refused
    } else {
        membership
    }
}
