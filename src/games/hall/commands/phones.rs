//! Guests who join from a phone. Their cards win only by a claim.

use super::cards::{free_name, fresh_card};
use crate::games::{
    PhoneId,
    engine::{
        game::Turn,
        refusal::{Limit, ensure},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        people::{
            phones::{Admission, PhoneChange},
            register::Register,
        },
        refusal::Judged,
    },
    name,
};
use crate::rules::Card;

pub fn deal_in(turn: &mut Turn<'_, Bingo>, phone: PhoneId, name: String, count: usize) -> Judged {
    turn.game().require_full_cards()?;
    let mut hand = Register::default();
    while hand.holdings().len() < count {
        // Tickets of one strip share no number.
        let layout = turn.game().layout().clone();
        let first = layout.strip_start(fresh_card(turn).number());
        let strip = (0..layout.strip()).filter_map(|place| first.plus(place)).take(count - hand.holdings().len());
        let hall = turn.game();
        let cards: Vec<Card> = strip.map(|number| hall.card(number)).collect();
        if cards.iter().all(|card| hall.register().twin(card).is_none() && hall.page_of(card.number()).is_none()) {
            cards.into_iter().for_each(|card| _ = hand.add_card(card, None));
        }
    }
    let cards = hand.holdings().iter().map(|holding| holding.card.number()).collect();
    admit(turn, Admission { phone, name, cards })
}

/// Judged in full first, since putting a large Hall back after a refusal takes long.
pub fn admit(turn: &mut Turn<'_, Bingo>, admission: Admission) -> Judged {
    let hall = turn.game();
    let name = name::visible(&admission.name)?;
    if hall.awaited(&name).is_none() {
        free_name(hall, &name, None)?;
        Limit::People.check(hall.register().people().len() + 1)?;
    }
    Limit::Cards.check(hall.register().holdings().len() + admission.cards.len())?;
    turn.emit(Event::Admit(Admission { name, ..admission }))
}

pub fn move_to_phone(turn: &mut Turn<'_, Bingo>, PhoneChange { name, from, to }: PhoneChange) -> Judged {
    let hall = turn.game();
    let person = from.and_then(|from| hall.person_on(&from)).map_or_else(|| hall.register().find(&name), Ok)?;
    ensure(hall.phones().is_free(&to))?;
    let from = hall.phones().of(person.id).last().cloned();
    turn.emit(Event::Move(PhoneChange { name: person.name.clone(), from, to }))
}
