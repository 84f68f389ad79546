//! The bullets and numbers in front of a list's lines.

use crate::rules::characters::is_invisible;
use std::collections::HashSet;

/// Nothing else starts like this. The last three are Word's, in its symbol fonts.
const BULLETS: &str = "•◦▪▫●○■□◻☐☑✓✔✅❖➢➤►→·‣⁃\u{f0b7}\u{f0a7}\u{f0d8}";
/// These are signs of arithmetic too, or parts of words.
const TYPED_BULLETS: &str = "-*+~>–—";
/// So many lines that start alike are a list, among any number of others.
const FEW: usize = 3;
/// A list that starts higher has card numbers or years.
const HIGHEST_START: usize = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stripping {
    Nothing,
    /// Bullets, and numbers with a sign after them.
    Signed,
    /// Those, and what a guest list would have as cards or initials: `1 cat`, `A. cat`.
    AlsoBare,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Bullet,
    /// `- cat`
    Typed(char),
    /// `-cat`
    Tight(char),
    /// `1.`, `1)` or `#1`
    Number,
    /// `1 -` or `1:`
    Loose,
    /// `1 cat`
    Bare,
    /// `a)`
    Letter,
    /// `A. Vale`, which may be an initial
    Initial,
    /// `iv.`
    Roman,
}

#[derive(Clone, Copy)]
struct Marker<'a> {
    style: Style,
    /// What it counts, or 0.
    value: usize,
    rest: &'a str,
}

pub struct Marked<'a> {
    /// For each line that has a marker, what comes after it.
    pub rests: Vec<Option<&'a str>>,
    /// They may be part of the items, as in "-ing" or "3 French hens".
    pub is_in_doubt: bool,
}

pub fn find<'a>(lines: &[&'a str], stripping: Stripping) -> Marked<'a> {
    let found: Vec<Vec<Marker>> = lines.iter().map(|line| markers(line)).collect();
    let mut styles: Vec<Style> = Vec::new();
    for marker in found.iter().flatten() {
        if !styles.contains(&marker.style) {
            styles.push(marker.style);
        }
    }
    styles.retain(|&style| {
        let alike: Vec<Marker> = found.iter().flatten().filter(|marker| marker.style == style).copied().collect();
        // ● and ■ with nothing after them are shapes, unless one stands between all the others.
        let (bare, alike): (Vec<Marker>, Vec<Marker>) =
            alike.into_iter().partition(|marker| marker.rest.trim().is_empty());
        if alike.is_empty() {
            return stripping != Stripping::Nothing
                && bare.len() >= FEW
                && bare.len() <= lines.len() - HashSet::<&&str>::from_iter(lines).len() + 1;
        }
        stripping != Stripping::Nothing
            && (!matches!(style, Style::Bare | Style::Initial) || stripping == Stripping::AlsoBare)
            && make_a_list(style, &alike, lines.len() - bare.len())
    });
    // Where several people have added to a list, the next number may come with another sign, or none.
    let mut count = None;
    let rest = |markers: &Vec<Marker<'a>>| {
        let is_next = |marker: &Marker| {
            styles.contains(&Style::Number) && count == marker.value.checked_sub(1) && count.is_some()
        };
        let marker = markers.iter().find(|marker| {
            styles.contains(&marker.style) || (matches!(marker.style, Style::Loose | Style::Bare) && is_next(marker))
        })?;
        count = Some(marker.value);
        Some(without_tick_box(marker.rest))
    };
    let could_be_content = |style: &Style| {
        matches!(style, Style::Typed('+' | '>' | '~') | Style::Tight(_) | Style::Loose | Style::Bare | Style::Initial)
    };
    Marked { rests: found.iter().map(rest).collect(), is_in_doubt: styles.iter().any(could_be_content) }
}

/// What follows a bullet or a number that needs no others to be one.
pub fn without_plain_marker(text: &str) -> &str {
    let is_plain = |marker: &Marker| matches!(marker.style, Style::Bullet | Style::Number) && !marker.rest.is_empty();
    markers(text.trim_start()).into_iter().find(is_plain).map_or(text, |marker| marker.rest)
}

fn make_a_list(style: Style, markers: &[Marker], lines: usize) -> bool {
    let are_most = markers.len() * 2 >= lines;
    let first = markers[0].value;
    let steps = |is_step: fn(usize, usize) -> bool| {
        markers.windows(2).filter(|two| is_step(two[0].value, two[1].value)).count()
    };
    // Lines get deleted, and each part of a list may start again.
    let count_up = steps(|one, next| next <= 1 || (one + 1..=one + 3).contains(&next)) * 2 >= markers.len() - 1;
    let count_exactly =
        first == 1 && markers.len() >= FEW && steps(|one, next| next == one + 1 || next == 1) == markers.len() - 1;
    // "1 o'clock" and "2 o'clock" differ only in their numbers.
    let wordings: HashSet<String> = markers.iter().map(|marker| marker.rest.replace(char::is_numeric, "")).collect();
    let differ = wordings.len() * 2 > markers.len();
    let have_words = markers.iter().all(|marker| !marker.rest.trim_start().starts_with(char::is_numeric));
    match style {
        Style::Bullet => true,
        Style::Typed(_) => {
            (are_most && (have_words || markers.len() + FEW >= lines)) || (markers.len() >= FEW && have_words)
        }
        Style::Tight(_) => are_most && markers.len() > 1,
        // "1. sınıf" and "2. sınıf" are ordinals.
        Style::Number if markers.len() >= FEW && markers.iter().all(|marker| marker.rest == markers[0].rest) => false,
        Style::Number => (are_most && count_up && first <= HIGHEST_START) || (count_exactly && differ),
        Style::Loose => are_most && count_up && first <= 1 && have_words,
        Style::Bare => are_most && count_exactly && differ,
        Style::Letter | Style::Initial | Style::Roman => are_most && count_exactly && markers.len() > FEW,
    }
}

/// Each thing that the line's start could be.
fn markers(line: &str) -> Vec<Marker<'_>> {
    let counted = counter(line).into_iter().flat_map(|(label, sign, rest)| numberings(label, sign, rest));
    let all = bullet(line).into_iter().chain(counted);
    let trimmed = |marker| {
        let Marker { rest, .. } = marker;
        Marker {
            rest: rest.trim_start_matches(|c: char| (c.is_whitespace() && c != '\t') || is_invisible(c)),
            ..marker
        }
    };
    // In `1.,cat` it is a column.
    all.map(trimmed).filter(|marker| !marker.rest.starts_with([',', ';', '|'])).collect()
}

fn bullet(line: &str) -> Option<Marker<'_>> {
    let sign = line.chars().next()?;
    let rest = &line[sign.len_utf8()..];
    let is_apart = rest.is_empty() || rest.starts_with(char::is_whitespace);
    let (style, rest) = match sign {
        _ if without_tick_box(line) != line => (Style::Bullet, line),
        _ if BULLETS.contains(sign) => (Style::Bullet, rest),
        // Word's second and third levels.
        'o' | '§' if rest.starts_with('\t') => (Style::Typed(sign), rest),
        _ if TYPED_BULLETS.contains(sign) && is_apart => (Style::Typed(sign), rest),
        _ if TYPED_BULLETS.contains(sign) && rest.starts_with(char::is_alphabetic) && !rest.ends_with(sign) => {
            (Style::Tight(sign), rest)
        }
        _ => return None,
    };
    Some(Marker { style, value: 0, rest })
}

fn without_tick_box(text: &str) -> &str {
    ["[ ] ", "[x] ", "[X] "].iter().find_map(|tick_box| text.strip_prefix(tick_box)).unwrap_or(text)
}

/// The letters or digits at the start, the sign that closes them, and the rest.
fn counter(line: &str) -> Option<(&str, &str, &str)> {
    const SIGNS: [&str; 11] = [".)", ".", ")", "]", "、", "\u{fe0f}\u{20e3}", ":", "-", " -", " –", " "];
    if let Some(rest) = line.strip_prefix('🔟') {
        return Some(("10", ".", rest));
    }
    let inside = line.strip_prefix(['(', '[', '#']).unwrap_or(line);
    let (label, after) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric())?);
    let (sign, rest) = SIGNS.iter().find_map(|sign| Some((*sign, after.strip_prefix(sign)?)))?;
    let sign = if line.starts_with('#') && sign == " " { "." } else { sign };
    // 1.5 and 1:30 are numbers.
    (!rest.starts_with(char::is_numeric)).then_some((label, sign, rest))
}

fn numberings<'a>(label: &str, sign: &str, rest: &'a str) -> Vec<Marker<'a>> {
    let marker = |style, value| Marker { style, value, rest };
    if let Ok(value) = label.parse::<u16>().map(usize::from) {
        return match sign {
            " " if !rest.starts_with(char::is_alphabetic) => Vec::new(),
            " " => vec![marker(Style::Bare, value)],
            ":" | "-" | " -" | " –" => vec![marker(Style::Loose, value)],
            _ => vec![marker(Style::Number, value)],
        };
    } else if !matches!(sign, "." | ")" | ".)") || !rest.starts_with(char::is_whitespace) {
        return Vec::new();
    }
    let could_be_initial = sign == "." && label.starts_with(char::is_uppercase) && !rest.starts_with('\t');
    let style = if could_be_initial { Style::Initial } else { Style::Letter };
    let label = label.to_ascii_lowercase();
    // Word goes on from z with aa and bb.
    let letter =
        label.bytes().next().filter(|first| first.is_ascii_lowercase() && label.bytes().all(|other| other == *first));
    let letter = letter.map(|letter| marker(style, (label.len() - 1) * 26 + usize::from(letter - b'a') + 1));
    letter.into_iter().chain(roman(&label).map(|value| marker(Style::Roman, value))).collect()
}

/// Up to 39.
fn roman(label: &str) -> Option<usize> {
    const UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];
    let units = label.trim_start_matches('x');
    Some((label.len() - units.len()) * 10 + UNITS.iter().position(|unit| *unit == units)?).filter(|&value| value > 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stripped(text: &str) -> String {
        let lines: Vec<&str> = text.split('/').collect();
        let rests = find(&lines, Stripping::AlsoBare).rests;
        lines.iter().zip(rests).map(|(line, rest)| rest.unwrap_or(line).trim()).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn numbers_and_bullets_come_off() {
        let lists = [
            "1. a1/2. b/3. c/4. d",
            "13)a1/14)b/16)c/17)d",
            "(1) a1/(2) b/(1) c/(2) d",
            "1 - a1/2 - b/3 - c/4 - d",
            "1 a1/2 b/3 c/4 d",
            "#1 a1/#2 b/#3 c/#4 d",
            "a) a1/b) b/c) c/d) d",
            "i.\ta1/ii.\tb/iii.\tc/iv.\td",
            "•a1/• b/\u{f0b7}\tc/d",
            "- [ ] a1/- [x] b/- c/d",
            "*a1/*b/*c/*d",
        ];
        lists.iter().for_each(|text| assert_eq!(stripped(text), "a1/b/c/d", "{text}"));
        assert_eq!(stripped("1. 56/2. -7/3. 0.5"), "56/-7/0.5");
    }

    #[test]
    fn what_belongs_to_the_items_stays() {
        let lists = [
            "1.5/2.5/3.5",
            "1:30/2:30/3:30",
            "1 - 1 = 0/2 - 1 = 1/3 - 1 = 2",
            "1 x 2/2 x 2/3 x 2",
            "1 o'clock/2 o'clock/3 o'clock",
            "-1/-2/-3",
            "+ plus/- minus/× times",
            "●/■/▲/★/+/-",
            "●/○/■/□/▲/△/★/◆",
            "1./2./3./4.",
            "1. sınıf/2. sınıf/3. sınıf",
            "1. Murat/Fatih/Yavuz/Kanuni",
            "A. Vale/B. Reed/C. Lund",
            "101. Ada/102. Bo",
            "#1 Grandma/Ada/Bo",
        ];
        lists.iter().for_each(|text| assert_eq!(stripped(text), *text));
    }
}
