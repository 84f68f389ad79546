//! Many card numbers, written as ranges: `1-40, 42`.

use super::card_number::{BadCardNumber, CardNumber};
use std::{fmt, str::FromStr};

/// Card numbers in the order given. Runs are kept as runs, so a batch costs a few bytes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardList(Vec<(CardNumber, CardNumber)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadCardList {
    Empty,
    Number(BadCardNumber),
    Backwards(CardNumber, CardNumber),
}

impl CardList {
    /// `count` numbers from `first`, if there are that many.
    pub fn run(first: CardNumber, count: u32) -> Option<Self> {
        Some(Self(vec![(first, first.plus(count.checked_sub(1)?)?)]))
    }

    /// The same numbers, ascending and each once.
    pub fn sorted(mut numbers: Vec<CardNumber>) -> Self {
        numbers.sort_unstable();
        numbers.dedup();
        numbers.into_iter().collect()
    }

    pub fn push(&mut self, number: CardNumber) {
        match self.0.last_mut() {
            Some((_, last)) if last.get() + 1 == number.get() => *last = number,
            _ => self.0.push((number, number)),
        }
    }

    /// Counted without listing them: check it against a limit before `iter`.
    pub fn len(&self) -> usize {
        let sizes = self.0.iter().map(|(first, last)| (last.get() - first.get()) as usize + 1);
        sizes.fold(0, usize::saturating_add)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn range_count(&self) -> usize {
        self.0.len()
    }

    /// Looks through every range.
    pub fn contains(&self, number: CardNumber) -> bool {
        self.0.iter().any(|&(first, last)| (first..=last).contains(&number))
    }

    pub fn iter(&self) -> impl Iterator<Item = CardNumber> {
        let numbers = self.0.iter().flat_map(|(first, last)| first.get()..last.get() + 1);
        numbers.filter_map(CardNumber::new)
    }
}

impl From<CardNumber> for CardList {
    fn from(number: CardNumber) -> Self {
        Self(vec![(number, number)])
    }
}

impl FromIterator<CardNumber> for CardList {
    fn from_iter<I: IntoIterator<Item = CardNumber>>(numbers: I) -> Self {
        let mut list = Self::default();
        numbers.into_iter().for_each(|number| list.push(number));
        list
    }
}

impl FromStr for CardList {
    type Err = BadCardList;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.parse::<CardNumber>().map_err(BadCardList::Number);
        let spaced = text.replace(['-', '–', '—'], " - ");
        let words = spaced.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
        let mut words = words.filter(|word| !["", "#"].contains(word)).peekable();
        let mut runs = Vec::new();
        while let Some(word) = words.next() {
            let first = number(word)?;
            let last = match words.next_if_eq(&"-") {
                Some(dash) => number(words.next().unwrap_or(dash))?,
                None => first,
            };
            if last < first {
                return Err(BadCardList::Backwards(first, last));
            }
            runs.push((first, last));
        }
        if runs.is_empty() { Err(BadCardList::Empty) } else { Ok(Self(runs)) }
    }
}

impl fmt::Display for CardList {
    /// `{:#}` leaves a space after each comma, for people to read.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = if f.alternate() { ", " } else { "," };
        for (index, (first, last)) in self.0.iter().enumerate() {
            write!(f, "{}{first}", if index == 0 { "" } else { comma })?;
            if first != last {
                write!(f, "-{last}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_ranges_and_writes_them_back() {
        let list: CardList = "1 - 3; #7, 009–10".parse().unwrap();
        assert_eq!(list.iter().map(CardNumber::get).collect::<Vec<_>>(), [1, 2, 3, 7, 9, 10]);
        assert_eq!(list.iter().collect::<CardList>().to_string(), "1-3,7,9-10");
    }

    #[test]
    fn counts_a_huge_range_without_listing_it() {
        assert_eq!("1-2147483646".parse::<CardList>().unwrap().len(), 2_147_483_646);
    }

    #[test]
    fn refuses_what_is_not_a_list() {
        for text in ["", "9-3", "1-", "-4", "1-2-3", "a"] {
            assert!(text.parse::<CardList>().is_err(), "{text}");
        }
    }
}
