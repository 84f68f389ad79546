//! A phone's side of a room. It has one request on its way at a time, and repeats that until it is answered.

mod marks;
mod memory;

pub use marks::Marks;

use super::{
    host::HEARTBEAT_MS,
    keys::{self, Cipher, Exchange, Purpose, RoomKeys},
    message::{Board, Denial, Envelope, Hand, Membership, Reply, Request, Serial, State, Verdict},
    mqtt::{Fault, Message},
};
use crate::games::{Entropy, PhoneId};
use crate::links::invitation::Pass;
use memory::Memory;
use std::collections::VecDeque;

const FIRST_REPEAT_MS: u64 = 1_500;
const SLOWEST_REPEAT_MS: u64 = 6_000;
/// The host sees by it who is there.
const HELLO_MS: u64 = 20_000;
/// A request wakes a host whose page is hidden, and has its timers slowed.
const NUDGE_MS: u64 = 2 * HEARTBEAT_MS;
pub const OUT_OF_TOUCH_MS: u64 = 10_000;
const MAX_REQUESTS: usize = 64;

/// Whether a phone is following the game, or else why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConnectionStatus {
    Connecting,
    Live,
    NoServer(Fault),
    NoHost,
    /// The host sends what this release of the app cannot read.
    Outdated,
    Ended,
}

pub struct Guest {
    keys: RoomKeys,
    exchange: Exchange,
    phone: PhoneId,
    entropy: Entropy,
    memory: Memory,
    /// Shared with the host, once a board has brought its half.
    pair: Option<Cipher>,
    requests: VecDeque<Request>,
    /// The number of the first request, or of the one before it until that is `sent`.
    number: u64,
    sent: Option<Sent>,
    latest_reply: Serial,
    denied: Option<(Request, Denial)>,
    heard_at: Option<u64>,
    answered_at: Option<u64>,
    /// Whether the latest board, and the latest reply, were truly the host's and yet could not be read.
    unreadable: [bool; 2],
    /// Grows whenever there is something new to show and to store.
    changes: u64,
}

struct Sent {
    at: u64,
    patience: u64,
}

impl Guest {
    /// `stored` is what `remembered` gave, or anything else for a new phone.
    pub fn new(pass: Pass, stored: &str, entropy: Entropy) -> Self {
        let keys = RoomKeys::new(pass);
        let mut memory = Memory::read(stored, entropy);
        let requests = std::mem::take(&mut memory.unanswered).into();
        let exchange = Exchange::new(memory.secret);
        Self {
            phone: keys.phone_id(exchange.public),
            pair: memory.board.as_ref().and_then(|board| exchange.pair_with(board.exchange)),
            keys,
            exchange,
            entropy,
            memory,
            requests,
            number: 0,
            sent: None,
            latest_reply: Serial::default(),
            denied: None,
            heard_at: None,
            answered_at: None,
            unreadable: [false; 2],
            changes: 0,
        }
    }

    pub fn remembered(&self) -> String {
        Memory {
            unanswered: self.requests().filter(|request| request.is_kept()).cloned().collect(),
            ..self.memory.clone()
        }
        .write()
    }

    pub fn phone(&self) -> &PhoneId {
        &self.phone
    }

    pub fn topics(&self) -> Vec<String> {
        vec![self.keys.board_topic(), self.keys.reply_topic(&self.phone)]
    }

    pub fn changes(&self) -> u64 {
        self.changes
    }

    pub fn state(&self) -> Option<&State> {
        self.memory.board.as_ref().map(|board| &board.state)
    }

    pub fn membership(&self) -> &Membership {
        &self.memory.membership
    }

    pub fn hand(&self) -> Option<&Hand> {
        if let Membership::InHall(hand) = self.membership() { Some(hand) } else { None }
    }

    /// The verdict on a claim of this round. A reply may be older or newer than the board, and must not contradict it.
    pub fn verdict(&self) -> Option<&Verdict> {
        let seen = self.state()?.seen();
        self.hand()?
            .verdict
            .as_ref()
            .filter(|verdict| verdict.round == seen.round && [0, seen.calls].contains(&verdict.calls))
    }

    /// Those that the host has yet to answer.
    pub fn requests(&self) -> impl Iterator<Item = &Request> {
        self.requests.iter()
    }

    /// The latest request, if it was denied and the game has not moved on.
    pub fn denied(&self) -> Option<&(Request, Denial)> {
        self.denied.as_ref()
    }

    pub fn hears_the_host(&self, now: u64) -> bool {
        self.heard_at.is_some_and(|then| now.abs_diff(then) < OUT_OF_TOUCH_MS)
    }

    /// `fault` is that of the line to the broker, and `is_starting` holds for the first seconds after the page opened.
    pub fn connection_status(&self, fault: Option<Fault>, is_starting: bool, now: u64) -> ConnectionStatus {
        match fault {
            _ if self.unreadable.contains(&true) => ConnectionStatus::Outdated,
            _ if self.state().is_some_and(|state| state.has_ended) => ConnectionStatus::Ended,
            Some(fault) => ConnectionStatus::NoServer(fault),
            None if self.hears_the_host(now) => ConnectionStatus::Live,
            None if is_starting => ConnectionStatus::Connecting,
            None => ConnectionStatus::NoHost,
        }
    }

    /// The same request twice in a row counts once.
    pub fn request(&mut self, request: Request) {
        if self.requests.front() == Some(&Request::Here) {
            self.requests.pop_front();
            self.sent = None;
        }
        if self.requests.back() != Some(&request) && self.requests.len() < MAX_REQUESTS {
            self.requests.push_back(request);
        }
        self.denied = None;
        self.changes += 1;
    }

    /// A reply may have been missed.
    pub fn reconnected(&mut self) {
        self.sent = None;
        self.answered_at = None;
    }

    /// The request that is to be published now.
    pub fn due(&mut self, now: u64) -> Option<Message> {
        let run = self.memory.board.as_ref().filter(|board| !board.state.has_ended)?.serial.run;
        let is_older = |then: Option<u64>, age| then.is_none_or(|then| now.abs_diff(then) >= age);
        if self.requests.is_empty() && (is_older(self.answered_at, HELLO_MS) || is_older(self.heard_at, NUDGE_MS)) {
            self.requests.push_back(Request::Here);
        }
        let request = self.requests.front()?.clone();
        let patience = match &self.sent {
            Some(sent) if now.abs_diff(sent.at) < sent.patience => return None,
            Some(sent) => SLOWEST_REPEAT_MS.min(2 * sent.patience),
            None => {
                // By the clock, so that it is higher than before a reload.
                self.number = now.max(self.number.saturating_add(1));
                FIRST_REPEAT_MS
            }
        };
        self.sent = Some(Sent { at: now, patience });
        let text = keys::padded(&Envelope { serial: Serial { run, number: self.number }, request });
        let inner = self.pair.as_ref()?.seal(Purpose::Request, &text, self.entropy);
        let signed = [&self.exchange.public.0[..], &inner].concat();
        let payload = self.keys.cipher.seal(Purpose::Request, &signed, self.entropy).into();
        Some(Message { topic: self.keys.request_topic(), payload, is_retained: false })
    }

    /// `None` if it changed nothing, being forged, repeated or junk.
    pub fn receive(&mut self, message: &Message, now: u64) -> Option<()> {
        if message.topic == self.keys.board_topic() {
            let board = keys::read(&self.keys.open_board(&message.payload)?);
            self.unreadable[0] = board.is_none();
            self.read_board(board?)?;
        } else {
            let reply = keys::read(&self.pair.as_ref()?.open(Purpose::Reply, &message.payload)?);
            self.unreadable[1] = reply.is_none();
            self.read_reply(reply?, now)?;
        }
        // The broker may have kept it from a host who has long gone.
        if !message.is_retained {
            self.heard_at = Some(now);
        }
        Some(())
    }

    fn read_board(&mut self, board: Board) -> Option<()> {
        let before = self.memory.board.as_ref();
        if before.is_some_and(|before| board.serial <= before.serial) {
            return None;
        }
        let is_new_run = before.is_none_or(|before| before.serial.run != board.serial.run);
        if is_new_run || self.state() != Some(&board.state) {
            self.changes += 1;
        }
        if self.state().is_some_and(|state| board.state.has_moved_on_from(state)) {
            self.denied.take_if(|(request, _)| !matches!(request, Request::Join(_)));
        }
        if is_new_run {
            self.pair = self.exchange.pair_with(board.exchange);
            self.reconnected();
        }
        self.memory.board = Some(board);
        Some(())
    }

    fn read_reply(&mut self, reply: Reply, now: u64) -> Option<()> {
        if reply.serial <= self.latest_reply || reply.serial.run != self.memory.board.as_ref()?.serial.run {
            return None;
        }
        self.latest_reply = reply.serial;
        if reply.membership != self.memory.membership {
            self.memory.membership = reply.membership;
            self.changes += 1;
        }
        if reply.answered > self.number {
            // Another tab of this phone has got ahead, or its clock was put back.
            self.number = reply.answered;
            self.sent = None;
        } else if reply.answered == self.number && self.sent.take().is_some() {
            self.answered_at = Some(now);
            if let Some(request) = self.requests.pop_front().filter(|request| *request != Request::Here) {
                self.denied = reply.denial.map(|denial| (request, denial));
                self.changes += 1;
            }
        }
        Some(())
    }
}
