//! Words for input that could not be read: what was wrong, and how to mend it.

use super::{
    current::t,
    moves::{self, Words, suggesting},
};
use crate::formats::{
    calls::BadCall,
    decode::BadFile,
    grammar::BadLine,
    link::BadLink,
    roster::BadRow,
    save::{BadSave, Breach},
};
use crate::rules::{BadCardList, BadCardNumber, Ball, CardNumber, Layout};

/// The start of what was typed, so that a huge line cannot fill the page.
pub fn excerpt(typed: &str) -> String {
    match typed.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed.into(),
    }
}

pub fn call(bad: &BadCall) -> String {
    let lettered = |ball: &Ball| Layout::Balls75.call_of(*ball);
    match bad {
        BadCall::Empty => t!(NoCall).into(),
        BadCall::WrongLetter { ball, typed } => {
            let letter = Layout::Balls75.letter_of(*ball).unwrap_or(*typed);
            suggesting(t!(WrongLetter, ball, letter, typed), Some(lettered(ball)))
        }
        BadCall::OutOfRange { typed, layout, meant } => {
            suggesting(t!(OutOfRange, excerpt(typed), layout.ball_count()), meant.as_ref().map(lettered))
        }
        BadCall::UnknownLetter { typed, meant } => {
            suggesting(t!(UnknownLetter, excerpt(typed)), meant.as_ref().map(lettered))
        }
        BadCall::NoLetters(typed) => t!(NoLetters, excerpt(typed)),
        BadCall::Unreadable(typed) => t!(UnreadableCall, excerpt(typed)),
    }
}

pub fn card_number(BadCardNumber(typed): &BadCardNumber) -> String {
    if typed.is_empty() {
        return t!(NoCardNumber).into();
    }
    t!(BadCardNumber, excerpt(typed), CardNumber::HIGHEST)
}

pub fn card_list(bad: &BadCardList) -> String {
    match bad {
        BadCardList::Empty => t!(NoCardList).into(),
        BadCardList::Number(number) => card_number(number),
        BadCardList::Backwards(first, last) => t!(Backwards, first, last),
    }
}

pub fn line(bad: &BadLine) -> String {
    match bad {
        BadLine::Unknown { typed, meant: None } => t!(UnknownCommandHelp, excerpt(typed)),
        BadLine::Unknown { typed, meant: Some(meant) } => {
            suggesting(t!(UnknownCommand, excerpt(typed)), Some(format!("“{}”", excerpt(meant))))
        }
        BadLine::Usage(verb) => t!(Usage, verb.usage()),
        BadLine::TooMany(limit) => moves::too_many(*limit),
        BadLine::Call(bad) => call(bad),
        BadLine::Cards(bad) => card_list(bad),
    }
}

pub fn row(bad: &BadRow) -> String {
    match bad {
        BadRow::NoName => t!(RowWithoutName).into(),
        BadRow::NumberAsName(name) => t!(NumberAsName, excerpt(name)),
        BadRow::TooManyCells => t!(TooManyCells).into(),
        BadRow::Total => t!(TotalRow).into(),
        BadRow::Grouped(cell) => t!(GroupedDigits, excerpt(cell)),
        BadRow::Cards(bad) => card_list(bad),
    }
}

pub fn file(name: &str, bad: &BadFile) -> String {
    let cause: String = match bad {
        BadFile::TooLarge => t!(FileTooLarge).into(),
        BadFile::Workbook => t!(Workbook).into(),
        BadFile::NotText => t!(NotText).into(),
        BadFile::SavedGame => t!(IsSavedGame).into(),
        BadFile::Empty => t!(EmptyFile).into(),
        BadFile::Mixed(line) => t!(MixedFile, line),
        BadFile::NoHeader(line) => t!(NoHeader, line),
        BadFile::UnclearColumn(header) => t!(UnclearColumn, excerpt(header)),
        BadFile::UnclosedQuote(line) => t!(UnclosedQuote, line),
    };
    t!(FileRefused, name, cause)
}

pub fn save(bad: &BadSave) -> String {
    match bad {
        BadSave::TooLarge => t!(SaveTooLarge).into(),
        BadSave::NotASave => t!(NotASave).into(),
        BadSave::Newer(version) => t!(NewerSave, version),
        BadSave::Damaged(offset) => t!(DamagedSave, offset),
        BadSave::BadPart(name) => t!(DamagedPart, name),
        BadSave::AgainstRules(breach) => {
            let refusal: &dyn Words = match breach {
                Breach::Label(refusal) => refusal,
                Breach::Bingo(refusal) => refusal,
                Breach::Tombala(refusal) => refusal,
                Breach::Hall(refusal) => refusal,
            };
            // The layout is not known, and this one names a ball by its number alone.
            t!(SaveAgainstRules, refusal.words(Layout::Balls90))
        }
    }
}

pub fn link(bad: &BadLink) -> String {
    match bad {
        BadLink::Value(name, value) => t!(BadLinkValue, name, excerpt(value)),
        BadLink::Cards(bad) => card_list(bad),
        BadLink::TooManyCards(most) => t!(LinkTooManyCards, most),
    }
}
