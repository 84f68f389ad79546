//! Junk and mutated valid input for every parser: no panic, and what is read can be written and read again.

use bingo_hall::engine::{read_as_anything, reopen_save};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};
use std::fs;

const TYPED: [&str; 8] = [
    "B2 o-63, I 21 and 446",
    "#/print?balls=90&from=1&count=7&per-page=4&qr=1",
    "#/card/75/42,43-45",
    "#/check?balls=75&secret=00ff&calls=7,52",
    "http://[::1]:8080/bingo/",
    r#"{"style":"plain","pace":6,"letter_keys":true,"language":"tr"}"#,
    "balls 30\ndeal books 2 of 2\nkeep books 1\ndraw\nnext game\nrename user \"a\" to b\nload file",
    "add cards 1-9\ndeclare all\nadd game line: x\nadd prize corners\nmark 8 25 43 50 63\nreplace 8 with 9\naccept 1\nresults",
];
const PIECES: [&str; 22] = [
    "0",
    "1",
    "2",
    "7",
    "75",
    "91",
    "255",
    "65535",
    "2147483646",
    "4294967295",
    "18446744073709551615",
    "-",
    "\"",
    ",",
    ";",
    "\n",
    "[",
    "null",
    "İ",
    "\u{200b}",
    "😀",
    " to ",
];

fn files_in(folder: &str) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = fs::read_dir(format!("{}/tests/data/{folder}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    paths.into_iter().map(|path| fs::read(path).unwrap()).collect()
}

fn mutate(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let start = dice.random_range(0..=bytes.len());
    let end = (start + dice.random_range(0..12)).min(bytes.len());
    let piece = PIECES.choose(dice).unwrap().bytes();
    match dice.random_range(0..6) {
        0 => _ = bytes.drain(start..end),
        1 => _ = bytes.splice(start..start, bytes[start..end].to_vec()),
        2 => _ = bytes.splice(start..end, piece),
        3 => bytes.insert(start, dice.random()),
        // Swapping one number for another keeps a save's JSON valid, and so reaches the rules behind it.
        _ => {
            let Some(first) = (start..bytes.len()).find(|&at| bytes[at].is_ascii_digit()) else { return };
            let digits = bytes[first..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(first..first + digits, PIECES[..11].choose(dice).unwrap().bytes());
        }
    }
}

#[test]
fn mutated_input_never_panics() {
    let mut dice = Dice::seed_from_u64(1);
    let mut still_saves = 0;
    for valid in [
        TYPED.map(Vec::from).into(),
        files_in("messages"),
        files_in("inputs"),
        files_in("guest-lists"),
        files_in("saves"),
    ]
    .concat()
    {
        // A save has many more places to go wrong in.
        for _ in 0..if valid.len() > 200 { 400 } else { 120 } {
            let mut bytes = valid.clone();
            (0..dice.random_range(1..4)).for_each(|_| mutate(&mut bytes, &mut dice));
            read_as_anything(&bytes);
            still_saves += usize::from(reopen_save(&String::from_utf8_lossy(&bytes)).is_ok());
        }
    }
    assert!(still_saves > 50, "the mutations must get past the JSON parser, and {still_saves} did");
}

#[test]
fn junk_is_never_taken_for_a_save() {
    let mut dice = Dice::seed_from_u64(2);
    for _ in 0..3000 {
        let mut bytes = Vec::new();
        (0..dice.random_range(0..40)).for_each(|_| mutate(&mut bytes, &mut dice));
        read_as_anything(&bytes);
        assert!(reopen_save(&String::from_utf8_lossy(&bytes)).is_err());
    }
}
