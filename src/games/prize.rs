//! What a game is played for, in the Hall and at a Tombala table alike.

use super::{engine::refusal::Judged, name};
use crate::rules::{
    Layout, Pattern,
    catalogue::{self, Entry},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternName {
    /// The id of a catalogue entry or of a Tombala prize, which has a name in each language.
    Id(String),
    Own(String),
}

/// Carries its shapes with it, so that mending the catalogue never rewrites an old night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedPattern {
    pub name: PatternName,
    pub rule: Pattern,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prize {
    pub pattern: NamedPattern,
    /// Such as "Box of chocolates". It may be empty.
    pub label: String,
    /// Who has given it. It may be empty.
    pub sponsor: String,
    /// What it adds to its winner's score at a table.
    pub points: u32,
    /// It can be won from the first call. Otherwise it opens when the prize before it is won.
    pub is_open_at_once: bool,
    /// How many prizes before it have its pattern. Their holders cannot win it. It is stored, and not worked out, since
    /// in a game that was saved in format 1 or 2 they can.
    pub repeat: u8,
}

/// All that it takes to name a prize.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrizeName {
    pub pattern: PatternName,
    pub repeat: u8,
}

impl NamedPattern {
    /// A full house, or a coverall. Every layout's first ladder ends with it.
    pub fn full_card(layout: &Layout) -> Self {
        let entry = layout.ladders().first().and_then(|ladder| catalogue::find(layout, ladder[2]));
        Self::listed(layout, entry.unwrap_or(&layout.patterns()[0]))
    }

    pub fn listed(layout: &Layout, entry: &Entry) -> Self {
        Self { name: PatternName::Id(entry.id.into()), rule: entry.pattern(layout) }
    }
}

impl Prize {
    pub fn new(pattern: NamedPattern, label: String) -> Self {
        Self { pattern, label, sponsor: String::new(), points: 0, is_open_at_once: false, repeat: 0 }
    }

    pub fn name(&self) -> PrizeName {
        PrizeName { pattern: self.pattern.name.clone(), repeat: self.repeat }
    }

    pub fn tidied(self) -> Judged<Self> {
        Ok(Self { label: name::tidy(&self.label)?, sponsor: name::tidy(&self.sponsor)?, ..self })
    }

    pub fn unlabelled(pattern: NamedPattern) -> Self {
        Self::new(pattern, String::new())
    }

    /// A line, or the full house on a 30-ball card.
    pub fn usual(layout: &Layout) -> Self {
        Self::unlabelled(NamedPattern::listed(layout, &layout.patterns()[0]))
    }
}
