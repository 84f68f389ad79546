//! One connection to a broker, as bytes in and out. `mqttbytes` reads and writes the packets.
//!
//! Nothing is sent more surely than "at most once": both sides repeat themselves anyway.

use crate::links::invitation::Server;
use bytes::{Buf, Bytes, BytesMut};
use mqttbytes::{
    Error, QoS,
    v4::{
        self, Connect, ConnectReturnCode, LastWill, Packet, PingReq, Publish, Subscribe, SubscribeFilter,
        SubscribeReasonCode,
    },
};

/// A board with 250 long clues and answers, in any script, is smaller.
pub const MAX_PACKET_BYTES: usize = 512 * 1024;
/// A phone that sleeps for less stays connected.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// After so long without a packet, or without sending one, the broker is asked whether it is there.
const QUIET_MS: u64 = 4_000;
const IDLE_MS: u64 = 30_000;
const CONNECT_PATIENCE_MS: u64 = 8_000;
/// With `QUIET_MS`, less than a phone waits before it blames the host.
const PING_PATIENCE_MS: u64 = 5_000;
/// For a socket that has probably died, as in a phone's sleep. A claim has only some seconds to get through.
const CHECK_PATIENCE_MS: u64 = 1_500;

/// Whom to dial, and what to ask of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Endpoint {
    pub server: Server,
    pub topics: Vec<String>,
    /// The broker is to erase what it keeps there, when the connection ends.
    pub erased_topic: Option<String>,
    /// The broker has taken this login before. Some answer "not authorised" when they are full.
    pub was_let_in: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub topic: String,
    pub payload: Bytes,
    /// The broker keeps it for those who come later, or has kept it.
    pub is_retained: bool,
}

impl Message {
    pub fn new(topic: String, payload: Vec<u8>) -> Self {
        Self { topic, payload: payload.into(), is_retained: false }
    }

    /// Has the broker forget what it keeps under that topic.
    pub fn erasing(topic: String) -> Self {
        Self { topic, payload: Bytes::new(), is_retained: true }
    }
}

#[derive(Debug, PartialEq)]
pub enum Heard {
    Ready,
    Pong,
    Message(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreachable,
    /// It closed a connection that was ready.
    Dropped,
    /// It is no broker, or none for MQTT 3.1.1.
    NotMqtt,
    /// It took the socket and then closed it without a word, as Mosquitto does when it is full.
    HungUp,
    Unavailable,
    NeedsLogin,
    BadLogin,
    /// "Not authorised", for a login that it has not taken before: a wrong password, or a full broker.
    LoginOrFull,
    /// The same, for one that it has taken.
    TurnedAway,
    NoSubscribing,
    NoPublishing,
    /// It passes on a tiny message, and not the board.
    TooLarge,
    /// Another tab hosts the room.
    TakenOver,
}

pub struct Connection {
    endpoint: Endpoint,
    input: BytesMut,
    /// What is left of a packet that is too large to keep.
    skipping: usize,
    output: Vec<BytesMut>,
    is_ready: bool,
    opened_at: u64,
    heard_at: u64,
    pinged_at: u64,
    /// Since when an answer is awaited, and for how long.
    asked: Option<(u64, u64)>,
}

impl Connection {
    pub fn new(endpoint: &Endpoint, client: &str, now: u64) -> Self {
        let mut connection = Self {
            endpoint: endpoint.clone(),
            input: BytesMut::new(),
            skipping: 0,
            output: Vec::new(),
            is_ready: false,
            opened_at: now,
            heard_at: now,
            pinged_at: now,
            asked: Some((now, CONNECT_PATIENCE_MS)),
        };
        let Endpoint { server, erased_topic, .. } = endpoint;
        let last_will = erased_topic.as_ref().map(|topic| LastWill::new(topic, [], QoS::AtMostOnce, true));
        let mut connect = Connect { keep_alive: KEEP_ALIVE_SECONDS, last_will, ..Connect::new(client) };
        if !server.user.is_empty() {
            connect.set_login(&server.user, &server.password);
        }
        connection.send(|packet| connect.write(packet));
        connection
    }

    pub fn take_output(&mut self) -> Vec<BytesMut> {
        std::mem::take(&mut self.output)
    }

    /// Before the connection is ready, the message is lost.
    pub fn publish(&mut self, Message { topic, payload, is_retained }: Message) {
        if self.is_ready {
            let publish = Publish { retain: is_retained, ..Publish::from_bytes(topic, QoS::AtMostOnce, payload) };
            self.send(|packet| publish.write(packet));
        }
    }

    /// Pings when idle: a dead socket sends no close event.
    pub fn tick(&mut self, now: u64) -> Result<(), Fault> {
        match self.asked {
            Some((since, patience)) if now.abs_diff(since) > patience => return Err(Fault::Unreachable),
            None if now.abs_diff(self.heard_at) > QUIET_MS || now.abs_diff(self.pinged_at) > IDLE_MS => {
                self.ping(now, PING_PATIENCE_MS);
            }
            _ => {}
        }
        Ok(())
    }

    /// Pings at once, and gives up soon.
    pub fn check(&mut self, now: u64) {
        if self.is_ready {
            self.ping(now, CHECK_PATIENCE_MS);
        }
    }

    /// Whether it has been up for so long that its end says nothing against the broker.
    pub fn has_lasted(&self, now: u64) -> bool {
        self.is_ready && now.abs_diff(self.opened_at) > CHECK_PATIENCE_MS
    }

    /// The cause, when the other side has closed a socket that was open.
    pub fn closed(&self) -> Fault {
        if self.is_ready { Fault::Dropped } else { Fault::HungUp }
    }

    pub fn receive(&mut self, bytes: &[u8], now: u64) -> Result<Vec<Heard>, Fault> {
        let skipped = self.skipping.min(bytes.len());
        self.skipping -= skipped;
        self.input.extend_from_slice(&bytes[skipped..]);
        let mut heard = Vec::new();
        while let Some(packet) = self.next_packet()? {
            heard.extend(self.hear(packet)?);
        }
        self.heard_at = now;
        self.asked = self.asked.filter(|_| !self.is_ready);
        Ok(heard)
    }

    /// A packet that is too large is passed over. Hanging up would not help: a retained one comes again each time.
    fn next_packet(&mut self) -> Result<Option<Packet>, Fault> {
        loop {
            match mqttbytes::check(self.input.iter(), usize::MAX) {
                Ok(header) if header.frame_length() > MAX_PACKET_BYTES => self.input.advance(header.frame_length()),
                Ok(_) => return v4::read(&mut self.input, MAX_PACKET_BYTES).map(Some).map_err(|_| Fault::NotMqtt),
                Err(Error::InsufficientBytes(lacking)) => {
                    if self.input.len() + lacking > MAX_PACKET_BYTES {
                        self.skipping = lacking;
                        self.input.clear();
                    }
                    return Ok(None);
                }
                Err(_) => return Err(Fault::NotMqtt),
            }
        }
    }

    fn hear(&mut self, packet: Packet) -> Result<Option<Heard>, Fault> {
        Ok(match packet {
            Packet::ConnAck(answer) if answer.code == ConnectReturnCode::Success => {
                let filters =
                    self.endpoint.topics.iter().map(|topic| SubscribeFilter::new(topic.clone(), QoS::AtMostOnce));
                let subscribe = Subscribe { pkid: 1, ..Subscribe::new_many(filters) };
                self.send(|packet| subscribe.write(packet));
                None
            }
            Packet::SubAck(answer) if !answer.return_codes.contains(&SubscribeReasonCode::Failure) => {
                self.is_ready = true;
                Some(Heard::Ready)
            }
            Packet::ConnAck(answer) => return Err(self.refusal(answer.code)),
            Packet::SubAck(_) => return Err(Fault::NoSubscribing),
            Packet::PingResp => Some(Heard::Pong),
            Packet::Publish(Publish { topic, payload, retain, .. }) => {
                Some(Heard::Message(Message { topic, payload, is_retained: retain }))
            }
            _ => None,
        })
    }

    fn refusal(&self, code: ConnectReturnCode) -> Fault {
        use ConnectReturnCode::{BadUserNamePassword, NotAuthorized, ServiceUnavailable};
        match code {
            ServiceUnavailable => Fault::Unavailable,
            NotAuthorized if self.endpoint.was_let_in => Fault::TurnedAway,
            NotAuthorized | BadUserNamePassword if self.endpoint.server.user.is_empty() => Fault::NeedsLogin,
            NotAuthorized => Fault::LoginOrFull,
            BadUserNamePassword => Fault::BadLogin,
            _ => Fault::NotMqtt,
        }
    }

    fn ping(&mut self, now: u64, patience: u64) {
        (self.asked, self.pinged_at) = (Some((now, patience)), now);
        self.send(|packet| PingReq.write(packet));
    }

    fn send(&mut self, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
        let mut packet = BytesMut::new();
        if write(&mut packet).is_ok() {
            self.output.push(packet);
        }
    }
}
