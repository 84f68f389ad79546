//! Checking a claim by tapping its numbers, where the cards are not the Hall's.

use crate::games::{
    Game,
    hall::{Bingo, ClaimCheck, Claimant, Finding},
};
use crate::rules::Ball;

/// What the numbers that have been tapped so far come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Tapped {
    Nothing,
    /// All were called, and they do not make the pattern yet.
    TooFew(usize),
    NotCalled(Vec<Ball>),
    Complete(Box<ClaimCheck>),
}

impl Tapped {
    pub fn of(hall: &Bingo, numbers: &[Ball]) -> Self {
        let uncalled: Vec<Ball> = numbers.iter().copied().filter(|ball| !hall.calls().contains(ball)).collect();
        // For the prize on the screen, and never an earlier one that the first few numbers happen to make.
        let check = hall.check_claim(&Claimant::Numbers(numbers.to_vec(), String::new()), Some(hall.shown_prize().0));
        match check.finding {
            _ if numbers.is_empty() => Self::Nothing,
            _ if !uncalled.is_empty() => Self::NotCalled(uncalled),
            Finding::WrongShape => Self::TooFew(numbers.len()),
            _ => Self::Complete(check.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        NamedPattern, Play, Prize,
        hall::{Command, Occasion},
    };
    use crate::rules::Layout;
    use crate::testing::{balls, entropy};

    #[test]
    fn a_claim_is_complete_only_for_the_prize_that_is_being_played_for() {
        let row = balls(&[10, 22, 34, 48, 63]);
        let mut play = Play::new(Bingo::for_occasion(Some(Occasion::Calling), Layout::default()), entropy);
        play.run(Command::Mark(row.clone())).unwrap();
        assert_eq!(Tapped::of(play.game(), &[]), Tapped::Nothing);
        assert_eq!(Tapped::of(play.game(), &row[..4]), Tapped::TooFew(4));
        assert_eq!(Tapped::of(play.game(), &balls(&[10, 11])), Tapped::NotCalled(balls(&[11])));
        assert!(matches!(Tapped::of(play.game(), &row), Tapped::Complete(check) if check.finding == Finding::Wins));

        play.run(Command::Accept(Claimant::Numbers(row.clone(), String::new()), None)).unwrap();
        play.run(Command::PlayFor(Prize::unlabelled(NamedPattern::full_card(Layout::BALLS_75)))).unwrap();
        assert_eq!(Tapped::of(play.game(), &row), Tapped::TooFew(5));
    }
}
