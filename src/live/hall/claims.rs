//! The claims that phones have made in this round. A false one is answered at once, and the host never sees it.

use crate::games::{
    Game, ListIndex, PhoneId, PrizeIndex, Ruling,
    hall::{Bingo, Claim, Claimant, Command, Finding},
};
use crate::live::{
    host::Asker,
    message::{Denial, Outcome, Seen, Verdict},
};
use crate::rules::{Ball, CardNumber, Pattern};
use std::collections::BTreeMap;

/// How long the host waits for slower phones.
pub const TIES_MS: u64 = 2_500;

type CardAndPrize = (CardNumber, PrizeIndex);

#[derive(Default)]
pub struct Claims {
    round: String,
    /// The true ones. One that an undo or a correction makes false is dropped, and has to be made again.
    entries: BTreeMap<CardAndPrize, Entry>,
    /// The false ones, until the next call.
    refuted: BTreeMap<CardAndPrize, Finding>,
    calls: usize,
    latest: BTreeMap<PhoneId, CardAndPrize>,
    waiting: Option<Waiting>,
}

struct Entry {
    /// The number of calls that it is judged by.
    in_time_for: usize,
    came_at: u64,
    /// What the host turned down. The card can claim again for another pattern, or on another ball.
    declined: Option<Grounds>,
    outcome: Outcome,
}

#[derive(PartialEq)]
struct Grounds {
    pattern: Pattern,
    completed_by: Option<Ball>,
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
        self.cards().map(|(card, prize)| Command::Accept(claimant(card), Some(prize)))
    }

    fn cards(&self) -> impl Iterator<Item = CardAndPrize> {
        self.claims.iter().filter_map(|claim| Some((claim.win.card?, claim.win.prize)))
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

/// The game may have gone on to the next prize while a tie for the last was on its way.
fn check_as_meant(hall: &Bingo, card: CardNumber, in_time_for: usize) -> Claim {
    let usual = check(hall, card, None, in_time_for);
    let earlier = PrizeIndex::all(hall.prizes()).take(usual.win.prize.0);
    let mut ties = earlier.map(|prize| check(hall, card, Some(prize), in_time_for));
    ties.find(|claim| claim.finding == Finding::Wins && !claim.already_won).unwrap_or(usual)
}

fn is_for_the_host(claim: &Claim) -> bool {
    claim.in_play && !claim.already_won && matches!(claim.finding, Finding::Wins | Finding::Late(_))
}

fn completion(hall: &Bingo, (card, prize): CardAndPrize) -> Option<usize> {
    Some(hall.round().completion(&hall.card(card), &prize.of(hall.prizes())?.pattern.rule)?.0)
}

fn grounds(hall: &Bingo, key: CardAndPrize) -> Option<Grounds> {
    let completed_by = completion(hall, key).and_then(|call| hall.calls().get(call.checked_sub(1)?).copied());
    Some(Grounds { pattern: key.1.of(hall.prizes())?.pattern.rule.clone(), completed_by })
}

/// What a card lacks would give away the answers that the room is still working out.
fn discreetly(hall: &Bingo, finding: Finding) -> Finding {
    match finding {
        Finding::Lacks(..) if !hall.hidden().is_empty() => Finding::Lacks(0, Vec::new()),
        other => other,
    }
}

impl Claims {
    pub fn waiting(&self) -> Option<&Waiting> {
        self.waiting.as_ref()
    }

    /// So that claiming again cannot hold up the room.
    pub fn decline(&mut self, hall: &Bingo) {
        for key in self.waiting.take().iter().flat_map(Waiting::cards) {
            self.entries.entry(key).and_modify(|entry| entry.declined = grounds(hall, key));
        }
    }

    pub(super) fn verdict(&self, phone: &PhoneId) -> Option<Verdict> {
        let key = self.latest.get(phone)?;
        let outcome = match self.entries.get(key) {
            Some(entry) => entry.outcome.clone(),
            None => Outcome::False(self.refuted.get(key)?.clone()),
        };
        Some(Verdict { round: self.round.clone(), card: key.0, prize: key.1, outcome })
    }

    /// Takes the best of the guest's cards, and tells whether the host has something new to rule on.
    pub(super) fn hear(&mut self, hall: &Bingo, seen: &Seen, asker: &Asker<'_>) -> Result<bool, Denial> {
        self.turn_to(asker.calls.round(), hall.calls().len());
        let person = hall.person_on(asker.phone).filter(|_| seen.round == self.round).ok_or(Denial::NotNow)?;
        let in_time_for = asker.calls.in_time_for(seen, asker.came_at);
        let cards = person.cards.iter().copied().filter(|&card| hall.is_for_this_game(card));
        let checked = cards.map(|card| (card, check_as_meant(hall, card, in_time_for)));
        let (card, claim) = checked.min_by_key(|(card, claim)| self.rank(*card, claim)).ok_or(Denial::NotNow)?;

        let key = (card, claim.win.prize);
        self.latest.insert(asker.phone.clone(), key);
        if self.entries.contains_key(&key) {
            return Ok(false);
        }
        let is_true = is_for_the_host(&claim);
        if is_true || claim.already_won {
            let entry = Entry { in_time_for, came_at: asker.came_at, declined: None, outcome: Outcome::Waiting(true) };
            self.entries.insert(key, entry);
        } else {
            self.refuted.insert(key, discreetly(hall, claim.finding));
        }
        Ok(is_true)
    }

    /// The lowest is what the guest most likely means.
    fn rank(&self, card: CardNumber, claim: &Claim) -> (u8, usize) {
        match claim.finding {
            Finding::Lacks(away, _) => (3, away),
            _ if !is_for_the_host(claim) => (2, 0),
            _ if self.entries.contains_key(&(card, claim.win.prize)) => (1, 0),
            _ => (0, usize::from(claim.finding != Finding::Wins)),
        }
    }

    fn turn_to(&mut self, round: &str, calls: usize) {
        if self.round != round {
            *self = Self { round: round.into(), ..Self::default() };
        }
        if self.calls != calls {
            self.calls = calls;
            self.refuted.clear();
        }
    }

    /// Judges them all again, so that an undo or a corrected call needs no repair.
    pub(super) fn review(&mut self, hall: &Bingo, round: &str) {
        self.turn_to(round, hall.calls().len());
        let mut open = Vec::new();
        self.entries.retain(|&key, entry| {
            let (card, prize) = key;
            let claim = check(hall, card, Some(prize), entry.in_time_for);
            let ruling = hall.ruled_wins().find(|(win, _)| (win.card, win.prize) == (Some(card), prize));
            entry.outcome = match ruling {
                Some((_, Ruling::Holds(_))) => Outcome::Won,
                Some((_, Ruling::Outdrawn(_))) => Outcome::Outdrawn,
                _ if !claim.in_play || claim.win.prize != prize => return false,
                _ if !is_for_the_host(&claim) => {
                    self.refuted.insert(key, discreetly(hall, claim.finding));
                    return false;
                }
                _ if entry.declined.is_none() => Outcome::Waiting(claim.finding == Finding::Wins),
                _ if entry.declined == grounds(hall, key) => Outcome::Declined,
                _ => return false,
            };
            if let Outcome::Waiting(is_in_time) = entry.outcome {
                open.push(((prize, !is_in_time, completion(hall, key)), entry.came_at, claim));
            }
            true
        });
        open.sort_by_key(|&(order, came_at, _)| (order, came_at));
        self.waiting = open.chunk_by(|one, next| one.0 == next.0).next().map(|tied| Waiting {
            claims: tied.iter().map(|(.., claim)| claim.clone()).collect(),
            later: open.len() - tied.len(),
            ties_until: tied[0].1 + TIES_MS,
        });
    }
}
