//! Short ways for tests to make values that they know to be valid.

use crate::games::Play;
use crate::import::{
    decode::{BadFile, Picked, check_file},
    encoding::UTF_8,
};
use crate::rules::{Ball, Card, CardNumber, Dice, Layout, Pattern, catalogue};
use crate::saves::save_file::{self, Label, Storable};
use rand::{SeedableRng, seq::SliceRandom};

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

pub fn number(number: u32) -> CardNumber {
    CardNumber::new(number).unwrap()
}

pub fn card(layout: &Layout, card_number: u32) -> Card {
    Card::new(layout, number(card_number))
}

pub fn balls(numbers: &[u8]) -> Vec<Ball> {
    numbers.iter().map(|&number| Ball::new(number).unwrap()).collect()
}

pub fn shuffled(layout: &Layout, dice: &mut Dice) -> Vec<Ball> {
    let mut balls: Vec<Ball> = layout.balls().collect();
    balls.shuffle(dice);
    balls
}

pub fn pattern(layout: &Layout, id: &str) -> Pattern {
    catalogue::find(layout, id).unwrap().pattern(layout)
}

/// The rows of a data file, without its comments.
pub fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> =
        text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect();
    assert!(!rows.is_empty());
    rows
}

thread_local!(static ENTROPY: std::cell::RefCell<Dice> = dice(0).into());

/// Different on every call, and the same in every run of a test.
pub fn entropy() -> [u8; 32] {
    ENTROPY.with_borrow_mut(rand::RngExt::random)
}

pub fn reseed_entropy(seed: u64) {
    ENTROPY.set(dice(seed));
}

/// Saved, and opened again.
pub fn reopened<G: Storable>(play: &Play<G>) -> Play<G> {
    let label = Label { kind: G::KIND, name: String::new(), saved: 1, revision: 1 };
    save_file::read(&save_file::write(&label, play), entropy).unwrap().1
}

/// Stands in for the browser's `FileReader` and `normalize`.
pub fn decoded(bytes: &[u8], label: &str) -> String {
    let (text, ..) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().decode(bytes);
    unicode_normalization::UnicodeNormalization::nfc(&*text).collect()
}

/// A file of text, as the page gets it.
pub fn picked(name: &str, bytes: &[u8]) -> Result<Picked, BadFile> {
    check_file(name, bytes)?;
    Picked::of_bytes(bytes, &decoded(bytes, UTF_8))
}

/// The rows of a CSV that we wrote, as a reader that is not ours finds them.
pub fn csv_rows(text: &str) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(String::from).collect()).collect()
}

/// Fails with every text that `read` gets wrong, so that one run shows them all.
pub fn check_readings(cases: &[(&str, &str)], read: impl Fn(&str) -> String) {
    let wrong = cases.iter().filter(|(text, expected)| read(text) != *expected);
    let wrong: Vec<String> =
        wrong.map(|(text, expected)| format!("{text:?} gives {}, not {expected}", read(text))).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
