//! Games to suggest. Each is three patterns by their ids, from the quickest to the slowest.

pub type Ladder = [&'static str; 3];

pub(super) const BALLS_75: &[Ladder] = &[
    ["line", "two-lines", "coverall"],
    ["corners", "letter-x", "star"],
    ["stamp", "double-stamp", "four-stamps"],
    ["row", "two-rows", "layer-cake"],
    ["edge", "crazy-l", "frame"],
    ["four-pack", "six-pack", "nine-pack"],
    ["small-diamond", "plus", "full-diamond"],
    ["diagonal", "crazy-kite", "butterfly"],
    ["top-row", "letter-t", "goblet"],
    ["line-or-corners", "three-lines", "coverall"],
];

pub(super) const BALLS_90: &[Ladder] = &[
    ["line", "two-lines", "house"],
    ["early-five", "line", "house"],
    ["corners", "two-lines", "house"],
    ["top-line", "two-lines", "house"],
    ["bottom-line", "two-lines", "house"],
];

pub(super) const BALLS_30: &[Ladder] = &[["line", "corners", "house"]];

pub(super) const WORDS: &[Ladder] = &[["line", "two-lines", "coverall"], ["column", "letter-x", "coverall"]];
