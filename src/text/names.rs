//! What things are called: games, balls, shapes, patterns, prizes and winners.

use super::{current, find, t};
use crate::games::{
    Kind, NamedPattern, PatternName, Prize, PrizeName, RuleSet,
    hall::{Occasion, Report, Win},
    tombala,
};
use crate::links::route::{HallRoute, Route};
use crate::rules::{Ball, Card, CardList, Layout, Shape, ShapeName, Standing, catalogue, characters::is_bidi_control};

pub fn game(kind: Kind) -> &'static str {
    match kind {
        Kind::Solo => t!("bingo"),
        Kind::Tombala => t!("tombala"),
        Kind::Hall => t!("hall"),
        Kind::Race => t!("race"),
    }
}

pub fn occasion(occasion: Occasion) -> &'static str {
    match occasion {
        Occasion::Calling => t!("just-call"),
        Occasion::Class => t!("in-class"),
        Occasion::Party => t!("at-a-party"),
        Occasion::Online => t!("online"),
        Occasion::Night => t!("bingo-night"),
    }
}

/// The home page has no title of its own.
pub fn page(route: &Route) -> &'static str {
    match route {
        Route::Words(link) => link.occasion.map_or(t!("word-bingo"), occasion),
        Route::Call(_) => t!("just-call"),
        Route::Hall(HallRoute::Party) => t!("at-a-party"),
        Route::DailyRace(_) => t!("todays-race"),
        Route::Online(_) => t!("play-online"),
        Route::Lists => t!("my-lists"),
        Route::Games => t!("my-games"),
        Route::Screen(_) => t!("big-screen"),
        Route::Cards(_) | Route::Join(_) => t!("your-card"),
        Route::Print(_) => t!("print-cards"),
        Route::Check(_) => t!("check-draw"),
        Route::NotFound => t!("not-found"),
        _ => route.kind().map_or("", game),
    }
}

pub fn layout(layout: &Layout) -> String {
    match layout.words() {
        Some(list) => t!("word-layout", grid = list.grid),
        None => t!("layout-name", count = layout.ball_count()),
    }
}

pub fn about_layout(layout: &Layout) -> &'static str {
    find(&format!("about-layout-{}", layout.id())).unwrap_or_default()
}

/// `Call 12`, or that none has been made.
pub fn call_count(count: usize) -> String {
    if count == 0 { t!("ready").into() } else { t!("call-count", count) }
}

/// `12 called`. Beside a ball, `Call 12` would pass for a number to call.
pub fn called(count: usize) -> String {
    if count == 0 { t!("ready").into() } else { t!("so-many-called", count) }
}

/// Like `call_count`, for a language that would otherwise call a word a ball.
pub fn calls_so_far(layout: &Layout, count: usize) -> String {
    if count > 0 && !layout.has_number_faces() { t!("item-count", count) } else { call_count(count) }
}

/// `B2 O63 I21`
pub fn calls(layout: &Layout, balls: &[Ball]) -> String {
    joined(balls.iter().map(|&ball| layout.call_of(ball)), layout.pool().separator())
}

/// `B3 I21 * G46 O70`
pub fn values(layout: &Layout, card: &Card, shape: Shape) -> String {
    joined(
        shape.slots().map(|slot| card.ball(slot).map_or("*".into(), |ball| layout.call_of(ball))),
        layout.pool().separator(),
    )
}

/// Passes over empty words.
pub fn joined(words: impl IntoIterator<Item = String>, separator: &str) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(separator).replace(is_bidi_control, "")
}

/// `Ada, Bo and Cy`
pub fn all_of(names: &[String]) -> String {
    match names {
        [rest @ .., last] if !rest.is_empty() => t!("and-last", others = rest.join(", "), last),
        _ => names.join(""),
    }
}

/// `Ada, Bo and 3 more`
pub fn first_of(names: &[String], most: usize) -> String {
    match names.split_at_checked(most) {
        Some((first, more)) if !more.is_empty() => {
            t!("and-last", others = first.join(", "), last = t!("and-more", count = more.len()))
        }
        _ => all_of(names),
    }
}

/// Ranges, cut short where there are very many.
pub fn cards(list: &CardList) -> String {
    let text = format!("{list:#}");
    match text.match_indices(',').nth(30) {
        Some((end, _)) => t!("cards-cut", cards = &text[..end], count = list.len()),
        None => text,
    }
}

pub fn shape(layout: &Layout, shape: Shape) -> Option<String> {
    Some(match shape.name(layout)? {
        ShapeName::Row(row) => t!("row-name", row = row + 1),
        ShapeName::Column(column) => match layout.letters().get(column) {
            Some(letter) => t!("letter-column", letter),
            None => t!("column-name", column = column + 1),
        },
        ShapeName::DiagonalFromLeft => t!("diagonal-from-left").into(),
        ShapeName::DiagonalFromRight => t!("diagonal-from-right").into(),
        ShapeName::Corners => t!("corners-name").into(),
    })
}

pub fn listed_pattern(layout: &Layout, entry: &catalogue::Entry) -> &'static str {
    find(&entry.message_id(layout)).unwrap_or(entry.id)
}

pub fn pattern(layout: &Layout, pattern: &NamedPattern) -> String {
    pattern_name(layout, &pattern.name)
}

fn pattern_name(layout: &Layout, name: &PatternName) -> String {
    match name {
        PatternName::Id(id) => match tombala::tombala_rank(name) {
            Some(1) => t!("first-cinko"),
            Some(2) => t!("second-cinko"),
            Some(_) => t!("tombala"),
            None => catalogue::find(layout, id).map_or(id.as_str(), |entry| listed_pattern(layout, entry)),
        }
        .into(),
        PatternName::Own(name) => name.clone(),
    }
}

/// `Full house`, or `Full house (2nd)`
pub fn prize_name(layout: &Layout, PrizeName { pattern, repeat }: &PrizeName) -> String {
    let pattern = pattern_name(layout, pattern);
    if *repeat == 0 { pattern } else { t!("repeated-prize", pattern, place = usize::from(*repeat) + 1) }
}

pub fn rule_set(rules: RuleSet) -> &'static str {
    match rules {
        RuleSet::British => t!("rules-british"),
        RuleSet::Tambola => t!("rules-tambola"),
        RuleSet::Tombola => t!("rules-tombola"),
    }
}

/// `Any line · Box of chocolates`
pub fn prize(layout: &Layout, prize: &Prize) -> String {
    joined([prize_name(layout, &prize.name()), prize.label.clone()], " · ")
}

/// "Sponsored by the corner bakery", or nothing.
pub fn sponsor(prize: &Prize) -> String {
    if prize.sponsor.is_empty() { String::new() } else { t!("sponsored-by", sponsor = prize.sponsor) }
}

pub fn prize_and_sponsor(layout: &Layout, one: &Prize) -> String {
    joined([prize(layout, one), sponsor(one)], " · ")
}

/// `Top line (₹500 · Sponsored by the corner bakery)`
pub fn prize_in_a_sentence(layout: &Layout, one: &Prize) -> String {
    let (prize, worth) = (prize_name(layout, &one.name()), joined([one.label.clone(), sponsor(one)], " · "));
    if worth.is_empty() { prize } else { t!("prize-with-worth", prize, worth) }
}

/// "2 in one row" for an ambo and its like, whose names do not say it. Nothing for any other prize.
pub fn prize_meaning(layout: &Layout, prize: &Prize) -> String {
    let PatternName::Id(id) = &prize.pattern.name else { return String::new() };
    let count = catalogue::find(layout, id).and_then(catalogue::Entry::numbers_in_a_row);
    count.map(|count| t!("in-one-row", count)).unwrap_or_default()
}

pub fn card(card: &Card) -> String {
    t!("card-name", card = card.number())
}

pub fn crowd(people: usize, cards: usize) -> String {
    let cards = t!("so-many-cards", count = cards);
    if people == 0 { cards } else { t!("so-many-people", count = people, cards) }
}

/// `Ada, card 42`, or `Book 7, card 144038`
pub fn winner(win: &Win) -> String {
    let book = (win.book > 0).then(|| t!("book-name", book = win.book));
    let holder = joined([win.name.clone()].into_iter().chain(book), ", ");
    match win.card {
        Some(card) if holder.is_empty() => t!("card-name", card),
        Some(card) => t!("holder-and-card", holder, card),
        None if win.is_nameless() => t!("card-with", numbers = joined(win.numbers.iter().map(Ball::to_string), " ")),
        None => holder,
    }
}

/// `Ada, card 42, row 1: B10 I22 N34 G48 O63`
pub fn win(Report { win, layout, prize, names_prize, card }: &Report) -> String {
    let name = card
        .filter(|_| !names_prize)
        .and_then(|(_, won)| shape(layout, won))
        .unwrap_or_else(|| prize_name(layout, prize));
    let values = card.map_or_else(|| calls(layout, &win.numbers), |(card, won)| values(layout, &card, won));
    if win.is_nameless() { format!("{name}: {values}") } else { format!("{}, {name}: {values}", winner(win)) }
}

/// `Needs B4 I22`, or just how many where a list would not help.
pub fn needs(layout: &Layout, card: &Card, standing: Standing) -> String {
    match standing.away {
        0 => t!("complete").into(),
        1..=4 if !standing.lacking.is_empty() => t!("needs", calls = values(layout, card, standing.lacking)),
        away => t!("needs-more", count = away),
    }
}

/// A share of simulated games: even all or none of them is no certainty.
pub fn estimate(share: f64) -> String {
    percent(share.clamp(1e-6, 1.0 - 1e-6))
}

/// A percentage, with one decimal below ten, and never rounded to a certainty that it is not.
pub fn percent(chance: f64) -> String {
    let tenths = (chance * 1000.0 + 0.5) as u32;
    match tenths {
        0 if chance > 0.0 => t!("percent-tiny").into(),
        1..100 => current::percent(tenths, true),
        995.. if chance < 1.0 - 1e-12 => t!("percent-huge").into(),
        _ => current::percent((chance * 100.0 + 0.5) as u32 * 10, false),
    }
}
