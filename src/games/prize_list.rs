//! How the prizes of one game bear on each other: which are open, which repeat another, and which ends the game.

use super::{Limit, ListIndex, NamedPattern, Prize, PrizeIndex, PrizeName, engine::refusal::Judged};
use crate::rules::{Grid, Pattern, simulation::Goal};

/// Whether they are open together, and not won in order.
pub fn are_together(prizes: &[Prize]) -> bool {
    prizes.len() > 1 && prizes.iter().all(|prize| prize.is_open_at_once)
}

pub fn set_together(prizes: &[Prize], is_open_at_once: bool) -> Vec<Prize> {
    prizes.iter().map(|prize| Prize { is_open_at_once, ..prize.clone() }).collect()
}

/// The earlier prizes whose holders cannot win this one.
pub fn repeated_by(prizes: &[Prize], prize: PrizeIndex) -> impl DoubleEndedIterator<Item = PrizeIndex> {
    let Prize { pattern, repeat, .. } = &prizes[prize];
    let earlier = &prizes[..if *repeat > 0 { prize.0 } else { 0 }];
    PrizeIndex::all(earlier).filter(move |&other| earlier[other].pattern.rule == pattern.rule)
}

/// The prize that must be won before this one is played for.
pub fn awaited_by(prizes: &[Prize], prize: PrizeIndex) -> Option<PrizeIndex> {
    if prizes[prize].is_open_at_once { repeated_by(prizes, prize).next_back() } else { prize.previous() }
}

/// The call from which a prize is played for, or `None` while it waits. `won_on` gives the call that won an earlier one.
pub fn opening_call(
    prizes: &[Prize],
    prize: PrizeIndex,
    won_on: impl FnOnce(PrizeIndex) -> Option<usize>,
) -> Option<usize> {
    awaited_by(prizes, prize).map_or(Some(0), won_on)
}

pub fn last_full_house(prizes: &[Prize], grid: &Grid) -> Option<PrizeIndex> {
    prizes.iter().rposition(|prize| prize.pattern.rule.is_full_house(grid)).map(PrizeIndex)
}

/// The prizes that are being played for. There are none once all are won, or among prizes that are open together, the
/// last full house.
pub fn open_ones(prizes: &[Prize], grid: &Grid, is_won: impl Fn(PrizeIndex) -> bool) -> Vec<PrizeIndex> {
    let unwon = PrizeIndex::all(prizes).filter(|&prize| !is_won(prize));
    if !are_together(prizes) {
        unwon.take(1).collect()
    } else if last_full_house(prizes, grid).is_some_and(&is_won) {
        Vec::new()
    } else {
        unwon.filter(|&prize| awaited_by(prizes, prize).is_none_or(&is_won)).collect()
    }
}

/// Where a new prize goes: after those that take no more numbers, so that the full houses stay last.
pub fn place_for(prizes: &[Prize], grid: &Grid, pattern: &Pattern) -> usize {
    let is_no_harder = |other: &Prize| other.pattern.rule.fewest_numbers(grid) <= pattern.fewest_numbers(grid);
    prizes.iter().rposition(is_no_harder).map_or(0, |place| place + 1)
}

/// The list as a game stores it: its repeats are counted, and if any prize is open at once, all are.
pub fn tidied(prizes: Vec<Prize>) -> Judged<Vec<Prize>> {
    Limit::Prizes.check(prizes.len())?;
    let is_open_at_once = prizes.iter().any(|prize| prize.is_open_at_once);
    let mut tidy: Vec<Prize> = Vec::new();
    for prize in prizes {
        let repeat = name_of_another(&tidy, &prize.pattern).repeat;
        tidy.push(Prize { is_open_at_once, repeat, ..prize.tidied()? });
    }
    Ok(tidy)
}

/// The game, for a simulation.
pub fn goals(prizes: &[Prize]) -> Vec<Goal> {
    let goal = |prize: PrizeIndex| Goal {
        pattern: prizes[prize].pattern.rule.clone(),
        after: awaited_by(prizes, prize).map(ListIndex::get),
        repeats: repeated_by(prizes, prize).map(ListIndex::get).collect(),
    };
    PrizeIndex::all(prizes).map(goal).collect()
}

/// What one more prize with that pattern would be called.
pub fn name_of_another(prizes: &[Prize], pattern: &NamedPattern) -> PrizeName {
    let repeat = prizes.iter().filter(|earlier| earlier.pattern.rule == pattern.rule).count() as u8;
    PrizeName { pattern: pattern.name.clone(), repeat }
}
