//! The marks of the cards in play. A draw adds one call to them, and anything else has them made again.

use super::{bingo::Bingo, event::Event};
use crate::games::PrizeIndex;
use crate::rules::{Lookout, Marks};

impl Bingo {
    pub(super) fn marks(&self) -> &Marks {
        self.marks.get_or_init(|| Marks::new(self.deck().clone(), &self.calls))
    }

    /// The indices of the cards that the latest call has completed for that prize, or, the first time that it is asked
    /// after any other change, of all that are complete. Whoever asks must declare those that are due.
    pub(super) fn newly_complete(&self, prize: PrizeIndex) -> &[usize] {
        let pattern = &self.prizes()[prize].pattern.rule;
        self.lookouts[prize].get_or_init(|| Lookout::new(self.marks(), pattern.clone())).newest()
    }

    /// Takes in an event that has been applied.
    pub(super) fn follow(&mut self, event: &Event) {
        match (event, self.marks.get_mut()) {
            (_, None) | (Event::Announce(_) | Event::Declared(..) | Event::Claim(_) | Event::Dismiss(_), _) => {}
            (Event::Win(win), _) if win.is_halls_own() => {}
            (Event::Call(ball), Some(marks)) => {
                marks.call(*ball);
                for lookout in self.lookouts.iter_mut().filter_map(|lookout| lookout.get_mut()) {
                    lookout.follow(marks, *ball);
                }
            }
            _ => self.forget_marks(),
        }
    }

    pub(super) fn forget_marks(&mut self) {
        self.marks.take();
        self.lookouts = Default::default();
    }
}
