//! Words that are found only when they are shown, so that they follow a change of language.

use super::{Words, inputs};
use crate::import::fields::BadField;
use crate::rules::Layout;
use std::{fmt, rc::Rc};

#[derive(Clone)]
pub struct Phrase(Rc<dyn Fn() -> String>);

impl Phrase {
    pub fn new<T: Into<String>>(words: impl Fn() -> T + 'static) -> Self {
        Self(Rc::new(move || words().into()))
    }

    /// The words for a refusal or a notice of a game with that layout.
    pub fn of(layout: &Layout, answer: impl Words + 'static) -> Self {
        let layout = layout.clone();
        Self::new(move || answer.words(&layout))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0())
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl From<BadField> for Phrase {
    fn from(bad: BadField) -> Self {
        Self::new(move || inputs::field(&bad))
    }
}
