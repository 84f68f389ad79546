//! Which prizes a claim is for, where they are open together.

use super::claim_check::Window;
use crate::games::{
    ListIndex, PrizeIndex,
    hall::{Bingo, ClaimCheck, Claimant, Finding, Win},
    prize_list::repeated_by,
};
use crate::rules::Shape;
use std::cmp::Reverse;

impl Bingo {
    /// A claim wins every open prize that it has completed in time. With none, it is judged for the one that it has just
    /// won, was late for, was beaten to or comes nearest to, in that order.
    pub(super) fn check_for_every_prize(
        &self,
        window: Window<'_>,
        check: impl Fn(PrizeIndex) -> ClaimCheck,
    ) -> ClaimCheck {
        let mut checks: Vec<ClaimCheck> = Vec::new();
        for prize in PrizeIndex::all(self.prizes()) {
            let has_opened = self.opening_call(prize).is_some_and(|call| call <= window.to);
            // A card that can still share the first full house is not put forward for the second.
            let takes = |earlier| checks.iter().any(|one| one.win.prize == earlier && can_take(one));
            if has_opened && !repeated_by(self.prizes(), prize).any(takes) {
                checks.extend(Some(check(prize)).filter(|one| self.is_in_reach(one, window)));
            }
        }
        let best = checks.iter().min_by_key(|one| (self.rank(one, window), Reverse(one.win.prize)));
        let Some(best) = best.cloned() else { return check(PrizeIndex::last(self.prizes())) };
        // Numbers that were read out do not tell which row they are, so they make one prize at a time.
        checks.retain(|one| wins_in_time(one) && one.win.prize != best.win.prize && one.win.card.is_some());
        let on_its_card = checks.iter().filter(|one| one.win.card == best.win.card);
        let also_shape = on_its_card.fold(Shape::EMPTY, |all, one| all | one.shape);
        ClaimCheck { also: checks.into_iter().map(|one| one.win).collect(), also_shape, ..best }
    }

    /// The open prizes that the claimant's card has completed too, but on an earlier call.
    pub fn missed_prizes(&self, claimant: &Claimant, check: &ClaimCheck) -> Vec<PrizeIndex> {
        let is_missed = |&prize: &PrizeIndex| {
            let other = self.check_claim(claimant, Some(prize));
            prize != check.win.prize && other.can_be_accepted() && matches!(other.finding, Finding::Late(_))
        };
        self.open_prizes()
            .into_iter()
            .filter(|_| self.are_prizes_together() && check.win.card.is_some())
            .filter(is_missed)
            .collect()
    }

    /// A prize that went before the claim was made is in reach only of a card that has completed it just now, or on
    /// the call before: that one may have meant to share it.
    fn is_in_reach(&self, check: &ClaimCheck, window: Window<'_>) -> bool {
        let prize = check.win.prize;
        let is_new = || self.completion(&check.win, self.round()).is_some_and(|call| call + 1 >= window.from);
        self.winning_call(prize).is_none()
            || (check.stands() && (is_new() || self.wins_told_since(window.from).any(|win| win.prize == prize)))
    }

    fn rank(&self, check: &ClaimCheck, window: Window<'_>) -> (u8, usize) {
        let is_its_win = |win: &Win| win.key() == check.win.key() && win.told_on() >= window.from;
        match check.finding {
            // Five numbers that were read out are not meant for the four corners.
            _ if wins_in_time(check) => {
                let needed = self.prizes()[check.win.prize].pattern.rule.fewest_numbers(self.layout());
                (0, check.win.numbers.len().saturating_sub(needed))
            }
            // Also if a correction has since undone that win, or the claim would come back for something else.
            _ if self.wins().iter().any(is_its_win) => (1, 0),
            Finding::Late(call) if !check.already_won => (2, window.to.saturating_sub(call)),
            Finding::Beaten(_) | Finding::Ended(_) if !check.already_won => (3, 0),
            _ if check.is_unmarked => (6, 0),
            Finding::Lacks(away, _) => (4, away),
            Finding::Wins | Finding::Late(_) | Finding::Beaten(_) | Finding::Ended(_) => (5, 0),
            Finding::OtherGame(_) | Finding::WrongShape => (7, 0),
        }
    }
}

fn wins_in_time(check: &ClaimCheck) -> bool {
    check.finding == Finding::Wins && !check.already_won
}

fn can_take(check: &ClaimCheck) -> bool {
    check.can_be_accepted() && !matches!(check.finding, Finding::Beaten(_))
}
