//! What a picked file turns out to be, and the kinds of file that are refused.

use super::source::Source;
use std::rc::Rc;

pub const MAX_BYTES: usize = 2 * 1024 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    /// The most that such a list can have.
    TooManyRows(usize),
    TooManyColumns(usize),
    TooManyGuests,
    /// A workbook that is damaged, or some other archive.
    BadWorkbook,
    /// It unpacks to more than so many bytes.
    WorkbookTooLarge(usize),
    /// The code that reads workbooks did not arrive.
    NoWorkbookReader,
    Json,
    Playlist,
    /// A word processor's.
    Document,
    Pdf,
    NotText,
    /// Its encoding has to be asked for, and nobody can be asked.
    NotUnicode,
    SavedGame,
    Empty,
    /// Commands among names, the first on this line.
    Mixed(usize),
    /// A list that needs a look, where nobody can be asked.
    Unclear,
    UnclosedQuote(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picked {
    /// A text, or each sheet of a workbook. There is at least one.
    Sources(Vec<Source>),
    /// The user has to say what its encoding is.
    NotUnicode(Rc<[u8]>),
}

impl Picked {
    /// `text` is what the bytes give as UTF-8, or in the encoding of their BOM.
    pub fn of_bytes(bytes: &[u8], text: &str) -> Result<Self, BadFile> {
        let source = Source::of_text(text);
        let is_garbled = source.text.contains('\0') || (text.contains('\u{fffd}') && str::from_utf8(bytes).is_err());
        check_file_text(&source.text.replace('\0', ""))?;
        Ok(if is_garbled { Self::NotUnicode(bytes.into()) } else { Self::Sources(vec![source]) })
    }

    /// A file in the encoding that the user has chosen.
    pub fn of_text(text: &str) -> Result<Self, BadFile> {
        let source = Source::of_text(text);
        check_file_text(&source.text)?;
        Ok(Self::Sources(vec![source]))
    }
}

/// Refuses a file by its name or its first bytes, of which it needs one more than the limit.
pub fn check_file(name: &str, bytes: &[u8]) -> Result<(), BadFile> {
    let has_part = |part: &[u8]| is_workbook(bytes) && bytes.windows(part.len()).any(|window| window == part);
    let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).unwrap_or_default();
    Err(match extension.as_str() {
        _ if is_save(&String::from_utf8_lossy(&bytes[..bytes.len().min(100)])) => BadFile::SavedGame,
        _ if bytes.starts_with(b"%PDF") => BadFile::Pdf,
        "pdf" => BadFile::Pdf,
        "json" => BadFile::Json,
        "m3u" | "m3u8" => BadFile::Playlist,
        "doc" | "docx" | "odt" | "rtf" | "pages" => BadFile::Document,
        _ if has_part(b"word/document.xml") => BadFile::Document,
        _ if bytes.len() > MAX_BYTES => BadFile::TooLarge,
        _ => return Ok(()),
    })
}

/// `.xlsx` and `.ods` are zip archives, and `.xls` is a compound file.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

/// Refuses a text that is some program's format, whether it was loaded or pasted.
pub fn check_text(text: &str) -> Result<(), BadFile> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(12).collect();
    let starts_with = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    Err(match () {
        () if text.len() > MAX_BYTES => BadFile::TooLarge,
        () if is_save(text) => BadFile::SavedGame,
        () if starts_with(&["{\"", "[{", "[\"", "[[\""]) => BadFile::Json,
        () if starts_with(&["#EXTM3U", "#EXTINF"]) => BadFile::Playlist,
        () if starts_with(&["{\\rtf"]) => BadFile::Document,
        () => return Ok(()),
    })
}

fn check_file_text(text: &str) -> Result<(), BadFile> {
    check_text(text)?;
    let start = text.trim_start();
    let is_markup =
        ["<?xml", "<!DOCTYPE", "<!doctype", "<html", "<svg", "<table"].iter().any(|tag| start.starts_with(tag));
    let is_binary = text.contains(|c: char| c.is_ascii_control() && c != '\n' && c != '\t');
    if is_markup || is_binary { Err(BadFile::NotText) } else { Ok(()) }
}

fn is_save(text: &str) -> bool {
    text.trim_start_matches('\u{feff}').trim_start().starts_with('{') && text.contains("\"bingo-hall")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::picked;

    #[test]
    fn unicode_gives_its_text_with_any_line_ending_and_other_encodings_are_asked_about() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let unicode = [
            "\u{feff}Çağrı\rAda".into(),
            "Çağrı\nAda\x1a".into(),
            utf16("\u{feff}Çağrı\r\nAda", u16::to_le_bytes),
            utf16("\u{feff}Çağrı\r\nAda", u16::to_be_bytes),
        ];
        for bytes in unicode {
            assert_eq!(picked("a.txt", &bytes), Ok(Picked::Sources(vec![Source::of_text("Çağrı\nAda")])));
        }
        for bytes in [b"\xc7a\xf0r\xfd\nAda".to_vec(), utf16("Ada\r\nBo", u16::to_le_bytes)] {
            assert_eq!(picked("a.txt", &bytes), Ok(Picked::NotUnicode(bytes.into())));
        }
        assert_eq!(picked("a.txt", "Zo\u{fffd}".as_bytes()), Picked::of_text("Zo\u{fffd}"));
    }

    #[test]
    fn what_is_no_list_is_named_whatever_it_is_called() {
        let cases: [(&str, &[u8], BadFile); 11] = [
            ("a.PDF", &[b'a'; MAX_BYTES + 1], BadFile::Pdf),
            ("a.txt", b"%PDF-1.7", BadFile::Pdf),
            ("a.json", b"[1, 2]", BadFile::Json),
            ("a.txt", b"[\n  {\"name\": \"cat\"}\n]", BadFile::Json),
            ("a.m3u", b"Music/01.mp3", BadFile::Playlist),
            ("a.txt", b"#EXTM3U\nMusic/01.mp3", BadFile::Playlist),
            ("a.xlsx", b"PK\x03\x04..word/document.xml", BadFile::Document),
            ("a.txt", b"{\\rtf1 Ada}", BadFile::Document),
            ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", BadFile::NotText),
            ("a.json", br#"{"format":"bingo-hall"}"#, BadFile::SavedGame),
            ("a.txt", &[b'a'; MAX_BYTES + 1], BadFile::TooLarge),
        ];
        for (name, bytes, refusal) in cases {
            assert_eq!(picked(name, bytes), Err(refusal), "{name}");
        }
        assert_eq!(["[ ] cat", "{1, 2}", "[20/12/2026, 19:01] Ada: me"].map(check_text), [Ok(()), Ok(()), Ok(())]);
    }
}
