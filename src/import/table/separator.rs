//! What can stand between the cells of a line.

use super::quotes::{quoted_length, unquoted};
use crate::import::words::trim;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Tab,
    Bar,
    Semicolon,
    Comma,
    /// A comma as people type it: not one between digits, as in 0,5, or inside brackets.
    TypedComma,
    /// One with no space after it, where the cells have commas of their own and no quotes.
    BareComma,
    /// The last `=` of the line.
    Equals,
    /// The first dash or arrow with spaces around it.
    Dash,
    /// The first dash, with or without spaces.
    Hyphen,
    /// The bracket that opens a last part: `cat (kedi)`.
    Bracket,
    /// A dot or a stroke with spaces around it.
    Bullet,
    /// The number of the next item: `cat 2. dog`.
    Numbering,
    /// The first colon.
    Colon,
    /// Two spaces or more.
    Gap,
    Space,
}

impl Separator {
    fn signs(self) -> &'static [&'static str] {
        match self {
            Self::Tab => &["\t"],
            Self::Bar => &["|"],
            Self::Semicolon => &[";", "؛", "；"],
            Self::Comma | Self::TypedComma | Self::BareComma => &[",", "،", "、", "，"],
            Self::Equals => &["="],
            Self::Dash => &[" - ", " – ", " — ", " -> ", " => ", " → "],
            Self::Hyphen => &["-", "–", "—"],
            Self::Bracket => &["("],
            Self::Bullet => &[" • ", " · ", " / "],
            Self::Colon => &[": ", "："],
            Self::Gap => &["  "],
            Self::Space | Self::Numbering => &[" ", "\t"],
        }
    }

    pub fn is_in(self, line: &str) -> bool {
        self.pieces(line).len() > 1
    }

    /// How many of the line's cells hold anything.
    pub fn count_cells(self, line: &str) -> usize {
        self.pieces(line).into_iter().filter(|piece| !trim(piece).is_empty()).count()
    }

    pub fn cells(self, line: &str) -> Vec<String> {
        self.pieces(line).into_iter().map(unquoted).collect()
    }

    /// The cells, with their spaces and quotes.
    pub fn pieces(self, line: &str) -> Vec<&str> {
        if self == Self::Bracket {
            let parts = trim(line).strip_suffix(')').and_then(|open| open.rsplit_once(self.signs()[0]));
            return parts
                .filter(|(before, _)| !trim(before).is_empty())
                .map_or(vec![line], |(before, inside)| vec![before, inside]);
        }
        let borders = self.borders(line);
        let has_two_sides =
            |&&(start, end): &&(usize, usize)| !trim(&line[..start]).is_empty() && !trim(&line[end..]).is_empty();
        let borders = match self {
            Self::Equals => Vec::from_iter(borders.last().filter(has_two_sides).copied()),
            Self::Dash | Self::Hyphen | Self::Colon => Vec::from_iter(borders.first().filter(has_two_sides).copied()),
            _ => borders,
        };
        let starts = [0].into_iter().chain(borders.iter().map(|&(_, end)| end));
        let ends = borders.iter().map(|&(start, _)| start).chain([line.len()]);
        starts.zip(ends).map(|(start, end)| &line[start..end]).collect()
    }

    /// Where each separator outside quotes starts and ends.
    fn borders(self, line: &str) -> Vec<(usize, usize)> {
        let mut borders = Vec::new();
        let mut at = self.past_quotes(line, 0);
        while let Some(c) = line[at..].chars().next() {
            if c.is_ascii_alphanumeric() {
                at += 1;
            } else if let Some(length) = self.length_at(line, at) {
                borders.push((at, at + length));
                at = self.past_quotes(line, at + length);
            } else if let Some(length) = in_brackets(&line[at..]).filter(|_| self == Self::TypedComma) {
                at += length;
            } else if c == '=' {
                // A cell between commas may be a clue with its answer, and either may be in quotes.
                at = self.past_quotes(line, at + 1);
            } else {
                at += c.len_utf8();
            }
        }
        borders
    }

    /// Where the quotes close, if the cell that starts there is in quotes.
    fn past_quotes(self, line: &str, start: usize) -> usize {
        let past_spaces = |at: usize| line.len() - line[at..].trim_start_matches(' ').len();
        let ends_a_cell = |&end: &usize| {
            let next = past_spaces(end);
            next == line.len()
                || line[next..].starts_with('=')
                || [end, next].iter().any(|&at| self.length_at(line, at).is_some())
        };
        let opening = past_spaces(start);
        quoted_length(&line[opening..]).map(|length| opening + length).filter(ends_a_cell).unwrap_or(start)
    }

    fn length_at(self, line: &str, at: usize) -> Option<usize> {
        let (before, rest) = line.split_at(at);
        let after = self.signs().iter().find_map(|sign| rest.strip_prefix(sign))?;
        let is_digit = |c: char| c.is_ascii_digit();
        match self {
            Self::TypedComma if before.ends_with(is_digit) && after.starts_with(is_digit) => None,
            Self::Equals if before.ends_with(['<', '>', '!', '=']) || after.starts_with(['=', '>']) => None,
            Self::BareComma if after.starts_with(' ') => None,
            Self::Numbering => {
                let past_digits = after.trim_start_matches(is_digit);
                let item = past_digits.strip_prefix(['.', ')']).filter(|item| item.starts_with([' ', '\t']))?;
                (past_digits.len() < after.len()).then_some(rest.len() - item.len())
            }
            Self::Gap | Self::Space => Some(rest.len() - rest.trim_start().len()),
            _ => Some(rest.len() - after.len()),
        }
    }
}

/// If the text starts with a short part in brackets, its length.
fn in_brackets(text: &str) -> Option<usize> {
    const LONGEST: usize = 80;
    text.strip_prefix('(')?.bytes().take(LONGEST).position(|byte| byte == b')').map(|inside| inside + "()".len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_split_outside_its_quotes() {
        let cases: [(Separator, &str, &[&str]); 9] = [
            (Separator::Comma, r#"a, "b, ""c""" ,,5" nail"#, &["a", r#"b, "c""#, "", "5\" nail"]),
            (Separator::Comma, r#""To be" or not,“x, y”"#, &["\"To be\" or not", "x, y"]),
            (Separator::TypedComma, "0,5, 1,000, two", &["0,5", "1,000", "two"]),
            (Separator::Equals, "x + 1 = 3 = 2", &["x + 1 = 3", "2"]),
            (Separator::Equals, r#"same = "a = b""#, &["same", "a = b"]),
            (Separator::Equals, "=SUM(A1) >= 2", &["=SUM(A1) >= 2"]),
            (Separator::Dash, "well-being – rest - and play", &["well-being", "rest - and play"]),
            (Separator::Gap, "sea lion    owl", &["sea lion", "owl"]),
            (Separator::Space, "cat  \"sea lion\" owl", &["cat", "sea lion", "owl"]),
        ];
        for (separator, line, cells) in cases {
            assert_eq!(separator.cells(line), cells, "{line}");
        }
    }
}
