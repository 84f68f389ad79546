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
use std::collections::HashSet;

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
}

pub fn deal_books(turn: &mut Turn<'_, Bingo>, order: Order) -> Judged {
    let books = turn.game().books_for(order)?;
    // A page is in play for its game of the programme, so the programme must be as long as a book.
    for game in (turn.game().programme.len()..order.games.into()).map(GameIndex) {
        let hall = turn.game();
        let prizes = if game == hall.game_index { hall.prizes().to_vec() } else { vec![Prize::usual(hall.layout)] };
        set_prizes(turn, game, prizes)?;
    }
    turn.tell(Notice::BooksMade(*books.numbers().start(), *books.numbers().end()));
    let is_counted_at_the_door = turn.game().door.is_some() && !turn.game().books.is_empty();
    bind(turn, books, |_| !is_counted_at_the_door)
}

/// Gives every book the pages that it lacks for the games to come.
pub fn deal_pages(turn: &mut Turn<'_, Bingo>) -> Judged {
    let games = turn.game().games_without_pages();
    require(!games.is_empty(), Refusal::NoPagesLacking)?;
    let in_play = turn.game().books_in_play();
    for books in turn.game().books.clone() {
        let pages = turn.game().pages_lacking(&books);
        if !pages.is_empty() {
            let more = Books { games: pages.len() as u16, pages, printed: CardList::default(), ..books };
            turn.game().check_room_for(&more).map_err(|_| games::Refusal::TooMany(Limit::Cards))?;
            bind(turn, more, |book| in_play.contains(&book))?;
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

/// Finds card numbers for the books, and puts those in play that are `in_play`.
fn bind(turn: &mut Turn<'_, Bingo>, mut books: Books, in_play: impl Fn(u32) -> bool) -> Judged {
    let layout = turn.game().layout;
    books.first = match turn.game().books.last() {
        Some(last) => {
            let next_strip = last.first.plus(last.span(layout) + layout.strip() - 1);
            layout.strip_start(next_strip.ok_or(Refusal::NoFreeRun)?)
        }
        None => random_start(turn),
    };
    books.skipped = pages_with_twins(turn.game(), &books)?;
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
