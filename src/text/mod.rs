//! Turns typed values into words, in the page's language.

pub mod card_type;
mod catalogue;
pub mod celebration;
mod current;
pub mod fit;
pub mod guide;
pub mod hall;
mod hyphenation;
pub mod inputs;
pub mod live;
pub mod looks;
pub mod moves;
pub mod names;
pub mod night;
mod numerals;
mod phrase;
pub mod prize_lines;
pub mod progress;
pub mod race;
pub mod reading;
pub mod replies;
pub mod results;
pub mod roster;
pub mod solo;
pub mod speech;
pub mod steps;
#[cfg(test)]
mod tests;
pub mod tombala;
pub mod words;

pub(crate) use current::t;
pub use current::{filled, find, has_learnt, language, learn, plain, set_language};
pub use moves::Words;
#[cfg(any(test, feature = "prerender"))]
pub use numerals::EnglishNumerals;
pub use numerals::Numerals;
pub use phrase::Phrase;
