//! Turns typed values into words, in the page's language.

mod current;
mod english;
pub mod hall;
pub mod inputs;
pub mod moves;
pub mod names;
pub mod replies;
pub mod results;
pub mod speech;
pub mod steps;
mod table;
#[cfg(test)]
mod tests;
mod tombala;
mod turkish;

pub(crate) use current::t;
pub use current::{filled, language, plain, set_language, translations};
pub use english::Key;
pub use moves::Words;
