//! How fast the host may publish. A broker does not say what its limit is, and delays or drops what goes over it. So the
//! host subscribes to its own messages, and goes by how soon they come back.

use bytes::Bytes;
use std::collections::VecDeque;

/// A little over a second, since the broker's seconds do not begin with ours.
const PERIOD_MS: u64 = 1_100;
/// The lowest limit that a room is made for, in publishes a period.
const LOWEST_LIMIT: usize = 10;
/// So many replies in front of a call delay it by 0.4 s at that limit.
const NARROW_WINDOW: usize = 4;
const WIDE_WINDOW: usize = 256;
/// More echoes in a period than a broker at the lowest limit can give, even with a burst.
const PROOF_OF_SPEED: usize = 25;
const OVERDUE_MS: u64 = 600;
/// A crowd can keep the host's own page too busy to hear an echo sooner.
const OVERDUE_WHEN_FAST_MS: u64 = 2_000;
const LIMITED_FOR_MS: u64 = 300_000;
/// With more replies waiting, keeping to the lowest limit would be worse than trying for a higher one.
const HOPELESS_BACKLOG: usize = 128;
const MAX_OVERDUE: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// A board with a new call or game.
    Call,
    Board,
    /// A reply with news in it.
    Reply,
    /// What may be no news to anybody.
    Routine,
}

struct Sent<T> {
    what: T,
    payload: Bytes,
    at: u64,
    was_over_limit: bool,
}

pub struct Pacer<T> {
    sent_at: VecDeque<u64>,
    echoed_at: VecDeque<u64>,
    in_flight: VecDeque<Sent<T>>,
    overdue: VecDeque<Sent<T>>,
    is_fast: bool,
    /// When the broker last held back a message that was over the lowest limit.
    limited_at: Option<u64>,
}

impl<T: Copy> Pacer<T> {
    pub fn new() -> Self {
        Self {
            sent_at: VecDeque::new(),
            echoed_at: VecDeque::new(),
            in_flight: VecDeque::new(),
            overdue: VecDeque::new(),
            is_fast: false,
            limited_at: None,
        }
    }

    /// `backlog` is how many replies wait.
    pub fn allows(&mut self, priority: Priority, backlog: usize, now: u64) -> bool {
        let share = match priority {
            Priority::Call => LOWEST_LIMIT,
            Priority::Board => LOWEST_LIMIT - 2,
            Priority::Reply | Priority::Routine => LOWEST_LIMIT - 3,
        };
        let is_limited = self.limited_at.is_some_and(|then| now.abs_diff(then) < LIMITED_FOR_MS);
        let is_crowd = backlog > HOPELESS_BACKLOG;
        let may_exceed = self.is_fast || is_crowd || (!is_limited && priority != Priority::Routine);
        let is_wide = self.is_fast || (is_crowd && !is_limited);
        let window = if is_wide { WIDE_WINDOW.max(recent(&mut self.echoed_at, now)) } else { NARROW_WINDOW };
        let has_space = matches!(priority, Priority::Call | Priority::Board) || self.in_flight.len() < window;
        has_space && (recent(&mut self.sent_at, now) < share || may_exceed)
    }

    pub fn note_sent(&mut self, what: T, payload: &Bytes, now: u64) {
        let was_over_limit = recent(&mut self.sent_at, now) >= LOWEST_LIMIT;
        self.sent_at.push_back(now);
        self.in_flight.push_back(Sent { what, payload: payload.clone(), at: now, was_over_limit });
    }

    /// Which of the host's own messages that is.
    pub fn note_echo(&mut self, payload: &Bytes, now: u64) -> Option<T> {
        let take = |all: &mut VecDeque<Sent<T>>| all.remove(all.iter().position(|sent| sent.payload == payload)?);
        let sent = take(&mut self.in_flight).or_else(|| take(&mut self.overdue))?;
        self.echoed_at.push_back(now);
        self.is_fast |= recent(&mut self.echoed_at, now) >= PROOF_OF_SPEED;
        Some(sent.what)
    }

    /// The messages that the broker may have dropped for going over its limit.
    pub fn take_dropped(&mut self, now: u64) -> Vec<T> {
        let patience = if self.is_fast { OVERDUE_WHEN_FAST_MS } else { OVERDUE_MS };
        let mut dropped = Vec::new();
        while let Some(sent) = self.in_flight.pop_front_if(|sent| now.abs_diff(sent.at) > patience) {
            if sent.was_over_limit {
                (self.is_fast, self.limited_at) = (false, Some(now));
                dropped.push(sent.what);
            }
            self.overdue.push_back(sent);
        }
        self.overdue.drain(..self.overdue.len().saturating_sub(MAX_OVERDUE));
        dropped
    }

    /// The messages that a dead connection may have taken with it.
    pub fn take_unheard(&mut self) -> Vec<T> {
        self.overdue.drain(..).chain(self.in_flight.drain(..)).map(|sent| sent.what).collect()
    }
}

/// How many of the times are in the last period. The others are forgotten.
fn recent(times: &mut VecDeque<u64>, now: u64) -> usize {
    while times.pop_front_if(|then| now.abs_diff(*then) >= PERIOD_MS).is_some() {}
    times.len()
}
