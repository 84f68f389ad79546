//! A phone's side of a room. It has one request on its way at a time, and repeats that until it is answered.

mod marks;
mod memory;

pub use marks::Marks;

use super::{
    keys::{self, Cipher, Exchange, Key, Purpose, RoomKeys},
    message::{Board, Denial, Envelope, Hand, Membership, Notice, NoticeKind, Reply, Request, Serial, State},
    mqtt::{Endpoint, Fault, Message},
};
use crate::games::{Entropy, PhoneId};
use crate::links::invitation::{Pass, Server};
use memory::Memory;
use std::collections::VecDeque;

const FIRST_REPEAT_MS: u64 = 1_500;
const SLOWEST_REPEAT_MS: u64 = 6_000;
/// The host sees by it who is there.
const HELLO_MS: u64 = 20_000;
/// After so long without an answer, a guest who has claimed had better shout.
const OVERDUE_MS: u64 = 3_000;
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
    /// The host has made a new invitation, and this phone was not in.
    Replaced,
    Ended,
}

pub struct Guest {
    keys: RoomKeys,
    exchange: Exchange,
    phone: PhoneId,
    entropy: Entropy,
    memory: Memory,
    /// The host's present run, and the key that is shared with it.
    host: Option<(u64, Cipher)>,
    is_replaced: bool,
    /// The host has said so, to a phone that may have had no board.
    has_ended: bool,
    new_pass: Option<Pass>,
    requests: VecDeque<Request>,
    /// The number of the first request, or of the one before it until that is `sent`.
    number: u64,
    sent: Option<Sent>,
    latest_reply: Serial,
    denied: Option<(Request, Denial)>,
    heard_at: Option<u64>,
    greeted_at: Option<u64>,
    /// When the phone woke, or got a connection. Until some time after that, silence is not the host's fault.
    listening_since: Option<u64>,
    /// Whether the latest board, and the latest reply, were truly the host's and yet could not be read.
    is_board_unreadable: bool,
    is_reply_unreadable: bool,
    /// Grows whenever there is something new to show and to store.
    changes: u64,
}

struct Sent {
    first_at: u64,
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
        let tag = memory.board.as_ref().map_or("", |board| &board.tag);
        Self {
            phone: keys.phone_id(exchange.public).tagged(tag),
            host: memory.board.as_ref().and_then(|board| Some((board.serial.run, exchange.pair_with(board.exchange)?))),
            is_replaced: false,
            has_ended: memory.board.as_ref().is_some_and(|board| board.state.has_ended),
            new_pass: None,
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
            greeted_at: None,
            listening_since: None,
            is_board_unreadable: false,
            is_reply_unreadable: false,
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

    pub fn pass(&self) -> Pass {
        self.keys.pass
    }

    pub fn phone(&self) -> &PhoneId {
        &self.phone
    }

    pub fn topics(&self) -> Vec<String> {
        vec![self.keys.board_topic(), self.keys.reply_topic(&self.phone)]
    }

    /// The invitation is from a host whom that broker has let in.
    pub fn endpoint(&self, server: Server) -> Endpoint {
        Endpoint { server, topics: self.topics(), erased_topic: None, was_let_in: true }
    }

    /// The name that was last typed on this phone.
    pub fn name(&self) -> &str {
        &self.memory.name
    }

    /// The invitation to go on with, once the host has replaced this one.
    pub fn new_pass(&self) -> Option<Pass> {
        self.new_pass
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

    /// Whether a request has gone unanswered for so long that the guest should not count on it.
    pub fn is_overdue(&self, now: u64) -> bool {
        self.sent.as_ref().is_some_and(|sent| now.abs_diff(sent.first_at) >= OVERDUE_MS)
    }

    /// `fault` is that of the connection to the broker.
    pub fn connection_status(&self, fault: Option<Fault>, now: u64) -> ConnectionStatus {
        let is_early = self.listening_since.is_none_or(|since| now.abs_diff(since) < OUT_OF_TOUCH_MS);
        match fault {
            _ if self.is_board_unreadable || self.is_reply_unreadable => ConnectionStatus::Outdated,
            _ if self.is_replaced && !self.membership().is_in() => ConnectionStatus::Replaced,
            _ if self.has_ended => ConnectionStatus::Ended,
            Some(fault) => ConnectionStatus::NoServer(fault),
            None if self.hears_the_host(now) && !self.is_replaced => ConnectionStatus::Live,
            None if is_early || self.hears_the_host(now) => ConnectionStatus::Connecting,
            None => ConnectionStatus::NoHost,
        }
    }

    /// The same request twice in a row counts once.
    pub fn request(&mut self, request: Request) {
        if let Request::Join(name) = &request {
            self.memory.name.clone_from(name);
        }
        if self.requests.back() != Some(&request) && self.requests.len() < MAX_REQUESTS {
            self.requests.push_back(request);
        }
        self.denied = None;
        self.changes += 1;
    }

    /// The phone has woken, or has a new connection. A reply may have been missed.
    pub fn resume(&mut self, now: u64) {
        self.listening_since = Some(now);
        self.ask_again();
    }

    /// The request that is to be published now.
    pub fn due(&mut self, now: u64) -> Option<Message> {
        self.host.as_ref().filter(|_| !self.has_ended)?;
        let Some(request) = self.requests.front().cloned() else {
            self.greeted_at.is_none_or(|then| now.abs_diff(then) >= HELLO_MS).then(|| self.greeted_at = Some(now))?;
            self.take_a_number(now);
            return self.envelope(Request::Here, keys::digest(&self.memory.membership));
        };
        self.sent = Some(match self.sent {
            Some(Sent { at, patience, .. }) if now.abs_diff(at) < patience => return None,
            Some(Sent { first_at, patience, .. }) => {
                Sent { first_at, at: now, patience: SLOWEST_REPEAT_MS.min(2 * patience) }
            }
            None => {
                self.take_a_number(now);
                Sent { first_at: now, at: now, patience: FIRST_REPEAT_MS }
            }
        });
        self.envelope(request, String::new())
    }

    /// `None` if it changed nothing, being forged, repeated or junk.
    pub fn receive(&mut self, message: &Message, now: u64) -> Option<()> {
        if message.topic == self.keys.board_topic() {
            let text = self.keys.open_board(&message.payload)?;
            let board = keys::read(&text);
            let notice = board.is_none().then(|| keys::read(&text)).flatten();
            self.is_board_unreadable = board.is_none() && notice.is_none();
            match board {
                Some(board) => self.read_board(board)?,
                None => self.read_notice(notice?)?,
            }
        } else {
            let reply = keys::read(&self.host.as_ref()?.1.open(Purpose::Reply, &message.payload)?);
            self.is_reply_unreadable = reply.is_none();
            self.read_reply(reply?, now)?;
        }
        // The broker may have kept it from a host who has long gone.
        if !message.is_retained {
            if self.heard_at.is_some() && !self.hears_the_host(now) {
                self.ask_again();
            }
            self.heard_at = Some(now);
        }
        Some(())
    }

    fn ask_again(&mut self) {
        (self.sent, self.greeted_at) = (None, None);
    }

    /// By the clock, so that it is higher than before a reload.
    fn take_a_number(&mut self, now: u64) {
        self.number = now.max(self.number.saturating_add(1));
    }

    fn envelope(&self, request: Request, has: String) -> Option<Message> {
        let (run, pair) = self.host.as_ref()?;
        let text = keys::padded(&Envelope { serial: Serial { run: *run, number: self.number }, request, has });
        let signed = [&self.exchange.public.0[..], &pair.seal(Purpose::Request, &text, self.entropy)].concat();
        Some(Message::new(self.keys.request_topic(), self.keys.cipher.seal(Purpose::Request, &signed, self.entropy)))
    }

    /// `None` for a run that is over.
    fn follow_run(&mut self, run: u64, exchange: Key) -> Option<()> {
        let known = self.host.as_ref().map(|(run, _)| *run);
        if Some(run) > known {
            self.host = self.exchange.pair_with(exchange).map(|pair| (run, pair));
            self.ask_again();
            self.changes += 1;
        }
        (Some(run) >= known).then_some(())
    }

    fn read_board(&mut self, board: Board) -> Option<()> {
        self.memory.board.as_ref().is_none_or(|before| board.serial > before.serial).then_some(())?;
        self.follow_run(board.serial.run, board.exchange)?;
        if self.state() != Some(&board.state) {
            self.changes += 1;
        }
        if self.state().is_some_and(|state| board.state.has_moved_on_from(state)) {
            self.denied.take_if(|(request, _)| !matches!(request, Request::Join(_)));
        }
        self.phone = self.phone.tagged(&board.tag);
        (self.is_replaced, self.has_ended) = (false, board.state.has_ended);
        self.memory.board = Some(board);
        Some(())
    }

    fn read_notice(&mut self, Notice { serial, exchange, room, kind }: Notice) -> Option<()> {
        (room == self.keys.id).then_some(())?;
        self.follow_run(serial.run, exchange)?;
        (self.is_replaced, self.has_ended) = (kind == NoticeKind::Replaced, kind == NoticeKind::Ended);
        if let Some(board) = &mut self.memory.board {
            board.state.has_ended = self.has_ended;
        }
        if self.membership().is_in() {
            // Until the new pass has come.
            self.greeted_at = None;
        }
        self.changes += 1;
        Some(())
    }

    fn read_reply(&mut self, reply: Reply, now: u64) -> Option<()> {
        if reply.serial <= self.latest_reply || reply.serial.run != self.host.as_ref()?.0 {
            return None;
        }
        self.latest_reply = reply.serial;
        if reply.answered > self.number {
            // Another tab of this phone has got ahead, or its clock was put back.
            self.number = reply.answered;
            self.sent = None;
        } else if reply.answered == self.number && self.sent.take().is_some() {
            self.greeted_at = Some(now);
            self.denied = self.requests.pop_front().zip(reply.denial);
            self.changes += 1;
        } else if let Membership::Waiting(name) = self.membership()
            && matches!(reply.membership, Membership::Outside | Membership::Moved)
            && self.requests.is_empty()
        {
            // With no reason given, the host's page was reloaded and has forgotten the knock.
            match (Request::Join(name.clone()), reply.denial) {
                (knock, Some(denial)) => self.denied = Some((knock, denial)),
                (knock, None) => self.request(knock),
            }
        }
        if (&reply.membership, reply.new_pass) != (&self.memory.membership, self.new_pass) {
            (self.memory.membership, self.new_pass) = (reply.membership, reply.new_pass);
            self.changes += 1;
        }
        Some(())
    }
}
