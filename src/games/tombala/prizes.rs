//! What a table plays for: Tombala's own three prizes, or those that the family has chosen.

use super::table::{LAYOUT, Table, TableOption};
use crate::games::{NamedPattern, PatternName, Prize, PrizeIndex, RuleSet, prize_list};
use crate::rules::{
    Pattern,
    catalogue::{Form, LineKind},
};

pub const FIRST_CINKO: PrizeIndex = PrizeIndex(0);
pub const SECOND_CINKO: PrizeIndex = PrizeIndex(1);
pub const TOMBALA: PrizeIndex = PrizeIndex(2);
/// Their ids, which saves use too.
pub const PRIZE_IDS: [&str; 3] = ["first_cinko", "second_cinko", "tombala"];
const POINTS: u32 = 5;
const POINTS_FOR_A_HOUSE: u32 = 15;

/// 1 and 2 for the çinkos, 3 for the tombala, and `None` for a prize of other rules.
pub fn tombala_rank(name: &PatternName) -> Option<u8> {
    (1..).zip(PRIZE_IDS).find(|(_, id)| matches!(name, PatternName::Id(own) if own == id)).map(|(rank, _)| rank)
}

/// Whether they are the two çinkos and the tombala, whatever they are worth.
pub fn are_tombalas(prizes: &[Prize]) -> bool {
    prizes.iter().map(|prize| tombala_rank(&prize.pattern.name)).eq([1, 2, 3].map(Some))
}

fn with_usual_points(prize: Prize) -> Prize {
    Prize { points: if prize.pattern.rule.is_full_house(LAYOUT) { POINTS_FOR_A_HOUSE } else { POINTS }, ..prize }
}

impl Table {
    pub fn prizes(&self) -> Vec<Prize> {
        if self.chosen_prizes.is_empty() { self.tombala_prizes() } else { self.chosen_prizes.clone() }
    }

    /// The prizes of those rules, or with `None` Tombala's.
    pub fn prizes_by(&self, rules: Option<RuleSet>) -> Vec<Prize> {
        match rules {
            Some(rules) => rules.prizes_in_place_of(&self.prizes()).into_iter().map(with_usual_points).collect(),
            None => self.tombala_prizes(),
        }
    }

    /// The patterns that a prize can be added for: first the table's own, and then any that are unlike those.
    pub fn patterns_on_offer(&self) -> Vec<NamedPattern> {
        let listed = LAYOUT.patterns().iter().map(|entry| NamedPattern::listed(LAYOUT, entry));
        let mut offer: Vec<NamedPattern> = Vec::new();
        for pattern in self.prizes().into_iter().map(|prize| prize.pattern).chain(listed) {
            let is_house = pattern.rule.is_full_house(LAYOUT);
            if !offer.iter().any(|other| other.rule == pattern.rule || (is_house && other.rule.is_full_house(LAYOUT))) {
                offer.push(pattern);
            }
        }
        offer
    }

    pub fn prizes_with(&self, pattern: NamedPattern) -> Vec<Prize> {
        let mut prizes = self.prizes();
        let place = prize_list::place_for(&prizes, LAYOUT, &pattern.rule);
        prizes.insert(place, with_usual_points(Prize::unlabelled(pattern)));
        prizes
    }

    /// The chosen prizes, with their çinkos made as the table now wants them.
    pub(super) fn chosen_prizes_anew(&self) -> Vec<Prize> {
        let mut prizes = self.chosen_prizes.clone();
        for NamedPattern { name, rule } in prizes.iter_mut().map(|prize| &mut prize.pattern) {
            if let Some(rank) = tombala_rank(name) {
                *rule = self.tombala_pattern(rank);
            }
        }
        prizes
    }

    /// For 5, 10 and 15 points.
    fn tombala_prizes(&self) -> Vec<Prize> {
        let prize = |(rank, id): (u8, &str)| {
            let pattern = NamedPattern { name: PatternName::Id(id.into()), rule: self.tombala_pattern(rank) };
            let label = self.stake(Some(PrizeIndex(usize::from(rank) - 1))).into();
            Prize { points: POINTS * u32::from(rank), is_open_at_once: true, ..Prize::new(pattern, label) }
        };
        (1..).zip(PRIZE_IDS).map(prize).collect()
    }

    /// So many rows, or as many times five numbers.
    fn tombala_pattern(&self, rank: u8) -> Pattern {
        if self.has(TableOption::Rows) { Form::Lines(rank, LineKind::Row) } else { Form::Count(5 * rank) }
            .pattern(LAYOUT)
    }
}
