//! How each Hall's loose cards were last put on paper, so that a reprint looks the same. Printing changes no game.

use super::Values;
use crate::json::{self, Json, Reader, record};
use crate::links::link::PrintLink;

const KEY: &str = "bingo-hall:printouts";
const MAX_HALLS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub struct Printout {
    hall: String,
    per_page: Option<usize>,
    large: Option<usize>,
    is_letter: bool,
    qr: bool,
}

record!(Printout: "hall" hall; "per_page" per_page, "large" large, "is_letter" is_letter, "qr" qr);

impl Printout {
    pub fn keep(values: &impl Values, hall: &str, link: &PrintLink) {
        let PrintLink { per_page, large, letter_paper: is_letter, qr, .. } = *link;
        let others = Self::all(values).into_iter().filter(|printout| printout.hall != hall);
        let latest = Self { hall: hall.into(), per_page, large, is_letter, qr };
        values.set_value(KEY, &json::to_text(&Vec::from_iter([latest].into_iter().chain(others).take(MAX_HALLS))));
    }

    /// The link, on the paper that the Hall with that id had last time.
    pub fn as_before(values: &impl Values, hall: &str, link: PrintLink) -> PrintLink {
        match Self::of(values, hall) {
            Some(Self { per_page, large, is_letter, qr, .. }) => {
                let large = large.filter(|_| PrintLink::per_strip(&link.layout).is_some());
                PrintLink { per_page, large, letter_paper: is_letter, qr, ..link }
            }
            None => link,
        }
    }

    pub fn per_page(values: &impl Values, hall: &str) -> Option<usize> {
        Self::of(values, hall)?.per_page
    }

    fn of(values: &impl Values, hall: &str) -> Option<Self> {
        Self::all(values).into_iter().find(|printout| printout.hall == hall)
    }

    fn all(values: &impl Values) -> Vec<Self> {
        values.value(KEY).and_then(|text| json::from_text(&text)).unwrap_or_default()
    }
}
