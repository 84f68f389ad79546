//! What a game of the Hall is played for.

use crate::games::{
    engine::refusal::{Limit, require},
    hall::refusal::{Judged, Refusal},
    name,
};
use crate::rules::{Layout, Pattern, catalogue::Entry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PatternName {
    /// The id of a catalogue entry, which has a name in each language.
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
}

impl NamedPattern {
    pub fn listed(layout: &Layout, entry: &Entry) -> Self {
        Self { name: PatternName::Id(entry.id.into()), rule: entry.pattern(layout) }
    }

    pub fn check(&self, layout: &Layout) -> Judged {
        let (PatternName::Id(text) | PatternName::Own(text)) = &self.name;
        name::check_length(text)?;
        if let Pattern::Shapes(shapes) = &self.rule {
            Limit::Shapes.check(shapes.len())?;
        }
        require(self.rule.fits(layout), Refusal::EmptyPattern)
    }
}

impl Prize {
    pub fn unlabelled(pattern: NamedPattern) -> Self {
        Self { pattern, label: String::new() }
    }

    /// A line, or the full house on a 30-ball card.
    pub fn usual(layout: &Layout) -> Self {
        Self::unlabelled(NamedPattern::listed(layout, &layout.patterns()[0]))
    }

    pub fn check_all(prizes: &[Self], layout: &Layout) -> Judged {
        Limit::Prizes.check(prizes.len())?;
        for prize in prizes {
            name::check_length(&prize.label)?;
            prize.pattern.check(layout)?;
        }
        Ok(())
    }
}
