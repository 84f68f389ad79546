//! The frozen formats, held to values that were made without this crate.

use bingo_hall::engine::{bag, card, reopen_save, word_card};

fn rows(text: &str) -> Vec<Vec<&str>> {
    let rows: Vec<Vec<&str>> =
        text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect()).collect();
    assert!(rows.len() >= 5);
    rows
}

fn numbers(text: &str) -> Vec<u8> {
    text.split(' ').map(|number| number.parse().unwrap()).collect()
}

#[test]
fn a_card_number_always_gives_the_same_card() {
    let files = [
        (75, include_str!("data/cards75.tsv")),
        (30, include_str!("data/cards30.tsv")),
        (90, include_str!("data/cards90.tsv")),
    ];
    for (balls, text) in files {
        for row in rows(text) {
            assert_eq!(card(balls, row[0].parse().unwrap()), Some(numbers(row[1])), "{balls} balls, card {}", row[0]);
        }
    }
}

#[test]
fn a_secret_always_gives_the_same_seal_and_order() {
    for row in rows(include_str!("data/bag-order.tsv")) {
        assert_eq!(bag(row[0], row[1].parse().unwrap()), Some((row[2].to_owned(), numbers(row[3]))));
    }
}

/// An earlier version is written as today's, with its label, secrets and undo steps. Today's is written as it was.
#[test]
fn every_released_save_opens_whole() {
    let saves: Vec<_> = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves")).unwrap().collect();
    assert!(saves.len() >= 21);
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    for save in saves {
        let path = save.unwrap().path();
        let text = std::fs::read_to_string(&path).unwrap();
        let again = reopen_save(&text).unwrap_or_else(|bad| panic!("{}: {bad}", path.display()));
        let (mut old, new) = (json(&text), json(&again));
        // Only an export has them, and `saves/pinned_tests.rs` imports those.
        old.as_object_mut().unwrap().remove("pictures");
        assert_eq!(reopen_save(&again).as_ref(), Ok(&again), "{}", path.display());
        assert!(old["version"] != new["version"] || old == new, "{}", path.display());
        for field in ["revision", "kind", "saved", "name", "secrets", "undone"] {
            assert_eq!(old[field], new[field], "{field} of {}", path.display());
        }
        // Version 3 only adds to version 2.
        assert!(old["version"] == 1 || old["steps"] == new["steps"], "{}", path.display());
        assert_eq!(old["steps"].as_array().unwrap().len(), new["steps"].as_array().unwrap().len());
    }
}

#[test]
fn a_crowd_counts_the_cards_that_have_a_line() {
    // The top rows of cards 42 and 1 both end on 63.
    assert_eq!(bingo_hall::engine::Crowd::new(42).play(&[10, 22, 34, 48, 8, 25, 43, 50, 63])[7..], [0, 2]);
}

#[test]
fn a_list_and_a_card_number_always_give_the_same_word_card() {
    for row in rows(include_str!("data/word-cards.tsv")) {
        let card = word_card(row[0].parse().unwrap(), row[1] == "1", row[2].parse().unwrap(), row[3].parse().unwrap());
        assert_eq!(card, Some(numbers(row[4])), "{row:?}");
    }
}
