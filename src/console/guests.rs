//! Adding one row of a roster.

use super::reply::Fault;
use crate::games::{
    Play,
    hall::{Bingo, Command, Notice, Who},
};
use crate::import::roster::{Guest, Roster};
use crate::rules::{CardList, CardNumber};

/// A longer list with a bad card in it is not tried card by card.
const MAX_TRIED: usize = 100;

#[derive(Default)]
pub struct Admission {
    pub notices: Vec<Notice>,
    /// Why the guest is without some of their cards.
    pub lost_cards: Vec<Fault>,
    pub was_here: bool,
}

/// Whether the list can go in unasked. Other cards for somebody who holds some may mean another person of that name.
pub fn is_plain_for(hall: &Bingo, roster: &Roster) -> bool {
    let is_namesake = |guest: &Guest| {
        let is_new_to = |held: &[CardNumber]| {
            guest.cards.iter().flat_map(CardList::iter).take(MAX_TRIED).any(|card| !held.contains(&card))
        };
        hall.register().matching(&guest.name).iter().any(|person| !person.cards.is_empty() && is_new_to(&person.cards))
    };
    roster.is_plain() && !roster.listing().entries.iter().flat_map(|(_, guest)| guest).any(is_namesake)
}

/// A bad card costs the card, and not the guest.
pub fn admit(play: &mut Play<Bingo>, guest: &Guest) -> Result<Admission, Fault> {
    let was_here = !guest.has_no_cards() && !play.game().register().matching(&guest.name).is_empty();
    let mut admission = Admission { was_here, ..Admission::default() };
    if !was_here {
        admission.notices = play.run(Command::AddPerson(guest.name.clone()))?;
    }
    let id = play.game().register().find(&guest.name)?.id;
    admission.lost_cards.extend(guest.bad_cards.clone().map(Fault::Row));
    for cards in &guest.cards {
        let enrol = |cards: CardList| Command::Enrol(guest.name.clone(), cards);
        match play.run(enrol(cards.clone())) {
            Ok(notices) => admission.notices.extend(notices),
            Err(_) if (2..=MAX_TRIED).contains(&cards.len()) => {
                cards.iter().for_each(|card| _ = admission.attempt(play, enrol(card.into())));
            }
            Err(refusal) => admission.lost_cards.push(refusal.into()),
        }
    }
    // Less those held, so that loading a list again deals nothing more.
    let held = play.game().register().person(id).map_or(0, |person| person.cards.len());
    (held..guest.count).all(|_| admission.attempt(play, Command::GiveCard(Who::Id(id), None)));
    Ok(admission)
}

impl Admission {
    fn attempt(&mut self, play: &mut Play<Bingo>, command: Command) -> bool {
        let outcome = play.run(command).map(|notices| self.notices.extend(notices));
        outcome.map_err(|refusal| self.lost_cards.push(refusal.into())).is_ok()
    }
}
