//! Commands that make books, add pages to them and throw them away.

use super::{
    cards::{add_batch, random_start},
    prizes::set_prizes,
};
use crate::games::{
    GameIndex, Prize,
    engine::{game::Turn, refusal::require},
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        paper::books::Books,
        queries::book_orders::{Order, pages_with_twins},
        refusal::{Judged, Refusal},
    },
};
use crate::rules::{CardList, CardNumber};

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
    for game in (turn.game().games().len()..order.games.into()).map(GameIndex) {
        let hall = turn.game();
        let prizes = if game == hall.game_index() {
            hall.prizes().to_vec()
        } else {
            hall.prizes_by_the_rules().cloned().unwrap_or_else(|| vec![hall.usual_prize()])
        };
        set_prizes(turn, game, prizes)?;
    }
    turn.tell(Notice::BooksMade(*books.numbers().start(), *books.numbers().end()));
    let is_counted_at_the_door = turn.game().paper().stock().is_some() && !turn.game().books().is_empty();
    books.first = match turn.game().books().is_empty() {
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
    for books in turn.game().books().to_vec() {
        if let Some(more) = turn.game().missing_pages(&books)? {
            add_books(turn, more, |book| in_play.contains(&book))?;
        }
    }
    turn.tell(Notice::PagesMade(games));
    Ok(())
}

pub fn remove_books(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    require(!hall.books().is_empty(), Refusal::NoBooks)?;
    let numbers = hall.register().holdings().iter().map(|holding| holding.card.number());
    let pages = CardList::sorted(numbers.filter(|&card| hall.page_of(card).is_some()).collect());
    turn.tell(Notice::CardsRemoved(pages.len()));
    turn.emit(Event::Take(pages))?;
    forget_books(turn)
}

/// Forgets the books. With no paper to keep to, the games of a night that has not begun count from 1 again.
pub fn forget_books(turn: &mut Turn<'_, Bingo>) -> Judged {
    turn.emit(Event::Books(None))?;
    if turn.game().paper().stock().is_some_and(CardList::is_empty) {
        turn.emit(Event::Door(None))?;
    }
    let hall = turn.game();
    let is_renumbered =
        !hall.programme().numbers().is_empty() && hall.game_index().0 == 0 && hall.filed_games().is_empty();
    if is_renumbered { turn.emit(Event::Numbered(Vec::new())) } else { Ok(()) }
}

pub fn tick_printed(turn: &mut Turn<'_, Bingo>, run: usize, ticked: &CardList, is_printed: bool) -> Judged {
    let books = turn.game().books().get(run).ok_or(Refusal::NoBooks)?;
    let is_kept = |&book: &CardNumber| if ticked.contains(book) { is_printed } else { books.printed.contains(book) };
    let printed: CardList = books.numbers().filter_map(CardNumber::new).filter(is_kept).collect();
    if printed == books.printed { Ok(()) } else { turn.emit(Event::Printed(run, printed)) }
}

/// Puts those of the books in play that are `in_play`.
fn add_books(turn: &mut Turn<'_, Bingo>, books: Books, in_play: impl Fn(u32) -> bool) -> Judged {
    let layout = turn.game().layout();
    let cards: CardList = books.cards(layout).filter(|(page, _)| in_play(page.book)).map(|(_, card)| card).collect();
    turn.emit(Event::Books(Some(books)))?;
    add_batch(turn, &cards)
}
