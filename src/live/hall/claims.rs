//! The claims that phones have made in this round. A false one is answered at once, and the host never sees it.

use crate::games::{
    Game, ListIndex, PhoneId, PrizeIndex, Ruling,
    hall::{Bingo, Claim, Claimant, Command, Finding, Win},
};
use crate::live::{
    host::Asker,
    message::{Denial, Outcome, Seen, Verdict},
};
use crate::rules::CardNumber;
use std::collections::{BTreeMap, HashSet};

/// How long the host waits for slower phones.
pub const TIES_MS: u64 = 2_500;

#[derive(Default)]
pub struct Claims {
    round: String,
    /// The true ones. Each keeps what became of it, as the game now stands.
    entries: Vec<Entry>,
    /// What each phone claimed last: the place of an entry, or a false claim with the number of calls then.
    latest: BTreeMap<PhoneId, Result<usize, (Verdict, usize)>>,
    /// So that claiming again cannot hold up the room.
    declined: HashSet<(CardNumber, PrizeIndex)>,
    waiting: Option<Waiting>,
}

struct Entry {
    card: CardNumber,
    prize: PrizeIndex,
    /// The number of calls that it is judged by.
    in_time_for: usize,
    came_at: u64,
    outcome: Outcome,
}

/// The claims that the host should rule on next. All were complete on one call, for one prize.
#[derive(Clone, Debug, PartialEq)]
pub struct Waiting {
    pub claims: Vec<Claim>,
    /// How many others wait behind them.
    pub later: usize,
    pub ties_until: u64,
}

impl Waiting {
    pub fn acceptances(&self) -> impl Iterator<Item = Command> {
        self.claims.iter().filter_map(|claim| Some(Command::Accept(claimant(claim.win.card?), Some(claim.win.prize))))
    }
}

fn claimant(card: CardNumber) -> Claimant {
    Claimant::Card(card, String::new())
}

/// A claim that crossed a call in flight is not late.
fn check(hall: &Bingo, card: CardNumber, prize: Option<PrizeIndex>, in_time_for: usize) -> Claim {
    let claim = hall.check_claim(&claimant(card), prize);
    if claim.finding == Finding::Late(in_time_for) { Claim { finding: Finding::Wins, ..claim } } else { claim }
}

fn is_for_the_host(claim: &Claim) -> bool {
    claim.in_play && !claim.already_won && matches!(claim.finding, Finding::Wins | Finding::Late(_))
}

impl Claims {
    pub fn waiting(&self) -> Option<&Waiting> {
        self.waiting.as_ref()
    }

    pub fn decline(&mut self) {
        let claims = self.waiting.take().into_iter().flat_map(|waiting| waiting.claims);
        self.declined.extend(claims.filter_map(|claim| Some((claim.win.card?, claim.win.prize))));
    }

    pub(super) fn verdict(&self, phone: &PhoneId) -> Option<Verdict> {
        Some(match self.latest.get(phone)? {
            Ok(index) => {
                let Entry { card, prize, ref outcome, .. } = self.entries[*index];
                Verdict { round: self.round.clone(), card, prize, outcome: outcome.clone() }
            }
            Err((verdict, _)) => verdict.clone(),
        })
    }

    /// Takes the best of the guest's cards, and tells whether the host has something new to rule on.
    pub(super) fn hear(&mut self, hall: &Bingo, seen: &Seen, asker: &Asker<'_>) -> Result<bool, Denial> {
        self.turn_to(asker.calls.round());
        let person = hall.person_on(asker.phone).filter(|_| seen.round == self.round).ok_or(Denial::NotNow)?;
        let in_time_for = asker.calls.in_time_for(seen, asker.now);
        let cards = person.cards.iter().copied().filter(|&card| hall.is_for_this_game(card));
        let checked = cards.map(|card| (card, check(hall, card, None, in_time_for)));
        let (card, claim) = checked.min_by_key(|(card, claim)| self.rank(*card, claim)).ok_or(Denial::NotNow)?;
        let prize = claim.win.prize;

        let known = self.entry_of(card, prize);
        let is_true = is_for_the_host(&claim);
        if known.is_none() && !is_true && !claim.already_won {
            let verdict = Verdict { round: self.round.clone(), card, prize, outcome: Outcome::False(claim.finding) };
            self.latest.insert(asker.phone.clone(), Err((verdict, hall.calls().len())));
            return Ok(false);
        }
        let entry = Entry { card, prize, in_time_for, came_at: asker.now, outcome: Outcome::Waiting(true) };
        let was_false = known.is_some_and(|index| matches!(self.entries[index].outcome, Outcome::False(_)));
        match known {
            None => self.entries.push(entry),
            Some(index) if was_false && is_true => self.entries[index] = entry,
            Some(_) => {}
        }
        self.latest.insert(asker.phone.clone(), Ok(known.unwrap_or(self.entries.len() - 1)));
        Ok(is_true && (known.is_none() || was_false))
    }

    fn entry_of(&self, card: CardNumber, prize: PrizeIndex) -> Option<usize> {
        self.entries.iter().position(|entry| (entry.card, entry.prize) == (card, prize))
    }

    /// The lowest is what the guest most likely means.
    fn rank(&self, card: CardNumber, claim: &Claim) -> (u8, usize) {
        let is_known = self.entry_of(card, claim.win.prize).is_some();
        match claim.finding {
            Finding::Wins | Finding::Late(_) if is_for_the_host(claim) && !is_known => {
                (0, usize::from(claim.finding != Finding::Wins))
            }
            Finding::Lacks(away, _) => (2, away),
            _ => (1, usize::from(!is_for_the_host(claim))),
        }
    }

    fn turn_to(&mut self, round: &str) {
        if self.round != round {
            *self = Self { round: round.into(), ..Self::default() };
        }
    }

    /// Judges them all again, so that an undo or a corrected call needs no repair.
    pub(super) fn review(&mut self, hall: &Bingo, round: &str) {
        self.turn_to(round);
        let calls = hall.calls().len();
        self.latest.retain(|_, latest| latest.as_ref().err().is_none_or(|&(_, then)| then == calls));
        let mut open = Vec::new();
        for entry in &mut self.entries {
            let prize = Some(entry.prize).filter(|prize| prize.is_in(hall.prizes()));
            let claim = check(hall, entry.card, prize, entry.in_time_for);
            let is_own = |win: &Win| win.card == Some(entry.card) && win.prize == entry.prize;
            entry.outcome = match hall.ruled_wins().find(|(win, _)| is_own(win)).map(|(_, ruling)| ruling) {
                Some(Ruling::Holds(_)) => Outcome::Won,
                Some(Ruling::Outdrawn(_)) => Outcome::Outdrawn,
                _ if !claim.in_play || self.declined.contains(&(entry.card, entry.prize)) => Outcome::Declined,
                _ if is_for_the_host(&claim) => Outcome::Waiting(claim.finding == Finding::Wins),
                _ => Outcome::False(claim.finding.clone()),
            };
            if let Outcome::Waiting(is_in_time) = entry.outcome {
                let complete =
                    hall.round().completion(&hall.card(entry.card), &hall.prizes()[claim.win.prize].pattern.rule);
                open.push(((claim.win.prize, !is_in_time, complete.map(|(call, _)| call)), entry.came_at, claim));
            }
        }
        open.sort_by_key(|&(order, came_at, _)| (order, came_at));
        self.waiting = open.chunk_by(|one, next| one.0 == next.0).next().map(|tied| Waiting {
            claims: tied.iter().map(|(.., claim)| claim.clone()).collect(),
            later: open.len() - tied.len(),
            ties_until: tied[0].1 + TIES_MS,
        });
    }
}
