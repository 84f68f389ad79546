//! When each call was made, by the host's clock.

use super::message::Seen;

/// How long after a call a claim can still have been on its way.
pub const GRACE_MS: u64 = 5_000;

#[derive(Default)]
pub struct CallTimes {
    round: String,
    times: Vec<u64>,
}

impl CallTimes {
    pub fn follow(&mut self, round: &str, calls: usize, now: u64) {
        if self.round == round {
            self.times.resize(calls, now);
        } else {
            // Those that are there already were made before this page opened, or before an undo.
            *self = Self { round: round.into(), times: vec![0; calls] };
        }
    }

    pub fn round(&self) -> &str {
        &self.round
    }

    /// How many calls a claim is judged by: those that the phone had seen, if the next has only just been made.
    pub fn in_time_for(&self, seen: &Seen, came_at: u64) -> usize {
        let has_crossed = self.times.get(seen.calls).is_some_and(|&next| came_at.abs_diff(next) <= GRACE_MS);
        if has_crossed { seen.calls } else { self.times.len() }
    }
}
