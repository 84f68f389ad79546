//! Who holds each prize of the game being played. The desk, the projector, the lot and the results all ask here.

use crate::games::{
    Game, ListIndex, Prize, PrizeIndex,
    engine::holders::Ruling,
    hall::{
        bingo::Bingo,
        results::record::Record,
        round::win::{CardKey, Report, Win},
    },
    prize_list,
};
use std::collections::HashSet;

impl Bingo {
    /// The open prize, or else the last.
    pub fn shown_prize(&self) -> (PrizeIndex, &Prize) {
        let index = self.open_prize().unwrap_or(PrizeIndex::last(self.prizes()));
        (index, &self.prizes()[index])
    }

    /// The finished games, then the present one.
    pub fn results(&self) -> Vec<Record> {
        let present = self.is_worth_recording().then(|| self.record(self.rulings()));
        self.filed_games().iter().cloned().chain(present).collect()
    }

    /// One for each win.
    pub fn rulings(&self) -> &[Ruling] {
        &self.standings().rulings
    }

    pub fn ruled_wins(&self) -> impl Iterator<Item = (&Win, Ruling)> {
        self.wins().iter().zip(self.rulings().iter().copied())
    }

    /// The call on which the prize was won, or `None` while nobody holds it.
    pub fn winning_call(&self, prize: PrizeIndex) -> Option<usize> {
        *prize.of(&self.standings().winning_calls)?
    }

    /// The call from which the prize is played for: in a programme, the one that won the prize before it.
    pub fn opening_call(&self, prize: PrizeIndex) -> Option<usize> {
        self.opening_call_by(self.standings(), prize)
    }

    /// The first of the prizes being played for, or `None` when the game is settled.
    pub fn open_prize(&self) -> Option<PrizeIndex> {
        self.open_prizes().first().copied()
    }

    /// One, unless they are open together. Without a programme, the last stays open when it is won.
    pub fn open_prizes(&self) -> Vec<PrizeIndex> {
        let open = prize_list::open_ones(self.prizes(), self.layout(), |prize| self.winning_call(prize).is_some());
        if open.is_empty() && !self.is_planned() { vec![PrizeIndex::last(self.prizes())] } else { open }
    }

    /// The open prizes, or else the last.
    pub fn shown_prizes(&self) -> Vec<PrizeIndex> {
        Some(self.open_prizes()).filter(|open| !open.is_empty()).unwrap_or_else(|| vec![self.shown_prize().0])
    }

    /// The last call that counts for a lesser prize, once the host has accepted the last full house of prizes that are
    /// open together. A card that the Hall declares for a full house has made the lesser prizes on its way.
    pub fn closing_call(&self, prize: PrizeIndex) -> Option<usize> {
        self.closing_call_among(self.prizes(), prize)
    }

    /// The same, if the game were played for these `prizes`.
    pub fn closing_call_among(&self, prizes: &[Prize], prize: PrizeIndex) -> Option<usize> {
        let is_lesser = prize_list::are_together(prizes) && !prizes[prize].pattern.rule.is_full_house(self.layout());
        let house = is_lesser.then(|| prize_list::last_full_house(prizes, self.layout()))??;
        let accepted =
            self.ruled_wins().filter(|(win, ruling)| win.prize == house && win.claimed && !ruling.is_flagged());
        accepted.map(|(win, _)| win.call).min()
    }

    /// The cards that cannot win a repeated prize, since they hold an earlier one.
    pub fn barred_from(&self, prize: PrizeIndex) -> HashSet<CardKey> {
        self.barred_by(self.standings(), prize)
    }

    /// The holders that the audience has learnt of since the latest call.
    pub fn latest_wins(&self) -> impl Iterator<Item = &Win> {
        let is_news = |win: &Win| win.told_on() == self.calls().len();
        self.ruled_wins().filter(move |(win, ruling)| ruling.holds() && is_news(win)).map(|(win, _)| win)
    }

    /// Whether the win shares its prize, or did until a lot. Later winners of an open prize each have their own.
    pub fn is_sharing(&self, index: usize) -> bool {
        let prize = self.wins()[index].prize;
        let ruling = self.rulings()[index];
        !ruling.is_flagged() && (self.is_planned() || ruling.call() == self.winning_call(prize))
    }

    /// The indices of the wins that share a prize which has not been drawn for.
    pub fn tie(&self, prize: PrizeIndex) -> Vec<usize> {
        let shares = |&index: &usize| {
            self.wins()[index].prize == prize && self.rulings()[index].holds() && self.is_sharing(index)
        };
        let tied: Vec<usize> = (0..self.wins().len()).filter(shares).collect();
        if tied.len() > 1 { tied } else { Vec::new() }
    }

    pub fn report(&self, win: &Win) -> Report {
        let prize = &self.prizes()[win.prize];
        let with_shape = |number| {
            let card = self.card(number);
            (card, self.round().after(win.call).judge(&card, &prize.pattern.rule).1)
        };
        Report {
            win: win.clone(),
            layout: self.layout().clone(),
            prize: prize.name(),
            names_prize: self.are_prizes_together() || prize.repeat > 0,
            card: win.card.map(with_shape),
        }
    }
}
