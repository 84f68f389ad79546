//! A raffle that has been drawn, or is being drawn.

use crate::games::{
    RoundIndex,
    engine::refusal::{Limit, ensure, require},
    hall::refusal::{Judged, Refusal},
    name,
};
use crate::rules::{CardList, CardNumber};

/// A raffle whose entries are closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub round: RoundIndex,
    pub label: String,
    pub kind: Entries,
    pub entrants: CardList,
    /// All who were drawn, in order.
    pub winners: Vec<CardNumber>,
    /// Those of the `winners` who were not there, and get no prize.
    pub struck_out: Vec<CardNumber>,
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
    /// Those who get a prize.
    pub fn prize_winners(&self) -> impl Iterator<Item = CardNumber> {
        self.winners.iter().copied().filter(|winner| !self.struck_out.contains(winner))
    }

    pub fn named_winners(&self) -> impl Iterator<Item = Entrant> {
        self.prize_winners().map(|number| self.entrant(number))
    }

    pub fn named_struck_out(&self) -> impl Iterator<Item = Entrant> {
        self.struck_out.iter().map(|&number| self.entrant(number))
    }

    pub fn has_entrants_left(&self) -> bool {
        self.winners.len() < self.entrants.len()
    }

    /// The winner with that name, or with that number on their book, card or ticket.
    pub fn winner_called(&self, typed: &str) -> Option<CardNumber> {
        let number = typed.split_whitespace().last().and_then(|word| word.parse().ok());
        self.prize_winners().find(|&winner| match self.entrant(winner) {
            Entrant::Person(known) => name::matches(&known, typed),
            _ => Some(winner) == number,
        })
    }

    pub fn entrant(&self, number: CardNumber) -> Entrant {
        match &self.kind {
            Entries::Books => Entrant::Book(number),
            Entries::Cards => Entrant::Card(number),
            Entries::Tickets => Entrant::Ticket(number),
            Entries::People(names) => {
                Entrant::Person(names.get(number.get() as usize - 1).cloned().unwrap_or_default())
            }
        }
    }

    pub fn check(&self) -> Judged {
        name::check_length(&self.label)?;
        Limit::Entrants.check(self.entrants.len())?;
        if let Entries::People(names) = &self.kind {
            Limit::People.check(names.len())?;
            names.iter().try_for_each(|name| name::check_length(name))?;
        }
        let mut again = Self { winners: Vec::new(), struck_out: Vec::new(), ..self.clone() };
        self.winners.iter().try_for_each(|&winner| again.add_winner(winner))?;
        self.struck_out.iter().try_for_each(|&winner| again.strike_out(winner))
    }

    pub fn strike_out(&mut self, winner: CardNumber) -> Judged {
        require(self.prize_winners().any(|other| other == winner), Refusal::NotARaffleWinner)?;
        self.struck_out.push(winner);
        Ok(())
    }

    pub fn add_winner(&mut self, winner: CardNumber) -> Judged {
        Limit::RaffleWinners.check(self.winners.len() + 1)?;
        ensure(self.entrants.contains(winner) && !self.winners.contains(&winner))?;
        self.winners.push(winner);
        Ok(())
    }
}
