//! Whether the host's messages get through, and if not, why. MQTT 3.1.1 has no way to refuse a publish but to drop it or
//! hang up. So each connection begins with a tiny probe, which tells a ban on publishing from a limit on size.

use crate::live::mqtt::Fault;

/// Long enough for a ping to have been answered, and short enough to tell the host within ten seconds.
const PATIENCE_MS: u64 = 6_000;
/// A packet that comes sooner may have been on its way before the connection died.
const IN_TRANSIT_MS: u64 = 1_000;

/// Whether the host hears its own board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// It is too early to say.
    Unknown,
    Heard,
    Lost(Fault),
}

/// The largest kind of message that has come back on this connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Echo {
    #[default]
    Nothing,
    Probe,
    Board,
}

#[derive(Default)]
pub struct Health {
    best: Echo,
    unheard_since: Option<u64>,
    broker_heard_at: u64,
}

impl Health {
    pub fn needs_probe(&self) -> bool {
        self.best == Echo::Nothing
    }

    pub fn note_sent(&mut self, now: u64) {
        self.unheard_since.get_or_insert(now);
    }

    pub fn note_echo(&mut self, echo: Echo) {
        self.best = self.best.max(echo);
        if echo == self.best {
            self.unheard_since = None;
        }
    }

    pub fn note_broker(&mut self, now: u64) {
        self.broker_heard_at = now;
    }

    pub fn reach(&self, now: u64) -> Reach {
        match self.unheard_since.filter(|&since| now.abs_diff(since) > PATIENCE_MS) {
            None if self.best == Echo::Board => Reach::Heard,
            None => Reach::Unknown,
            Some(since) if self.broker_heard_at < since + IN_TRANSIT_MS => Reach::Lost(Fault::Unreachable),
            Some(_) if self.best == Echo::Probe => Reach::Lost(Fault::TooLarge),
            Some(_) => Reach::Lost(Fault::NoPublishing),
        }
    }

    /// The likely cause, for a connection that has ended.
    pub fn explain(&self, fault: Fault) -> Fault {
        match (fault, self.best) {
            (Fault::Dropped, Echo::Nothing) => Fault::NoPublishing,
            (Fault::Dropped, Echo::Probe) => Fault::TooLarge,
            _ => fault,
        }
    }
}
