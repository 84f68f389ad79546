//! Numbers from 1 up, in columns that may have letters, and as people type them: `B2 o-63, 21`.

use super::{BadCall, Pool, Spoken};
use crate::languages::typed_words;
use crate::rules::{Ball, characters::is_invisible};

pub struct Numbers {
    /// The highest number of each column.
    pub column_ends: &'static [u8],
    /// One for each column, or none.
    pub letters: &'static [char],
    /// For each letter, the digits that get typed in its place: they look like it, or count its column.
    pub stand_ins: &'static [&'static str],
}

impl Pool for Numbers {
    fn label(&self, ball: Ball) -> String {
        ball.to_string()
    }

    fn call(&self, ball: Ball) -> String {
        self.letter_of(ball).map_or_else(|| ball.to_string(), |letter| format!("{letter}{ball}"))
    }

    fn read(&self, line: &str) -> Result<Vec<Ball>, BadCall> {
        let line: String = line.chars().filter(|&c| !is_invisible(c)).collect();
        let words = line.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '*'));
        let is_filler =
            |word: &str| word.is_empty() || typed_words("typed-and").any(|and| word.eq_ignore_ascii_case(and));
        let mut words = words.map(|word| word.trim_end_matches('.')).filter(|word| !is_filler(word));
        let mut balls = Vec::new();
        while let Some(word) = words.next() {
            let mut call = word.to_owned();
            // A letter on its own, with or without a dash, belongs to the number after it.
            for _ in 0..2 {
                if call.trim_end_matches(is_dash).chars().count() == 1 && call.starts_with(char::is_alphabetic) {
                    call.push_str(words.next().unwrap_or_default());
                }
            }
            balls.push(self.read_one(&call)?);
        }
        if balls.is_empty() { Err(BadCall::Empty) } else { Ok(balls) }
    }

    fn spoken(&self, ball: Ball) -> Spoken {
        let whole = self.letter_of(ball).map_or_else(|| ball.to_string(), |letter| format!("{letter} {ball}"));
        Spoken { whole, spelled: self.call(ball).chars().collect() }
    }

    fn example(&self) -> String {
        if self.letters.is_empty() {
            return format!("1-{}", self.size());
        }
        ["2", "63", "21"].map(|digits| self.ball(digits).map(|ball| self.call(ball)).unwrap_or_default()).join(" ")
    }

    fn is_typed_in_digits(&self) -> bool {
        self.letters.is_empty()
    }
}

impl Numbers {
    pub fn column_of(&self, ball: Ball) -> Option<usize> {
        self.column_ends.iter().position(|&end| ball.get() <= end)
    }

    fn size(&self) -> u8 {
        self.column_ends.last().copied().unwrap_or(0)
    }

    fn letter_of(&self, ball: Ball) -> Option<char> {
        self.letters.get(self.column_of(ball)?).copied()
    }

    fn ball(&self, digits: &str) -> Option<Ball> {
        Ball::new(digits.parse().ok()?).filter(|ball| ball.get() <= self.size())
    }

    fn read_one(&self, call: &str) -> Result<Ball, BadCall> {
        let has_o = self.letters.contains(&'O');
        let mut chars = call.chars();
        let (letter, digits) = match chars.next() {
            Some(letter) if letter.is_alphabetic() => (Some(letter), chars.as_str().trim_start_matches(is_dash)),
            Some('0') if has_o && chars.as_str().starts_with(is_dash) => {
                (Some('O'), chars.as_str().trim_start_matches(is_dash))
            }
            Some('0') if has_o && call.len() == 3 && !call.starts_with("00") => (Some('O'), chars.as_str()),
            _ => (None, call),
        };
        if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
            return Err(BadCall::Unreadable(call.into()));
        }
        let letter = letter.map(|letter| if matches!(letter, 'ı' | 'İ') { 'I' } else { letter.to_ascii_uppercase() });
        match (letter, self.ball(digits)) {
            (Some(_), _) if self.letters.is_empty() => Err(BadCall::NoLetters(call.into())),
            (Some(letter), meant) if !self.letters.contains(&letter) => {
                Err(BadCall::UnknownLetter { typed: call.into(), meant: meant.map(|ball| self.call(ball)) })
            }
            (_, None) => {
                let meant = self.with_digit_for_letter(digits).map(|ball| self.call(ball));
                Err(BadCall::OutOfRange { typed: call.into(), highest: self.size(), meant })
            }
            (typed, Some(ball)) => match (typed, self.letter_of(ball)) {
                (Some(typed), Some(letter)) if typed != letter => Err(BadCall::WrongLetter { ball, letter, typed }),
                _ => Ok(ball),
            },
        }
    }

    /// `121` for I21, or `446` for G46.
    fn with_digit_for_letter(&self, digits: &str) -> Option<Ball> {
        let (first, rest) = digits.split_at_checked(1)?;
        let ball = self.ball(rest).filter(|_| rest.len() == 2)?;
        self.stand_ins.get(self.column_of(ball)?)?.contains(first).then_some(ball)
    }
}

fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '−')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::Layout, testing::balls};

    fn parse75(line: &str) -> Result<Vec<Ball>, BadCall> {
        Layout::BALLS_75.pool().read(line)
    }

    #[test]
    fn reads_every_way_of_writing_a_call() {
        for line in
            ["B2 O63 I21", "b2, 063; ı21", "B-2 o - 63 İ 21", "B 2\u{a0}63 and 21.", "02 * 0-63 AND i–21\u{200b}"]
        {
            assert_eq!(parse75(line), Ok(balls(&[2, 63, 21])), "{line}");
        }
        assert_eq!(Layout::BALLS_90.pool().read("90 ve 012"), Ok(balls(&[90, 12])));
    }

    #[test]
    fn names_what_is_wrong() {
        let out = |typed: &str, meant: Option<&str>| {
            Err(BadCall::OutOfRange { typed: typed.into(), highest: 75, meant: meant.map(Into::into) })
        };
        assert_eq!(parse75("B2 B20"), Err(BadCall::WrongLetter { ball: balls(&[20])[0], letter: 'I', typed: 'B' }));
        assert_eq!(parse75("76"), out("76", None));
        assert_eq!(parse75("0"), out("0", None));
        assert_eq!(parse75("121"), out("121", Some("I21")));
        assert_eq!(parse75("446"), out("446", Some("G46")));
        assert_eq!(parse75("X5"), Err(BadCall::UnknownLetter { typed: "X5".into(), meant: Some("B5".into()) }));
        assert_eq!(parse75("B - - - 2"), Err(BadCall::Unreadable("B--".into())));
        assert_eq!(parse75(" * "), Err(BadCall::Empty));
        assert_eq!(Layout::BALLS_90.pool().read("B2"), Err(BadCall::NoLetters("B2".into())));
        for line in ["B", "-5", "2.5", "10-12", "bingo", "٣"] {
            assert_eq!(parse75(line), Err(BadCall::Unreadable(line.into())));
        }
    }
}
