//! Each player's chance of the next full house, by simulation.

use super::{LAYOUT, Tombala};
use crate::games::{Game, PrizeIndex, SeatIndex};
use crate::rules::{
    Deck, Dice,
    simulation::{Goal, simulate},
};

impl Tombala {
    /// The prize that chances are given for: the next full house, or with none to come, the next prize.
    pub fn prize_in_prospect(&self) -> PrizeIndex {
        let is_to_come = |&prize: &PrizeIndex| self.settling_call(prize).is_none();
        let is_house = |&prize: &PrizeIndex| self.pattern(prize).is_full_house(LAYOUT);
        let house = self.prize_indices().filter(is_to_come).find(is_house);
        house.or(self.open_prizes().first().copied()).unwrap_or(self.last_prize())
    }

    /// By seat, the share of `games` simulated endings in which it wins that prize.
    pub fn chances(&self, games: u32, dice: &mut Dice) -> Vec<f64> {
        let prize = self.prize_in_prospect();
        let rivals: Vec<SeatIndex> = self.seats().filter(|&seat| !self.is_barred(seat, prize)).collect();
        let deck = Deck::new(LAYOUT, rivals.iter().map(|&seat| self.cards[seat]).collect()).into();
        let mut wins = vec![0_u32; self.cards.len()];
        let mut count = |_, _, winners: &[usize]| winners.iter().for_each(|&rival| wins[rivals[rival]] += 1);
        simulate(&deck, self.calls(), &[Goal::open_at_once(self.pattern(prize).clone())], games, dice, &mut count);
        wins.into_iter().map(|wins| f64::from(wins) / f64::from(games)).collect()
    }
}
