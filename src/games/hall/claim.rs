//! A claim as a fact of the game: who made it, with what, and on which call. `claim_status.rs` judges it.

use super::{Judged, bingo::Bingo, claim_status::Judgement, event::Event};
use crate::games::{
    ClaimTime, PhoneId, PrizeIndex, RoundIndex,
    refusal::{Limit, possible},
};
use crate::rules::{Ball, CardNumber, Shape};
use std::{
    cell::{OnceCell, RefCell},
    collections::BTreeMap,
};

/// In one round. A correction goes through them all, so a damaged save must not hold more.
const MAX_CLAIMS: usize = 20_000;

/// What the host types in when somebody shouts. The text is a name, for a card that has no holder.
#[derive(Clone, Debug, PartialEq)]
pub enum Claimant {
    Card(CardNumber, String),
    /// With the book's number. All its tickets for the game are judged.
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
pub(super) struct Claims {
    rounds: BTreeMap<RoundIndex, RoundClaims>,
}

#[derive(Clone, Default)]
pub(super) struct RoundClaims {
    /// In the order in which they were made. Each is judged when first needed after a change that could affect it.
    pub made: Vec<(Claim, OnceCell<Judgement>)>,
    /// The indices of those in `made` that have a judgement.
    pub judged: RefCell<Vec<usize>>,
    /// Indices into `made`.
    pub by_phone: BTreeMap<PhoneId, Vec<usize>>,
    pub dismissals: Vec<Dismissal>,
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
    pub fn of_round(&self, round: RoundIndex) -> Option<&RoundClaims> {
        self.rounds.get(&round)
    }

    /// Checks only what holds in any state of the game, since Undo moves a claim under earlier moves.
    pub fn add(&mut self, claim: &Claim) -> Judged {
        possible(claim.time.from <= claim.time.to)?;
        let round = self.rounds.entry(claim.time.round).or_default();
        possible(round.made.len() < MAX_CLAIMS)?;
        if let ClaimedBy::Phone(phone, cards) = &claim.by {
            Limit::Cards.check(cards.len())?;
            round.by_phone.entry(phone.clone()).or_default().push(round.made.len());
        }
        round.made.push((claim.clone(), OnceCell::new()));
        Ok(())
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

    /// Drops the judgements that an event may have changed. A large room has thousands, and most events are calls.
    pub fn follow(&mut self, event: &Event, round: RoundIndex, calls: usize) {
        let is_stale: fn(&Claim, usize) -> bool = match event {
            Event::Claim(_) | Event::Admit(_) | Event::Join(..) => return,
            Event::Call(_) => |claim, calls| calls <= claim.time.to,
            _ => |_, _| true,
        };
        if let Some(round) = self.rounds.get_mut(&round) {
            let is_kept = |&index: &usize| {
                let (claim, judgement) = &mut round.made[index];
                !is_stale(claim, calls) || judgement.take().is_none()
            };
            round.judged.get_mut().retain(is_kept);
        }
    }

    pub fn snapshot(&self) -> impl Iterator<Item = Event> {
        self.rounds.values().flat_map(|round| {
            let claims = round.made.iter().map(|(claim, _)| Event::Claim(claim.clone()));
            claims.chain(round.dismissals.iter().cloned().map(Event::Dismiss))
        })
    }

    fn each_of(&mut self, round: RoundIndex) -> impl Iterator<Item = &mut (Claim, OnceCell<Judgement>)> {
        self.rounds.get_mut(&round).into_iter().flat_map(|round| &mut round.made)
    }
}

impl Bingo {
    /// A guest may well call out their book's number, where the host expects a card's. If a card in play has that
    /// number too, it is the book's only where the book wins and the card does not.
    pub fn meant_by(&self, claimant: Claimant) -> Claimant {
        let (Claimant::Card(number, name) | Claimant::Book(number, name)) = &claimant else { return claimant };
        let (card, book) = (Claimant::Card(*number, name.clone()), Claimant::Book(*number, name.clone()));
        let can_win = |claimant| self.check_claim(claimant, None).can_be_accepted();
        let is_book = self.tickets_of(number.get()).next().is_some()
            && (claimant == book
                || self.room.holding(&self.card(*number)).is_none()
                || (can_win(&book) && !can_win(&card)));
        if is_book { book } else { card }
    }

    /// The cards that a claim is about: first the one that was named, then the other tickets of its page.
    pub(super) fn cards_of(&self, claimant: &Claimant) -> Vec<CardNumber> {
        match *claimant {
            Claimant::Card(card, _) if self.is_for_this_game(card) => {
                let holder = |card| self.room.holding(&self.card(card)).map(|holding| holding.holder);
                let others = self.tickets_of(self.book_of(card)).filter(|&other| other != card);
                [card].into_iter().chain(others.filter(|&other| holder(other) == holder(card))).collect()
            }
            Claimant::Card(card, _) => vec![card],
            Claimant::Book(book, _) => self.tickets_of(book.get()).collect(),
            Claimant::Numbers(..) => Vec::new(),
        }
    }
}
