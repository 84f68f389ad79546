//! When a claim was made, counted in calls, so that it can be judged again after the calls have changed.

use crate::games::RoundIndex;

/// A claim is in time for any call from `from` to `to`. They differ when the claim crossed a call on its way to the
/// host, or when the call that it was made on has been removed, so that the next one takes that call's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClaimTime {
    pub round: RoundIndex,
    pub from: usize,
    pub to: usize,
}

impl ClaimTime {
    /// False while Undo has taken back the call that the claim was made on.
    pub fn has_come(self, calls: usize) -> bool {
        self.from <= calls
    }

    /// Whether no call has been made since the claim was heard.
    pub fn is_recent(self, calls: usize) -> bool {
        (self.from..=self.to).contains(&calls)
    }

    /// Follows a correction that removes the call with this index.
    pub fn remove_call(&mut self, index: usize) {
        self.from -= usize::from(self.from > index);
        self.to -= usize::from(self.to > index + 1);
    }

    /// The reverse of `remove_call`, for a claim that was made after a correction which is being undone.
    pub fn restore_call(&mut self, index: usize) {
        self.from = self.from.saturating_add((self.from > index).into());
        self.to = self.to.saturating_add((self.to > index).into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(from: usize, to: usize) -> ClaimTime {
        ClaimTime { round: RoundIndex(0), from, to }
    }

    #[test]
    fn a_claim_keeps_to_its_call_and_takes_the_next_when_its_own_is_removed() {
        let after_removing = |index| {
            let mut time = at(5, 5);
            time.remove_call(index);
            time
        };
        assert_eq!([3, 4, 5].map(after_removing), [at(4, 4), at(4, 5), at(5, 5)]);
    }

    #[test]
    fn undoing_and_redoing_a_removal_leaves_a_claim_where_it_was() {
        for (from, to, index) in (0..216).map(|n| (n % 6, n / 6 % 6, n / 36)).filter(|(from, to, _)| from <= to) {
            let mut time = at(from, to);
            time.restore_call(index);
            time.remove_call(index);
            assert_eq!(time, at(from, to));
        }
    }
}
