//! Questions that take several parts of the Hall to answer. Nothing here changes the Hall.

pub mod book_orders;
pub mod door;
pub mod forecasts;
pub mod guests;
pub mod honours;
pub mod pages;
pub mod phase;
pub mod phones;
pub mod raffle;
pub mod running_order;
pub mod search;
pub mod skipped_balls;
pub mod suggestion;
pub mod words;
