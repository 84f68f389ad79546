//! Commands that bring people and cards into the Hall, and take them out.

use super::{books::forget_books, declaring::catch_up};
use crate::games::{
    self,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        command::Who,
        event::Event,
        notice::Notice,
        people::register::Register,
        person::{Person, PersonId},
        refusal::{Judged, Refusal},
        round::win::Win,
    },
    name,
};
use crate::rules::{Card, CardList, CardNumber};

/// A run of 2,000 30-ball cards is free of twins about one time in three.
const TRIES_FOR_A_RUN: usize = 60;

const LONGEST_RUN_TRIED: u32 = 2_000;

/// Even the 40,320 cards of the shortest list fill a Hall sooner.
const MAX_NUMBERS_TRIED: u32 = 100_000;

fn person<'a>(hall: &'a Bingo, who: &Who) -> Judged<&'a Person> {
    match who {
        Who::Id(id) => hall.register().person(*id).ok_or_else(|| games::Refusal::Impossible.into()),
        Who::Named(name) => hall.register().find(name),
    }
}

pub fn free_name(hall: &Bingo, typed: &str, own: Option<PersonId>) -> Judged<String> {
    let name = name::visible(typed)?;
    match hall.register().matching(&name).into_iter().find(|other| Some(other.id) != own) {
        Some(other) => Err(games::Refusal::NameTaken(other.name.clone()).into()),
        None => Ok(name),
    }
}

pub fn add_person(turn: &mut Turn<'_, Bingo>, typed: &str) -> Judged {
    let hall = turn.game();
    let name = free_name(hall, typed, None)?;
    Limit::People.check(hall.register().people().len() + 1)?;
    turn.emit(Event::Join(hall.register().next_id(), name.clone()))?;
    turn.tell(Notice::Added(name));
    Ok(())
}

pub fn rename_person(turn: &mut Turn<'_, Bingo>, who: &Who, typed: &str) -> Judged {
    let Person { id, name: before, .. } = person(turn.game(), who)?.clone();
    let name = free_name(turn.game(), typed, Some(id))?;
    if name != before {
        turn.emit(Event::Rename(id, name.clone()))?;
    }
    turn.tell(Notice::Renamed(before, name));
    Ok(())
}

pub fn remove_person(turn: &mut Turn<'_, Bingo>, who: &Who) -> Judged {
    let Person { id, name, cards } = person(turn.game(), who)?.clone();
    turn.tell(Notice::Removed(name, cards.len()));
    take(turn, cards.into_iter().collect())?;
    turn.emit(Event::Leave(id))
}

pub fn give_card(turn: &mut Turn<'_, Bingo>, who: &Who, number: Option<CardNumber>) -> Judged {
    let person = person(turn.game(), who)?;
    let id = person.id;
    let name = person.name.clone();
    turn.game().require_full_cards()?;
    let card = match number {
        Some(number) => turn.game().card(number),
        None => fresh_card(turn),
    };
    turn.game().register().check_new(&card, Some(id))?;
    turn.tell(Notice::Holds(name, card.number()));
    give(turn, id, &card.number().into())
}

/// All or nothing, so that a row which is reported as bad has left no trace.
pub fn enrol(turn: &mut Turn<'_, Bingo>, typed: &str, cards: &CardList) -> Judged {
    let hall = turn.game();
    let name = name::visible(typed)?;
    let known = if hall.register().matching(&name).is_empty() || cards.is_empty() {
        None
    } else {
        Some(hall.register().find(&name)?.id)
    };
    let id = known.unwrap_or(hall.register().next_id());
    Limit::Cards.check(cards.len())?;
    let mut row = Register::default();
    for card in cards.iter().map(|number| hall.card(number)) {
        hall.register().check_new(&card, Some(id))?;
        row.add_card(card, None)?;
    }
    let new_cards = row.holdings().iter().filter(|holding| hall.register().twin(&holding.card).is_none());
    Limit::Cards.check(hall.register().holdings().len() + new_cards.count())?;
    if known.is_none() {
        add_person(turn, &name)?;
    }
    if cards.is_empty() { Ok(()) } else { give(turn, id, cards) }
}

pub fn deal_to_all(turn: &mut Turn<'_, Bingo>, each: usize) -> Judged {
    turn.game().require_full_cards()?;
    let register = turn.game().register();
    let waiting: Vec<PersonId> =
        register.people().iter().filter(|person| person.cards.is_empty()).map(|person| person.id).collect();
    Limit::Cards.check(waiting.len().saturating_mul(each).saturating_add(register.holdings().len()))?;
    turn.tell(Notice::Dealt(waiting.len() * each));
    for id in waiting {
        for _ in 0..each {
            let number = fresh_card(turn).number();
            give(turn, id, &number.into())?;
        }
    }
    Ok(())
}

pub fn remove_cards(turn: &mut Turn<'_, Bingo>, cards: &CardList) -> Judged {
    Limit::Ranges.check(cards.range_count())?;
    let hall = turn.game();
    let found: CardList = match cards.iter().next() {
        Some(number) if cards.len() == 1 => {
            hall.register().holding(&hall.card(number)).ok_or(Refusal::CardNotInHall(number))?;
            cards.clone()
        }
        _ => hall
            .register()
            .holdings()
            .iter()
            .map(|holding| holding.card.number())
            .filter(|&number| cards.contains(number))
            .collect(),
    };
    require(!found.is_empty(), Refusal::NoneOfThoseCards)?;
    turn.tell(Notice::CardsRemoved(found.len()));
    take(turn, found)?;
    let hall = turn.game();
    let has_named_every_page = !hall.books().is_empty() && hall.book_cards().all(|(_, card)| cards.contains(card));
    if has_named_every_page { forget_books(turn) } else { Ok(()) }
}

pub fn add_batch(turn: &mut Turn<'_, Bingo>, cards: &CardList) -> Judged {
    turn.game().require_full_cards()?;
    Limit::Cards.check(cards.len())?;
    let (new, skipped) = turn.game().register().sift(turn.game().layout(), cards);
    Limit::Cards.check(turn.game().register().holdings().len() + new.len())?;
    if !new.is_empty() {
        turn.emit(Event::Batch(new.clone()))?;
        turn.tell(Notice::InPlay(new.clone()));
    }
    if !skipped.is_empty() {
        turn.tell(Notice::Skipped(skipped));
    }
    catch_up(turn, &new)
}

pub fn deal_batch(turn: &mut Turn<'_, Bingo>, count: u32) -> Judged {
    let hall = turn.game();
    Limit::Cards.check(hall.register().holdings().len().saturating_add(count as usize))?;
    let count = count.next_multiple_of(hall.layout().strip());
    // A long run of 30-ball cards always has twins; then the batch skips them and says so.
    let first = free_run(turn, count).unwrap_or_else(|| random_start(turn));
    let run = CardList::run(first, count).ok_or(Refusal::NoneOfThoseCards)?;
    let loose = run.iter().filter(|&card| turn.game().page_of(card).is_none()).collect();
    add_batch(turn, &loose)
}

pub fn deal_from_one(turn: &mut Turn<'_, Bingo>, count: usize) -> Judged {
    let hall = turn.game();
    hall.require_full_cards()?;
    Limit::Cards.check(hall.register().holdings().len().saturating_add(count))?;
    // With few items, two numbers can give the same card.
    let mut new = Register::default();
    let is_new = |&number: &CardNumber| {
        let card = hall.card(number);
        hall.register().twin(&card).is_none() && new.add_card(card, None).is_ok()
    };
    let numbers = (1..=MAX_NUMBERS_TRIED).filter_map(CardNumber::new);
    let cards = numbers.filter(is_new).take(count).collect();
    add_batch(turn, &cards)
}

/// A card's wins go with it, since it was in the wrong hands. Not once the game has ended, or the winner has left.
fn give(turn: &mut Turn<'_, Bingo>, id: PersonId, cards: &CardList) -> Judged {
    turn.emit(Event::Give(id, cards.clone()))?;
    let hall = turn.game();
    if !hall.state().has_ended() && cards.iter().any(|card| hall.has_win(card)) {
        let follows = |win: &Win| {
            let is_passed_on = win.person.is_none_or(|winner| winner != id && hall.register().person(winner).is_some());
            is_passed_on && win.card.is_some_and(|card| cards.contains(card))
        };
        for index in (0..hall.wins().len()).filter(|&index| follows(&hall.wins()[index])).collect::<Vec<_>>() {
            turn.emit(Event::Credit(index, id))?;
            turn.tell(Notice::Credited(turn.game().wins()[index].clone()));
        }
    }
    catch_up(turn, cards)
}

fn take(turn: &mut Turn<'_, Bingo>, cards: CardList) -> Judged {
    if cards.is_empty() {
        return Ok(());
    }
    let had_pages = cards.iter().any(|card| turn.game().page_of(card).is_some());
    turn.emit(Event::Take(cards))?;
    let hall = turn.game();
    // Books that wait at the door are still on paper.
    if had_pages
        && hall.paper().stock().is_none()
        && hall.register().holdings().iter().all(|holding| hall.page_of(holding.card.number()).is_none())
    {
        forget_books(turn)?;
    }
    Ok(())
}

pub fn fresh_card(turn: &mut Turn<'_, Bingo>) -> Card {
    loop {
        let number = CardNumber::deal(turn.dice);
        let card = turn.game().card(number);
        if turn.game().register().twin(&card).is_none() && turn.game().page_of(card.number()).is_none() {
            return card;
        }
    }
}

/// A round number that starts a strip, and leaves space for a batch within six digits.
pub fn random_start(turn: &mut Turn<'_, Bingo>) -> CardNumber {
    let strip = turn.game().layout().strip();
    let step = (1_000..).step_by(1_000).find(|step: &u32| step.is_multiple_of(strip)).unwrap_or(strip);
    let thousands = CardNumber::deal(turn.dice).get() / step * step;
    CardNumber::new(thousands.clamp(102_000, 978_000) + 1).unwrap_or(CardNumber::FIRST)
}

/// The start of `count` numbers whose faces are all new.
fn free_run(turn: &mut Turn<'_, Bingo>, count: u32) -> Option<CardNumber> {
    let tries = if count > LONGEST_RUN_TRIED { 1 } else { TRIES_FOR_A_RUN };
    (0..tries).find_map(|_| {
        let first = random_start(turn);
        let hall = turn.game();
        let run = CardList::run(first, count)?;
        let clear = run.iter().all(|card| hall.page_of(card).is_none())
            && hall.register().sift(hall.layout(), &run).1.is_empty();
        clear.then_some(first)
    })
}
