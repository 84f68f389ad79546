//! Tombala's prizes, as data for the referee. It takes the last prize to end a set, and knows no more of them.

use super::table::{LAYOUT, Table, TableOption};
use crate::games::{NamedPattern, PatternName, Prize, PrizeIndex};
use crate::rules::catalogue::{Form, LineKind};

pub const FIRST_CINKO: PrizeIndex = PrizeIndex(0);
pub const SECOND_CINKO: PrizeIndex = PrizeIndex(1);
pub const TOMBALA: PrizeIndex = PrizeIndex(2);
/// Their ids, which saves use too.
pub const PRIZE_IDS: [&str; 3] = ["first_cinko", "second_cinko", "tombala"];

impl Table {
    /// One, two and three rows, or as many times five numbers, for 5, 10 and 15 points.
    pub fn prizes(&self) -> Vec<Prize> {
        let prize = |(rank, id): (u8, &str)| {
            let form =
                if self.has(TableOption::Rows) { Form::Lines(rank, LineKind::Row) } else { Form::Count(5 * rank) };
            Prize {
                pattern: NamedPattern { name: PatternName::Id(id.into()), rule: form.pattern(LAYOUT) },
                sponsor: String::new(),
                label: self.stake(Some(PrizeIndex(usize::from(rank) - 1))).into(),
                points: 5 * u32::from(rank),
                is_open_at_once: true,
            }
        };
        (1..).zip(PRIZE_IDS).map(prize).collect()
    }
}
