//! The host's side of a room: whose requests count, and what is published.

use super::{
    allowance::{Allowance, Rate},
    calls::CallTimes,
    keys::{self, Cipher, HostKeys, Key, Purpose},
    message::{Board, Denial, Door, Letter, Place, Request, Serial, State, View, Wish},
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
pub const MOST_REQUEST_BYTES: usize = 1_024;
/// A phone that is awake is heard more often.
const ABSENT_AFTER_MS: u64 = 45_000;
const MOST_QUEUED: usize = 4_096;
/// Beyond it, phones that have not joined are forgotten.
const MOST_CONTACTS: usize = 8_192;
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

    fn place(game: &Self::Game, phone: &PhoneId, rules: Rules, round: &str) -> Place;

    /// How many false claims the phone has made in the present game, where the game counts them.
    fn false_claims(_game: &Self::Game, _phone: &PhoneId) -> usize {
        0
    }

    fn join(play: &mut Play<Self::Game>, name: String, asker: &Asker<'_>) -> Result<(), Denial>;

    /// Any other wish, of a phone that has a place.
    fn grant(play: &mut Play<Self::Game>, wish: Wish, asker: &Asker<'_>) -> Result<(), Denial>;
}

pub struct Asker<'a> {
    pub phone: &'a PhoneId,
    pub rules: Rules,
    pub calls: &'a CallTimes,
    pub came_at: u64,
}

struct Envelope {
    key: Key,
    sealed: Vec<u8>,
    came_at: u64,
}

struct Contact {
    phone: PhoneId,
    cipher: Cipher,
    answered: u64,
    denial: Option<Denial>,
    /// As the phone was last told.
    place: Place,
    heard_at: u64,
    requests: Allowance,
    repeats: Allowance,
}

impl Contact {
    fn is_in(&self) -> bool {
        matches!(self.place, Place::AtTable | Place::InHall(_))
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
    /// From phones that have a place, which a crowd at the door must not hold up.
    inbox: VecDeque<Envelope>,
    lobby: VecDeque<Envelope>,
    newcomers: Allowance,
    owed_letters: HashSet<Key>,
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
            owed_letters: HashSet::new(),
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

    /// Only queues it. What comes from somebody without the invitation gets no further than this.
    pub fn receive(&mut self, payload: &[u8], now: u64) -> Option<()> {
        let payload = Some(payload).filter(|payload| payload.len() <= MOST_REQUEST_BYTES)?;
        let opened = self.keys.room.cipher.open(Purpose::Request, payload)?;
        let (key, sealed) = opened.split_first_chunk()?;
        let key = Key(*key);
        let queue = if self.contacts.get(&key).is_some_and(Contact::is_in) { &mut self.inbox } else { &mut self.lobby };
        (queue.len() < MOST_QUEUED).then(|| queue.push_back(Envelope { key, sealed: sealed.into(), came_at: now }))
    }

    pub fn has_work(&self) -> bool {
        !self.inbox.is_empty() || !self.lobby.is_empty()
    }

    /// Answers requests for as long as it `has_time`, and tells whether any asked for more than a letter.
    pub fn work(&mut self, play: &mut Play<R::Game>, now: u64, has_time: impl Fn() -> bool) -> bool {
        let mut is_eventful = false;
        while let Some(Envelope { key, sealed, came_at }) = self.next_request(now) {
            if let Some(wish) = self.admit(key, &sealed, now).filter(|wish| *wish != Wish::Here) {
                self.follow_calls(play, now);
                self.answer(play, key, wish, came_at);
                is_eventful = true;
            }
            if !has_time() {
                break;
            }
        }
        is_eventful
    }

    fn next_request(&mut self, now: u64) -> Option<Envelope> {
        self.inbox.pop_front().or_else(|| {
            let may_enter = self.contacts.contains_key(&self.lobby.front()?.key) || self.newcomers.take(NEWCOMERS, now);
            may_enter.then(|| self.lobby.pop_front())?
        })
    }

    /// The wish in a request that is truly that phone's, is new, and is within its allowance.
    fn admit(&mut self, key: Key, sealed: &[u8], now: u64) -> Option<Wish> {
        if !self.contacts.contains_key(&key) {
            self.meet(key, sealed)?;
        }
        let contact = self.contacts.get_mut(&key)?;
        let Request { serial, wish } = keys::read(&contact.cipher.open(Purpose::Request, sealed)?)?;
        if serial.run != self.serial.run {
            return None;
        }
        if serial.number <= contact.answered {
            self.owed_letters.extend(contact.repeats.take(REPEATS, now).then_some(key));
            return None;
        }
        contact.requests.take(REQUESTS, now).then(|| {
            contact.answered = serial.number;
            contact.denial = None;
            contact.heard_at = now;
            self.owed_letters.insert(key);
            wish
        })
    }

    fn meet(&mut self, key: Key, sealed: &[u8]) -> Option<()> {
        let cipher = self.keys.exchange.pair_with(key)?;
        cipher.open(Purpose::Request, sealed)?;
        if self.contacts.len() >= MOST_CONTACTS {
            self.contacts.retain(|_, contact| contact.is_in());
        }
        let contact = Contact {
            phone: self.keys.room.phone_id(key),
            cipher,
            answered: 0,
            denial: None,
            place: Place::Outside,
            heard_at: 0,
            requests: Allowance::default(),
            repeats: Allowance::default(),
        };
        self.contacts.insert(key, contact);
        Some(())
    }

    fn answer(&mut self, play: &mut Play<R::Game>, key: Key, wish: Wish, came_at: u64) {
        let door = if matches!(wish, Wish::Join(_)) { self.door(play.game()) } else { Door::Open };
        let Some(contact) = self.contacts.get_mut(&key) else { return };
        let phone = &contact.phone;
        let asker = Asker { phone, rules: self.rules, calls: &self.calls, came_at };
        let outcome = match (R::place(play.game(), phone, self.rules, self.calls.round()), wish) {
            (Place::Outside, Wish::Join(name)) => match door {
                Door::Open => R::join(play, name, &asker),
                Door::Closed => Err(Denial::Closed),
                Door::Full => Err(Denial::Full),
            },
            (Place::Outside | Place::Removed, _) => Err(Denial::NotNow),
            (_, Wish::Join(_)) => Ok(()),
            (_, wish) => R::grant(play, wish, &asker),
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
            let place = R::place(game, &contact.phone, self.rules, self.calls.round());
            if place != contact.place {
                contact.place = place;
                self.owed_letters.insert(key);
            }
        }
    }

    /// What is due to be published. The board comes first, since a letter may refer to it.
    pub fn news(&mut self, game: &R::Game, now: u64) -> Vec<Message> {
        let is_due = self.published_at.is_none_or(|then| now.abs_diff(then) >= HEARTBEAT_MS);
        let board = is_due.then(|| self.board(now)).flatten();
        let owed = std::mem::take(&mut self.owed_letters);
        board.into_iter().chain(owed.into_iter().filter_map(|key| self.letter(game, key))).collect()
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

    fn letter(&mut self, game: &R::Game, key: Key) -> Option<Message> {
        let contact = self.contacts.get_mut(&key)?;
        self.serial.number += 1;
        contact.place = R::place(game, &contact.phone, self.rules, self.calls.round());
        let Contact { answered, denial, .. } = *contact;
        let letter = Letter { serial: self.serial, answered, denial, place: contact.place.clone() };
        let payload = contact.cipher.seal(Purpose::Letter, &keys::padded(&letter), self.entropy).into();
        Some(Message { topic: self.keys.room.letter_topic(&contact.phone), payload, is_retained: false })
    }
}
