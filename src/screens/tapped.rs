//! Checking a claim by tapping its numbers, where the cards are not the Hall's.

use crate::games::{
    Game, ListIndex, NamedPattern, Prize, PrizeIndex, PrizeName,
    hall::{Bingo, Claimant, Command, Finding},
};
use crate::rules::{Ball, Shape, Verdict};

/// What the numbers that have been tapped so far come to.
#[derive(Clone, Debug, PartialEq)]
pub enum Tapped {
    Nothing,
    /// All were called, and the pattern takes more.
    TooFew(usize),
    /// All were called, and they are enough, but no card has them in the pattern.
    WrongShape,
    NotCalled(Vec<Ball>),
    Complete {
        prize: PrizeName,
        finding: Finding,
        /// The commands that accept it. There are none if it has won already.
        acceptance: Vec<Command>,
    },
}

impl Tapped {
    /// The prizes that a shout may be for: the open ones, and in a list of prizes, any that can still be shared.
    pub fn prizes(hall: &Bingo) -> Vec<PrizeIndex> {
        let open = hall.shown_prizes();
        let can_be_shared = |prize| hall.lists_prizes() && hall.latest_wins().any(|win| win.prize == prize);
        PrizeIndex::all(hall.prizes()).filter(|&prize| open.contains(&prize) || can_be_shared(prize)).collect()
    }

    pub fn of(hall: &Bingo, index: PrizeIndex, numbers: &[Ball]) -> Self {
        let uncalled: Vec<Ball> = numbers.iter().copied().filter(|ball| !hall.calls().contains(ball)).collect();
        let prize = &hall.prizes()[index];
        let claimant = Claimant::Numbers(numbers.to_vec(), String::new());
        // For that prize, and never an earlier one that the first few numbers happen to make.
        let check = hall.check_claim(&claimant, Some(index));
        let fewest = prize.pattern.rule.fewest_numbers(hall.layout());
        match check.finding {
            _ if numbers.is_empty() => Self::Nothing,
            _ if !uncalled.is_empty() => Self::NotCalled(uncalled),
            _ if let Some(house) = Self::unannounced_house(hall, numbers) => house,
            // A line through the free centre has one number fewer than the others.
            Finding::WrongShape if numbers.len() < fewest + Shape::free(hall.layout()).len() => {
                Self::TooFew(numbers.len())
            }
            Finding::WrongShape => Self::WrongShape,
            _ => Self::Complete {
                acceptance: Vec::from_iter(check.can_be_accepted().then_some(Command::Accept(claimant, Some(index)))),
                prize: prize.name(),
                finding: check.finding,
            },
        }
    }

    /// A whole card, where the host has drawn on without saying that the game is now for that.
    fn unannounced_house(hall: &Bingo, numbers: &[Ball]) -> Option<Self> {
        let (index, prize) = hall.shown_prize();
        let house = Some(NamedPattern::full_card(hall.layout()))
            .filter(|house| *house != prize.pattern && !hall.is_planned())?;
        let finding = match hall.round().judge_numbers(hall.layout(), numbers, &house.rule) {
            Verdict::Win => Finding::Wins,
            Verdict::Late(call) => Finding::Late(call),
            Verdict::Lacks(..) | Verdict::WrongShape => return None,
        };
        // It takes the place of a prize that nobody has won, and otherwise follows it.
        let index = if hall.winning_call(index).is_some() { PrizeIndex(hall.prizes().len()) } else { index };
        let claimant = Claimant::Numbers(numbers.to_vec(), String::new());
        let house = Prize::unlabelled(house);
        let acceptance = vec![Command::PlayFor(house.clone()), Command::Accept(claimant, Some(index))];
        Some(Self::Complete { prize: house.name(), finding, acceptance })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Play, hall::Occasion};
    use crate::rules::Layout;
    use crate::testing::{balls, card, entropy};

    fn calling(layout: &Layout, calls: &[Ball]) -> Play<Bingo> {
        let mut play = Play::new(Bingo::for_occasion(Some(Occasion::Calling), layout.clone()), entropy);
        play.run(Command::Mark(calls.to_vec())).unwrap();
        play
    }

    fn accept(play: &mut Play<Bingo>, numbers: &[Ball]) {
        let Tapped::Complete { acceptance, .. } = Tapped::of(play.game(), play.game().shown_prize().0, numbers) else {
            panic!("{numbers:?}")
        };
        play.run_all(acceptance).unwrap();
    }

    #[test]
    fn a_claim_is_complete_only_for_the_prize_that_is_being_played_for() {
        let row = balls(&[10, 22, 34, 48, 63]);
        let mut play = calling(Layout::BALLS_75, &balls(&[9, 10, 22, 34, 48, 63]));
        assert_eq!(Tapped::of(play.game(), play.game().shown_prize().0, &[]), Tapped::Nothing);
        assert_eq!(Tapped::of(play.game(), play.game().shown_prize().0, &row[..4]), Tapped::TooFew(4));
        assert_eq!(
            Tapped::of(play.game(), play.game().shown_prize().0, &balls(&[9, 10, 22, 34, 48])),
            Tapped::WrongShape
        );
        assert_eq!(
            Tapped::of(play.game(), play.game().shown_prize().0, &balls(&[10, 11])),
            Tapped::NotCalled(balls(&[11]))
        );

        accept(&mut play, &row);
        assert!(
            matches!(Tapped::of(play.game(), play.game().shown_prize().0, &row), Tapped::Complete { acceptance, .. } if acceptance.is_empty())
        );
        play.run(Command::PlayFor(Prize::unlabelled(NamedPattern::full_card(Layout::BALLS_75)))).unwrap();
        assert_eq!(Tapped::of(play.game(), play.game().shown_prize().0, &row), Tapped::TooFew(5));
    }

    #[test]
    fn a_whole_ticket_wins_a_full_house_that_nobody_announced_and_the_next_game_is_for_a_line() {
        let layout = Layout::BALLS_90;
        let ticket = card(layout, 1).balls(Shape::whole(layout));
        let (line, house) = (Prize::usual(layout).pattern, NamedPattern::full_card(layout));
        for is_line_won in [true, false] {
            let mut play = calling(layout, &ticket[..5]);
            if is_line_won {
                accept(&mut play, &ticket[..5]);
            }
            play.run(Command::Mark(ticket[5..].to_vec())).unwrap();
            accept(&mut play, &ticket);
            let hall = play.game();
            let won = hall.latest_wins().map(|win| &hall.prizes()[win.prize.0].pattern);
            assert_eq!(Vec::from_iter(won), [&house]);

            play.run(Command::NewGame).unwrap();
            assert_eq!(&play.game().shown_prize().1.pattern, if is_line_won { &line } else { &house });
        }
    }
}
