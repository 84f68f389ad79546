//! How a Hall's cards and wall are dressed. Nothing here bears on who wins.

use super::{
    engine::refusal::{Judged, Limit},
    name,
};
use crate::rules::{Layout, PictureId, WordList};

/// `static/css/65-themes.css` has the type, frame and colours of each, and `static/themes/` its drawings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Plain,
    School,
    Meadow,
    Party,
    Wedding,
    Baby,
    Gala,
    Christmas,
    Halloween,
    Bayram,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub theme: Theme,
    pub logo: Option<PictureId>,
    /// A line under each card's title. It may be empty.
    pub instructions: String,
    pub has_name_line: bool,
    /// Each square of a word card has a line to sign on.
    pub has_signing_lines: bool,
}

impl Theme {
    pub const ALL: [Self; 10] = [
        Self::Plain,
        Self::School,
        Self::Meadow,
        Self::Party,
        Self::Wedding,
        Self::Baby,
        Self::Gala,
        Self::Christmas,
        Self::Halloween,
        Self::Bayram,
    ];

    pub fn id(self) -> &'static str {
        ["plain", "school", "meadow", "party", "wedding", "baby", "gala", "christmas", "halloween", "bayram"]
            [self as usize]
    }

    /// A theme of a later release is shown plain.
    pub fn of_id(id: &str) -> Self {
        Self::ALL.into_iter().find(|theme| theme.id().eq_ignore_ascii_case(id)).unwrap_or_default()
    }

    /// `None` for the plain one, which links leave out.
    pub fn chosen_id(self) -> Option<&'static str> {
        (self != Self::Plain).then(|| self.id())
    }
}

impl Look {
    pub fn tidied(self) -> Judged<Self> {
        let look = Self { instructions: name::spaced(&self.instructions), ..self };
        look.check().map(|()| look)
    }

    /// The logo, and the pictures of those cards.
    pub fn pictures_with(&self, layout: &Layout) -> Vec<PictureId> {
        layout.words().into_iter().flat_map(WordList::pictures).chain(self.logo).collect()
    }

    pub fn check(&self) -> Judged {
        Limit::InstructionsLength.check(self.instructions.chars().count())
    }
}
