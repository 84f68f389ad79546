//! Lists to start from, in the page's language.

use super::t;
use crate::import::word_list;

pub const TABLE_SIZES: [u32; 7] = [5, 6, 7, 8, 9, 10, 12];
pub const SUM_SIZES: [u32; 5] = [10, 20, 30, 50, 100];
/// Most clues for one sum, so that the list stays one that can be read through.
const MAX_WAYS: u32 = 3;

#[derive(Clone, PartialEq)]
pub struct Ready {
    pub name: String,
    /// One item on each line.
    pub text: String,
}

/// Up to `size` times `size`.
pub fn times_tables(size: u32) -> Ready {
    let pairs = (1..=size).flat_map(|one| (1..=size).map(move |other| (one, other)));
    let lines: Vec<String> = pairs.map(|(one, other)| format!("{one} × {other} = {}", one * other)).collect();
    Ready { name: t!("ready-tables", size), text: lines.join("\n") }
}

/// Every total up to `size`, each split in a few ways.
pub fn sums(size: u32) -> Ready {
    let ways = |total: u32| {
        let mut parts: Vec<u32> = (1..=MAX_WAYS).map(|way| (total * way / (MAX_WAYS + 1)).max(1)).collect();
        parts.dedup();
        parts.into_iter().map(move |part| format!("{part} + {} = {total}", total - part))
    };
    Ready { name: t!("ready-sums", size), text: (1..=size).flat_map(ways).collect::<Vec<_>>().join("\n") }
}

pub fn written() -> Vec<Ready> {
    let lists = [
        (t!("ready-first-words"), t!("list-first-words")),
        (t!("ready-animals"), t!("list-animals")),
        (t!("ready-food"), t!("list-food")),
        (t!("ready-new-year"), t!("list-new-year")),
        (t!("ready-winter-feast"), t!("list-winter-feast")),
        (t!("ready-other-feast"), t!("list-other-feast")),
        (t!("ready-baby-shower"), t!("list-baby-shower")),
        (t!("ready-meeting"), t!("list-meeting")),
    ];
    let ready = |(name, items): (&str, &str)| Ready {
        name: name.into(),
        text: word_list::write(&word_list::read(items).items),
    };
    lists.into_iter().map(ready).collect()
}
