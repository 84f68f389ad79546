//! The door: which books and printed cards have been handed out.
//!
//! All are in play until the first is ticked. From then on the others wait in stock, for latecomers. If the night begins
//! with none ticked, all count as handed out, also where ticks were made and taken off again.

use super::{Judged, Notice, Refusal, bingo::Bingo, declaring::catch_up, event::Event};
use crate::games::{
    game::{Game, Turn},
    refusal::{Limit, require},
};
use crate::rules::{CardList, CardNumber};
use std::collections::BTreeSet;

/// What a guest is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Handout {
    Book(u32),
    Card(CardNumber),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Handouts {
    One(Handout),
    /// Each number is a book's if there is such a book, and otherwise that of a card or of a page.
    Typed(CardList),
    All,
}

impl Bingo {
    pub fn counts_at_the_door(&self) -> bool {
        let has_books_in_stock = || self.books_in_play().len() < self.book_count() as usize;
        self.door.is_some() || self.has_begun() || has_books_in_stock()
    }

    pub fn has_handouts(&self) -> bool {
        let has_stock = self.door.as_ref().is_some_and(|stock| !stock.is_empty());
        !self.books.is_empty() || has_stock || self.room.holdings().iter().any(|holding| holding.holder.is_none())
    }

    /// Every book and unnamed card, with whether it has been ticked.
    pub fn handouts(&self) -> Vec<(Handout, bool)> {
        let is_counted = self.counts_at_the_door();
        let in_play = self.books_out();
        let books = (1..=self.book_count()).map(|book| (Handout::Book(book), is_counted && in_play.contains(&book)));
        let unnamed = self.room.holdings().iter().filter(|holding| holding.holder.is_none());
        let loose = unnamed.map(|holding| holding.card.number()).filter(|&card| self.page_of(card).is_none());
        let cards = loose.map(|card| (card, is_counted)).chain(self.stock().map(|card| (card, false)));
        let mut all: Vec<_> = books.chain(cards.map(|(card, is_out)| (Handout::Card(card), is_out))).collect();
        all.sort_unstable();
        all
    }

    /// The book or card that waits at the door, if that is why this card is not in play.
    pub fn unticked(&self, card: CardNumber) -> Option<Handout> {
        let is_on_paper = self.page_of(card).is_some() || self.door.as_ref().is_some_and(|stock| stock.contains(card));
        (is_on_paper && self.room.holding(&self.card(card)).is_none()).then(|| self.handout_of(card))
    }

    /// Whether all the paper waits at the door, and nobody has any other card.
    pub fn has_no_card_in_play(&self) -> bool {
        self.room.holdings().is_empty() && self.has_handouts()
    }

    /// Whether the host counts at the door, and has ticked nothing.
    fn has_nothing_handed_out(&self) -> bool {
        self.has_handouts() && self.ticked().is_empty() && self.counts_at_the_door()
    }

    /// For a night that is run again: every book gets a page for every game, and nothing is ticked.
    pub(super) fn reset_paper(&mut self) {
        // Latecomers' books have no pages for the first games. Where the Hall is too full for those, the desk says so.
        for books in self.books.clone() {
            _ = self.missing_pages(&books).ok().flatten().map(|more| self.apply(&Event::Books(Some(more))));
        }
        let waiting: CardList =
            printed_cards(self).into_iter().filter(|&(_, is_out)| !is_out).map(|(card, _)| card).collect();
        let (waiting, _) = self.room.sift(self.layout, &waiting);
        if Limit::Cards.check(self.room.holdings().len() + waiting.len()).is_ok() {
            _ = self.apply(&Event::Batch(waiting)).and_then(|()| self.apply(&Event::Door(None)));
        }
    }

    /// Those in play, but for any that has only lent a page to somebody by name.
    fn books_out(&self) -> BTreeSet<u32> {
        let mut in_stock = vec![0; self.book_count() as usize + 1];
        for books in &self.books {
            let each = books.card_count(self.layout) / usize::from(books.count);
            books.numbers().for_each(|book| in_stock[book as usize] += each);
        }
        let mut out = BTreeSet::new();
        for holding in self.room.holdings() {
            if let Some(page) = self.page_of(holding.card.number()) {
                in_stock[page.book as usize] -= 1;
                if holding.holder.is_none() || in_stock[page.book as usize] == 0 {
                    out.insert(page.book);
                }
            }
        }
        out
    }

    /// A card that has come into play in another way has left the stock.
    fn stock(&self) -> impl Iterator<Item = CardNumber> {
        let is_waiting = |&card: &CardNumber| self.room.twin(&self.card(card)).is_none();
        self.door.iter().flat_map(CardList::iter).filter(is_waiting)
    }

    fn handout_of(&self, card: CardNumber) -> Handout {
        self.page_of(card).map_or(Handout::Card(card), |page| Handout::Book(page.book))
    }

    fn find_handouts(&self, wanted: &Handouts) -> Judged<BTreeSet<Handout>> {
        let known: BTreeSet<Handout> = self.handouts().into_iter().map(|(handout, _)| handout).collect();
        match wanted {
            Handouts::All => Ok(known),
            Handouts::One(handout) => {
                require(known.contains(handout), Refusal::NoneOfThoseCards)?;
                Ok([*handout].into())
            }
            Handouts::Typed(numbers) => {
                Limit::Cards.check(numbers.len())?;
                let read = |number: CardNumber| {
                    [Handout::Book(number.get()), self.handout_of(number)].into_iter().find(|one| known.contains(one))
                };
                let unknown: CardList = numbers.iter().filter(|&number| read(number).is_none()).collect();
                require(unknown.is_empty(), Refusal::NotPrinted(unknown))?;
                Ok(numbers.iter().filter_map(read).collect())
            }
        }
    }

    fn ticked(&self) -> BTreeSet<Handout> {
        self.handouts().into_iter().filter(|&(_, is_out)| is_out).map(|(handout, _)| handout).collect()
    }
}

pub fn hand_out(turn: &mut Turn<'_, Bingo>, wanted: &Handouts) -> Judged {
    let hall = turn.game();
    let wanted = hall.find_handouts(wanted)?;
    let ticked = hall.ticked();
    require(!wanted.is_subset(&ticked), Refusal::AlreadyHandedOut)?;
    let is_first = !hall.counts_at_the_door();
    let (_, arrivals) = restock(turn, |handout| Some(wanted.contains(&handout)).filter(|&is_out| is_out || is_first))?;
    tell_count(turn);
    catch_up(turn, &arrivals)
}

pub fn take_back(turn: &mut Turn<'_, Bingo>, wanted: &Handouts) -> Judged {
    let wanted = turn.game().find_handouts(wanted)?;
    restock(turn, |handout| wanted.contains(&handout).then_some(false))?;
    let hall = turn.game();
    if hall.has_nothing_handed_out() && hall.has_begun() {
        turn.tell(Notice::NothingHandedOut);
    } else if hall.has_nothing_handed_out() {
        restock(turn, |_| Some(true))?;
        turn.emit(Event::Door(None))?;
    }
    tell_count(turn);
    Ok(())
}

/// Of the cards without a name, only these were handed out, be they pages of a book or not.
pub fn keep_cards(turn: &mut Turn<'_, Bingo>, kept: &CardList) -> Judged {
    keep(turn, kept, |_, card| Some(card))
}

pub fn keep_books(turn: &mut Turn<'_, Bingo>, kept: &CardList) -> Judged {
    keep(turn, kept, |hall, card| CardNumber::new(hall.page_of(card)?.book))
}

/// Goes by the number that each card is `listed_as`, and leaves alone those that have none.
fn keep(
    turn: &mut Turn<'_, Bingo>,
    kept: &CardList,
    listed_as: fn(&Bingo, CardNumber) -> Option<CardNumber>,
) -> Judged {
    Limit::Ranges.check(kept.range_count())?;
    let hall = turn.game();
    let listed = printed_cards(hall).into_iter().filter_map(|(card, _)| listed_as(hall, card));
    let found: BTreeSet<CardNumber> = listed.filter(|&number| kept.contains(number)).collect();
    // A mistyped range must not empty the room.
    require(!found.is_empty(), Refusal::NoneOfThoseCards)?;
    let (removed, arrivals) = restock_cards(turn, |hall, card| Some(found.contains(&listed_as(hall, card)?)))?;
    turn.tell(Notice::CardsRemoved(removed));
    if found.len() < kept.len() {
        let unknown: CardList = kept.iter().take(Limit::Cards.most()).filter(|one| !found.contains(one)).collect();
        if !unknown.is_empty() {
            turn.tell(Notice::NotPrinted(unknown));
        }
    }
    catch_up(turn, &arrivals)
}

fn tell_count(turn: &mut Turn<'_, Bingo>) {
    let handouts = turn.game().handouts();
    turn.tell(Notice::HandedOut(handouts.iter().filter(|(_, is_out)| *is_out).count(), handouts.len()));
}

/// The unnamed cards and those in stock, ascending, with whether each is in play.
fn printed_cards(hall: &Bingo) -> Vec<(CardNumber, bool)> {
    let in_room: BTreeSet<CardNumber> = hall.room.holdings().iter().map(|holding| holding.card.number()).collect();
    let pages = hall.book_cards().map(|(_, card)| card).filter(|card| !in_room.contains(card));
    let mut cards: Vec<_> = pages.chain(hall.stock()).map(|card| (card, false)).collect();
    cards.extend(hall.unnamed_cards().iter().map(|card| (card, true)));
    cards.sort_unstable();
    cards
}

fn restock(turn: &mut Turn<'_, Bingo>, is_out: impl Fn(Handout) -> Option<bool>) -> Judged<(usize, CardList)> {
    restock_cards(turn, |hall, card| is_out(hall.handout_of(card)))
}

/// Moves each card into play or into stock, or with `None` leaves it. Gives how many went, and those that came.
fn restock_cards(
    turn: &mut Turn<'_, Bingo>,
    is_out: impl Fn(&Bingo, CardNumber) -> Option<bool>,
) -> Judged<(usize, CardList)> {
    let hall = turn.game();
    let [mut leaving, mut arriving, mut stock] = <[CardList; 3]>::default();
    for (card, was_out) in printed_cards(hall) {
        let is_out = is_out(hall, card).unwrap_or(was_out);
        match (was_out, is_out) {
            (true, false) => leaving.push(card),
            (false, true) => arriving.push(card),
            _ => {}
        }
        if !is_out && hall.page_of(card).is_none() {
            stock.push(card);
        }
    }
    let (arriving, _) = hall.room.sift(hall.layout, &arriving);
    let removed = leaving.len();
    let events = [
        (!leaving.is_empty()).then_some(Event::Take(leaving)),
        (!arriving.is_empty()).then(|| Event::Batch(arriving.clone())),
        (hall.door.as_ref() != Some(&stock)).then_some(Event::Door(Some(stock))),
    ];
    events.into_iter().flatten().try_for_each(|event| turn.emit(event))?;
    Ok((removed, arriving))
}
