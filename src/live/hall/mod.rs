//! A Hall in a live room: guests are dealt in, and their true claims wait for the host.

mod claims;
mod view;

pub use claims::{Claims, TIES_MS, Waiting};

use super::{
    host::{Asker, Referee},
    message::{Denial, Hand, Place, View, Wish},
    room::Rules,
};
use crate::formats::cards_link::CardsLink;
use crate::games::{
    self, Game, Limit, PhoneId, Play,
    hall::{Bingo, Command, Refusal, Who},
};

impl Referee for Claims {
    type Game = Bingo;

    fn view(hall: &Bingo, rules: Rules) -> View {
        View::Hall(view::of(hall, rules).into())
    }

    fn guests(hall: &Bingo) -> impl Iterator<Item = (&PhoneId, &str)> {
        hall.phones().iter().filter_map(|(phone, person)| Some((phone, hall.room().name_of(Some(person))?)))
    }

    fn removal(hall: &Bingo, phone: &PhoneId) -> Option<Command> {
        Some(Command::RemovePerson(Who::Id(hall.person_on(phone)?.id)))
    }

    fn place(&self, hall: &Bingo, phone: &PhoneId) -> Place {
        let Some(holder) = hall.phones().holder(phone) else { return Place::Outside };
        let Some(person) = hall.room().person(holder) else { return Place::Removed };
        let cards = person.cards.iter().copied().filter(|&card| hall.is_for_this_game(card));
        let cards: Vec<_> = cards.take(CardsLink::MOST_CARDS).collect();
        Place::InHall(Box::new(Hand {
            name: person.name.clone(),
            cards: (!cards.is_empty()).then(|| CardsLink::new(hall.layout(), cards)),
            verdict: self.verdict(phone),
        }))
    }

    fn join(play: &mut Play<Bingo>, name: String, asker: &Asker<'_>) -> Result<(), Denial> {
        let command = Command::DealIn { phone: asker.phone.clone(), name, cards: asker.rules.cards_each.into() };
        play.run(command).map(drop).map_err(|refusal| match refusal {
            Refusal::Common(games::Refusal::NameTaken(_)) => Denial::NameTaken,
            Refusal::Common(games::Refusal::EmptyName | games::Refusal::TooMany(Limit::NameLength)) => Denial::BadName,
            Refusal::Common(games::Refusal::TooMany(_)) => Denial::Full,
            _ => Denial::NotReady,
        })
    }

    fn grant(&mut self, play: &mut Play<Bingo>, wish: Wish, asker: &Asker<'_>) -> Result<(), Denial> {
        let Wish::Claim(seen) = wish else { return Err(Denial::NotNow) };
        if self.hear(play.game(), &seen, asker)? {
            play.set_auto_call(false);
        }
        Ok(())
    }

    fn follow(&mut self, hall: &Bingo, round: &str) {
        self.review(hall, round);
    }
}
