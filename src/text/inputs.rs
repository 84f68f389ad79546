//! Words for input that could not be read: what was wrong, and how to mend it.

use super::{
    find,
    moves::{self, Words, suggesting},
    t,
};
use crate::console::{grammar::BadLine, verbs::Verb};
use crate::games::Limit;
use crate::import::{
    decode::BadFile,
    fields::BadField,
    roster::{BadRow, MAX_EACH},
};
use crate::links::{check::BadCheck, link::BadLink};
use crate::rules::{BadCall, BadCardList, BadCardNumber, CardNumber, Layout, WordList};
use crate::saves::save_file::{BadSave, Breach};

/// The start of what was typed, so that a huge line cannot fill the page.
pub fn excerpt(typed: &str) -> String {
    match typed.char_indices().nth(120) {
        Some((end, _)) => format!("{}…", &typed[..end]),
        None => typed.into(),
    }
}

pub fn call(bad: &BadCall) -> String {
    match bad {
        BadCall::Empty => t!("no-call").into(),
        BadCall::WrongLetter { ball, letter, typed } => {
            suggesting(t!("wrong-letter", number = ball, letter, typed), Some(format!("{letter}{ball}")))
        }
        BadCall::OutOfRange { typed, highest, meant } => {
            suggesting(t!("out-of-range", typed = excerpt(typed), highest), meant.clone())
        }
        BadCall::UnknownLetter { typed, meant } => {
            suggesting(t!("unknown-letter", typed = excerpt(typed)), meant.clone())
        }
        BadCall::NoLetters(typed) => t!("no-letters", typed = excerpt(typed)),
        BadCall::NotInTheList(typed) => t!("not-in-the-list", typed = excerpt(typed)),
        BadCall::Unreadable(typed) => t!("unreadable-call", typed = excerpt(typed)),
    }
}

pub fn card_number(BadCardNumber(typed): &BadCardNumber) -> String {
    if typed.is_empty() {
        return t!("no-card-number").into();
    }
    t!("bad-card-number", typed = excerpt(typed), highest = CardNumber::HIGHEST)
}

pub fn card_list(bad: &BadCardList) -> String {
    match bad {
        BadCardList::Empty => t!("no-card-list").into(),
        BadCardList::Number(number) => card_number(number),
        BadCardList::Backwards(first, last) => t!("backwards", first, last),
    }
}

pub fn field(bad: &BadField) -> String {
    match bad {
        BadField::Call(bad) => call(bad),
        BadField::SeveralCalls => t!("one-call-only").into(),
        BadField::CardNumber(bad) => card_number(bad),
        BadField::Count(most) => t!("bad-count", most),
    }
}

pub fn check(bad: &BadCheck) -> String {
    match bad {
        BadCheck::Balls(typed) => t!("bad-balls", typed = excerpt(typed)),
        BadCheck::Secret => t!("bad-secret").into(),
        BadCheck::Calls(bad) => call(bad),
        BadCheck::Numbers(bad) => card_list(bad),
        BadCheck::TooManyNumbers => moves::too_many(Limit::Entrants),
    }
}

pub fn line(bad: &BadLine) -> String {
    match bad {
        BadLine::Unknown { typed, meant: None } => t!("unknown-command-help", typed = excerpt(typed)),
        BadLine::Unknown { typed, meant: Some(meant) } => {
            suggesting(t!("unknown-command", typed = excerpt(typed)), Some(format!("“{}”", excerpt(meant))))
        }
        BadLine::Usage(verb) => t!("usage", usage = usage(*verb)),
        BadLine::TooMany(limit) => moves::too_many(*limit),
        BadLine::Call(bad) => call(bad),
        BadLine::Cards(bad) => card_list(bad),
    }
}

/// How to write a command. Its keywords are the same in every language, and what stands in `<…>` is not.
pub fn usage(verb: Verb) -> String {
    let translated = |piece: &str| match piece.split_once('>') {
        Some((word, rest)) => format!("<{}>{rest}", find(&format!("placeholder-{word}")).unwrap_or(word)),
        None => piece.into(),
    };
    verb.usage().split('<').map(translated).collect()
}

pub fn row(bad: &BadRow) -> String {
    match bad {
        BadRow::NoName => t!("row-without-name").into(),
        BadRow::NumberAsName(name) => t!("number-as-name", name = excerpt(name)),
        BadRow::TooManyCells => t!("too-many-cells").into(),
        BadRow::Total => t!("total-row").into(),
        BadRow::Grouped(cell) => t!("grouped-digits", cell = excerpt(cell)),
        BadRow::Cards(bad) => card_list(bad),
        BadRow::Count(cell) => t!("bad-card-count", cell = excerpt(cell), most = MAX_EACH),
    }
}

pub fn file(name: &str, bad: &BadFile) -> String {
    t!("file-refused", file = name, cause = cause(bad))
}

pub fn cause(bad: &BadFile) -> String {
    match bad {
        BadFile::TooLarge => t!("file-too-large").into(),
        BadFile::TooManyRows(most) => t!("too-many-rows", most, items = WordList::MAX_ITEMS),
        BadFile::TooManyColumns(most) => t!("too-many-columns", most),
        BadFile::TooManyGuests => t!("too-many-guests", most = Limit::People.max()),
        BadFile::Json => t!("is-json").into(),
        BadFile::Playlist => t!("is-playlist").into(),
        BadFile::Document => t!("is-document").into(),
        BadFile::Pdf => t!("is-pdf").into(),
        BadFile::NotUnicode => t!("not-unicode").into(),
        BadFile::BadWorkbook => t!("bad-workbook").into(),
        BadFile::WorkbookTooLarge(most) => t!("workbook-too-large", most = most >> 20),
        BadFile::NoWorkbookReader => t!("no-workbook-reader").into(),
        BadFile::NotText => t!("not-text").into(),
        BadFile::SavedGame => t!("is-saved-game").into(),
        BadFile::Empty => t!("empty-file").into(),
        BadFile::Mixed(line) => t!("mixed-file", line),
        BadFile::Unclear => t!("unclear-list").into(),
        BadFile::UnclosedQuote(line) => t!("unclosed-quote", line),
    }
}

pub fn save(bad: &BadSave) -> String {
    match bad {
        BadSave::TooLarge => t!("save-too-large").into(),
        BadSave::NotASave => t!("not-a-save").into(),
        BadSave::Newer(version) => t!("newer-save", version),
        BadSave::Damaged(offset) => t!("damaged-save", count = offset),
        BadSave::BadPart(name) => t!("damaged-part", name),
        BadSave::AgainstRules(breach) => {
            let refusal: &dyn Words = match breach {
                Breach::Common(refusal) => refusal,
                Breach::Solo(refusal) => refusal,
                Breach::Tombala(refusal) => refusal,
                Breach::Hall(refusal) => refusal,
            };
            // The layout is not known, and this one names a ball by its number alone.
            t!("save-against-rules", cause = refusal.words(Layout::BALLS_90))
        }
    }
}

pub fn link(bad: &BadLink) -> String {
    match bad {
        BadLink::Value(name, value) => t!("bad-link-value", name, value = excerpt(value)),
        BadLink::Cards(bad) => card_list(bad),
        BadLink::CutShort => t!("link-cut-short").into(),
        BadLink::NewerRoom => t!("guest-outdated").into(),
        BadLink::TooManyCards(most) => t!("link-too-many-cards", most),
    }
}
