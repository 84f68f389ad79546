//! What the host has said about the night as a whole.

use crate::games::{engine::refusal::Limit, hall::refusal::Judged};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Night {
    /// How many are expected, or 0 if the host has not said.
    pub guests: u16,
    /// What the closing scene says.
    pub thanks: String,
    /// Whether balls that no prize can use stay in the bag.
    pub passes_over: bool,
}

impl Night {
    pub fn check(&self) -> Judged {
        Limit::People.check(self.guests.into())?;
        Ok(Limit::MessageLength.check(self.thanks.chars().count())?)
    }
}

/// Which cards the Hall declares without waiting for a shout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Declaring {
    /// A prize must not close on a printed card that nobody is watching.
    #[default]
    Named,
    All,
    None,
}
