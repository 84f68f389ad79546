//! A slow, obvious scorer for Tombala. It plays each set through from its first stamp, and shares no code with the
//! real one.

use crate::games::{
    Game, PatternName,
    tombala::{Event, Shout, TableOption, Tombala},
};
use crate::rules::{Ball, Card, Pattern};
use std::collections::BTreeSet;

struct Heard {
    set: usize,
    card: u32,
    shout: Shout,
    /// The stamps that the player had seen, and that had been drawn when the table heard them.
    seen: usize,
    drawn: usize,
    covered: u32,
    /// The set was over, and has not been opened again.
    is_held_back: bool,
}

/// By set: the index of each prize, with a seat that holds it.
pub fn holders(base: &Tombala, steps: &[Vec<Event>]) -> Vec<BTreeSet<(usize, usize)>> {
    // Only the table's seats and cards, and whether a set is over, are read off this.
    let mut setting = base.clone();
    let mut sets: Vec<Vec<Ball>> = Vec::new();
    let mut shouts: Vec<Heard> = Vec::new();
    for event in steps.iter().flatten() {
        let was_over = setting.is_set_over();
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
                shout: claim.shout,
                seen: claim.time.from,
                drawn: claim.time.to,
                covered: claim.covers.bits(),
                is_held_back: claim.is_after_the_end && (was_over || claim.time.round.0 + 1 != sets.len()),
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

/// Whether a set with these holders takes no more stamps.
pub fn is_settled(table: &Tombala, holders: Option<&BTreeSet<(usize, usize)>>) -> bool {
    let Some(holders) = holders else { return false };
    let prizes = table.prizes();
    let mut gone: Vec<bool> = Vec::new();
    for prize in 0..prizes.len() {
        let is_passed = (0..table.cards().len()).all(|seat| is_barred(table, holders, prize, seat));
        let has_opened = awaited(table, prize).is_none_or(|earlier| gone[earlier]);
        gone.push(holders.iter().any(|held| held.0 == prize) || (is_passed && has_opened));
    }
    let is_house = |prize: &usize| (0..15).all(|bare| !is_complete(&prizes[*prize].pattern.rule, &|slot| slot != bare));
    let house = (0..prizes.len()).rfind(is_house).filter(|_| prizes[0].is_open_at_once);
    house.map_or(gone.iter().all(|&is| is), |house| gone[house])
}

fn is_complete(pattern: &Pattern, is_covered: &dyn Fn(usize) -> bool) -> bool {
    match pattern {
        Pattern::Shapes(shapes) => shapes.iter().any(|shape| shape.slots().all(is_covered)),
        Pattern::Count(count) => (0..15).filter(|&slot| is_covered(slot)).count() >= usize::from(*count),
    }
}

fn repeated_by(table: &Tombala, prize: usize) -> Vec<usize> {
    (0..prize).filter(|&earlier| table.prizes()[earlier].pattern.rule == table.prizes()[prize].pattern.rule).collect()
}

fn awaited(table: &Tombala, prize: usize) -> Option<usize> {
    if table.prizes()[0].is_open_at_once { repeated_by(table, prize).pop() } else { prize.checked_sub(1) }
}

fn is_barred(table: &Tombala, holders: &BTreeSet<(usize, usize)>, prize: usize, seat: usize) -> bool {
    repeated_by(table, prize).into_iter().any(|earlier| holders.contains(&(earlier, seat)))
}

fn play_through(table: &Tombala, stamps: &[Ball], shouts: &[&Heard]) -> BTreeSet<(usize, usize)> {
    let has = |prize: usize, card: &Card, covered: u32, count: usize| {
        let is_covered = |slot: usize| covered >> slot & 1 == 1 && stamps[..count].contains(&card.ball(slot).unwrap());
        is_complete(&table.prizes()[prize].pattern.rule, &is_covered)
    };
    let must_shout = |seat: usize| {
        let player = &table.table().seats[seat];
        !player.computer && (player.has_paper || table.table().has(TableOption::Claims))
    };
    let ids = table.prizes().iter().map(|prize| prize.pattern.name.clone());
    let has_two_shouts = ids.eq(["first_cinko", "second_cinko", "tombala"].map(|id| PatternName::Id(id.into())));
    let last_heard = shouts.iter().map(|shout| shout.drawn).max().unwrap_or(0);
    let mut holders = BTreeSet::new();
    let mut gone_on: Vec<usize> = Vec::new();
    for prize in 0..table.prizes().len() {
        let opened = awaited(table, prize).map_or(0, |earlier| gone_on[earlier]);
        let seats: Vec<usize> =
            (0..table.cards().len()).filter(|&seat| !is_barred(table, &holders, prize, seat)).collect();
        let mut won_on = usize::MAX;
        let mut gone = if seats.is_empty() { opened } else { usize::MAX };
        let mut reach = |seat: usize, count: usize| {
            if (opened..=won_on).contains(&count) {
                won_on = count;
                // A winner who shouts again does not open the next prize any earlier.
                if holders.insert((prize, seat)) {
                    gone = count;
                }
            }
        };
        for drawn in 1..=stamps.len().max(last_heard) {
            for &seat in seats.iter().filter(|&&seat| !must_shout(seat) && drawn <= stamps.len()) {
                if has(prize, &table.cards()[seat], u32::MAX, drawn) {
                    reach(seat, drawn);
                }
            }
            for shout in shouts.iter().filter(|shout| shout.drawn == drawn) {
                let is_its = |&&seat: &&usize| must_shout(seat) && table.cards()[seat].number().get() == shout.card;
                let Some(&seat) = seats.iter().find(is_its) else { continue };
                let needed = match shout.shout {
                    Shout::Cinko if has_two_shouts && prize == 2 => continue,
                    Shout::Tombala if has_two_shouts => 2,
                    _ => prize,
                };
                let counts = (shout.seen..=drawn.min(stamps.len()))
                    .filter(|&count| has(needed, &table.cards()[seat], shout.covered, count));
                counts.for_each(|count| reach(seat, count));
            }
        }
        gone_on.push(gone);
    }
    holders
}
