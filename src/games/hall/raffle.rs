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

    pub(super) fn check(&self) -> Judged {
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

    pub(super) fn strike_out(&mut self, winner: CardNumber) -> Judged {
        require(self.prize_winners().any(|other| other == winner), Refusal::NotARaffleWinner)?;
        self.struck_out.push(winner);
        Ok(())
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

/// Another winner is drawn in their place, if anybody is left.
pub fn strike_out(turn: &mut Turn<'_, Bingo>, winner: CardNumber) -> Judged {
    let drawing = turn.game().drawing().ok_or(Refusal::NoRaffleNow)?.clone();
    turn.emit(Event::StruckOut(winner))?;
    turn.tell(Notice::StruckOut(drawing.entrant(winner)));
    if drawing.has_entrants_left() { draw(turn) } else { Ok(()) }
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
    turn.emit(Event::Raffle(Drawing { round, label, kind, entrants, winners: Vec::new(), struck_out: Vec::new() }))?;
    turn.seal_for(&subject);
    Ok(())
}
