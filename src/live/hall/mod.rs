//! A Hall in a live room: guests are dealt in, and their true claims wait for the host.

mod verdict;
mod view;

use super::{
    host::{Asker, Referee},
    message::{Claim, Denial, HallView, Hand, Membership, Request, View},
    room::Rules,
};
use crate::games::{
    self, Game, Limit, PhoneId, Play,
    hall::{Bingo, Command, MarkedCard, Person, PhoneChange, PhoneClaim, Refusal, Who},
};
use crate::links::cards_link::CardsLink;
use crate::rules::{CardNumber, Layout, Shape};

pub struct Guests;

impl Referee for Guests {
    type Game = Bingo;

    fn view(hall: &Bingo, rules: Rules) -> View {
        View::Hall(view::of(hall, rules).into())
    }

    fn last_view(hall: &Bingo, rules: Rules) -> View {
        View::Hall(HallView { results: view::results(hall), ..view::of(hall, rules) }.into())
    }

    fn unregistered_layout(hall: &Bingo) -> Option<&Layout> {
        Some(hall.layout()).filter(|layout| layout.fills_a_card())
    }

    fn guests(hall: &Bingo) -> impl Iterator<Item = (&PhoneId, &str)> {
        hall.phones().in_use().filter_map(|(phone, person)| Some((phone, hall.register().name_of(Some(person))?)))
    }

    fn removal(hall: &Bingo, phone: &PhoneId) -> Option<Command> {
        Some(Command::RemovePerson(Who::Id(hall.person_on(phone)?.id)))
    }

    fn membership(hall: &Bingo, phone: &PhoneId, rules: Rules, round: &str) -> Membership {
        let Some(holder) = hall.phones().holder(phone) else { return Membership::Outside };
        let Some(person) = hall.register().person(holder) else { return Membership::Removed };
        if hall.phones().of(holder).last() != Some(phone) {
            return Membership::Moved;
        }
        let cards = cards_in_hand(hall, person);
        Membership::InHall(Box::new(Hand {
            name: person.name.clone(),
            cards: (!cards.is_empty()).then(|| CardsLink::new(hall.layout(), cards)),
            verdict: verdict::of(hall, phone, person, round),
            sits_out: if rules.forgives { 0 } else { hall.calls_to_sit_out(phone) },
            is_warned: !rules.forgives && hall.false_claim_count(phone) == 1,
        }))
    }

    fn false_claims(hall: &Bingo, phone: &PhoneId) -> usize {
        hall.false_claim_count(phone)
    }

    fn has_waiting_claim(hall: &Bingo) -> bool {
        hall.waiting().next().is_some()
    }

    fn owner<'a>(hall: &'a Bingo, name: &str, _: &PhoneId) -> Option<&'a str> {
        hall.register().find(name).ok().filter(|_| hall.awaited(name).is_none()).map(|person| person.name.as_str())
    }

    fn join(play: &mut Play<Bingo>, name: String, phone: PhoneId, rules: Rules) -> Result<(), Denial> {
        let command = match Self::owner(play.game(), &name, &phone) {
            Some(_) => Command::MoveToPhone(PhoneChange { name, from: None, to: phone }),
            None => Command::DealIn { phone, name, cards: rules.cards_each.into() },
        };
        play.run(command).map(drop).map_err(|refusal| match refusal {
            Refusal::Common(games::Refusal::NameTaken(_)) => Denial::NameTaken,
            Refusal::Common(games::Refusal::EmptyName | games::Refusal::TooMany(Limit::NameLength)) => Denial::BadName,
            Refusal::Common(games::Refusal::TooMany(_)) => Denial::Full,
            _ => Denial::NotReady,
        })
    }

    fn grant(play: &mut Play<Bingo>, request: Request, asker: &Asker<'_>) -> Result<(), Denial> {
        let Request::Claim(Claim { round, calls: seen, marks }) = request else { return Err(Denial::NotNow) };
        let hall = play.game();
        let person = hall.person_on(asker.phone).filter(|_| round == asker.calls.round()).ok_or(Denial::NotNow)?;
        let marked = |card| MarkedCard { card, marks: marks_on(hall, card, marks.as_deref(), asker.rules) };
        let claim = PhoneClaim {
            phone: asker.phone.clone(),
            cards: cards_in_hand(hall, person).into_iter().map(marked).collect(),
            seen,
            has_crossed: asker.calls.has_crossed(seen, asker.came_at),
            heard_at: asker.came_at,
            can_sit_out: !asker.rules.forgives,
        };
        play.run(Command::ClaimFromPhone(claim)).map(drop).map_err(|refusal| match refusal {
            Refusal::Common(games::Refusal::TooMany(_)) => Denial::FalseShout,
            _ => Denial::NotNow,
        })
    }
}

fn cards_in_hand(hall: &Bingo, person: &Person) -> Vec<CardNumber> {
    person.cards.iter().copied().filter(|&card| hall.is_for_this_game(card)).take(CardsLink::MAX_CARDS).collect()
}

/// Where phones mark by themselves, the guest answers only for the items that have to be worked out.
fn marks_on(hall: &Bingo, number: CardNumber, sent: Option<&[MarkedCard]>, rules: Rules) -> Shape {
    let layout = hall.layout();
    let Some(sent) = sent else { return Shape::whole(layout) };
    let own = sent.iter().find(|marked| marked.card == number).map_or(Shape::EMPTY, |marked| marked.marks);
    let card = hall.card(number);
    let hidden = hall.hidden();
    let is_shown = |ball| !layout.hides(ball) || (hall.calls().contains(&ball) && !hidden.contains(&ball));
    let automatic =
        Shape::whole(layout).slots().filter(|&slot| rules.marks_itself && card.ball(slot).is_none_or(is_shown));
    automatic.fold(own & Shape::whole(layout), |marks, slot| marks | Shape::slot(slot))
}
