//! Who holds each prize of the game being played. The desk, the projector, the lot and the results all ask here.

use crate::games::{
    Game, ListIndex, Prize, PrizeIndex,
    engine::holders::{Bid, Moment, Ruling, settle},
    hall::{
        bingo::{Bingo, Standings},
        results::record::Record,
        round::win::{Report, Win, first_winners},
    },
    prize::opening_call,
};
use crate::rules::Round;

impl Bingo {
    /// `standings` keeps the result.
    pub fn work_out_standings(&self) -> Standings {
        let mut standings = Standings { rulings: vec![Ruling::Void; self.wins().len()], winning_calls: Vec::new() };
        for prize in PrizeIndex::all(self.prizes()) {
            let opened = self.opening_call_by(&standings, prize);
            let wins = || self.wins().iter().enumerate().filter(|(_, win)| win.prize == prize);
            let rulings = settle(&wins().map(|(_, win)| self.bid(win, opened)).collect::<Vec<_>>());
            standings.winning_calls.push(rulings.iter().filter_map(|ruling| ruling.call()).min());
            for ((index, _), ruling) in wins().zip(rulings) {
                standings.rulings[index] = ruling;
            }
        }
        standings
    }

    fn opening_call_by(&self, standings: &Standings, prize: PrizeIndex) -> Option<usize> {
        let in_a_programme = || opening_call(self.prizes(), prize, |previous| standings.winning_calls[previous]);
        if self.is_planned() { in_a_programme() } else { Some(0) }
    }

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

    /// The last call on which any card could win the prize. Without a programme, the last prize has no such limit.
    pub fn open_to_all_until(&self, prize: PrizeIndex) -> usize {
        if !self.is_planned() && prize == PrizeIndex::last(self.programme().open_prizes()) {
            usize::MAX
        } else {
            self.state().open_until(prize)
        }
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

    /// The win's bid for its prize, which `opened` on that call.
    pub fn bid(&self, win: &Win, opened: Option<usize>) -> Bid {
        let given = Moment { call: win.call, arrival: win.arrival };
        let complete = if win.is_halls_own() {
            Some(given)
        } else {
            // A card that was complete before the prize was played for ties with all the others that were.
            let earliest = opened.unwrap_or(0).min(win.call);
            let completion = self.completion(win, self.round().after(win.call));
            completion.map(|call| if win.arrival > 0 { given } else { Moment::of_call(call.max(earliest)) })
        };
        let is_while_open = !win.claimed && complete.is_some_and(|at| at.call <= self.open_to_all_until(win.prize));
        Bid { complete, awarded: win.awarded || is_while_open, outdrawn: win.outdrawn }
    }

    /// The call of that round which completed the win's card, or the numbers that were read out.
    pub fn completion(&self, win: &Win, round: Round<'_>) -> Option<usize> {
        let pattern = &self.prizes()[win.prize].pattern.rule;
        round.completing_call(&win.judge(self.layout(), round, pattern).0)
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
