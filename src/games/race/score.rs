//! What daubs and shouts are worth in a race.

const DAUB: u32 = 100;
/// A run of quick daubs is worth two, three and then four times as much.
const MAX_MULTIPLE: u32 = 4;
const WIN: u32 = 1000;
pub const WRONG_DAUB: u32 = 100;
pub const FALSE_SHOUT: u32 = 300;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: u32,
    quick_in_a_row: u32,
}

impl Score {
    /// What the latest daub was multiplied by, if it was quick.
    pub fn multiple(self) -> Option<u32> {
        (self.quick_in_a_row > 0).then(|| (self.quick_in_a_row + 1).min(MAX_MULTIPLE))
    }

    pub(super) fn daub(&mut self, is_quick: bool) {
        self.quick_in_a_row = if is_quick { self.quick_in_a_row + 1 } else { 0 };
        self.points += DAUB * self.multiple().unwrap_or(1);
    }

    pub(super) fn pay(&mut self, cost: u32) {
        *self = Self { points: self.points.saturating_sub(cost), quick_in_a_row: 0 };
    }

    pub(super) fn win(&mut self) {
        self.points += WIN;
    }
}
