//! A claim as a fact of the game: who made it, with what, and on which call. `referee/claim_status.rs` judges it.

use super::verdict::{ClaimCheck, ClaimStatus, Judgement};
use crate::games::{
    ClaimTime, PhoneId, PrizeIndex, RoundIndex,
    engine::refusal::{Limit, ensure},
    hall::refusal::Judged,
};
use crate::rules::{Ball, CardNumber, Shape};
use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

/// Most claims in one round. A correction goes through them all, so a damaged save must not hold more.
const MAX_CLAIMS: usize = 20_000;

/// What the host types in when somebody shouts. The text is a name, for a card that has no holder.
#[derive(Clone, Debug, PartialEq)]
pub enum Claimant {
    Card(CardNumber, String),
    /// Holds the book's number. All its tickets for the game are judged.
    Book(CardNumber, String),
    /// The numbers read out from a shop-bought card.
    Numbers(Vec<Ball>, String),
}

/// A card on a phone, with what the guest had marked on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MarkedCard {
    pub card: CardNumber,
    pub marks: Shape,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClaimedBy {
    Desk(Claimant),
    Phone(PhoneId, Vec<MarkedCard>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub by: ClaimedBy,
    pub time: ClaimTime,
    /// The balls that corrections put in just before the claim, or after it. They never make it late.
    pub amended: Vec<Ball>,
    /// When a phone's claim reached the host, in milliseconds since 1970.
    pub heard_at: u64,
    /// It was false when it was made. One that only a correction has made false is not held against the guest.
    pub was_false: bool,
}

/// A true claim that the host did not accept. It names what the host saw, so a correction can bring the claim back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dismissal {
    pub round: RoundIndex,
    pub prize: PrizeIndex,
    /// The numbers of the shapes that were complete.
    pub balls: Vec<Ball>,
    /// `None` for a shop-bought card.
    pub card: Option<CardNumber>,
    pub was_late: bool,
    /// The host only closed the verdict at the desk, which does not answer the same card's phone.
    pub is_desk_only: bool,
}

/// The claims of the present round, and of later ones that Undo has taken back.
#[derive(Clone, Default)]
pub struct Claims {
    rounds: BTreeMap<RoundIndex, RoundClaims>,
}

#[derive(Clone, Default)]
struct RoundClaims {
    /// The claims, oldest first. Each is judged when first needed after a change that could affect it.
    made: Vec<(Claim, OnceCell<Judgement>)>,
    /// The indices of those in `made` that have a judgement.
    judged: RefCell<Vec<usize>>,
    /// Indices into `made`.
    by_phone: BTreeMap<PhoneId, Vec<usize>>,
    dismissals: Vec<Dismissal>,
}

impl Claimant {
    pub fn name(&self) -> &str {
        let (Self::Card(_, name) | Self::Book(_, name) | Self::Numbers(_, name)) = self;
        name
    }

    pub fn named(self, name: String) -> Self {
        match self {
            Self::Card(card, _) => Self::Card(card, name),
            Self::Book(book, _) => Self::Book(book, name),
            Self::Numbers(numbers, _) => Self::Numbers(numbers, name),
        }
    }
}

impl Claims {
    /// Checks only what holds in any state of the game, since Undo moves a claim under earlier moves.
    pub fn add(&mut self, claim: &Claim) -> Judged {
        ensure(claim.time.from <= claim.time.to)?;
        let round = self.rounds.entry(claim.time.round).or_default();
        ensure(round.made.len() < MAX_CLAIMS)?;
        if let ClaimedBy::Phone(phone, cards) = &claim.by {
            Limit::Cards.check(cards.len())?;
            round.by_phone.entry(phone.clone()).or_default().push(round.made.len());
        }
        round.made.push((claim.clone(), OnceCell::new()));
        Ok(())
    }

    /// A guest who changes phones loses no claim, and clears no record of false ones.
    pub fn move_to_phone(&mut self, from: &PhoneId, to: &PhoneId) {
        for round in self.rounds.values_mut() {
            for index in round.by_phone.remove(from).unwrap_or_default() {
                if let ClaimedBy::Phone(phone, _) = &mut round.made[index].0.by {
                    phone.clone_from(to);
                }
                let indices = round.by_phone.entry(to.clone()).or_default();
                indices.insert(indices.partition_point(|&other| other < index), index);
            }
        }
    }

    pub fn dismiss(&mut self, dismissal: &Dismissal) {
        self.rounds.entry(dismissal.round).or_default().dismissals.push(dismissal.clone());
    }

    pub fn forget_before(&mut self, round: RoundIndex) {
        self.rounds = self.rounds.split_off(&round);
    }

    pub fn remove_call(&mut self, round: RoundIndex, index: usize) {
        self.each_of(round).for_each(|(claim, _)| claim.time.remove_call(index));
    }

    pub fn note_amended(&mut self, round: RoundIndex, ball: Ball) {
        self.each_of(round)
            .filter(|(claim, _)| !claim.amended.contains(&ball))
            .for_each(|(claim, _)| claim.amended.push(ball));
    }

    /// Drops the judgements of the claims that reach to that call or beyond. A large Hall has thousands of claims, and
    /// a new call changes none that came before it.
    pub fn forget_judgements(&mut self, round: RoundIndex, from_call: usize) {
        let Some(RoundClaims { made, judged, .. }) = self.rounds.get_mut(&round) else { return };
        judged.get_mut().retain(|&index| made[index].0.time.to < from_call || made[index].1.take().is_none());
    }

    pub fn count(&self, round: RoundIndex) -> usize {
        self.rounds.get(&round).map_or(0, |round| round.made.len())
    }

    /// The indices of that phone's claims in the round.
    pub fn of_phone(&self, round: RoundIndex, phone: &PhoneId) -> &[usize] {
        self.rounds.get(&round).and_then(|round| round.by_phone.get(phone)).map_or(&[], Vec::as_slice)
    }

    pub fn dismissals(&self, round: RoundIndex) -> &[Dismissal] {
        self.rounds.get(&round).map_or(&[], |round| &round.dismissals)
    }

    /// The claim with that index. `judge` is asked only if the claim has no judgement that still holds.
    pub fn judged(
        &self,
        round: RoundIndex,
        index: usize,
        judge: impl FnOnce(&Claim) -> Judgement,
    ) -> Option<JudgedClaim<'_>> {
        let round = self.rounds.get(&round)?;
        let (claim, judgement) = round.made.get(index)?;
        let judge = || {
            round.judged.borrow_mut().push(index);
            judge(claim)
        };
        let (status, check) = judgement.get_or_init(judge).as_ref()?;
        Some(JudgedClaim { claim, status: *status, check })
    }

    /// Each round's claims and dismissals.
    pub fn all(&self) -> impl Iterator<Item = (impl Iterator<Item = &Claim>, &[Dismissal])> {
        self.rounds.values().map(|round| (round.made.iter().map(|(claim, _)| claim), &round.dismissals[..]))
    }

    fn each_of(&mut self, round: RoundIndex) -> impl Iterator<Item = &mut (Claim, OnceCell<Judgement>)> {
        self.rounds.get_mut(&round).into_iter().flat_map(|round| &mut round.made)
    }
}

/// A claim of the present round, as it is judged now.
#[derive(Clone, Copy)]
pub struct JudgedClaim<'a> {
    pub claim: &'a Claim,
    pub status: ClaimStatus,
    pub check: &'a ClaimCheck,
}
