//! Drawing a raffle. It takes a round of its own, and so a secret of its own.

use super::{
    Judged, Notice, Refusal,
    bingo::Bingo,
    event::Event,
    extra::{Raffle, Source},
    proceeding::Phase,
};
use crate::games::{
    ListIndex, RoundIndex,
    game::Turn,
    name,
    refusal::{Limit, possible, require},
};
use crate::rules::{CardList, CardNumber};

/// A raffle whose entries are closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub round: RoundIndex,
    pub label: String,
    pub kind: Entries,
    pub entrants: CardList,
    pub winners: Vec<CardNumber>,
}

/// What the entrants' numbers stand for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entries {
    Books,
    Cards,
    Tickets,
    /// Places in this list, from 1.
    People(Vec<String>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    Book(CardNumber),
    Card(CardNumber),
    Ticket(CardNumber),
    Person(String),
}

impl Drawing {
    pub fn named_winners(&self) -> impl Iterator<Item = Entrant> {
        self.winners.iter().map(|&number| self.entrant(number))
    }

    fn entrant(&self, number: CardNumber) -> Entrant {
        match &self.kind {
            Entries::Books => Entrant::Book(number),
            Entries::Cards => Entrant::Card(number),
            Entries::Tickets => Entrant::Ticket(number),
            Entries::People(names) => {
                Entrant::Person(names.get(number.get() as usize - 1).cloned().unwrap_or_default())
            }
        }
    }

    pub(super) fn check(&self) -> Judged {
        name::check_length(&self.label)?;
        Limit::Entrants.check(self.entrants.len())?;
        if let Entries::People(names) = &self.kind {
            Limit::People.check(names.len())?;
            names.iter().try_for_each(|name| name::check_length(name))?;
        }
        let mut again = Self { winners: Vec::new(), ..self.clone() };
        self.winners.iter().try_for_each(|&winner| again.add_winner(winner))
    }

    pub(super) fn add_winner(&mut self, winner: CardNumber) -> Judged {
        Limit::RaffleWinners.check(self.winners.len() + 1)?;
        possible(self.entrants.contains(winner) && !self.winners.contains(&winner))?;
        self.winners.push(winner);
        Ok(())
    }
}

impl Bingo {
    pub fn raffles(&self) -> &[Drawing] {
        &self.raffles
    }

    /// The raffle that is being drawn.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.raffles.last().filter(|drawing| drawing.round == self.round_index)
    }

    /// Who would be entered if the entries closed now.
    pub fn entrants(&self, source: &Source) -> (Entries, CardList) {
        let (kind, numbers) = match source {
            Source::Tickets(tickets) => (Entries::Tickets, tickets.iter().collect()),
            Source::People => {
                let names: Vec<String> = self.room.people().iter().map(|person| person.name.clone()).collect();
                let places = (1..=names.len() as u32).filter_map(CardNumber::new).collect();
                (Entries::People(names), places)
            }
            Source::Books if self.books.is_empty() => {
                (Entries::Cards, self.room.holdings().iter().map(|holding| holding.card.number()).collect())
            }
            Source::Books => (Entries::Books, self.books_in_play().into_iter().filter_map(CardNumber::new).collect()),
        };
        (kind, CardList::sorted(numbers))
    }
}

/// Closes the entries, and after that draws one winner each time.
pub fn draw(turn: &mut Turn<'_, Bingo>) -> Judged {
    let Phase::Raffle(raffle) = turn.game().phase() else { return Err(Refusal::NoRaffleNow) };
    let Some(drawing) = turn.game().drawing().cloned() else { return close_entries(turn, raffle.clone()) };
    Limit::RaffleWinners.check(drawing.winners.len() + 1)?;
    let order = turn.secret().raffle_order(&drawing.entrants);
    let winner = order.into_iter().find(|entrant| !drawing.winners.contains(entrant)).ok_or(Refusal::AllHaveWon)?;
    turn.tell(Notice::Raffled(drawing.entrant(winner)));
    turn.emit(Event::Raffled(winner))
}

fn close_entries(turn: &mut Turn<'_, Bingo>, Raffle { source, label, .. }: Raffle) -> Judged {
    let hall = turn.game();
    let (kind, entrants) = hall.entrants(&source);
    require(!entrants.is_empty(), Refusal::NoEntrants)?;
    let round = hall.round_index.next();
    let names = if let Entries::People(names) = &kind { names.join("\n") } else { String::new() };
    let subject = format!("{entrants}\n{names}");
    turn.emit(Event::Round(round, hall.game_index))?;
    turn.tell(Notice::EntriesClosed(entrants.len()));
    turn.emit(Event::Raffle(Drawing { round, label, kind, entrants, winners: Vec::new() }))?;
    turn.seal_for(&subject);
    Ok(())
}
