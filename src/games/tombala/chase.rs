//! How near each player is to the next prize, and what they have just won.

use super::{Claim, LAYOUT, Tombala};
use crate::games::{Game, PrizeIndex, SeatIndex};
use crate::rules::{Ball, Round, Shape, Standing, last_slots};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chase {
    pub prize: PrizeIndex,
    pub away: usize,
    /// The slots of which one would win it. Empty where any number would.
    pub needed: Shape,
}

impl Tombala {
    /// After the open prize that it is nearest to. Whoever covers by hand is only as near as their own covers.
    pub fn chase(&self, seat: SeatIndex) -> Option<Chase> {
        let marks = self.true_marks(seat);
        let chase = |prize| {
            let pattern = self.pattern(prize);
            Chase { prize, away: Standing::of(LAYOUT, marks, pattern).away, needed: last_slots(LAYOUT, marks, pattern) }
        };
        let open = self.open_prizes().into_iter().filter(|&prize| !self.is_barred(seat, prize));
        open.filter(|_| !self.is_set_over() && self.shows_marks(seat)).map(chase).min_by_key(|chase| chase.away)
    }

    /// The screen must not play for a paper card, so it shows that one's marks only to check a shout, or at the end.
    pub fn shows_marks(&self, seat: SeatIndex) -> bool {
        let is_its_shout = |claim: &Claim| {
            (claim.card, claim.time.round) == (self.cards[seat].number(), self.round_index())
                && claim.time.to == self.calls().len()
        };
        !self.is_on_paper(seat) || self.is_set_over() || self.claims.iter().any(is_its_shout)
    }

    /// The `count` players nearest to a prize, nearest first.
    pub fn closest(&self, count: usize) -> Vec<(SeatIndex, Chase)> {
        let mut chases: Vec<_> = self.seats().filter_map(|seat| Some((seat, self.chase(seat)?))).collect();
        chases.sort_by_key(|(_, chase)| chase.away);
        chases.truncate(count);
        chases
    }

    /// The prizes that have been won since the latest stamp came, the highest last.
    pub fn just_won(&self) -> Vec<PrizeIndex> {
        let awards = self.set().map_or(&[][..], |set| &set.awards);
        let is_new =
            |&prize: &PrizeIndex| awards.iter().any(|award| award.prize == prize && award.call == self.calls().len());
        self.prize_indices().filter(is_new).collect()
    }

    /// The number that completed the prize on its winners' cards, if that was one and the same. A shout may come later.
    pub fn winning_ball(&self, prize: PrizeIndex) -> Option<Ball> {
        let mut calls = self.winners(prize).into_iter().map(|seat| self.completion(seat, prize));
        let call = calls.next()??;
        self.calls()[..call].last().copied().filter(|_| calls.all(|other| other == Some(call)))
    }

    /// What the seat has just won with, to be lit until the next stamp.
    pub fn winning_shape(&self, seat: SeatIndex) -> Shape {
        let prize = self.just_won().into_iter().rfind(|&prize| self.winners(prize).contains(&seat));
        prize.map_or(Shape::EMPTY, |prize| Standing::of(LAYOUT, self.true_marks(seat), self.pattern(prize)).shape)
    }

    fn true_marks(&self, seat: SeatIndex) -> Shape {
        self.marks(seat) & Round::new(self.calls()).marks(&self.cards[seat])
    }
}
