//! The rules that every game shares. Nothing here knows a player, a message or a browser.

mod bag;
mod ball;
mod block;
mod card;
mod card_list;
mod card_number;
pub mod catalogue;
pub mod characters;
mod dealers;
mod deck;
mod empty_squares;
pub mod face;
mod grid;
mod ladders;
mod layout;
mod marks;
pub mod odds;
mod pattern;
mod picture;
pub mod pool;
mod round;
mod shape;
pub mod simulation;
mod split_mix;
pub mod strip;

pub use bag::Secret;
pub use ball::{Ball, BallSet};
pub use card::{Card, Fingerprint};
pub use card_list::{BadCardList, CardList};
pub use card_number::{BadCardNumber, CardNumber};
pub use deck::Deck;
pub use empty_squares::EmptySquares;
pub use face::{Face, FaceKind, Image};
pub use grid::Grid;
pub use layout::Layout;
pub use marks::{Marks, WinDetector};
pub use pattern::Pattern;
pub use picture::PictureId;
pub use pool::{BadCall, OnTheWall, Word, WordList};
pub use round::{Round, Standing, Verdict, last_slots};
pub use shape::{Shape, ShapeName};

/// Randomness for what need not be reproduced: dealing card numbers, and simulation.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;
