//! Who holds each prize, and what has become of each claim. Nothing here changes the Hall.

pub mod claim_check;
pub mod claim_status;
pub mod claimants;
mod open_together;
pub mod standings;
pub mod winner_list;
