//! Ready-made rules for 90-ball tickets: the prizes that a country plays for.

use super::{NamedPattern, Prize, prize_list};
use crate::rules::{Layout, catalogue};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuleSet {
    British,
    /// As in India.
    Tambola,
    /// As in Italy.
    Tombola,
}

impl RuleSet {
    pub const ALL: [Self; 3] = [Self::British, Self::Tambola, Self::Tombola];
    pub const LAYOUT: &Layout = Layout::BALLS_90;

    /// The word in the console.
    pub fn id(self) -> &'static str {
        match self {
            Self::British => "british",
            Self::Tambola => "tambola",
            Self::Tombola => "tombola",
        }
    }

    pub fn prizes(self) -> Vec<Prize> {
        let ids: &[&str] = match self {
            Self::British => &["line", "two-lines", "house"],
            Self::Tambola => &["early-five", "top-line", "middle-line", "bottom-line", "corners", "house"],
            Self::Tombola => &["ambo", "terno", "quaterna", "cinquina", "tombola"],
        };
        let prize = |entry| Prize {
            is_open_at_once: self == Self::Tambola,
            ..Prize::unlabelled(NamedPattern::listed(Self::LAYOUT, entry))
        };
        ids.iter().filter_map(|id| catalogue::find(Self::LAYOUT, id)).map(prize).collect()
    }

    /// Its prizes, each with the label and the sponsor that its pattern has among the `old` ones.
    pub fn prizes_in_place_of(self, old: &[Prize]) -> Vec<Prize> {
        let keep_label = |new: Prize| match old.iter().find(|old| old.pattern.rule == new.pattern.rule) {
            Some(old) => Prize { label: old.label.clone(), sponsor: old.sponsor.clone(), ..new },
            None => new,
        };
        self.prizes().into_iter().map(keep_label).collect()
    }

    /// The rules that have these prizes, whatever they are worth and however often each is given.
    pub fn of(prizes: &[Prize]) -> Option<Self> {
        let patterns = || prizes.iter().filter(|prize| prize.repeat == 0).map(|prize| &prize.pattern);
        Self::ALL.into_iter().find(|rules| {
            let own = rules.prizes();
            prize_list::are_together(&own) == prize_list::are_together(prizes)
                && own.iter().map(|prize| &prize.pattern).eq(patterns())
        })
    }
}
