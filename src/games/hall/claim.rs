//! A claim as a fact of the game: who made it, with what, and on which call. `claim_status.rs` judges it.

use super::{Judged, bingo::Bingo, claim_status::Judgement, event::Event};
use crate::games::{
    ClaimTime, PhoneId, PrizeIndex, RoundIndex,
    refusal::{Limit, possible},
};
use crate::rules::{Ball, CardNumber, Shape};
use std::{cell::OnceCell, collections::BTreeMap};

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
    /// The numbers of the winning shape.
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
        self.each_of(round).filter(|(claim, _)| is_stale(claim, calls)).for_each(|(_, judged)| _ = judged.take());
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
    /// A guest may well call out their book's number, where the host expects a card's.
    pub fn meant_by(&self, claimant: Claimant) -> Claimant {
        match claimant {
            Claimant::Card(number, name)
                if self.room.holding(&self.card(number)).is_none()
                    && self.tickets_of(number.get()).next().is_some() =>
            {
                Claimant::Book(number, name)
            }
            other => other,
        }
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
