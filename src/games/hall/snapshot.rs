//! The fewest events that rebuild a Hall.

use super::{bingo::Bingo, event::Event, programme::night::Night};
use crate::games::{
    Game, GameIndex, Look, PrizeIndex,
    engine::{holders::Moment, refusal::Limit},
};
use crate::rules::{CardList, CardNumber};
use std::collections::BTreeMap;

pub fn snapshot(hall: &Bingo) -> Vec<Event> {
    let mut events = vec![
        Event::Layout(hall.layout().clone()),
        Event::Title(hall.title().into()),
        Event::Declaring(hall.declaring()),
    ];
    events.extend(hall.occasion().map(Event::Occasion));
    events.extend((*hall.look() != Look::default()).then(|| Event::Look(hall.look().clone())));
    events.extend((*hall.night() != Night::default()).then(|| Event::Night(hall.night().clone())));
    events.extend(hall.paper().stock().is_some().then(|| Event::Door(hall.paper().stock().cloned())));
    add_register(hall, &mut events);
    events.extend(hall.own_patterns().iter().cloned().map(Event::Pattern));
    events.extend(hall.games().iter().enumerate().map(|(game, prizes)| Event::Plan(GameIndex(game), prizes.clone())));
    events
        .extend((!hall.programme().numbers().is_empty()).then(|| Event::Numbered(hall.programme().numbers().to_vec())));
    events.extend((!hall.programme().extras().is_empty()).then(|| Event::Extras(hall.programme().extras().to_vec())));
    events.extend(hall.raffles().iter().cloned().map(Event::Raffle));
    events.extend(hall.filed_games().iter().cloned().map(Event::Record));
    add_round(hall, &mut events);
    // After the wins, so that a card which became a page only later is not credited to a book.
    events.extend(hall.books().iter().cloned().map(Some).map(Event::Books));
    for (claims, dismissals) in hall.claims().all() {
        events.extend(claims.cloned().map(Event::Claim).chain(dismissals.iter().cloned().map(Event::Dismiss)));
    }
    events
}

fn add_register(hall: &Bingo, events: &mut Vec<Event>) {
    let register = hall.register();
    for person in register.people() {
        events.push(Event::Join(person.id, person.name.clone()));
        events.push(Event::Give(person.id, person.cards.iter().copied().collect()));
    }
    if register.last_id() > register.people().last().map(|person| person.id).unwrap_or_default() {
        events.push(Event::Departed(register.last_id()));
    }
    events.extend(hall.phones().iter().map(|(phone, person)| Event::Phone(phone.clone(), person)));
    events.push(Event::Batch(hall.unnamed_cards()));
}

fn add_round(hall: &Bingo, events: &mut Vec<Event>) {
    events.push(Event::Round(hall.round_index(), hall.game_index()));
    events.push(Event::Open(hall.programme().open_prizes().to_vec()));
    events.extend((hall.state().timer() > 0).then_some(Event::Timer(hall.state().timer())));
    events.extend(hall.state().is_closed().then_some(Event::Close));
    events.extend((!hall.state().passed().is_empty()).then(|| Event::Passed(hall.state().passed().to_vec())));
    events.extend(hall.calls().iter().copied().map(Event::Call));
    events.extend((!hall.state().answered().is_empty()).then(|| Event::Answered(hall.state().answered().to_vec())));
    events.extend(hall.state().amended().iter().copied().map(Event::Amended));
    let mut latecomers: BTreeMap<Moment, Vec<CardNumber>> = BTreeMap::new();
    for holding in hall.register().holdings().iter().filter(|holding| holding.since != Moment::default()) {
        latecomers.entry(holding.since).or_default().push(holding.card.number());
    }
    events.extend(latecomers.into_iter().map(|(since, cards)| Event::Arrived(CardList::sorted(cards), since)));
    if hall.state().arrivals() > 0 {
        // The latest to arrive may have left again.
        events.push(Event::Arrived(CardList::default(), Moment { call: 0, arrival: hall.state().arrivals() }));
    }
    let open_until = (0..Limit::Prizes.max()).map(PrizeIndex).map(|prize| (prize, hall.state().open_until(prize)));
    events.extend(open_until.filter(|&(_, call)| call > 0).map(|(prize, call)| Event::OpenUntil(prize, call)));
    events.extend(hall.wins().iter().cloned().map(Event::Win));
    if hall.state().has_ended() {
        events.push(Event::End);
    }
}
