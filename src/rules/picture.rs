//! The name of a host's own picture. The picture itself is stored once, outside the games and lists that use it.

use sha2::{Digest, Sha256};
use std::fmt;

/// It follows from the picture's content, so the same picture has the same id in every browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PictureId(u64);

const PREFIX: &str = "pic-";
const DIGITS: usize = 16;

impl PictureId {
    pub fn of_content(content: &str) -> Self {
        Self(Sha256::digest(content)[..DIGITS / 2].iter().fold(0, |id, &byte| id << 8 | u64::from(byte)))
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::of_digits(text.strip_prefix(PREFIX)?)
    }

    /// Every id in a stored text. It needs no parsing, so a damaged or newer save keeps its pictures too.
    pub fn all_in(text: &str) -> impl Iterator<Item = Self> {
        text.split(PREFIX).skip(1).filter_map(|rest| Self::of_digits(rest.get(..DIGITS)?))
    }

    fn of_digits(digits: &str) -> Option<Self> {
        let is_whole = digits.len() == DIGITS && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        u64::from_str_radix(digits, 16).ok().filter(|_| is_whole).map(Self)
    }
}

impl fmt::Display for PictureId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{PREFIX}{:016x}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_the_start_of_the_contents_hash_and_is_found_in_any_text() {
        let id = PictureId::of_content("abc");
        assert_eq!(id.to_string(), "pic-ba7816bf8f01cfea");
        assert_eq!(PictureId::parse("pic-ba7816bf8f01cfea"), Some(id));
        assert_eq!(PictureId::parse("pic-+a7816bf8f01cfea"), None);
        assert_eq!(Vec::from_iter(PictureId::all_in(&format!("epic-ğğğğğğğğğ \"{id}\" pic-12"))), [id]);
    }
}
