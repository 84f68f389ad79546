//! Who holds each prize of the game being played. The desk, the projector, the lot and the results all ask here.

use crate::games::{
    Game, ListIndex, Prize, PrizeIndex,
    engine::holders::Ruling,
    hall::{
        bingo::Bingo,
        results::record::Record,
        round::win::{Report, Win, first_winners},
    },
};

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

    /// The prize being played for, or `None` when all have been won.
    pub fn open_prize(&self) -> Option<PrizeIndex> {
        let unwon = PrizeIndex::all(self.prizes()).find(|&prize| self.winning_call(prize).is_none());
        unwon.or_else(|| (!self.is_planned()).then(|| PrizeIndex::last(self.programme().open_prizes())))
    }

    /// The holders that the audience has learnt of since the latest call.
    pub fn latest_wins(&self) -> impl Iterator<Item = &Win> {
        let is_news = |win: &Win| win.told_on() == self.calls().len();
        self.ruled_wins().filter(move |(win, ruling)| ruling.holds() && is_news(win)).map(|(win, _)| win)
    }

    /// The prize that the audience has last been told of since the latest call, with its first winners and how many more.
    pub fn latest_winners(&self, most: usize) -> Option<(PrizeIndex, Vec<&Win>, usize)> {
        let prize = self.latest_wins().last()?.prize;
        let (named, more) = first_winners(self.latest_wins().filter(|win| win.prize == prize), most);
        Some((prize, named, more))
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
        let pattern = &self.prizes()[win.prize].pattern;
        let with_shape = |number| {
            let card = self.card(number);
            (card, self.round().after(win.call).judge(&card, &pattern.rule).1)
        };
        Report {
            win: win.clone(),
            layout: self.layout().clone(),
            pattern: pattern.name.clone(),
            card: win.card.map(with_shape),
        }
    }
}
