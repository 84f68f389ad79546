//! A limit on how often something may happen.

#[derive(Clone, Copy)]
pub struct Rate {
    /// Milliseconds between two, in the long run.
    pub spacing: u64,
    /// How many may come at once.
    pub burst: u64,
}

#[derive(Default)]
pub struct Allowance {
    /// When all that has happened would be over, had it kept its spacing.
    busy_until: u64,
}

impl Allowance {
    pub fn take(&mut self, Rate { spacing, burst }: Rate, now: u64) -> bool {
        let full = now + spacing * burst;
        // The upper bound is for a clock that was put back.
        self.busy_until = self.busy_until.clamp(now, full);
        let is_allowed = self.busy_until + spacing <= full;
        if is_allowed {
            self.busy_until += spacing;
        }
        is_allowed
    }
}
