//! The items of a programme that are not games, and take no game number.

use crate::games::{
    engine::refusal::{Limit, ensure},
    hall::refusal::Judged,
    name,
};
use crate::rules::CardList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extra {
    /// How many games come before it.
    pub after: usize,
    pub activity: Activity,
    pub is_done: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Interval(Interval),
    Raffle(Raffle),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interval {
    pub minutes: u16,
    /// What the wall says: the sponsors, or where the tea is.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raffle {
    pub source: Source,
    /// How many winners are planned.
    pub prizes: u16,
    pub label: String,
}

/// Who is entered in a raffle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// Whichever of the others the night has when the entries close. A raffle is planned before the cards are made.
    Automatic,
    /// The books in play, or the cards where there are no books.
    Books,
    People,
    Tickets(CardList),
}

impl Activity {
    pub fn usual_interval() -> Self {
        Self::Interval(Interval { minutes: 15, message: String::new() })
    }

    pub fn tidied(mut self) -> Judged<Self> {
        let (Self::Interval(Interval { message: text, .. }) | Self::Raffle(Raffle { label: text, .. })) = &mut self;
        *text = name::spaced(text);
        self.check()?;
        Ok(self)
    }

    pub fn check(&self) -> Judged {
        match self {
            Self::Interval(Interval { minutes, message }) => {
                Limit::Minutes.check((*minutes).into())?;
                Limit::MessageLength.check(message.chars().count())?;
            }
            Self::Raffle(Raffle { source, prizes, label }) => {
                ensure(*prizes > 0)?;
                Limit::RaffleWinners.check((*prizes).into())?;
                name::check_length(label)?;
                if let Source::Tickets(tickets) = source {
                    Limit::Entrants.check(tickets.len())?;
                }
            }
        }
        Ok(())
    }
}
