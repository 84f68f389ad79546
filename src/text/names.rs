//! What things are called: games, balls, shapes, patterns, prizes and winners.

use super::current::{language, t};
use crate::formats::settings::Language;
use crate::games::{
    Kind,
    hall::{NamedPattern, PatternName, Prize, Report, Win},
    tombala,
};
use crate::rules::{Ball, Card, CardList, Layout, Shape, ShapeName, Standing, catalogue};

pub fn game(kind: Kind) -> &'static str {
    match kind {
        Kind::Bingo => t!(Bingo),
        Kind::Tombala => t!(Tombala),
        Kind::Hall => t!(Hall),
    }
}

pub fn layout(layout: Layout) -> String {
    t!(LayoutName, layout.ball_count())
}

/// `B2 O63 I21`
pub fn calls(layout: Layout, balls: &[Ball]) -> String {
    joined(balls.iter().map(|&ball| layout.call_of(ball)), " ")
}

/// `B3 I21 * G46 O70`
pub fn values(card: &Card, shape: Shape) -> String {
    joined(shape.slots().map(|slot| card.ball(slot).map_or("*".into(), |ball| card.layout().call_of(ball))), " ")
}

/// Passes over empty words.
pub fn joined(words: impl Iterator<Item = String>, separator: &str) -> String {
    fn append(text: &mut String, word: String, separator: &str) {
        if !text.is_empty() && !word.is_empty() {
            text.push_str(separator);
        }
        text.push_str(&word);
    }
    let mut text = String::new();
    for word in words {
        append(&mut text, word, separator);
    }
    text
}

/// `Ada, Bo and Cy`
pub fn all_of(names: &[String]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => t!(AndLast, rest.join(", "), last),
        _ => names.join(""),
    }
}

/// `Ada, Bo and 3 more`
pub fn first_of(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, more)) if !more.is_empty() => t!(AndLast, first.join(", "), t!(AndMore, more.len())),
        _ => all_of(names),
    }
}

/// Ranges, cut short where there are very many.
pub fn cards(list: &CardList) -> String {
    let text = format!("{list:#}");
    match text.match_indices(',').nth(30) {
        Some((end, _)) => t!(CardsCut, &text[..end], list.len()),
        None => text,
    }
}

pub fn shape(layout: Layout, shape: Shape) -> Option<String> {
    Some(match shape.name(layout)? {
        ShapeName::Row(row) => t!(RowName, row + 1),
        ShapeName::Column(column) if layout == Layout::Balls75 => t!(LetterColumn, Layout::LETTERS[column]),
        ShapeName::Column(column) => t!(ColumnName, column + 1),
        ShapeName::DiagonalFromLeft => t!(DiagonalFromLeft).into(),
        ShapeName::DiagonalFromRight => t!(DiagonalFromRight).into(),
        ShapeName::Corners => t!(CornersName).into(),
    })
}

pub fn listed_pattern(entry: &catalogue::Entry) -> &'static str {
    match language() {
        Language::English => entry.english,
        Language::Turkish => entry.turkish,
    }
}

pub fn pattern(layout: Layout, pattern: &NamedPattern) -> String {
    pattern_name(layout, &pattern.name)
}

fn pattern_name(layout: Layout, name: &PatternName) -> String {
    match name {
        PatternName::Id(id) => catalogue::find(layout, id).map_or(id.as_str(), |entry| listed_pattern(entry)).into(),
        PatternName::Own(name) => name.clone(),
    }
}

/// `Any line · Box of chocolates`
pub fn prize(layout: Layout, prize: &Prize) -> String {
    joined([pattern(layout, &prize.pattern), prize.label.clone()].into_iter(), " · ")
}

pub fn tombala_prize(prize: tombala::Prize) -> &'static str {
    match prize {
        tombala::Prize::FirstCinko => t!(FirstCinko),
        tombala::Prize::SecondCinko => t!(SecondCinko),
        tombala::Prize::Tombala => t!(Tombala),
    }
}

pub fn card(card: &Card) -> String {
    t!(CardName, card.number())
}

pub fn crowd(people: usize, cards: usize) -> String {
    let cards = t!(SoManyCards, cards);
    if people == 0 { cards } else { t!(SoManyPeople, people, cards) }
}

/// `Ada, card 42`
pub fn winner(win: &Win) -> String {
    match win.card {
        Some(card) if win.name.is_empty() => t!(CardName, card),
        Some(card) => t!(HolderAndCard, win.name, card),
        None => win.name.clone(),
    }
}

/// `Ada, card 42, row 1: B10 I22 N34 G48 O63`
pub fn win(Report { win, layout, pattern, card }: &Report) -> String {
    let name = card.and_then(|(_, won)| shape(*layout, won)).unwrap_or_else(|| pattern_name(*layout, pattern));
    let values = card.map_or_else(|| calls(*layout, &win.numbers), |(card, won)| values(&card, won));
    format!("{}, {name}: {values}", winner(win))
}

/// `Needs B4 I22`, or just how many where a list would not help.
pub fn needs(card: &Card, standing: Standing) -> String {
    match standing.away {
        0 => t!(Complete).into(),
        1..=4 if !standing.lacking.is_empty() => t!(Needs, values(card, standing.lacking)),
        away => t!(NeedsMore, away),
    }
}

/// A share of simulated games: even all or none of them is no certainty.
pub fn estimate(share: f64) -> String {
    percent(share.clamp(1e-6, 1.0 - 1e-6))
}

/// With one decimal below ten, and never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    let tenths = (chance * 1000.0 + 0.5) as u32;
    match tenths {
        0 if chance > 0.0 => t!(PercentTiny).into(),
        1..100 => t!(PercentTenths, tenths / 10, tenths % 10),
        995.. if chance < 1.0 - 1e-12 => t!(PercentHuge).into(),
        _ => t!(Percent, (chance * 100.0 + 0.5) as u32),
    }
}
