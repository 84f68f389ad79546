//! A player at the table, whose name may be one that the app made up.

use crate::games::PhoneId;
use crate::languages::default_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub name: String,
    pub computer: bool,
    /// Which of the offered cards, from 0.
    pub pick: Option<usize>,
    pub phone: Option<PhoneId>,
    /// Its card is printed, and wins only by a shout.
    pub has_paper: bool,
}

impl Seat {
    pub fn new(name: String, computer: bool) -> Self {
        Self { name, computer, pick: None, phone: None, has_paper: false }
    }
}

/// "Player 2" or "Computer 1". It is saved in the language of its day, and shown in the reader's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DefaultName {
    pub computer: bool,
    pub number: usize,
}

impl DefaultName {
    pub fn of(name: &str) -> Option<Self> {
        [(false, "default-name-player"), (true, "default-name-computer")].into_iter().find_map(|(computer, id)| {
            let digits = default_name(id, name)?;
            let number: usize = digits.parse().ok()?;
            (number.to_string() == digits).then_some(Self { computer, number })
        })
    }
}
