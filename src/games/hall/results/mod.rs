//! What the night has come to so far: its finished games and its raffles.

pub mod drawing;
pub mod record;

use super::{person::PersonId, refusal::Judged};
use crate::games::{self, engine::refusal::Limit};
use crate::rules::{CardNumber, Layout};
use drawing::Drawing;
use record::Record;

#[derive(Clone, Debug, Default)]
pub struct Results {
    games: Vec<Record>,
    raffles: Vec<Drawing>,
}

impl Results {
    pub fn games(&self) -> &[Record] {
        &self.games
    }

    pub fn raffles(&self) -> &[Drawing] {
        &self.raffles
    }

    pub fn file(&mut self, layout: &Layout, record: Record) -> Judged {
        Limit::Rounds.check(self.games.len() + 1)?;
        record.check(layout)?;
        self.games.push(record);
        Ok(())
    }

    pub fn add_raffle(&mut self, drawing: &Drawing) -> Judged {
        Limit::Extras.check(self.raffles.len() + 1)?;
        drawing.check()?;
        self.raffles.push(drawing.clone());
        Ok(())
    }

    pub fn add_raffle_winner(&mut self, winner: CardNumber) -> Judged {
        self.raffles.last_mut().ok_or(games::Refusal::Impossible)?.add_winner(winner)
    }

    pub fn strike_out(&mut self, winner: CardNumber) -> Judged {
        self.raffles.last_mut().ok_or(games::Refusal::Impossible)?.strike_out(winner)
    }

    pub fn rename(&mut self, person: PersonId, name: &str) {
        let wins = self.games.iter_mut().flat_map(|record| &mut record.wins);
        wins.filter(|win| win.person == Some(person)).for_each(|win| win.name = name.into());
    }
}
