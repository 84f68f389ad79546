//! What people type into the page's forms.

use crate::games::{hall::Claimant, name};
use crate::languages::typed_words;
use crate::rules::{BadCall, BadCardNumber, Ball, CardNumber, Layout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadField {
    Call(BadCall),
    SeveralCalls,
    CardNumber(BadCardNumber),
    /// It must be from 1 to this.
    Count(usize),
}

/// One number is a card's, even with spaces in it or a word before it, unless that word is "book".
/// Several are those read out from a shop-bought card.
pub fn claimant(typed: &str, layout: &Layout) -> Result<Claimant, BadField> {
    if let [word, number] = typed.split_whitespace().collect::<Vec<_>>()[..]
        && word.chars().all(char::is_alphabetic)
    {
        let is_book = typed_words("typed-book").any(|book| name::matches(book, word));
        return Ok(if is_book { Claimant::Book } else { Claimant::Card }(card_number(number)?, String::new()));
    }
    match layout.pool().read(typed) {
        Ok(numbers) if numbers.len() > 2 => Ok(Claimant::Numbers(numbers, String::new())),
        Err(bad) if typed.split_whitespace().count() > 3 => Err(BadField::Call(bad)),
        _ => Ok(Claimant::Card(card_number(&typed.replace(' ', ""))?, String::new())),
    }
}

pub fn card_number(typed: &str) -> Result<CardNumber, BadField> {
    typed.parse().map_err(BadField::CardNumber)
}

pub fn calls(typed: &str, layout: &Layout) -> Result<Vec<Ball>, BadField> {
    layout.pool().read(typed).map_err(BadField::Call)
}

pub fn one_call(typed: &str, layout: &Layout) -> Result<Ball, BadField> {
    match calls(typed, layout)?[..] {
        [ball] => Ok(ball),
        _ => Err(BadField::SeveralCalls),
    }
}

pub fn count(typed: &str, most: usize) -> Result<u16, BadField> {
    let count = typed.trim().parse().ok().filter(|&count| (1..=most).contains(&usize::from(count)));
    count.ok_or(BadField::Count(most))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{balls, number};

    #[test]
    fn a_claim_is_one_card_or_several_numbers() {
        let read = |typed| claimant(typed, Layout::BALLS_75);
        for (typed, card) in
            [("42", 42), ("#042", 42), ("Card 42", 42), ("204 102", 204_102), ("12 34", 1234), ("1 204 102", 1_204_102)]
        {
            assert_eq!(read(typed), Ok(Claimant::Card(number(card), String::new())), "{typed}");
        }
        assert_eq!(read("B10 22, 34"), Ok(Claimant::Numbers(balls(&[10, 22, 34]), String::new())));
        assert!(matches!(read("10 22 34 99"), Err(BadField::Call(BadCall::OutOfRange { .. }))));
        assert_eq!(read("Ada"), Err(BadField::CardNumber(BadCardNumber("Ada".into()))));
    }

    #[test]
    fn a_count_and_a_call_are_each_one_number_within_bounds() {
        assert_eq!([" 1 ", "500"].map(|typed| count(typed, 500)), [Ok(1), Ok(500)]);
        assert!(["", "0", "501", "70000", "4.5"].iter().all(|typed| count(typed, 500) == Err(BadField::Count(500))));
        assert_eq!(one_call("B2 B3", Layout::BALLS_75), Err(BadField::SeveralCalls));
    }
}
