//! The limits on the prizes of a Hall.

use crate::games::{
    NamedPattern, PatternName, Prize,
    engine::refusal::{Limit, require},
    hall::refusal::{Judged, Refusal},
    name,
};
use crate::rules::{Layout, Pattern};

impl NamedPattern {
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
    pub fn check_all(prizes: &[Self], layout: &Layout) -> Judged {
        Limit::Prizes.check(prizes.len())?;
        for prize in prizes {
            name::check_length(&prize.label)?;
            name::check_length(&prize.sponsor)?;
            prize.pattern.check(layout)?;
        }
        Ok(())
    }
}
