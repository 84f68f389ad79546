//! A slow, obvious scorer for Tombala. It plays each set through from its first stamp, and shares no code with the
//! real one.

use crate::games::{
    Game,
    tombala::{Event, Shout, TableOption, Tombala},
};
use crate::rules::{Ball, Card};
use std::collections::BTreeSet;

struct Heard {
    set: usize,
    card: u32,
    is_tombala: bool,
    /// The stamps that the player had seen, and that had been drawn when the table heard them.
    seen: usize,
    drawn: usize,
    covered: u32,
    /// The set was over, and has not been opened again.
    is_held_back: bool,
}

/// By set: the rank of each prize, from 1, with a seat that holds it.
pub fn holders(base: &Tombala, steps: &[Vec<Event>]) -> Vec<BTreeSet<(usize, usize)>> {
    // Only the table's seats and cards, and whether a set is over, are read off this.
    let mut setting = base.clone();
    let mut sets: Vec<Vec<Ball>> = Vec::new();
    let mut shouts: Vec<Heard> = Vec::new();
    for event in steps.iter().flatten() {
        setting.apply(event).unwrap();
        match *event {
            Event::Set => sets.push(Vec::new()),
            Event::Call(ball) => sets.last_mut().unwrap().push(ball),
            Event::Correct(wrong, right) => {
                let set = sets.len() - 1;
                let index = sets[set].iter().position(|&ball| ball == wrong).unwrap();
                sets[set].splice(index..=index, right);
                for shout in shouts.iter_mut().filter(|shout| shout.set == set && right.is_none()) {
                    shout.seen -= usize::from(shout.seen > index);
                    // The next stamp takes the place of the one that was shouted on.
                    shout.drawn -= usize::from(shout.drawn > index + 1);
                }
            }
            Event::Shout(claim) => shouts.push(Heard {
                set: claim.time.round.0,
                card: claim.card.get(),
                is_tombala: claim.shout == Shout::Tombala,
                seen: claim.time.from,
                drawn: claim.time.to,
                covered: claim.covers.bits(),
                is_held_back: claim.is_after_the_end,
            }),
            _ => {}
        }
        if !setting.is_set_over() {
            shouts.iter_mut().filter(|shout| shout.set + 1 == sets.len()).for_each(|shout| shout.is_held_back = false);
        }
    }
    let of_set = |set| Vec::from_iter(shouts.iter().filter(|shout| shout.set == set && !shout.is_held_back));
    sets.iter().enumerate().map(|(set, stamps)| play_through(&setting, stamps, &of_set(set))).collect()
}

fn play_through(table: &Tombala, stamps: &[Ball], shouts: &[&Heard]) -> BTreeSet<(usize, usize)> {
    let rank_of = |card: &Card, covered: u32, count: usize| {
        let is_covered = |slot: usize| covered >> slot & 1 == 1 && stamps[..count].contains(&card.ball(slot).unwrap());
        match table.table().has(TableOption::Rows) {
            true => (0..3).filter(|row| (5 * row..5 * row + 5).all(is_covered)).count(),
            false => (0..15).filter(|&slot| is_covered(slot)).count() / 5,
        }
    };
    let is_by_hand = |seat: usize| table.table().has(TableOption::Claims) && !table.table().seats[seat].computer;
    let mut holders = BTreeSet::new();
    let mut won_on = [usize::MAX; 4];
    let mut reach = |rank: usize, seat: usize, count: usize| {
        if count <= won_on[rank] {
            won_on[rank] = count;
            holders.insert((rank, seat));
        }
    };
    let last_heard = shouts.iter().map(|shout| shout.drawn).max().unwrap_or(0);
    for drawn in 1..=stamps.len().max(last_heard) {
        for (seat, card) in
            table.cards().iter().enumerate().filter(|&(seat, _)| !is_by_hand(seat) && drawn <= stamps.len())
        {
            (1..=rank_of(card, u32::MAX, drawn)).for_each(|rank| reach(rank, seat, drawn));
        }
        for shout in shouts.iter().filter(|shout| shout.drawn == drawn) {
            let seat = table.cards().iter().position(|card| card.number().get() == shout.card);
            let Some(seat) = seat.filter(|&seat| is_by_hand(seat)) else { continue };
            for count in shout.seen..=drawn.min(stamps.len()) {
                match (rank_of(&table.cards()[seat], shout.covered, count), shout.is_tombala) {
                    (3, true) => (1..=3).for_each(|rank| reach(rank, seat, count)),
                    (rank, false) => (1..=rank.min(2)).for_each(|rank| reach(rank, seat, count)),
                    _ => {}
                }
            }
        }
    }
    holders
}
