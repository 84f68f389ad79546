//! The language in use, and looking up a message in it.

use super::{
    catalogue::{Arguments, Catalogue},
    numerals::{EnglishNumerals, Numerals},
};
use crate::languages::Language;
use crate::rules::characters::is_bidi_control;
use std::cell::RefCell;

/// Built in, so that the app can always speak, even to say that another language has not arrived.
const ENGLISH: &str = include_str!("../../languages/en.ftl");

thread_local! {
    /// The languages that have been learnt, with the one in use first.
    static LEARNT: RefCell<Vec<Catalogue>> =
        RefCell::new(Vec::from_iter(Catalogue::read(Language::ENGLISH, ENGLISH, Box::new(EnglishNumerals))));
}

/// Takes in a language's file, and tells whether it was one.
pub fn learn(language: Language, source: String, numerals: Box<dyn Numerals>) -> bool {
    // Kept for good, so that a message can be borrowed for as long as anybody likes.
    let catalogue = Catalogue::read(language, source.leak(), numerals);
    catalogue.map(|catalogue| LEARNT.with_borrow_mut(|learnt| learnt.push(catalogue))).is_some()
}

pub fn has_learnt(language: Language) -> bool {
    LEARNT.with_borrow(|learnt| learnt.iter().any(|catalogue| catalogue.language == language))
}

/// Does nothing for a language that has not been learnt.
pub fn set_language(language: Language) {
    LEARNT.with_borrow_mut(|learnt| {
        if let Some(index) = learnt.iter().position(|catalogue| catalogue.language == language) {
            learnt.swap(0, index);
        }
    });
}

fn in_use<T>(ask: impl FnOnce(&Catalogue) -> T) -> T {
    LEARNT.with_borrow(|learnt| ask(&learnt[0]))
}

pub fn language() -> Language {
    in_use(|catalogue| catalogue.language)
}

/// Looks up an id that is put together, or that only some languages have.
pub fn find(id: &str) -> Option<&'static str> {
    in_use(|catalogue| catalogue.plain(id))
}

pub fn plain(id: &'static str) -> &'static str {
    find(id).unwrap_or(id)
}

/// A name from an older save may still hold characters that would turn the rest of the sentence around.
pub fn filled(id: &str, arguments: Arguments<'_>) -> String {
    in_use(|catalogue| catalogue.filled(id, arguments))
        .map_or_else(|| id.into(), |text| text.replace(is_bidi_control, ""))
}

pub(super) fn percent(tenths: u32, has_decimal: bool) -> String {
    in_use(|catalogue| catalogue.numerals.percent(tenths, has_decimal))
}

/// The message with that id: `t!("draw")`, or `t!("card-held", card, holder = person.name)`.
///
/// An id or an argument that `languages/en.ftl` does not have stops the build.
macro_rules! t {
    ($id:literal) => {{
        const { assert!($crate::languages::has_message($id, &[]), concat!("en.ftl has no plain message ", $id)) };
        $crate::text::plain($id)
    }};
    ($id:literal, $($name:ident $(= $value:expr)?),+ $(,)?) => {{
        const {
            let is_known = $crate::languages::has_message($id, &[$(stringify!($name)),+]);
            assert!(is_known, concat!("en.ftl has no message ", $id, " with these arguments"));
        };
        $crate::text::filled($id, &[$((stringify!($name), &$crate::text::t!(@value $name $($value)?))),+])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

pub(crate) use t;
