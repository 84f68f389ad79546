//! What has become of each claim, as the calls and the wins now stand. The desk, the wall and the phones all ask here.

use super::claim_check::Window;
use crate::games::{
    Game, PhoneId,
    hall::{
        bingo::Bingo,
        round::{
            claim::{Claim, Claimant, ClaimedBy, Dismissal, JudgedClaim, MarkedCard},
            verdict::{ClaimCheck, ClaimStatus, Finding, Judgement},
            win::Win,
        },
    },
};
use crate::rules::{Ball, BallSet, Card, Pattern, Shape};
use std::collections::HashSet;

/// How long the host waits for slower phones that tie.
pub const TIES_MS: u64 = 2_500;

/// How many calls a guest sits out for a false claim that is not their first of the game.
const CALLS_SAT_OUT: usize = 3;

/// What the host should rule on next.
#[derive(Clone, Debug, PartialEq)]
pub enum WaitingClaims {
    Desk(Claimant),
    Phones(PhoneTie),
}

/// Claims from phones that were all complete on one call, for one prize.
#[derive(Clone, Debug, PartialEq)]
pub struct PhoneTie {
    pub first: ClaimCheck,
    pub others: Vec<ClaimCheck>,
    /// How many more claims wait behind them.
    pub later: usize,
    /// Until then, in milliseconds since 1970, another that ties may still be on its way.
    pub ties_until: u64,
}

impl PhoneTie {
    pub fn checks(&self) -> impl Iterator<Item = &ClaimCheck> {
        [&self.first].into_iter().chain(&self.others)
    }

    /// How long Accept must still wait. A clock that was put back cannot make that longer than the whole wait.
    pub fn milliseconds_left(&self, now: u64) -> u64 {
        self.ties_until.saturating_sub(now).min(TIES_MS)
    }
}

impl Bingo {
    /// Each claim with its status, in the order in which they were made.
    pub fn judged_claims(&self) -> impl Iterator<Item = JudgedClaim<'_>> {
        (0..self.claims().count(self.round_index())).filter_map(|index| self.judged(index))
    }

    pub fn claims_of_phone(&self, phone: &PhoneId) -> impl Iterator<Item = JudgedClaim<'_>> + use<'_> {
        self.claims().of_phone(self.round_index(), phone).iter().filter_map(|&index| self.judged(index))
    }

    pub fn waiting_claims(&self) -> Option<WaitingClaims> {
        let order = |JudgedClaim { claim, check, .. }: &JudgedClaim<'_>| {
            let is_from_desk = matches!(claim.by, ClaimedBy::Desk(_));
            let prize = check.win.prize;
            // Where prizes are open together, the card that was complete first comes first, whatever its prize.
            let turn = (!self.are_prizes_together()).then_some(prize);
            (turn, check.finding != Finding::Wins, self.completion(&check.win, self.round()), is_from_desk, prize)
        };
        let mut waiting: Vec<JudgedClaim<'_>> = self.waiting().collect();
        waiting.sort_by_cached_key(order);
        let mut seen = HashSet::new();
        waiting.retain(|judged| seen.insert(judged.check.win.key()));
        // A guest who presses again with another card gets no second share.
        let mut phones = HashSet::new();
        waiting.retain(|judged| match &judged.claim.by {
            ClaimedBy::Phone(phone, _) => phones.insert((phone, judged.check.win.prize)),
            ClaimedBy::Desk(_) => true,
        });

        let first = waiting.first()?;
        if let ClaimedBy::Desk(claimant) = &first.claim.by {
            return Some(WaitingClaims::Desk(claimant.clone()));
        }
        let tied = waiting.iter().skip(1).take_while(|other| order(other) == order(first));
        let others: Vec<ClaimCheck> = tied.map(|other| other.check.clone()).collect();
        Some(WaitingClaims::Phones(PhoneTie {
            first: first.check.clone(),
            later: waiting.len() - 1 - others.len(),
            others,
            ties_until: first.claim.heard_at.saturating_add(TIES_MS),
        }))
    }

    /// How many of the phone's claims in this game were false, and still are.
    pub fn false_claim_count(&self, phone: &PhoneId) -> usize {
        self.false_claims(phone).count()
    }

    /// How many more calls must be made before the phone may claim again, where the host has set that rule.
    pub fn calls_to_sit_out(&self, phone: &PhoneId) -> usize {
        let further = self.false_claims(phone).skip(1);
        let until = further.map(|judged| judged.claim.time.to.saturating_add(CALLS_SAT_OUT)).max();
        until.map_or(0, |until| until.saturating_sub(self.calls().len()).min(CALLS_SAT_OUT).min(self.balls_left()))
    }

    /// A claim without marks gives way to the guest's next one on the same call.
    fn false_claims(&self, phone: &PhoneId) -> impl Iterator<Item = JudgedClaim<'_>> + use<'_> {
        let mut claims = self.claims_of_phone(phone).peekable();
        std::iter::from_fn(move || Some((claims.next()?, claims.peek().map(|next| next.claim.time.to))))
            .filter(|(judged, next)| !judged.check.is_unmarked || *next != Some(judged.claim.time.to))
            .map(|(judged, _)| judged)
            .filter(|judged| judged.claim.was_false && judged.status == ClaimStatus::False)
    }

    pub fn waiting(&self) -> impl Iterator<Item = JudgedClaim<'_>> {
        self.judged_claims().filter(|judged| judged.status == ClaimStatus::Waiting)
    }

    /// The claims that wait with one of the claimant's cards, or with the same numbers.
    pub fn waiting_with(&self, claimant: &Claimant) -> impl Iterator<Item = JudgedClaim<'_>> {
        let cards = self.cards_of(claimant);
        self.waiting().filter(move |JudgedClaim { check, .. }| match (claimant, check.win.card) {
            (Claimant::Numbers(numbers, _), None) => BallSet::of(numbers) == BallSet::of(&check.win.numbers),
            (_, card) => card.is_some_and(|card| cards.contains(&card)),
        })
    }

    pub fn waiting_claim_of(&self, claimant: &Claimant) -> Option<&Claim> {
        let order = |judged: &JudgedClaim<'_>| (judged.check.win.prize, judged.check.finding != Finding::Wins);
        self.waiting_with(claimant).min_by_key(order).map(|judged| judged.claim)
    }

    fn judged(&self, index: usize) -> Option<JudgedClaim<'_>> {
        self.claims().judged(self.round_index(), index, |claim| self.judge(claim))
    }

    pub fn judge(&self, claim: &Claim) -> Judgement {
        if self.calls().is_empty() || !claim.time.has_come(self.calls().len()) {
            return None;
        }
        let window = Window { from: claim.time.from, to: claim.time.to, amended: &claim.amended };
        let check = match &claim.by {
            ClaimedBy::Desk(Claimant::Book(book, _)) if self.tickets_of(book.get()).next().is_none() => return None,
            ClaimedBy::Desk(claimant) => {
                self.check_as_meant(window, |prize| self.check_claimant(claimant, prize, window))
            }
            ClaimedBy::Phone(phone, cards) => {
                let held = &self.person_on(phone)?.cards;
                let is_in_play = |one: &MarkedCard| held.contains(&one.card) && self.is_for_this_game(one.card);
                let cards: Vec<MarkedCard> = cards.iter().copied().filter(is_in_play).collect();
                let (&first, others) = cards.split_first()?;
                self.check_as_meant(window, |prize| self.check_marked(first, others, prize, window))
            }
        };
        let status = match check.finding {
            _ if !check.stands() => ClaimStatus::False,
            _ if check.already_won || self.has_shop_bought_win(&check.win) => ClaimStatus::Accepted,
            Finding::Beaten(_) => ClaimStatus::Beaten,
            _ if self.is_dismissed(claim, &check) => ClaimStatus::TurnedDown,
            _ => ClaimStatus::Waiting,
        };
        Some((status, check))
    }

    /// A shop-bought card gets its name only when it is accepted, so its claim is known by the numbers alone.
    /// Among prizes that are open together, the host has said which one they are for.
    fn has_shop_bought_win(&self, claimed: &Win) -> bool {
        let is_same = |win: &Win| {
            (win.prize == claimed.prize || self.are_prizes_together())
                && BallSet::of(&win.numbers) == BallSet::of(&claimed.numbers)
        };
        claimed.card.is_none() && self.ruled_wins().any(|(win, ruling)| !ruling.is_flagged() && is_same(win))
    }

    fn is_dismissed(&self, claim: &Claim, check: &ClaimCheck) -> bool {
        let own = self.dismissal_of(check, matches!(claim.by, ClaimedBy::Desk(_)));
        let covers = |dismissal: &Dismissal| {
            (dismissal.prize, dismissal.card) == (own.prize, own.card)
                && own.balls.iter().all(|ball| dismissal.balls.contains(ball))
                && (own.was_late || !dismissal.was_late)
                && (own.is_desk_only || !dismissal.is_desk_only)
        };
        self.claims().dismissals(self.round_index()).iter().any(covers)
    }

    /// One for each prize that the claim wins.
    pub fn dismissals_of(&self, check: &ClaimCheck, is_desk_only: bool) -> Vec<Dismissal> {
        let also = check.also.iter().map(|win| Dismissal { is_desk_only, ..self.dismissal_of_win(win) });
        also.chain([self.dismissal_of(check, is_desk_only)]).collect()
    }

    pub fn dismissal_of_win(&self, win: &Win) -> Dismissal {
        self.dismissal_of_shape(win, self.report(win).card.map(|(_, shape)| shape).unwrap_or_default())
    }

    fn dismissal_of(&self, check: &ClaimCheck, is_desk_only: bool) -> Dismissal {
        let was_late = check.finding != Finding::Wins;
        Dismissal { was_late, is_desk_only, ..self.dismissal_of_shape(&check.win, check.shape) }
    }

    fn dismissal_of_shape(&self, win: &Win, shape: Shape) -> Dismissal {
        // With every shape that is complete, so that a guest who was turned down can claim with one more.
        let complete = |card: Card| match &self.prizes()[win.prize].pattern.rule {
            Pattern::Shapes(shapes) => {
                let marks = self.round().after(win.call).marks(&card);
                card.balls(shapes.iter().filter(|&&other| marks.covers(other)).fold(shape, |all, &other| all | other))
            }
            Pattern::Count(_) => card.balls(shape),
        };
        let mut balls: Vec<Ball> = win.card.map_or_else(|| win.numbers.clone(), |card| complete(self.card(card)));
        balls.sort_unstable_by_key(|ball| ball.get());
        let (round, prize, card) = (self.round_index(), win.prize, win.card);
        Dismissal { round, prize, balls, card, was_late: false, is_desk_only: false }
    }
}
