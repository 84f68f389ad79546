//! The seconds until the next automatic call.
//!
//! Ticks are counted rather than time, and only while somebody can see, so there is never a backlog of calls.

/// The audience's window ticks for a hidden page. After so many of its own without one, nobody is watching.
const MAX_TICKS_UNSEEN: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Countdown {
    pace: u32,
    seconds: u32,
    is_waiting: bool,
    ticks_unseen: u32,
}

#[derive(Clone, Copy)]
pub enum Tick {
    Seen,
    /// Somebody is in a dialog, or typing, and would miss the ball.
    Busy,
    Unseen,
}

impl Countdown {
    pub fn new(pace: u32) -> Self {
        Self { pace, seconds: pace, is_waiting: false, ticks_unseen: 0 }
    }

    /// `None` while it waits for somebody.
    pub fn seconds(self) -> Option<u32> {
        (!self.is_waiting).then_some(self.seconds)
    }

    /// Tells whether a ball is due.
    pub fn tick(&mut self, tick: Tick) -> bool {
        let fresh = Self::new(self.pace);
        let is_due = matches!(tick, Tick::Seen) && self.seconds <= 1;
        *self = match tick {
            Tick::Seen if is_due => fresh,
            Tick::Seen => Self { seconds: self.seconds - 1, ..fresh },
            Tick::Busy => Self { is_waiting: true, ..fresh },
            Tick::Unseen if self.ticks_unseen < MAX_TICKS_UNSEEN => {
                Self { ticks_unseen: self.ticks_unseen + 1, ..*self }
            }
            Tick::Unseen => Self { seconds: self.pace, ..*self },
        };
        is_due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ball_comes_after_a_whole_turn_that_somebody_could_follow() {
        // A ball is due on each `!`. `.` is a tick that is seen, `b` a busy one and `u` an unseen one.
        for ticks in ["..!..!", "..bbb..!", ".u.uu!", "..uuu..!", "uuuuuuuu"] {
            let mut countdown = Countdown::new(3);
            for sign in ticks.chars() {
                let tick = match sign {
                    'b' => Tick::Busy,
                    'u' => Tick::Unseen,
                    _ => Tick::Seen,
                };
                assert_eq!(countdown.tick(tick), sign == '!', "{ticks}");
                assert_eq!(countdown.seconds().is_none(), sign == 'b', "{ticks}");
            }
        }
    }
}
