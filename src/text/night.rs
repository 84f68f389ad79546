//! Words for a night's programme, its paper and its scenes.

use super::{names, t};
use crate::games::{
    Prize,
    hall::{Activity, Entrant, Honour, Item, Next, Source, Win},
};
use crate::rules::{Ball, CardList, CardNumber, Layout};
use std::ops::RangeInclusive;

/// Where a game's number stands among the colours.
pub fn hue_of(game: usize) -> usize {
    game.saturating_sub(1) % 10
}

/// The game's colour in words, for a page that is printed in black and white.
pub fn colour(game: usize) -> &'static str {
    t!("colours").split(", ").nth(hue_of(game)).unwrap_or_default()
}

/// `Books 1–40`
pub fn books(numbers: &RangeInclusive<u32>) -> String {
    let (first, last) = (numbers.start(), numbers.end());
    if first == last { t!("book-name", book = first) } else { t!("book-range", first, last) }
}

/// `games 7 and 8`
pub fn games(numbers: &[u16]) -> String {
    let listed: Vec<String> = numbers.iter().map(ToString::to_string).collect();
    t!("games-named", count = numbers.len(), games = names::all_of(&listed))
}

pub fn pages_lacking(numbers: &[u16]) -> String {
    t!("pages-lacking", games = games(numbers))
}

/// `1 h 40 min`, to the nearest five minutes.
pub fn duration(minutes: u32) -> String {
    let minutes = ((minutes + 2) / 5 * 5).max(5);
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!("short-minutes", minutes),
        (hours, 0) => t!("short-hours", hours),
        (hours, minutes) => format!("{} {}", t!("short-hours", hours), t!("short-minutes", minutes)),
    }
}

/// `4:32`
pub fn time_left(milliseconds: u64) -> String {
    let seconds = milliseconds.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// What an item is, and what it is for.
pub fn item(layout: &Layout, item: &Item) -> (String, String) {
    match item {
        Item::Game(_, prizes) => (
            patterns(layout, prizes),
            names::joined(prizes.iter().flat_map(|prize| [prize.label.clone(), names::sponsor(prize)]), " · "),
        ),
        Item::Extra(Activity::Interval(interval)) => {
            (t!("interval").into(), t!("short-minutes", minutes = interval.minutes))
        }
        Item::Extra(Activity::Raffle(raffle)) => (t!("raffle").into(), raffle.label.clone()),
    }
}

fn patterns(layout: &Layout, prizes: &[Prize]) -> String {
    names::joined(prizes.iter().map(|prize| names::prize_name(layout, &prize.name())), " + ")
}

/// The programme for the console, with the numbers that its commands take.
pub fn programme(layout: &Layout, items: &[Item]) -> String {
    let line = |(place, listed): (usize, &Item)| {
        let (what, stake) = item(layout, listed);
        let what = if let Item::Game(game, _) = listed { t!("game-and-pattern", game, prize = what) } else { what };
        format!("{place}. {}", names::joined([what, stake], " · "))
    };
    if items.is_empty() { t!("no-programme").into() } else { names::joined((1..).zip(items).map(line), "\n") }
}

pub fn source(source: &Source) -> &'static str {
    match source {
        Source::Automatic => t!("from-automatic"),
        Source::Books => t!("from-books"),
        Source::People => t!("from-people"),
        Source::Tickets(_) => t!("from-tickets"),
    }
}

/// The button that leads there.
pub fn next(next: Next) -> &'static str {
    match next {
        Next::Game(_) => t!("next-game"),
        Next::Interval => t!("to-the-interval"),
        Next::Raffle => t!("to-the-raffle"),
        Next::Closing => t!("finish-night"),
    }
}

pub fn entrant(entrant: &Entrant) -> String {
    match entrant {
        Entrant::Book(book) => t!("book-name", book),
        Entrant::Card(card) => t!("card-name", card),
        Entrant::Ticket(ticket) => t!("ticket-name", ticket),
        Entrant::Person(name) => name.clone(),
    }
}

/// A winner as the audience knows them: by name, by their book, or else by their card.
pub fn winner(win: &Win) -> String {
    match win.book {
        _ if !win.name.is_empty() => win.name.clone(),
        _ if win.is_nameless() => t!("a-player").into(),
        0 => names::winner(win),
        book => t!("book-name", book),
    }
}

/// Each by `name`, and then those without one, counted.
pub fn winners<'a>(wins: impl IntoIterator<Item = &'a Win>, name: fn(&Win) -> String) -> Vec<String> {
    let (nameless, others): (Vec<&Win>, _) = wins.into_iter().partition(|win| win.is_nameless());
    let (shown, counted) = if nameless.len() > 1 { (&[][..], Some(nameless.len())) } else { (&nameless[..], None) };
    others.iter().chain(shown).map(|win| name(win)).chain(counted.map(|count| t!("so-many-players", count))).collect()
}

pub fn winner_and_card(win: &Win) -> String {
    if win.book == 0 && win.card.is_some() { names::winner(win) } else { winner(win) }
}

/// Who won, and what.
pub fn honour(layout: &Layout, honour: &Honour) -> (String, String) {
    match honour {
        Honour::Game(_, prize, winners, more) => {
            let mut named: Vec<String> = winners.iter().map(winner).collect();
            named.extend((*more > 0).then(|| t!("and-more", count = more)));
            let prize =
                if prize.label.is_empty() { names::prize_name(layout, &prize.name()) } else { prize.label.clone() };
            (names::all_of(&named), prize)
        }
        Honour::Raffle(label, winner) => (entrant(winner), raffle(label)),
    }
}

pub fn raffle(label: &str) -> String {
    names::joined([t!("raffle").into(), label.into()], " · ")
}

/// `Not called in this game: N`, or nothing.
pub fn passed(layout: &Layout, balls: &[Ball]) -> Option<String> {
    let mut letters: Vec<String> = balls.iter().filter_map(|&ball| layout.letter_of(ball)).map(String::from).collect();
    letters.dedup();
    let numbers: CardList = balls.iter().filter_map(|ball| CardNumber::new(ball.get().into())).collect();
    let which = if letters.is_empty() { names::cards(&numbers) } else { names::all_of(&letters) };
    (!balls.is_empty()).then(|| t!("passed-over", which))
}
