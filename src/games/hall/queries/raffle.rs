//! Who is entered in a raffle, and which raffle is being drawn.

use crate::games::{
    Game,
    hall::{
        bingo::Bingo,
        programme::extra::Source,
        results::drawing::{Drawing, Entries},
    },
};
use crate::rules::{CardList, CardNumber};

const USUAL_TICKETS: u32 = 100;

impl Bingo {
    /// The raffle that is being drawn.
    pub fn drawing(&self) -> Option<&Drawing> {
        self.raffles().last().filter(|drawing| drawing.round == self.round_index())
    }

    /// What `Source::Automatic` stands for now.
    pub fn automatic_raffle_source(&self) -> Source {
        if self.has_handouts() {
            Source::Books
        } else if self.register().people().is_empty() {
            self.usual_raffle_tickets()
        } else {
            Source::People
        }
    }

    /// One for each guest, or one book of cloakroom tickets.
    pub fn usual_raffle_tickets(&self) -> Source {
        let count = if self.night().guests > 0 { self.night().guests.into() } else { USUAL_TICKETS };
        Source::Tickets(CardList::run(CardNumber::FIRST, count).unwrap_or_default())
    }

    /// Who would be entered if the entries closed now.
    pub fn entrants(&self, source: &Source) -> (Entries, CardList) {
        let (kind, numbers) = match source {
            Source::Automatic => return self.entrants(&self.automatic_raffle_source()),
            Source::Tickets(tickets) => (Entries::Tickets, tickets.iter().collect()),
            Source::People => {
                let names: Vec<String> = self.register().people().iter().map(|person| person.name.clone()).collect();
                let places = (1..=names.len() as u32).filter_map(CardNumber::new).collect();
                (Entries::People(names), places)
            }
            Source::Books if self.books().is_empty() => {
                (Entries::Cards, self.register().holdings().iter().map(|holding| holding.card.number()).collect())
            }
            Source::Books => (Entries::Books, self.books_in_play().into_iter().filter_map(CardNumber::new).collect()),
        };
        (kind, CardList::sorted(numbers))
    }
}
