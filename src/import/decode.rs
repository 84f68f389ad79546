//! From a file's bytes to its text, however it was saved.

pub use super::encoding::Encoding;
use std::rc::Rc;

pub const MAX_BYTES: usize = 2 * 1024 * 1024;

/// Decodes bytes in the encoding with that WHATWG label, and puts the text in NFC.
pub type Decoder = fn(bytes: &[u8], label: &str) -> String;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadFile {
    TooLarge,
    /// A workbook of a kind that is not read, or in a place where none is.
    Workbook,
    /// A workbook that is damaged, or some other archive.
    BadWorkbook,
    /// It unpacks to more than so many bytes.
    WorkbookTooLarge(usize),
    /// The code that reads workbooks did not arrive.
    NoWorkbookReader,
    NotText,
    SavedGame,
    Empty,
    /// Commands among names, the first on this line.
    Mixed(usize),
    /// A list that needs a look, where nobody can be asked.
    Unclear,
    UnclosedQuote(usize),
}

#[derive(Debug, PartialEq)]
pub struct Decoded {
    /// The text, with every line ending turned into `\n`.
    pub text: String,
    /// If it was not Unicode.
    pub legacy: Option<Legacy>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Legacy {
    bytes: Rc<[u8]>,
    pub encoding: Encoding,
    pub is_in_doubt: bool,
}

impl Decoded {
    pub fn of_text(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'], "\n");
        Self { text: text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']).into(), legacy: None }
    }

    fn of_legacy(legacy: Legacy, decoder: Decoder) -> Self {
        let text = Self::of_text(&decoder(&legacy.bytes, legacy.encoding.label())).text;
        Self { text, legacy: Some(legacy) }
    }

    /// The same bytes in another encoding. Unicode stays as it is.
    pub fn read_as(&self, encoding: Encoding, decoder: Decoder) -> Self {
        match self.legacy.clone() {
            Some(legacy) => Self::of_legacy(Legacy { encoding, ..legacy }, decoder),
            None => Self::of_text(&self.text),
        }
    }

    /// In another encoding than the usual one, if that garbles its words.
    pub fn with_best_encoding(self, decoder: Decoder) -> Self {
        let better = |legacy: Legacy| {
            let encoding = Encoding::instead_of_usual(&legacy.bytes, decoder)?;
            Some(Self::of_legacy(Legacy { encoding, is_in_doubt: true, ..legacy }, decoder))
        };
        self.legacy.clone().and_then(better).unwrap_or(self)
    }
}

pub fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn decode(bytes: &[u8], decoder: Decoder) -> Result<Decoded, BadFile> {
    if bytes.len() > MAX_BYTES {
        return Err(BadFile::TooLarge);
    }
    if is_archive(bytes) || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        return Err(BadFile::Workbook);
    }
    let decoded = match unicode_label(bytes) {
        Some(label) => Decoded::of_text(&decoder(bytes, label)),
        None => {
            Decoded::of_legacy(Legacy { bytes: bytes.into(), encoding: Encoding::USUAL, is_in_doubt: false }, decoder)
        }
    };
    let start = decoded.text.trim_start();
    if start.starts_with('{') && start.contains("\"bingo-hall\"") {
        return Err(BadFile::SavedGame);
    }
    let is_document = ["%PDF", "{", "[{", "<?xml", "<!DOCTYPE", "<!doctype", "<html", "<svg", "<table"]
        .iter()
        .any(|magic| start.starts_with(magic));
    if is_document || decoded.text.contains(|c: char| c.is_ascii_control() && c != '\n' && c != '\t') {
        return Err(BadFile::NotText);
    }
    Ok(decoded)
}

fn unicode_label(bytes: &[u8]) -> Option<&'static str> {
    // Without a BOM, UTF-16 shows itself by the zero half of each Latin letter.
    let zeros = |half: usize| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count();
    Some(match bytes {
        [0xff, 0xfe, ..] => "utf-16le",
        [0xfe, 0xff, ..] => "utf-16be",
        _ if zeros(1) > bytes.len() / 16 && zeros(1) > 2 * zeros(0) => "utf-16le",
        _ if zeros(0) > bytes.len() / 16 && zeros(0) > 2 * zeros(1) => "utf-16be",
        _ if str::from_utf8(bytes).is_ok() => "utf-8",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::decoder;

    #[test]
    fn every_encoding_and_line_ending_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2]| "Çağrı\r\nAda".encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let files = [
            "\u{feff}Çağrı\rAda".into(),
            b"\xc7a\xf0r\xfd\nAda\x1a".to_vec(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for (index, bytes) in files.iter().enumerate() {
            let decoded = decode(bytes, decoder).unwrap();
            assert_eq!((decoded.text.as_str(), decoded.legacy.is_some()), ("Çağrı\nAda", index == 1));
        }
    }

    #[test]
    fn what_is_not_text_is_named() {
        let refusal = |bytes: &[u8]| decode(bytes, decoder).err();
        assert_eq!(refusal(b"PK\x03\x04rest"), Some(BadFile::Workbook));
        assert_eq!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Some(BadFile::NotText));
        assert_eq!(refusal(b"{\\rtf1 Ada}"), Some(BadFile::NotText));
        assert_eq!(refusal(br#"{"format":"bingo-hall"}"#), Some(BadFile::SavedGame));
        assert_eq!(refusal(&vec![b'a'; MAX_BYTES + 1]), Some(BadFile::TooLarge));
    }
}
