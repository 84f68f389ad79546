//! What holds for both readings of a table.

use super::{
    decode::Picked,
    reading::{Change, Draft, Entry, Outline},
    roster::Roster,
    word_list,
};
use crate::rules::Dice;
use crate::testing::{decoded, dice, picked};
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

const WORDS: &str =
    "badger|meadow|kettle|sea lion|pebble|thimble|walnut|harbour|saddle|orchard|çiçek|puddle|ice cream|fern";
const PHRASES: &str = "Has a dog, cat or fish|Doorbell rings|Can sing, badly|Any other business?|Reads maps|New acronym|A cat walks by|Frozen face|Keeps bees|Late arrival|Owns a kayak|Budget is mentioned";
const NUMBERS: &str = "0,5|56|3/4|1:30|-7|£1.50|50%|144|2,25|9|1000|0.1";
const NAMES: &str =
    "Nora Vale|Omar Reed|Pia Lund|Çağrı Öz|Mary Page|Tom O'Neil|Ines van Dam|李雷|Sum Li|Ada|Bo Wu|Eve Ek";

fn pick<'a>(dice: &mut Dice, among: &[&'a str]) -> &'a str {
    among.choose(dice).unwrap()
}

fn some_of(dice: &mut Dice, all: &str) -> Vec<String> {
    let mut some: Vec<String> = all.split('|').map(String::from).collect();
    some.shuffle(dice);
    some.truncate(dice.random_range(9..=some.len()));
    some
}

/// Each square as `clue => answer`, or each guest as `name => cards`.
fn result(draft: &Draft, is_guests: bool) -> Vec<String> {
    if is_guests {
        let entries = Roster::read(draft.clone()).unwrap().listing().entries.into_iter().flat_map(|(_, guest)| guest);
        let cards =
            |guest: &super::roster::Guest| guest.cards.iter().map(|cards| format!(" => {cards}")).collect::<String>();
        return entries.map(|guest| format!("{}{}", guest.name, cards(&guest))).collect();
    }
    let items = word_list::read(draft, true).items;
    items.into_iter().map(|word| [word.clues, vec![word.answer]].concat().join(" => ")).collect()
}

/// The rows as a file, with any of numbering, bullets, a title, a heading, comment lines and empty rows.
fn dressed(dice: &mut Dice, rows: &[Vec<String>], heading: &[&str], titles: &[&str]) -> Vec<u8> {
    let is_table = rows[0].len() > 1;
    let is_saved = is_table || dice.random_bool(0.3);
    let delimiter = pick(dice, &["\t", ",", ";"]);
    let quoted = |cell: &str| if is_saved && cell.contains(delimiter) { format!("\"{cell}\"") } else { cell.into() };
    let spare = if is_saved && dice.random_bool(0.2) { delimiter.repeat(2) } else { String::new() };
    let line = |cells: &[String]| cells.iter().map(|cell| quoted(cell)).collect::<Vec<_>>().join(delimiter) + &spare;
    let marker = pick(dice, &["", "", "N. ", "N) ", "N.\t", "(N) ", "- ", "* ", "• ", "•\t", "\u{f0b7}\t"]);
    let marker = if is_saved { marker.replace('\t', " ") } else { marker.into() };
    let mut lines: Vec<String> = Vec::new();
    lines.extend(dice.random_bool(0.4).then(|| line(&[pick(dice, titles).into()])));
    lines.extend(dice.random_bool(0.5).then(|| line(&Vec::from_iter(heading.iter().map(|cell| cell.to_string())))));
    for (number, row) in (1..).zip(rows) {
        let first = marker.replace('N', &format!("{number}")) + &row[0];
        lines.push(line(&[&[first], &row[1..]].concat()));
    }
    for _ in 0..dice.random_range(0..4) {
        let extra = pick(dice, &["", "", " ", "# checked on Monday", "# add more, if there is time"]);
        lines.insert(dice.random_range(0..=lines.len()), line(&[extra.into()]));
    }
    let text = lines.join(pick(dice, &["\n", "\r\n", "\r"]));
    match dice.random_range(0..3) {
        0 => text.into_bytes(),
        1 => format!("\u{feff}{text}\r\n").into_bytes(),
        _ => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    }
}

fn draft_of(name: &str, bytes: &[u8]) -> Draft {
    match picked(name, bytes).unwrap() {
        Picked::Sources(sources) => Draft::new(sources),
        Picked::NotUnicode(bytes) => Draft::of_text(&decoded(&bytes, "windows-1252")),
    }
}

#[test]
fn a_list_in_any_dress_gives_what_the_clean_one_does() {
    let mut wrong = Vec::new();
    for seed in 0..4000 {
        let dice = &mut dice(seed);
        let is_guests = seed % 2 == 0;
        let pool = if is_guests { NAMES } else { pick(dice, &[WORDS, PHRASES, NUMBERS]) };
        let firsts = some_of(dice, pool);
        let seconds: Vec<String> =
            if is_guests { (101..120).map(|card| card.to_string()).collect() } else { some_of(dice, WORDS) };
        let width = dice.random_range(1..=2);
        let rows: Vec<Vec<String>> =
            firsts.into_iter().zip(seconds).map(|(first, second)| [first, second][..width].into()).collect();
        let (heading, titles): (&[&str], &[&str]) = match (is_guests, width) {
            (true, _) => (&["Name", "Card"][..width], &["Friday bingo", "Guest list 2026", "Coming:"]),
            (false, 1) => (&["Word"], &["Week 3 spellings", "Spring bingo", "To learn:"]),
            (false, _) => (&["Question", "Answer"], &["Week 3", "Spring bingo", "To learn:"]),
        };
        let draft = draft_of("list.txt", &dressed(dice, &rows, heading, titles));
        let seen = result(&draft, is_guests);
        if seen != Vec::from_iter(rows.iter().map(|row| row.join(" => "))) {
            wrong.push(format!("seed {seed}: {:?} gives {seen:?}", draft.source().text));
        }
    }
    assert!(wrong.is_empty(), "{} are wrong:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n"));
}

/// Lines of any kind. Each has a word of its own, by which it can be found again.
fn any_lines(dice: &mut Dice) -> Vec<(String, String)> {
    const STARTS: [&str; 14] =
        ["", "", "", "", "", "1. ", "2) ", "- ", "• ", "# ", "#", "\t", "\"a", "[20/12/2026, 19:01] "];
    const CELLS: [&str; 20] = [
        "Name",
        "Guest",
        "Card",
        "Total",
        "Word",
        "Answer",
        "Question",
        "Partner",
        "No",
        "paid",
        "101",
        "2",
        "0,5",
        "",
        "Nora Vale",
        "a@example.org",
        "Week 3",
        "Points Possible",
        "Sum",
        "cat",
    ];
    let separators = [0; 2].map(|_| pick(dice, &["\t", "\t", ",", ", ", ";", " | ", " = ", " - ", ": ", " "]));
    let start = pick(dice, &STARTS);
    let width = dice.random_range(0..4);
    let line = |letter: char| {
        let own = format!("{}qu{letter}x", pick(dice, &["Z", "z"]));
        let count = if dice.random_bool(0.8) { width } else { dice.random_range(0..4) };
        let mut cells: Vec<&str> = (0..count).map(|_| pick(dice, &CELLS)).collect();
        let is_bare = dice.random_bool(0.15);
        if !is_bare {
            cells.insert(if dice.random_bool(0.7) { 0 } else { dice.random_range(0..=count) }, &own);
        }
        let start = if dice.random_bool(0.8) { start } else { pick(dice, &STARTS) };
        let text = start.to_owned() + &cells.join(separators[usize::from(dice.random_bool(0.1))]);
        (text, if is_bare { String::new() } else { own.to_lowercase() })
    };
    ('a'..='n').map(line).collect()
}

/// Whether an entry is of that line, and is in the result or else shown as left out with a reason.
fn accounts_for<T>(entries: &[Entry<T>], line: usize, own: &str, is_in_result: impl Fn(&Entry<T>) -> bool) -> bool {
    let is_of_it = |entry: &&Entry<T>| entry.id.line == line || entry.text.to_lowercase().contains(own);
    let mut found = entries.iter().filter(is_of_it).peekable();
    found.peek().is_some()
        && found.all(|entry| if entry.is_left_out() { !entry.text.is_empty() } else { is_in_result(entry) })
}

fn any_change(dice: &mut Dice, outline: &Outline) -> Change {
    match dice.random_range(0..outline.columns.len() + 1).checked_sub(1) {
        Some(column) => outline.with_role(column, *outline.roles.choose(dice).unwrap()),
        None => Change::Split(*outline.splits.choose(dice).unwrap()),
    }
}

#[test]
fn no_row_vanishes_however_it_is_read() {
    let mut guest_lists = 0;
    for seed in 0..3000 {
        let dice = &mut dice(seed);
        let mut lines = any_lines(dice);
        lines.truncate(dice.random_range(1..=lines.len()));
        let text = lines.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("\n");
        let owned = || (1..).zip(&lines).filter(|(_, (_, own))| !own.is_empty()).map(|(line, (_, own))| (line, own));
        let (mut draft, mut roster) = (Draft::of_text(&text), Roster::of_text(&text).ok());
        guest_lists += usize::from(roster.is_some());
        for _ in 0..3 {
            let reading = word_list::read(&draft, true);
            let is_square = |entry: &Entry<word_list::Square>| {
                let word = reading.items.iter().find(|word| word.answer == entry.item.answer);
                word.is_some_and(|word| {
                    !word.answer.is_empty() && entry.item.clues.iter().all(|clue| word.clues.contains(clue))
                })
            };
            for (line, own) in owned() {
                assert!(accounts_for(&reading.entries, line, own, is_square), "seed {seed}, line {line} of {draft:?}");
            }
            assert!(reading.entries.iter().all(|entry| !entry.is_left_out() || entry.remark.is_some()), "seed {seed}");
            draft = draft.changed(any_change(dice, &reading.outline));

            let Some(read) = roster.take() else { continue };
            let (entries, names) = (read.entries(), read.listing().names());
            let is_guest = |entry: &super::roster::GuestEntry| {
                entry.item.as_ref().is_ok_and(|guest| names.contains(&guest.name) || guest.twin.is_some())
            };
            for (line, own) in owned() {
                assert!(accounts_for(entries, line, own, is_guest), "seed {seed}, line {line} of {read:?}");
            }
            let is_lost_unseen = |entry: &super::roster::GuestEntry| {
                !entry.is_in && !entry.remark.is_some_and(|remark| remark.is_furniture())
            };
            assert!(!(read.is_plain() && entries.iter().any(is_lost_unseen)), "seed {seed}");
            roster = read.changed(any_change(dice, &read.outline())).ok();
        }
    }
    assert!(guest_lists > 2000);
}

/// The workbooks among them are read in `tests/browser/list-samples.spec.js`.
#[test]
fn each_sample_is_read_as_expected_or_is_refused_by_name() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lists");
    let expected: serde_json::Value =
        serde_json::from_slice(&std::fs::read(format!("{folder}/expected.json")).unwrap()).unwrap();
    let mut wrong = Vec::new();
    for (path, sample) in expected.as_object().unwrap().iter().filter(|(path, _)| !path.ends_with(".ods")) {
        let bytes = std::fs::read(format!("{folder}/{path}")).unwrap();
        if sample["or"] == "refuses" {
            assert!(picked("list.txt", &bytes).is_err(), "{path}");
            continue;
        }
        let seen = result(&draft_of(path, &bytes), path.starts_with("guest"));
        wrong.extend((sample["expect"] != serde_json::json!(seen)).then(|| format!("{path} gives {seen:?}")));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
