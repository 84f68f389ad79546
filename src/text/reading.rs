//! Words for how a list is read, and for the ways to read it otherwise.

use super::{find, inputs, t};
use crate::import::{
    reading::{Arrangement, ColumnName, Doubt, Label, Outline, Question, Remark, Role},
    table::{Aside, Separator, Split},
};
use crate::rules::WordList;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    Words,
    Guests,
}

impl ListKind {
    fn choose<T>(self, for_words: T, for_guests: T) -> T {
        if self == Self::Words { for_words } else { for_guests }
    }
}

pub fn encoding(label: &str) -> String {
    format!("{} ({label})", find(&format!("encoding-{label}")).unwrap_or(label))
}

pub fn quoted(text: &str) -> String {
    format!("“{}”", inputs::excerpt(text))
}

pub fn column(name: &ColumnName) -> String {
    match name {
        ColumnName::Heading(heading) => quoted(heading),
        ColumnName::Position(column) => t!("column-name", column),
    }
}

/// A column with no heading is known by its first cell.
fn column_of(outline: &Outline, index: usize) -> String {
    const SHOWN: usize = 16;
    let Some(found) = outline.columns.get(index) else { return String::new() };
    match (&found.name, found.examples.first()) {
        (ColumnName::Position(_), Some(first)) => {
            quoted(&format!("{}…", first.chars().take(SHOWN).collect::<String>().trim_end()))
        }
        (name, _) => column(name),
    }
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Unused => t!("role-unused"),
        Role::Answer => t!("role-answer"),
        Role::MoreAnswers => t!("role-more-answers"),
        Role::Clue => t!("role-clue"),
        Role::MoreClues => t!("role-more-clues"),
        Role::Key => t!("role-key"),
        Role::Name => t!("name"),
        Role::MoreNames => t!("role-more-names"),
        Role::Surname => t!("role-surname"),
        Role::Cards => t!("role-cards"),
        Role::Count => t!("role-count"),
    }
}

pub fn split(split: Split) -> String {
    match split {
        Split::Lines => t!("split-lines").into(),
        Split::Columns(between) => t!("split-columns", separators = separators(between)),
        Split::Run(between) => t!("split-run", separators = separators(between)),
        Split::Alternate => t!("split-alternate").into(),
        Split::Written => t!("split-written").into(),
        Split::Addresses => t!("split-addresses").into(),
        Split::Chat => t!("split-chat").into(),
        Split::Contacts => t!("split-contacts").into(),
        Split::Spaced => t!("split-columns", separators = separators(Separator::Space)),
    }
}

fn separators(separator: Separator) -> &'static str {
    match separator {
        Separator::Tab => t!("separator-tab"),
        Separator::Bar => t!("separator-bar"),
        Separator::Semicolon => t!("separator-semicolon"),
        Separator::Comma | Separator::TypedComma | Separator::BareComma => t!("separator-comma"),
        Separator::Equals => t!("separator-equals"),
        Separator::Dash | Separator::Hyphen => t!("separator-dash"),
        Separator::Bracket => t!("separator-bracket"),
        Separator::Bullet => t!("separator-bullet"),
        Separator::Numbering => t!("separator-numbering"),
        Separator::Colon => t!("separator-colon"),
        Separator::Gap => t!("separator-gap"),
        Separator::Space => t!("separator-space"),
    }
}

pub fn question(kind: ListKind, outline: &Outline, Question { doubt, about, answers }: &Question) -> String {
    match (*doubt, about.as_deref().map(quoted)) {
        (Doubt::Sheet, _) => {
            let sheet = outline.sheets.get(outline.sheet).map(|name| inputs::excerpt(name)).unwrap_or_default();
            t!("doubt-sheet", count = outline.sheets.len(), sheet)
        }
        (Doubt::Split, _) => t!("doubt-split").into(),
        (Doubt::Markers, _) => t!("doubt-markers").into(),
        (Doubt::Columns, _) if answers.is_empty() => {
            kind.choose(t!("doubt-sides-below"), t!("doubt-names-below")).into()
        }
        (Doubt::Columns, _) => kind.choose(t!("doubt-sides"), t!("doubt-names")).into(),
        (Doubt::MoreNames(index), _) => t!("doubt-more-names", column = column_of(outline, index)),
        (Doubt::Numbers(index), _) => t!(
            "doubt-numbers",
            column = outline.columns.get(index).map(|found| column(&found.name)).unwrap_or_default()
        ),
        (Doubt::Rows, Some(row)) => kind.choose(t!("doubt-square", row), t!("doubt-guest", row)),
        (Doubt::Rows, None) => kind.choose(t!("doubt-squares"), t!("doubt-rows")).into(),
        (Doubt::Twins, _) => t!("doubt-twins").into(),
        (Doubt::Inexact, _) => t!("doubt-inexact").into(),
    }
}

pub fn answer(kind: ListKind, outline: &Outline, label: Label) -> String {
    match label {
        Label::Split(chosen) => split(chosen),
        Label::KeepMarkers(true) => t!("keep-markers").into(),
        Label::KeepMarkers(false) => t!("drop-markers").into(),
        Label::Role(chosen) => role(chosen).into(),
        Label::Tick(true) => t!("keep-row").into(),
        Label::Tick(false) => t!("leave-row-out").into(),
        Label::Arrangement(Arrangement::Call(index)) => t!("call-column", column = column_of(outline, index)),
        Label::Arrangement(Arrangement::Only(index)) => t!("only-column", column = column_of(outline, index)),
        Label::Arrangement(Arrangement::SurnameFirst) => t!("surname-first").into(),
        Label::Arrangement(Arrangement::SurnameLast) => t!("surname-last").into(),
        Label::Arrangement(Arrangement::EveryCell) => kind.choose(t!("all-are-squares"), t!("all-are-guests")).into(),
    }
}

pub fn remark(kind: ListKind, remark: Remark) -> String {
    match remark {
        Remark::AnswerTooLong => return t!("odd-long-answer", most = WordList::MAX_CHARACTERS),
        Remark::ClueTooLong => return t!("odd-long-clue", most = WordList::MAX_CLUE_CHARACTERS),
        Remark::Aside(Aside::Comment) => t!("odd-comment"),
        Remark::Aside(Aside::Rule | Aside::Unread) => t!("odd-unread"),
        Remark::Aside(Aside::Hidden) => t!("odd-hidden"),
        Remark::Title => kind.choose(t!("odd-title"), t!("odd-no-name")),
        Remark::Label => t!("odd-no-name"),
        Remark::UsedAsTitle => t!("odd-used-as-title"),
        Remark::Heading => t!("odd-heading"),
        Remark::Empty => t!("odd-empty"),
        Remark::Unlike | Remark::Crowded => t!("odd-unlike"),
        Remark::Repeat => t!("odd-repeat"),
        Remark::OtherCase => t!("odd-other-case"),
        Remark::NoAnswer => t!("odd-no-answer"),
        Remark::OverLimit => t!("odd-over-limit"),
        Remark::Inexact => t!("odd-inexact"),
        Remark::Total => t!("odd-total"),
        Remark::Declined => t!("odd-declined"),
        Remark::FromAddress => t!("odd-address"),
        Remark::SharesCell => t!("odd-shares-cell"),
    }
    .into()
}
