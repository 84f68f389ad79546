//! What a Hall was started for. It chooses defaults and screens, and has no say in who wins.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Just call numbers, for cards that people have already.
    Calling,
    Class,
    Party,
    Online,
    Night,
}

impl Occasion {
    pub const ALL: [Self; 5] = [Self::Calling, Self::Class, Self::Party, Self::Online, Self::Night];

    /// The word in links and saves.
    pub fn id(self) -> &'static str {
        match self {
            Self::Calling => "calling",
            Self::Class => "class",
            Self::Party => "party",
            Self::Online => "online",
            Self::Night => "night",
        }
    }

    pub fn of_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|occasion| occasion.id() == id)
    }

    /// Whether it begins with a list of words.
    pub fn has_a_list(self) -> bool {
        matches!(self, Self::Class | Self::Party)
    }
}
