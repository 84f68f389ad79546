//! The ways in which a card follows from its number. Frozen: see `docs/formats.md`.

use super::{card_number::CardNumber, grid::Grid, split_mix::SplitMix64, strip::strip};

pub const MAX_SLOTS: usize = 25;

/// A card's balls in reading order. 0 is the free centre, and pads the smaller layouts.
pub type Slots = [u8; MAX_SLOTS];

/// Each column draws from its own equal share of the pool.
pub fn by_columns(grid: &Grid, number: CardNumber) -> Slots {
    let mut slots = Slots::default();
    let span = u64::from(grid.ball_count()) / grid.width() as u64;
    let mut x = u64::from(number.get());
    for column in 0..grid.width() {
        let mut taken = 0_u32;
        for slot in (0..grid.rows()).map(|row| row * grid.width() + column) {
            while slots[slot] == 0 && grid.free_slot() != Some(slot) {
                x = x * 16_807 % 2_147_483_647;
                if taken >> (x % span) & 1 == 0 {
                    taken |= 1 << (x % span);
                    slots[slot] = (column as u64 * span + x % span + 1) as u8;
                }
            }
        }
    }
    slots
}

/// One of the six tickets of a 90-ball strip.
pub fn from_a_strip(grid: &Grid, number: CardNumber) -> Slots {
    let index = number.get() - 1;
    let mut slots = Slots::default();
    slots[..grid.slots()].copy_from_slice(&strip(index / 6)[index as usize % 6]);
    slots
}

/// Any item in any cell, each as likely as the others. A pool that is too small leaves cells empty.
pub fn from_a_shuffle(grid: &Grid, number: CardNumber) -> Slots {
    let mut items: Vec<u8> = (1..=grid.ball_count()).collect();
    SplitMix64(number.get().into()).shuffle(&mut items);
    let mut slots = Slots::default();
    for (slot, item) in (0..grid.slots()).filter(|&slot| grid.free_slot() != Some(slot)).zip(items) {
        slots[slot] = item;
    }
    slots
}
