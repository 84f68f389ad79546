//! The order of the bag, which follows from a secret. Frozen: see `docs/formats.md`.

use super::{
    ball::{Ball, BallSet},
    card_list::CardList,
    card_number::CardNumber,
    grid::Grid,
};
use sha2::{Digest, Sha256};
use std::fmt;

/// 32 random bytes as 64 lower-case hex digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(hex(&bytes))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.bytes().all(|digit| digit.is_ascii_hexdigit());
        (digits && text.len() == 64).then(|| Self(text.to_ascii_lowercase()))
    }

    /// What may be shown before the game: it fixes the order without giving it away.
    pub fn seal(&self) -> String {
        hex(&sha256(&self.0))
    }

    /// A fair lot for anything that has a name. The lowest comes first.
    pub fn lot(&self, name: &dyn fmt::Display) -> [u8; 32] {
        sha256(&format!("{self}:{name}"))
    }

    /// The first ball of the order that has not been called.
    pub fn next(&self, grid: &Grid, called: BallSet) -> Option<Ball> {
        grid.balls().filter(|&ball| !called.contains(ball)).min_by_key(|ball| self.lot(ball))
    }

    pub fn order(&self, grid: &Grid) -> Vec<Ball> {
        let mut lots: Vec<([u8; 32], Ball)> = Vec::new();
        for ball in grid.balls() {
            let lot = self.lot(&ball);
            lots.insert(lots.partition_point(|(earlier, _)| *earlier < lot), (lot, ball));
        }
        lots.into_iter().map(|(_, ball)| ball).collect()
    }

    /// The entrants of a raffle, in the order in which they win.
    pub fn raffle_order(&self, entrants: &CardList) -> Vec<CardNumber> {
        let mut order: Vec<CardNumber> = entrants.iter().collect();
        order.sort_by_cached_key(|entrant| self.lot(&format_args!("raffle:{entrant}")));
        order
    }
}

fn sha256(text: &str) -> [u8; 32] {
    Sha256::digest(text).into()
}

fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.filter_map(|digit| char::from_digit(digit.into(), 16)).collect()
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Layout;

    #[test]
    fn drawing_follows_the_order_and_skips_what_was_called_by_hand() {
        let (secret, layout) = (Secret::from_bytes([7; 32]), Layout::BALLS_75);
        let order = secret.order(layout);
        for drawn in 0..=75 {
            assert_eq!(secret.next(layout, BallSet::of(&order[..drawn])), order.get(drawn).copied());
        }
        assert_eq!(secret.next(layout, BallSet::of(&[order[0], order[1], order[3]])), Some(order[2]));
    }
}
