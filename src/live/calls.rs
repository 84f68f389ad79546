//! When each call was made, by the host's clock.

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

    /// Whether the call after those that a phone had seen was made only just before its claim came.
    pub fn has_crossed(&self, seen: usize, came_at: u64) -> bool {
        self.times.get(seen).is_some_and(|&next| came_at.abs_diff(next) <= GRACE_MS)
    }
}
