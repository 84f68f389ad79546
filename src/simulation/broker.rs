//! What a broker does to the host's messages: it keeps some, and may limit how many pass in a second.

use crate::live::mqtt::Message;
use std::collections::{BTreeMap, VecDeque};

const PER_SECOND: usize = 10;

/// The ways in which a broker may hold a client to ten publishes a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RateLimit {
    /// It reads one every tenth of a second.
    Spaces,
    /// It reads ten, and then no more until the next second.
    Pauses,
    /// It drops those after the tenth of each second.
    Drops,
}

#[derive(Default)]
pub struct Broker {
    pub limit: Option<RateLimit>,
    pub retained: BTreeMap<String, Message>,
    unread: VecDeque<Message>,
    /// The present second or tenth, and how many have passed in it.
    passed: (u64, usize),
}

impl Broker {
    /// Takes the host's messages, and gives those that pass now.
    pub fn take(&mut self, sent: Vec<Message>, now: u64) -> Vec<Message> {
        self.unread.extend(sent);
        let (period, most) = match self.limit {
            None => (1, usize::MAX),
            Some(RateLimit::Spaces) => (1_000 / PER_SECOND as u64, 1),
            Some(RateLimit::Pauses | RateLimit::Drops) => (1_000, PER_SECOND),
        };
        if self.passed.0 != now / period {
            self.passed = (now / period, 0);
        }
        let passing: Vec<Message> =
            self.unread.drain(..self.unread.len().min(most.saturating_sub(self.passed.1))).collect();
        self.passed.1 += passing.len();
        if self.limit == Some(RateLimit::Drops) {
            self.unread.clear();
        }
        passing.iter().for_each(|message| self.keep(message));
        passing
    }

    /// The host's connection ends, and the broker carries out its last will.
    pub fn hang_up(&mut self, erased_topic: Option<String>) {
        self.unread.clear();
        erased_topic.map(|topic| self.retained.remove(&topic));
    }

    fn keep(&mut self, message: &Message) {
        if message.is_retained && message.payload.is_empty() {
            self.retained.remove(&message.topic);
        } else if message.is_retained {
            self.retained.insert(message.topic.clone(), message.clone());
        }
    }
}
