//! The routes, and each kind of link. Every parser here takes anything and panics on nothing.

pub mod cards_link;
pub mod check;
pub mod invitation;
pub mod link;
pub mod route;
pub mod word_link;
