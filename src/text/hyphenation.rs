//! Where a word may be broken. A list can be in any language, so this knows only what most have in common.

use crate::rules::characters::without_accents;

/// Fewest letters before the first hyphen, and after the last.
const SHORTEST_END: usize = 2;
/// These stay together at the start of a syllable.
const PAIRS: [&str; 5] = ["ch", "ph", "sh", "th", "qu"];

/// Each but the first starts with a consonant before a vowel. One that never `fits` a line comes letter by letter.
pub fn syllables<'a>(word: &'a str, fits: &dyn Fn(&str) -> bool) -> Vec<&'a str> {
    let letters = letters(word);
    let plain: Vec<String> = letters.iter().map(|letter| without_accents(&letter.to_lowercase())).collect();
    let is_vowel = |at: usize| {
        plain.get(at).is_some_and(|letter| letter.starts_with(|c| "aeiouyıæøœаеиоуыэюяαεηιουω".contains(c)))
    };
    let is_consonant = |at: usize| !is_vowel(at) || (plain[at] == "y" && is_vowel(at - 1));
    let is_pair = |at: usize| plain.get(at..at + 2).is_some_and(|pair| PAIRS.contains(&pair.concat().as_str()));
    let starts_one = |at: usize| {
        let onset = if is_pair(at) { 2 } else { 1 };
        (SHORTEST_END..letters.len().saturating_sub(SHORTEST_END)).contains(&at)
            && is_consonant(at)
            && !is_pair(at - 1)
            && is_vowel(at + onset)
    };
    let mut parts = Vec::new();
    let (mut first, mut offset) = (0, 0);
    for end in (1..letters.len()).filter(|&at| starts_one(at)).chain([letters.len()]) {
        let length: usize = letters[first..end].iter().map(|letter| letter.len()).sum();
        let syllable = &word[offset..offset + length];
        if fits(syllable) {
            parts.push(syllable)
        } else {
            parts.extend(&letters[first..end])
        }
        (first, offset) = (end, offset + length);
    }
    parts
}

/// Each with the accents and signs that follow it.
fn letters(word: &str) -> Vec<&str> {
    let starts = word.char_indices().skip(1).filter(|&(_, c)| c.is_alphanumeric() || c.is_ascii()).map(|(at, _)| at);
    starts.chain([word.len()]).scan(0, |start, end| Some(&word[std::mem::replace(start, end)..end])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_broken_before_a_consonant_that_starts_a_syllable() {
        let broken = |word| syllables(word, &|part| part.chars().count() < 6).join("-");
        assert_eq!(broken("Photosynthesis"), "Pho-to-syn-the-sis");
        assert_eq!(broken("Cumhuriyetçilik"), "Cum-hu-ri-yet-çi-lik");
        assert_eq!(broken("WWWWWWW"), "W-W-W-W-W-W-W");
        assert_eq!([broken(""), broken("a")], ["", "a"]);
    }
}
