//! Whole evenings, seeded: a Hall or a Tombala table with its wall and phones, over a bad link. After each step the
//! game is held against a slow referee, and the screens against the game. `docs/architecture.md` lists the checks.
//!
//! `scripts/simulate` plays more evenings, or one again.

pub mod broker;
mod hall;
mod hall_checks;
mod hall_commands;
mod hall_referee;
pub mod night;
mod paper_checks;
mod phone_checks;
mod room_faults;
mod table;
mod table_referee;

use crate::rules::Dice;
use crate::testing::{dice, reseed_entropy};
use rand::RngExt;
use std::{
    collections::BTreeSet,
    ops::Range,
    panic::{AssertUnwindSafe, catch_unwind},
    thread,
};

const EVENINGS: u64 = 3_000;
const STEPS: usize = 60;
/// One evening in so many is at a Tombala table.
const TABLE_SHARE: u64 = 4;

/// Fails without the panic hook's message, which would be printed for each try while the steps are cut down.
macro_rules! check {
    ($holds:expr, $($message:tt)+) => {
        if !$holds {
            std::panic::resume_unwind(Box::new(format!($($message)+)))
        }
    };
}

macro_rules! check_eq {
    ($got:expr, $wanted:expr, $what:expr) => {{
        let (got, wanted) = (&$got, &$wanted);
        $crate::simulation::check!(got == wanted, "{}\n     got: {got:?}\n  wanted: {wanted:?}", $what)
    }};
}

/// Makes `random_command` and `COMMANDS` from rows of a weight, a pattern and a way to make such a command. The patterns
/// are also the arms of a `match`, so a new command does not compile until it has a row.
macro_rules! commands {
    ($maker:ident: $maker_type:ty; $($weight:literal, $variant:ident => $make:expr;)+) => {
        pub const COMMANDS: &[&str] = &[$(stringify!($variant)),+];

        pub fn name_of(command: &Command) -> &'static str {
            match command {
                $(Command::$variant { .. } => stringify!($variant),)+
            }
        }

        pub fn random_command($maker: &mut $maker_type) -> Command {
            let weights = [$($weight),+];
            let mut left: u32 = $maker.dice.random_range(0..weights.iter().sum::<u32>());
            let row = weights.iter().take_while(|&&weight| left.checked_sub(weight).map(|rest| left = rest).is_some()).count();
            let command = match COMMANDS[row] {
                $(stringify!($variant) => $make,)+
                _ => unreachable!(),
            };
            assert_eq!(name_of(&command), COMMANDS[row]);
            command
        }
    };
}

use {check, check_eq, commands};

/// What an evening has done so far.
#[derive(Default)]
struct Log {
    steps: Vec<String>,
    /// The commands that went through, and the kinds of outcome that came up.
    reached: BTreeSet<String>,
}

trait Evening {
    fn begin(dice: &mut Dice, log: &mut Log) -> Self;
    fn step(&mut self, dice: &mut Dice, log: &mut Log);
    /// Lets all messages arrive, and checks the phones.
    fn settle(&mut self, log: &mut Log);
}

/// Each step has a seed of its own, so that others can be left out.
fn play(seed: u64, steps: &[u64]) -> (Log, Option<String>) {
    fn play_as<E: Evening>(seed: u64, steps: &[u64], log: &mut Log) {
        reseed_entropy(seed);
        let mut evening = E::begin(&mut dice(seed), log);
        steps.iter().for_each(|&step| evening.step(&mut dice(step), log));
        evening.settle(log);
    }
    let play_as = if seed.is_multiple_of(TABLE_SHARE) { play_as::<table::Table> } else { play_as::<hall::Hall> };
    let mut log = Log::default();
    let failure = catch_unwind(AssertUnwindSafe(|| play_as(seed, steps, &mut log))).err();
    (log, failure.map(|panic| panic.downcast_ref::<String>().cloned().unwrap_or("the code panicked".into())))
}

/// Gives what the evening reached, or else its failure, with every step left out that it does not need.
fn play_evening(seed: u64) -> Result<BTreeSet<String>, String> {
    let mut step_seeds = dice(!seed);
    let mut steps: Vec<u64> = (0..STEPS).map(|_| step_seeds.random()).collect();
    let (mut log, failure) = play(seed, &steps);
    let Some(mut failure) = failure else { return Ok(log.reached) };
    loop {
        let count = steps.len();
        for index in (0..count).rev() {
            let fewer = [&steps[..index], &steps[index + 1..]].concat();
            if let (shorter, Some(again)) = play(seed, &fewer) {
                (steps, log, failure) = (fewer, shorter, again);
            }
        }
        if steps.len() == count {
            return Err(format!("evening {seed} fails: {failure}\nafter these steps:\n  {}", log.steps.join("\n  ")));
        }
    }
}

fn play_evenings(seeds: Range<u64>) -> BTreeSet<String> {
    let threads = thread::available_parallelism().map_or(1, usize::from) as u64;
    let share = (seeds.end - seeds.start).div_ceil(threads);
    let play_share =
        |first: u64| (first..seeds.end.min(first + share)).map(play_evening).collect::<Result<Vec<_>, _>>();
    let outcomes: Vec<_> = thread::scope(|scope| {
        let shares: Vec<_> =
            (0..threads).map(|index| scope.spawn(move || play_share(seeds.start + index * share))).collect();
        shares.into_iter().map(|share| share.join().unwrap()).collect()
    });
    outcomes.into_iter().flat_map(|outcome| outcome.unwrap_or_else(|failure| panic!("{failure}"))).flatten().collect()
}

#[test]
fn whole_evenings_come_out_right() {
    let reached = play_evenings(0..EVENINGS);
    let missed: Vec<String> = hall::wanted().chain(table::wanted()).filter(|one| !reached.contains(one)).collect();
    assert!(missed.is_empty(), "the seeds must reach every command and every kind of outcome, but missed {missed:?}");
}

#[test]
#[ignore = "scripts/simulate runs it"]
fn more_evenings() {
    let [first, count] = ["FIRST_EVENING", "EVENINGS"].map(|name| std::env::var(name).unwrap().parse::<u64>().unwrap());
    play_evenings(first..first + count);
}
