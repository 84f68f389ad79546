//! The fewest events that rebuild a Hall.

use super::{bingo::Bingo, event::Event, night::Night};
use crate::games::{GameIndex, PrizeIndex, holders::Moment};
use crate::rules::{CardList, CardNumber};
use std::collections::BTreeMap;

pub fn snapshot(hall: &Bingo) -> Vec<Event> {
    let mut events =
        vec![Event::Layout(hall.layout), Event::Title(hall.title.clone()), Event::Declaring(hall.declaring)];
    events.extend((hall.night != Night::default()).then(|| Event::Night(hall.night.clone())));
    events.extend(hall.door.is_some().then(|| Event::Door(hall.door.clone())));
    add_room(hall, &mut events);
    events.extend(hall.own_patterns.iter().cloned().map(Event::Pattern));
    events.extend(hall.programme.iter().enumerate().map(|(game, prizes)| Event::Plan(GameIndex(game), prizes.clone())));
    events.extend((!hall.numbers.is_empty()).then(|| Event::Numbered(hall.numbers.clone())));
    events.extend((!hall.extras.is_empty()).then(|| Event::Extras(hall.extras.clone())));
    events.extend(hall.raffles.iter().cloned().map(Event::Raffle));
    events.extend(hall.results.iter().cloned().map(Event::Record));
    add_round(hall, &mut events);
    // After the wins, so that a card which became a page only later is not credited to a book.
    events.extend(hall.books.iter().cloned().map(Some).map(Event::Books));
    events.extend(hall.claims.snapshot());
    events
}

fn add_room(hall: &Bingo, events: &mut Vec<Event>) {
    let room = &hall.room;
    for person in room.people() {
        events.push(Event::Join(person.id, person.name.clone()));
        events.push(Event::Give(person.id, person.cards.iter().copied().collect()));
    }
    if room.last_id() > room.people().last().map(|person| person.id).unwrap_or_default() {
        events.push(Event::Departed(room.last_id()));
    }
    events.extend(hall.phones.iter().map(|(phone, person)| Event::Phone(phone.clone(), person)));
    events.push(Event::Batch(hall.unnamed_cards()));
}

fn add_round(hall: &Bingo, events: &mut Vec<Event>) {
    events.push(Event::Round(hall.round_index, hall.game_index));
    events.push(Event::Open(hall.open_prizes.clone()));
    events.extend((hall.timer > 0).then_some(Event::Timer(hall.timer)));
    events.extend(hall.is_closed.then_some(Event::Close));
    events.extend((!hall.passed.is_empty()).then(|| Event::Passed(hall.passed.clone())));
    events.extend(hall.calls.iter().copied().map(Event::Call));
    events.extend((!hall.answered.is_empty()).then(|| Event::Answered(hall.answered.clone())));
    events.extend(hall.amended.iter().copied().map(Event::Amended));
    let mut latecomers: BTreeMap<Moment, Vec<CardNumber>> = BTreeMap::new();
    for holding in hall.room.holdings().iter().filter(|holding| holding.since != Moment::default()) {
        latecomers.entry(holding.since).or_default().push(holding.card.number());
    }
    events.extend(latecomers.into_iter().map(|(since, cards)| Event::Arrived(CardList::sorted(cards), since)));
    if hall.arrivals > 0 {
        // The latest to arrive may have left again.
        events.push(Event::Arrived(CardList::default(), Moment { call: 0, arrival: hall.arrivals }));
    }
    let once_open = hall.open_until.iter().enumerate().filter(|&(_, &call)| call > 0);
    events.extend(once_open.map(|(prize, &call)| Event::OpenUntil(PrizeIndex(prize), call)));
    events.extend(hall.wins.iter().cloned().map(Event::Win));
    if hall.ended {
        events.push(Event::End);
    }
}
