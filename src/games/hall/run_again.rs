//! Run this night again: a new Hall with the same people, cards and programme.

use super::{bingo::Bingo, event::Event, queries::door::printed_cards};
use crate::games::{Game, engine::refusal::Limit};
use crate::rules::CardList;

impl Bingo {
    /// The same night before the first ball, with a page for every game in every book, and nothing ticked at the door.
    pub fn again(&self) -> Self {
        let mut night = self.rewound();
        night.reset_paper();
        night
    }

    fn reset_paper(&mut self) {
        // Latecomers' books have no pages for the first games. Where the Hall is too full for those, the desk says so.
        for books in self.books().to_vec() {
            _ = self.missing_pages(&books).ok().flatten().map(|more| self.apply(&Event::Books(Some(more))));
        }
        let waiting: CardList =
            printed_cards(self).into_iter().filter(|&(_, is_out)| !is_out).map(|(card, _)| card).collect();
        let (waiting, _) = self.register().sift(self.layout(), &waiting);
        if Limit::Cards.check(self.register().holdings().len() + waiting.len()).is_ok() {
            _ = self.apply(&Event::Batch(waiting)).and_then(|()| self.apply(&Event::Door(None)));
        }
    }
}
