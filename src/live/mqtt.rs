//! One connection to a broker, as bytes in and out. `mqttbytes` reads and writes the packets.
//!
//! Nothing is sent more surely than "at most once": both sides repeat themselves anyway.

use crate::links::invitation::Server;
use bytes::{Buf, Bytes, BytesMut};
use mqttbytes::{
    Error, QoS,
    v4::{self, Connect, ConnectReturnCode, Packet, PingReq, Publish, Subscribe, SubscribeFilter, SubscribeReasonCode},
};

/// A board with 250 long clues and answers, in any script, is smaller.
pub const MAX_PACKET_BYTES: usize = 512 * 1024;
/// The timers of a hidden page may fire only once a minute.
const KEEP_ALIVE_SECONDS: u16 = 90;
/// After so long without a packet, or without sending one, the broker is asked whether it is there.
const QUIET_MS: u64 = 5_000;
const IDLE_MS: u64 = 30_000;
const PATIENCE_MS: u64 = 8_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub topic: String,
    pub payload: Bytes,
    /// The broker keeps it for those who come later, or has kept it.
    pub is_retained: bool,
}

#[derive(Debug, PartialEq)]
pub enum Heard {
    Ready,
    Message(Message),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreachable,
    /// It wants another user name or password, or does not allow our topics.
    Refused,
    NotMqtt,
}

pub struct Connection {
    topics: Vec<String>,
    input: BytesMut,
    /// What is left of a packet that is too large to keep.
    skipping: usize,
    output: Vec<BytesMut>,
    is_ready: bool,
    heard_at: u64,
    pinged_at: u64,
    /// Since when an answer is awaited.
    asked_at: Option<u64>,
}

impl Connection {
    pub fn new(server: &Server, client: &str, topics: Vec<String>, now: u64) -> Self {
        let mut connection = Self {
            topics,
            input: BytesMut::new(),
            skipping: 0,
            output: Vec::new(),
            is_ready: false,
            heard_at: now,
            pinged_at: now,
            asked_at: Some(now),
        };
        let mut connect = Connect { keep_alive: KEEP_ALIVE_SECONDS, ..Connect::new(client) };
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

    /// A line that has died says nothing, so silence is questioned.
    pub fn tick(&mut self, now: u64) -> Result<(), Fault> {
        match self.asked_at {
            Some(asked_at) if now.abs_diff(asked_at) > PATIENCE_MS => return Err(Fault::Unreachable),
            None if now.abs_diff(self.heard_at) > QUIET_MS || now.abs_diff(self.pinged_at) > IDLE_MS => {
                self.asked_at = Some(now);
                self.pinged_at = now;
                self.send(|packet| PingReq.write(packet));
            }
            _ => {}
        }
        Ok(())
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
        self.asked_at = self.asked_at.filter(|_| !self.is_ready);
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
                let filters = self.topics.iter().map(|topic| SubscribeFilter::new(topic.clone(), QoS::AtMostOnce));
                let subscribe = Subscribe { pkid: 1, ..Subscribe::new_many(filters) };
                self.send(|packet| subscribe.write(packet));
                None
            }
            Packet::SubAck(answer) if !answer.return_codes.contains(&SubscribeReasonCode::Failure) => {
                self.is_ready = true;
                Some(Heard::Ready)
            }
            Packet::ConnAck(_) | Packet::SubAck(_) => return Err(Fault::Refused),
            Packet::Publish(Publish { topic, payload, retain, .. }) => {
                Some(Heard::Message(Message { topic, payload, is_retained: retain }))
            }
            _ => None,
        })
    }

    fn send(&mut self, write: impl FnOnce(&mut BytesMut) -> Result<usize, Error>) {
        let mut packet = BytesMut::new();
        if write(&mut packet).is_ok() {
            self.output.push(packet);
        }
    }
}
