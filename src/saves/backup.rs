//! The file of Export all: JSON with one game, list, picture or day of racing on each line, so that it can be read a
//! piece at a time.

use super::{
    lists::KeptList,
    save_file::{self, AnyPlay},
};
use crate::games::race::DayResult;
use crate::json::{self, Reader};

pub const FILE_NAME: &str = "bingo-hall-all-games.json";
/// `browser/crash.js` writes such a file too, of the games alone, for when the wasm has stopped.
pub const FIRST_LINE: &str = "{\"format\":\"bingo-hall-backup\",\"games\":[";
/// Between the games and the lists, if there are any.
pub const LISTS_LINE: &str = "\n],\"lists\":[";
/// Before the results of Today's race, if there are any.
pub const DAILY_LINE: &str = "\n],\"daily\":[";
/// Before the pictures that those use, if there are any.
pub const PICTURES_LINE: &str = "\n],\"pictures\":[";
pub const LAST_LINE: &str = "\n]}\n";
const MAX_ID_BYTES: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its storage key, without its prefix.
    pub id: String,
    /// The save as it was stored, even if it cannot be read.
    pub text: String,
}

pub fn is_backup(head: &str) -> bool {
    head.trim_start_matches('\u{feff}').starts_with(FIRST_LINE)
}

/// The game or the list with that index, with the line break before it.
pub fn line(index: usize, id: &str, text: &str) -> String {
    let mut line = String::from(if index == 0 { "\n[" } else { ",\n[" });
    json::write_text(&mut line, id);
    line.push(',');
    if text.starts_with('{') && !text.contains(['\n', '\r']) && Reader::new(text).raw() == Some(text) {
        line.push_str(text);
    } else {
        json::write_text(&mut line, text);
    }
    line + "]"
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Games,
    Lists,
    Daily,
    Pictures,
}

/// Reads a backup from the pieces of its file.
#[derive(Default)]
pub struct Lines {
    unfinished: Vec<u8>,
    /// The line being read is longer than any save, and is being passed over.
    is_overlong: bool,
    section: Section,
    pub lists: Vec<Entry>,
    pub days: Vec<DayResult>,
    /// The reader takes these away as they come, since together they may be large.
    pub pictures: Vec<Entry>,
    pub bad_lines: usize,
    pub is_whole: bool,
}

impl Lines {
    /// The games that this piece completes. An empty piece is the end of the file.
    pub fn feed(&mut self, piece: &[u8]) -> Vec<Entry> {
        let mut entries = Vec::new();
        let piece = if piece.is_empty() { b"\n" } else { piece };
        for part in piece.split_inclusive(|&byte| byte == b'\n') {
            self.is_overlong |= self.unfinished.len() + part.len() > save_file::MAX_BYTES;
            if !self.is_overlong {
                self.unfinished.extend(part);
            }
            if part.ends_with(b"\n") {
                let line = std::mem::take(&mut self.unfinished);
                match String::from_utf8_lossy(&line).trim() {
                    _ if std::mem::take(&mut self.is_overlong) => self.bad_lines += 1,
                    "]}" => self.is_whole = true,
                    line if line.is_empty() || is_backup(line) => {}
                    line if line == LISTS_LINE.trim() => self.section = Section::Lists,
                    line if line == DAILY_LINE.trim() => self.section = Section::Daily,
                    line if line == PICTURES_LINE.trim() => self.section = Section::Pictures,
                    line if self.section == Section::Pictures => match entry(line) {
                        Some(picture) => self.pictures.push(picture),
                        None => self.bad_lines += 1,
                    },
                    line if self.section == Section::Daily => {
                        match entry(line).and_then(|entry| json::from_text(&entry.text)) {
                            Some(result) => self.days.push(result),
                            None => self.bad_lines += 1,
                        }
                    }
                    line if self.section == Section::Lists => {
                        match entry(line).filter(|entry| KeptList::is_entry(&entry.text)) {
                            Some(kept) => self.lists.push(kept),
                            None => self.bad_lines += 1,
                        }
                    }
                    line => match entry(line) {
                        Some(entry) => entries.push(entry),
                        None => self.bad_lines += 1,
                    },
                }
            }
        }
        entries
    }
}

pub(super) fn entry(line: &str) -> Option<Entry> {
    let mut reader = Reader::new(line);
    let (id, is_list) = reader.variant().filter(|(id, is_list)| *is_list && id.len() <= MAX_ID_BYTES)?;
    let raw = reader.raw_part()?;
    reader.end_variant(is_list)?;
    Some(Entry { id: id.into(), text: if raw.starts_with('{') { raw.into() } else { json::from_text(raw)? } })
}

/// What to do with a game of a backup that this browser has under the same id.
#[derive(Debug, PartialEq, Eq)]
pub enum Restore {
    /// The one here is the same, has been played further, or is the later by both its date and its revision.
    Skip,
    /// The backup's has every move of the one here.
    Replace,
    /// Each has something that the other lacks.
    KeepBoth,
}

pub fn restore(here: &str, backed_up: &str) -> Restore {
    if here == backed_up {
        return Restore::Skip;
    }
    let read = |text| AnyPlay::read(text, || [0; 32]);
    let (Ok((label, play)), Ok((other_label, other))) = (read(here), read(backed_up)) else { return Restore::KeepBoth };
    let is_ahead = other_label.revision > label.revision;
    if is_ahead && other.continues(&play) {
        Restore::Replace
    } else if play.continues(&other) || (!is_ahead && other_label.saved <= label.saved) {
        Restore::Skip
    } else {
        Restore::KeepBoth
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Kind, Play,
        hall::{Bingo, Command},
    };
    use crate::saves::save_file::Label;
    use crate::testing::balls;

    /// A Hall with these calls, each a step of its own, last saved at that time.
    fn night(calls: &[u8], saved: u64) -> String {
        let mut play = Play::new(Bingo::default(), || [1; 32]);
        calls.iter().for_each(|&call| drop(play.run(Command::Mark(balls(&[call])))));
        save_file::write(&Label { kind: Kind::Hall, name: "Çağrı".into(), saved, revision: calls.len() as u64 }, &play)
    }

    fn file(texts: &[String]) -> String {
        let lines = texts.iter().enumerate().map(|(index, text)| line(index, &format!("hall-{index}"), text));
        format!("{FIRST_LINE}{}{LAST_LINE}", lines.collect::<String>())
    }

    #[test]
    fn any_stored_text_comes_back_as_it_was_in_pieces_of_any_size() {
        let texts = [&night(&[1, 2], 5), "{\n \"pretty\": 1\n}", "{\"cut", "", "\"a string\"", "{} "].map(String::from);
        let file = file(&texts);
        assert_eq!(serde_json::from_str::<serde_json::Value>(&file).unwrap()["games"].as_array().unwrap().len(), 6);
        for size in [1, 7, file.len()] {
            let mut lines = Lines::default();
            let pieces = file.trim_end().as_bytes().chunks(size).chain([&[][..]]);
            let read: Vec<String> = pieces.flat_map(|piece| lines.feed(piece)).map(|entry| entry.text).collect();
            assert_eq!((&read[..], lines.bad_lines, lines.is_whole), (&texts[..], 0, true));
        }
    }

    #[test]
    fn a_file_that_is_cut_off_gives_its_whole_games_and_says_so() {
        let file = file(&[night(&[1], 5), night(&[2], 5)]);
        let mut lines = Lines::default();
        let read = lines.feed(&file.as_bytes()[..file.len() - 30]).len() + lines.feed(&[]).len();
        assert_eq!((read, lines.bad_lines, lines.is_whole), (1, 1, false));
    }

    #[test]
    fn a_long_night_is_known_again_after_its_first_steps_were_folded_in() {
        let mut play = Play::new(Bingo::default(), || [1; 32]);
        let mut save_after = |people: std::ops::Range<u64>| {
            let label = Label { kind: Kind::Hall, name: String::new(), saved: people.end, revision: people.end };
            people.for_each(|person| drop(play.run(Command::AddPerson(format!("P{person}")))));
            save_file::write(&label, &play)
        };
        let (earlier, later) = (save_after(0..520), save_after(520..600));
        assert_eq!((restore(&earlier, &later), restore(&later, &earlier)), (Restore::Replace, Restore::Skip));
    }

    #[test]
    fn a_game_that_is_here_is_not_doubled_and_no_move_is_lost() {
        let here = night(&[1, 2], 50);
        let cases = [
            (here.clone(), Restore::Skip),
            (night(&[1], 40), Restore::Skip),
            (night(&[9], 40), Restore::Skip),
            (night(&[1, 2, 3], 60), Restore::Replace),
            (night(&[1, 9, 3], 60), Restore::KeepBoth),
            (night(&[9], 60), Restore::KeepBoth),
            ("damaged".into(), Restore::KeepBoth),
        ];
        for (index, (backed_up, expected)) in cases.into_iter().enumerate() {
            assert_eq!(restore(&here, &backed_up), expected, "case {index}");
        }
    }
}
