//! Commands that make books, add pages to them and throw them away.

use super::{
    Judged, Notice, Refusal,
    bingo::Bingo,
    books::Books,
    dealing::{add_batch, random_start},
    event::Event,
    prize::Prize,
    running::set_prizes,
};
use crate::games::{
    self, GameIndex,
    game::Turn,
    refusal::{Limit, require},
};
use crate::rules::{CardList, CardNumber, Face};
use std::collections::{BTreeMap, HashSet};

/// What books are to be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub count: u16,
    /// Up to this game of the programme, which is lengthened to fit.
    pub games: u16,
    /// The cards on a page. 0 stands for one strip.
    pub tickets: u8,
}

impl Bingo {
    /// The books that an order would give, before their card numbers are chosen.
    pub fn books_for(&self, Order { count, games, tickets }: Order) -> Judged<Books> {
        self.require_full_cards()?;
        require(count > 0 && usize::from(games) > self.game_index.0, Refusal::BookGames)?;
        Limit::Games.check(games.into())?;
        // Latecomers' books need no pages for the games that are over.
        let from = if self.books.is_empty() { 0 } else { self.game_index.0 };
        let pages: Vec<u16> = (from..games.into()).map(|game| self.number_of(GameIndex(game))).collect();
        let books = Books {
            first: CardNumber::FIRST,
            count,
            games: pages.len() as u16,
            tickets,
            before: self.book_count() as u16,
            pages,
            skipped: Vec::new(),
            printed: CardList::default(),
        };
        books.check()?;
        self.check_room_for(&books)?;
        Ok(books)
    }

    fn check_room_for(&self, books: &Books) -> Judged {
        let loose = self.room.holdings().iter().filter(|holding| self.page_of(holding.card.number()).is_none());
        let free = Limit::Cards.most().saturating_sub(loose.count() + self.book_card_count());
        let each = usize::from(books.games) * books.cards_on_a_page(self.layout) as usize;
        require(books.card_count(self.layout) <= free, Refusal::TooManyBooks(free / each.max(1)))
    }

    /// The pages that a run of books lacks for the games to come, with their card numbers.
    pub(super) fn missing_pages(&self, books: &Books) -> Judged<Option<Books>> {
        let pages = self.pages_lacking(books);
        if pages.is_empty() {
            return Ok(None);
        }
        let mut more = Books { games: pages.len() as u16, pages, printed: CardList::default(), ..books.clone() };
        self.check_room_for(&more).map_err(|_| games::Refusal::TooMany(Limit::Cards))?;
        more.first = self.after_the_books().ok_or(Refusal::NoFreeRun)?;
        more.skipped = pages_with_twins(self, &more)?;
        Ok(Some(more))
    }

    /// The start of the first strip after the last run of books.
    fn after_the_books(&self) -> Option<CardNumber> {
        let last = self.books.last()?;
        Some(self.layout.strip_start(last.first.plus(last.span(self.layout) + self.layout.strip() - 1)?))
    }

    /// By game number, the prizes that the books' pages show. `None` for a page whose game has left the programme.
    fn prizes_on_paper(&self) -> BTreeMap<u16, Option<Vec<Prize>>> {
        let numbers = self.books.iter().flat_map(Books::game_numbers).map(|number| number as u16);
        numbers.map(|number| (number, self.game_numbered(number).map(|game| self.programme[game].clone()))).collect()
    }
}

/// Makes a change to the programme, and warns of the games whose pages now show another pattern or prize.
pub fn comparing_pages(turn: &mut Turn<'_, Bingo>, change: impl FnOnce(&mut Turn<'_, Bingo>) -> Judged) -> Judged {
    let before = turn.game().prizes_on_paper();
    change(turn)?;
    let after = turn.game().prizes_on_paper();
    let differs = |(game, prizes): &(u16, Option<Vec<Prize>>)| {
        prizes.is_some() && before.get(game).is_some_and(|old| old != prizes)
    };
    let games: Vec<u16> = after.into_iter().filter(differs).map(|(game, _)| game).collect();
    if !games.is_empty() {
        turn.tell(Notice::PagesDiffer(games));
    }
    Ok(())
}

pub fn deal_books(turn: &mut Turn<'_, Bingo>, order: Order) -> Judged {
    let mut books = turn.game().books_for(order)?;
    // A page is in play for its game of the programme, so the programme must be as long as a book.
    for game in (turn.game().programme.len()..order.games.into()).map(GameIndex) {
        let hall = turn.game();
        let prizes = if game == hall.game_index { hall.prizes().to_vec() } else { vec![Prize::usual(hall.layout)] };
        set_prizes(turn, game, prizes)?;
    }
    turn.tell(Notice::BooksMade(*books.numbers().start(), *books.numbers().end()));
    let is_counted_at_the_door = turn.game().door.is_some() && !turn.game().books.is_empty();
    books.first = match turn.game().books.is_empty() {
        true => random_start(turn),
        false => turn.game().after_the_books().ok_or(Refusal::NoFreeRun)?,
    };
    books.skipped = pages_with_twins(turn.game(), &books)?;
    add_books(turn, books, |_| !is_counted_at_the_door)
}

/// Gives every book the pages that it lacks for the games to come.
pub fn deal_pages(turn: &mut Turn<'_, Bingo>) -> Judged {
    let games = turn.game().games_without_pages();
    require(!games.is_empty(), Refusal::NoPagesLacking)?;
    let in_play = turn.game().books_in_play();
    for books in turn.game().books.clone() {
        if let Some(more) = turn.game().missing_pages(&books)? {
            add_books(turn, more, |book| in_play.contains(&book))?;
        }
    }
    turn.tell(Notice::PagesMade(games));
    Ok(())
}

pub fn remove_books(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    require(!hall.books.is_empty(), Refusal::NoBooks)?;
    let numbers = hall.room.holdings().iter().map(|holding| holding.card.number());
    let pages = CardList::sorted(numbers.filter(|&card| hall.page_of(card).is_some()).collect());
    turn.tell(Notice::CardsRemoved(pages.len()));
    turn.emit(Event::Take(pages))?;
    forget_books(turn)
}

/// With no paper to keep to, the games of a night that has not begun count from 1 again.
pub fn forget_books(turn: &mut Turn<'_, Bingo>) -> Judged {
    turn.emit(Event::Books(None))?;
    if turn.game().door.as_ref().is_some_and(CardList::is_empty) {
        turn.emit(Event::Door(None))?;
    }
    let hall = turn.game();
    let is_renumbered = !hall.numbers.is_empty() && hall.game_index.0 == 0 && hall.results.is_empty();
    if is_renumbered { turn.emit(Event::Numbered(Vec::new())) } else { Ok(()) }
}

pub fn tick_printed(turn: &mut Turn<'_, Bingo>, run: usize, ticked: &CardList, is_printed: bool) -> Judged {
    let books = turn.game().books.get(run).ok_or(Refusal::NoBooks)?;
    let is_kept = |&book: &CardNumber| if ticked.contains(book) { is_printed } else { books.printed.contains(book) };
    let printed: CardList = books.numbers().filter_map(CardNumber::new).filter(is_kept).collect();
    if printed == books.printed { Ok(()) } else { turn.emit(Event::Printed(run, printed)) }
}

/// Puts those of the books in play that are `in_play`.
fn add_books(turn: &mut Turn<'_, Bingo>, books: Books, in_play: impl Fn(u32) -> bool) -> Judged {
    let layout = turn.game().layout;
    let cards: CardList = books.cards(layout).filter(|(page, _)| in_play(page.book)).map(|(_, card)| card).collect();
    turn.emit(Event::Books(Some(books)))?;
    add_batch(turn, &cards)
}

/// Among thousands of 30-ball cards, some always look alike.
fn pages_with_twins(hall: &Bingo, books: &Books) -> Judged<Vec<u32>> {
    let on_paper = hall.book_cards().map(|(_, card)| card).chain(hall.door.iter().flat_map(CardList::iter));
    let in_room = hall.room.holdings().iter().map(|holding| holding.card.face());
    let mut faces: HashSet<Face> = on_paper.map(|card| hall.card(card).face()).chain(in_room).collect();
    let size = books.cards_on_a_page(hall.layout);
    let wanted = books.card_count(hall.layout) / size as usize;
    let mut skipped = Vec::new();
    let mut place = 0;
    while place as usize - skipped.len() < wanted {
        let page = books.first.plus(place * size).and_then(|first| CardList::run(first, size));
        if !page.ok_or(Refusal::NoFreeRun)?.iter().all(|card| faces.insert(hall.card(card).face())) {
            skipped.push(place);
            require(skipped.len() <= Limit::Cards.most(), Refusal::NoFreeRun)?;
        }
        place += 1;
    }
    Ok(skipped)
}
