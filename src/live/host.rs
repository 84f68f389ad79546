//! The host's side of a room: whose requests count, and what is published.

use super::{
    allowance::{Allowance, Rate},
    calls::CallTimes,
    keys::{self, Cipher, HostKeys, Key, Purpose},
    message::{Board, Denial, Door, Envelope, Membership, Reply, Request, Serial, State, View},
    mqtt::Message,
    room::{Room, Rules},
};
use crate::games::{Entropy, Game, PhoneId, Play};
use std::{
    collections::{HashMap, HashSet, VecDeque},
    marker::PhantomData,
};

pub const HEARTBEAT_MS: u64 = 3_000;
/// A name of 80 characters in any script fits.
pub const MAX_REQUEST_BYTES: usize = 1_024;
/// A phone that is awake is heard more often.
const ABSENT_AFTER_MS: u64 = 45_000;
const MAX_QUEUED: usize = 4_096;
/// Beyond it, phones that have not joined are forgotten.
const MAX_CONTACTS: usize = 8_192;
const REQUESTS: Rate = Rate { spacing: 200, burst: 20 };
const REPEATS: Rate = Rate { spacing: 1_000, burst: 2 };
/// Each new phone costs a key exchange.
const NEWCOMERS: Rate = Rate { spacing: 2, burst: 500 };
const ROUND_DIGITS: usize = 12;

/// What a game adds to a room. It keeps nothing: all that a phone is told follows from the game.
pub trait Referee: 'static {
    type Game: Game;

    fn view(game: &Self::Game, rules: Rules) -> View;

    /// Each phone that has a place, with its player's name.
    fn guests(game: &Self::Game) -> impl Iterator<Item = (&PhoneId, &str)>;

    fn removal(game: &Self::Game, phone: &PhoneId) -> Option<<Self::Game as Game>::Command>;

    fn membership(game: &Self::Game, phone: &PhoneId, rules: Rules, round: &str) -> Membership;

    /// How many false claims the phone has made in the present game, where the game counts them.
    fn false_claims(_game: &Self::Game, _phone: &PhoneId) -> usize {
        0
    }

    fn join(play: &mut Play<Self::Game>, name: String, asker: &Asker<'_>) -> Result<(), Denial>;

    /// Any other request, of a phone that has a place.
    fn grant(play: &mut Play<Self::Game>, request: Request, asker: &Asker<'_>) -> Result<(), Denial>;
}

pub struct Asker<'a> {
    pub phone: &'a PhoneId,
    pub rules: Rules,
    pub calls: &'a CallTimes,
    pub came_at: u64,
}

struct Incoming {
    key: Key,
    sealed: Vec<u8>,
    came_at: u64,
}

struct Contact {
    phone: PhoneId,
    cipher: Cipher,
    answered: u64,
    denial: Option<Denial>,
    /// What the phone was last told.
    membership: Membership,
    heard_at: u64,
    envelopes: Allowance,
    repeats: Allowance,
}

impl Contact {
    fn is_in(&self) -> bool {
        matches!(self.membership, Membership::AtTable | Membership::InHall(_))
    }
}

pub struct Host<R: Referee> {
    referee: PhantomData<R>,
    pub rules: Rules,
    keys: HostKeys,
    entropy: Entropy,
    serial: Serial,
    calls: CallTimes,
    contacts: HashMap<Key, Contact>,
    /// Requests from phones that have joined, which a crowd at the door must not hold up.
    inbox: VecDeque<Incoming>,
    lobby: VecDeque<Incoming>,
    newcomers: Allowance,
    owed_replies: HashSet<Key>,
    state: Option<State>,
    published_at: Option<u64>,
}

impl<R: Referee> Host<R> {
    pub fn new(room: &Room, run: u64, entropy: Entropy) -> Self {
        Self {
            referee: PhantomData,
            rules: room.rules,
            keys: HostKeys::new(room.secret),
            entropy,
            serial: Serial { run, number: 0 },
            calls: CallTimes::default(),
            contacts: HashMap::new(),
            inbox: VecDeque::new(),
            lobby: VecDeque::new(),
            newcomers: Allowance::default(),
            owed_replies: HashSet::new(),
            state: None,
            published_at: None,
        }
    }

    pub fn topics(&self) -> Vec<String> {
        vec![self.keys.room.request_topic()]
    }

    /// A game may also remember phones of an earlier room.
    pub fn guests<'a>(&self, game: &'a R::Game) -> impl Iterator<Item = (&'a PhoneId, &'a str)> {
        R::guests(game).filter(|(phone, _)| phone.is_of(&self.keys.room.id))
    }

    /// The phones that have been heard lately.
    pub fn present(&self, now: u64) -> HashSet<&PhoneId> {
        let is_present = |contact: &&Contact| now.abs_diff(contact.heard_at) < ABSENT_AFTER_MS;
        self.contacts.values().filter(is_present).map(|contact| &contact.phone).collect()
    }

    /// A broker that was restarted has lost the board.
    pub fn reconnected(&mut self) {
        self.published_at = None;
    }

    /// Queues a request. One from somebody without the invitation gets no further than this.
    pub fn receive(&mut self, payload: &[u8], now: u64) -> Option<()> {
        let payload = Some(payload).filter(|payload| payload.len() <= MAX_REQUEST_BYTES)?;
        let opened = self.keys.room.cipher.open(Purpose::Request, payload)?;
        let (key, sealed) = opened.split_first_chunk()?;
        let key = Key(*key);
        let queue = if self.contacts.get(&key).is_some_and(Contact::is_in) { &mut self.inbox } else { &mut self.lobby };
        (queue.len() < MAX_QUEUED).then(|| queue.push_back(Incoming { key, sealed: sealed.into(), came_at: now }))
    }

    pub fn has_work(&self) -> bool {
        !self.inbox.is_empty() || !self.lobby.is_empty()
    }

    /// Answers requests for as long as it `has_time`, and tells whether any asked for more than a reply.
    pub fn work(&mut self, play: &mut Play<R::Game>, now: u64, has_time: impl Fn() -> bool) -> bool {
        let mut is_eventful = false;
        while let Some(Incoming { key, sealed, came_at }) = self.next_request(now) {
            if let Some(request) = self.admit(key, &sealed, now).filter(|request| *request != Request::Here) {
                self.follow_calls(play, now);
                self.answer(play, key, request, came_at);
                is_eventful = true;
            }
            if !has_time() {
                break;
            }
        }
        is_eventful
    }

    fn next_request(&mut self, now: u64) -> Option<Incoming> {
        self.inbox.pop_front().or_else(|| {
            let may_enter = self.contacts.contains_key(&self.lobby.front()?.key) || self.newcomers.take(NEWCOMERS, now);
            may_enter.then(|| self.lobby.pop_front())?
        })
    }

    /// The request in an envelope that is truly that phone's, is new, and is within its allowance.
    fn admit(&mut self, key: Key, sealed: &[u8], now: u64) -> Option<Request> {
        if !self.contacts.contains_key(&key) {
            self.meet(key, sealed)?;
        }
        let contact = self.contacts.get_mut(&key)?;
        let Envelope { serial, request } = keys::read(&contact.cipher.open(Purpose::Request, sealed)?)?;
        if serial.run != self.serial.run {
            return None;
        }
        if serial.number <= contact.answered {
            self.owed_replies.extend(contact.repeats.take(REPEATS, now).then_some(key));
            return None;
        }
        contact.envelopes.take(REQUESTS, now).then(|| {
            contact.answered = serial.number;
            contact.denial = None;
            contact.heard_at = now;
            self.owed_replies.insert(key);
            request
        })
    }

    fn meet(&mut self, key: Key, sealed: &[u8]) -> Option<()> {
        let cipher = self.keys.exchange.pair_with(key)?;
        cipher.open(Purpose::Request, sealed)?;
        if self.contacts.len() >= MAX_CONTACTS {
            self.contacts.retain(|_, contact| contact.is_in());
        }
        let contact = Contact {
            phone: self.keys.room.phone_id(key),
            cipher,
            answered: 0,
            denial: None,
            membership: Membership::Outside,
            heard_at: 0,
            envelopes: Allowance::default(),
            repeats: Allowance::default(),
        };
        self.contacts.insert(key, contact);
        Some(())
    }

    fn answer(&mut self, play: &mut Play<R::Game>, key: Key, request: Request, came_at: u64) {
        let door = if matches!(request, Request::Join(_)) { self.door(play.game()) } else { Door::Open };
        let Some(contact) = self.contacts.get_mut(&key) else { return };
        let phone = &contact.phone;
        let asker = Asker { phone, rules: self.rules, calls: &self.calls, came_at };
        let outcome = match (R::membership(play.game(), phone, self.rules, self.calls.round()), request) {
            (Membership::Outside, Request::Join(name)) => match door {
                Door::Open => R::join(play, name, &asker),
                Door::Closed => Err(Denial::Closed),
                Door::Full => Err(Denial::Full),
            },
            (Membership::Outside | Membership::Removed, _) => Err(Denial::NotNow),
            (_, Request::Join(_)) => Ok(()),
            (_, request) => R::grant(play, request, &asker),
        };
        contact.denial = outcome.err();
    }

    fn door(&self, game: &R::Game) -> Door {
        let most = usize::from(self.rules.most_guests);
        if self.rules.is_closed {
            Door::Closed
        } else if most > 0 && self.guests(game).count() >= most {
            Door::Full
        } else {
            Door::Open
        }
    }

    fn follow_calls(&mut self, play: &Play<R::Game>, now: u64) {
        let mut round = play.sealed().map(|sealed| sealed.secret.seal()).unwrap_or_default();
        round.truncate(ROUND_DIGITS);
        self.calls.follow(&round, play.game().calls().len(), now);
    }

    /// After any change to the game or the rules: finds what the phones have to be told.
    pub fn follow(&mut self, play: &Play<R::Game>, now: u64) {
        self.follow_calls(play, now);
        let game = play.game();
        let round = self.calls.round().to_owned();
        let state = Some(State { round, door: self.door(game), view: R::view(game, self.rules), has_ended: false });
        if state != self.state {
            self.state = state;
            self.published_at = None;
        }
        for (&key, contact) in &mut self.contacts {
            let membership = R::membership(game, &contact.phone, self.rules, self.calls.round());
            if membership != contact.membership {
                contact.membership = membership;
                self.owed_replies.insert(key);
            }
        }
    }

    /// What is due to be published. The board comes first, since a reply may refer to it.
    pub fn news(&mut self, game: &R::Game, now: u64) -> Vec<Message> {
        let is_due = self.published_at.is_none_or(|then| now.abs_diff(then) >= HEARTBEAT_MS);
        let board = is_due.then(|| self.board(now)).flatten();
        let owed = std::mem::take(&mut self.owed_replies);
        board.into_iter().chain(owed.into_iter().filter_map(|key| self.reply(game, key))).collect()
    }

    /// The last board, which says that the room has been stopped.
    pub fn farewell(&mut self, now: u64) -> Option<Message> {
        self.state.as_mut()?.has_ended = true;
        self.board(now)
    }

    fn board(&mut self, now: u64) -> Option<Message> {
        self.serial.number += 1;
        let board = Board { serial: self.serial, exchange: self.keys.exchange.public, state: self.state.clone()? };
        self.published_at = Some(now);
        let payload = self.keys.seal_board(&keys::padded(&board), self.entropy).into();
        Some(Message { topic: self.keys.room.board_topic(), payload, is_retained: true })
    }

    fn reply(&mut self, game: &R::Game, key: Key) -> Option<Message> {
        let contact = self.contacts.get_mut(&key)?;
        self.serial.number += 1;
        contact.membership = R::membership(game, &contact.phone, self.rules, self.calls.round());
        let Contact { answered, denial, .. } = *contact;
        let reply = Reply { serial: self.serial, answered, denial, membership: contact.membership.clone() };
        let payload = contact.cipher.seal(Purpose::Reply, &keys::padded(&reply), self.entropy).into();
        Some(Message { topic: self.keys.room.reply_topic(&contact.phone), payload, is_retained: false })
    }
}
