//! How fast a race's balls come.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    /// The player asks for each ball, and the rivals wait as long.
    Untimed,
    Gentle,
    #[default]
    Brisk,
    Fast,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Untimed, Self::Gentle, Self::Brisk, Self::Fast];

    pub fn milliseconds(self) -> Option<u32> {
        match self {
            Self::Untimed => None,
            Self::Gentle => Some(6000),
            Self::Brisk => Some(4000),
            Self::Fast => Some(2500),
        }
    }

    /// A daub is quick in the first half of its ball's time.
    pub(super) fn is_quick(self, milliseconds: u64) -> bool {
        self.milliseconds().is_some_and(|whole| milliseconds <= u64::from(whole / 2))
    }
}
