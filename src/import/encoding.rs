//! The encodings from before Unicode, which a file does not name.

use super::decode::Decoder;

/// An encoding is judged by so many bytes.
const SAMPLE: usize = 32 * 1024;
/// WHATWG labels, the likeliest first.
const LABELS: [&str; 13] = [
    "windows-1254",
    "macintosh",
    "windows-1252",
    "windows-1250",
    "windows-1257",
    "windows-1251",
    "windows-1253",
    "windows-1256",
    "windows-1255",
    "shift_jis",
    "gbk",
    "big5",
    "euc-kr",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static str);

impl Encoding {
    pub const USUAL: Self = Self(LABELS[0]);

    pub fn all() -> [Self; LABELS.len()] {
        LABELS.map(Self)
    }

    pub fn label(self) -> &'static str {
        self.0
    }

    /// `None` if the usual one gives text that looks right. Otherwise, the first that does, or else the usual one.
    pub fn instead_of_usual(bytes: &[u8], decoder: Decoder) -> Option<Self> {
        let whole_lines = bytes.iter().skip(SAMPLE).position(|byte| b"\r\n".contains(byte));
        let sample = &bytes[..whole_lines.map_or(bytes.len(), |end| SAMPLE + end)];
        let looks_right = |encoding: &Self| !decoder(sample, encoding.0).split_whitespace().any(is_garbled);
        (!looks_right(&Self::USUAL)).then(|| Self::all().into_iter().find(looks_right).unwrap_or(Self::USUAL))
    }
}

/// A wrong encoding leaves control characters, signs or capitals inside a word, or mixes its alphabets.
fn is_garbled(word: &str) -> bool {
    let chars: Vec<char> = word.chars().collect();
    let is_accented = |c: &char| ('À'..'ɐ').contains(c);
    let is_odd = |three: &[char]| {
        let [before, c, after] = [three[0], three[1], three[2]];
        let allowed = if after.is_alphabetic() { "’‘´·" } else { "’‘´·–—…”“»«°™®©€" };
        let is_sign = before.is_alphabetic() && !c.is_alphabetic() && !allowed.contains(c);
        let is_capital = c.is_uppercase() && (before.is_lowercase() || (before.is_uppercase() && after.is_lowercase()));
        let is_foreign = c >= 'Ͱ' && c.is_alphabetic() && (before.is_ascii_alphabetic() || after.is_ascii_alphabetic());
        !c.is_ascii() && (c.is_control() || c == '\u{fffd}' || is_sign || is_capital || is_foreign)
    };
    let padded: Vec<char> = [' '].into_iter().chain(chars.iter().copied()).chain([' ']).collect();
    padded.windows(3).any(is_odd)
        || chars.chunk_by(|one, next| is_accented(one) && is_accented(next)).any(|run| run.len() > 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::decoder;

    #[test]
    fn names_show_which_encoding_they_are_in() {
        let cases = [
            ("Çağrı Işığı,Zoé O’Neil,ÇAĞAN ÖZ,İpek – 5 €", "windows-1254", None),
            ("Zoé Müller\nJosé Peña", "macintosh", Some("macintosh")),
            ("Наталья Иванова", "windows-1251", Some("windows-1251")),
            ("Michał Wiśniewski", "windows-1250", Some("windows-1250")),
        ];
        for (text, label, found) in cases {
            let (bytes, ..) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
            assert_eq!(Encoding::instead_of_usual(&bytes, decoder).map(Encoding::label), found, "{text}");
        }
    }
}
