//! The look-ups across parts that applying an event needs. Any other question belongs in `queries/`.

use super::Bingo;
use crate::games::{
    GameIndex, ListIndex,
    hall::{
        paper::books::{Books, Page},
        person::PersonId,
        programme::free_numbers,
        refusal::{Judged, Refusal},
    },
};
use crate::rules::{CardNumber, WordList};

impl Bingo {
    /// What its pages and the wall call a game. Those beyond the programme take numbers that no game or page has.
    pub fn number_of(&self, game: GameIndex) -> u16 {
        match game.of(self.programme().numbers()) {
            Some(&number) => number,
            None if self.programme().numbers().is_empty() => game.number() as u16,
            None => {
                let on_paper: Vec<u32> = self.books().iter().flat_map(Books::game_numbers).collect();
                let mut free =
                    free_numbers(self.programme().numbers()).filter(|&number| !on_paper.contains(&number.into()));
                free.nth(game.0 - self.programme().numbers().len()).unwrap_or(u16::MAX)
            }
        }
    }

    pub fn page_of(&self, card: CardNumber) -> Option<Page> {
        self.books().iter().find_map(|books| books.page_of(self.layout(), card))
    }

    /// The number of the book that the card is in, or 0.
    pub fn book_of(&self, card: CardNumber) -> u32 {
        self.page_of(card).map_or(0, |page| page.book)
    }

    /// Whether the card plays in that game. A book's card plays only in its page's game, and any other in all.
    pub fn plays_in(&self, game: GameIndex, card: CardNumber) -> bool {
        self.page_of(card).is_none_or(|page| page.game == u32::from(self.number_of(game)))
    }

    pub fn has_handouts(&self) -> bool {
        let has_stock = self.paper().stock().is_some_and(|stock| !stock.is_empty());
        !self.books().is_empty()
            || has_stock
            || self.register().holdings().iter().any(|holding| holding.holder.is_none())
    }

    /// Somebody on the guest list who has no card yet, and may be the one who typed that name.
    pub fn awaited(&self, name: &str) -> Option<PersonId> {
        let person = self.register().find(name).ok()?;
        (person.cards.is_empty() && !self.phones().is_on_one(person.id)).then_some(person.id)
    }

    pub fn word_list(&self) -> Judged<WordList> {
        self.layout().words().cloned().ok_or(Refusal::NoWordList)
    }

    /// Whether the list can change to that one, without another card for anybody.
    pub fn can_take(&self, new: &WordList) -> bool {
        self.is_blank() || self.layout().words().is_some_and(|old| new.only_mends(old))
    }

    pub fn is_blank(&self) -> bool {
        self.is_unplayed_and_cardless() && !self.has_handouts()
    }

    pub fn require_full_cards(&self) -> Judged {
        match self.layout().words() {
            Some(list) if !list.fills_a_card() => Err(Refusal::TooFewWords(list.cells() - list.items.len())),
            _ => Ok(()),
        }
    }
}
