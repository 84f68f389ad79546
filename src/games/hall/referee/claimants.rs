//! Which cards a claim is about.

use crate::games::hall::{bingo::Bingo, round::claim::Claimant};
use crate::rules::CardNumber;

impl Bingo {
    /// A guest may well call out their book's number, where the host expects a card's. If a card in play has that
    /// number too, it is the book's only where the book wins and the card does not.
    pub fn meant_by(&self, claimant: Claimant) -> Claimant {
        let (Claimant::Card(number, name) | Claimant::Book(number, name)) = &claimant else { return claimant };
        let (card, book) = (Claimant::Card(*number, name.clone()), Claimant::Book(*number, name.clone()));
        let can_win = |claimant| self.check_claim(claimant, None).can_be_accepted();
        let is_book = self.tickets_of(number.get()).next().is_some()
            && (claimant == book
                || self.register().holding(&self.card(*number)).is_none()
                || (can_win(&book) && !can_win(&card)));
        if is_book { book } else { card }
    }

    /// The cards that a claim is about: first the one that was named, then the other tickets of its page.
    pub fn cards_of(&self, claimant: &Claimant) -> Vec<CardNumber> {
        match *claimant {
            Claimant::Card(card, _) if self.is_for_this_game(card) => {
                let holder = |card| self.register().holding(&self.card(card)).map(|holding| holding.holder);
                let others = self.tickets_of(self.book_of(card)).filter(|&other| other != card);
                [card].into_iter().chain(others.filter(|&other| holder(other) == holder(card))).collect()
            }
            Claimant::Card(card, _) => vec![card],
            Claimant::Book(book, _) => self.tickets_of(book.get()).collect(),
            Claimant::Numbers(..) => Vec::new(),
        }
    }
}
