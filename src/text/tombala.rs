//! Words for what Tombala answers, and for how a match stands.

use super::{
    moves::{Words, with_uncalled},
    names, t,
};
use crate::games::{
    Game, ListIndex, Prize, PrizeIndex, RuleSet, SeatIndex,
    tombala::{
        BadShout, Chase, DefaultName, FIRST_CINKO, LAYOUT, Notice, Refusal, SECOND_CINKO, Seat, Shout, TOMBALA, Table,
        Tombala,
    },
};
use crate::rules::{Card, Layout};
use std::collections::BTreeMap;

impl Words for Refusal {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::TooFewPlayers => t!("too-few-players").into(),
            Self::NoSeat => t!("match-has-begun").into(),
            Self::CardTaken(holder) => t!("card-taken", holder = player(holder)),
            Self::CardIsPrinted => t!("card-is-printed").into(),
            Self::NoPrize => t!("needs-a-prize").into(),
            Self::TiesOpen => t!("ties-open").into(),
            Self::Shout(bad) => shout(layout, bad),
        }
    }
}

impl Words for Notice {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Call(notice) => notice.words(layout),
            Self::Shout(bad) => shout(layout, bad),
            Self::PrizeLost(prize, players) => {
                t!("prize-lost", prize = names::prize_name(layout, prize), names = all_players(players))
            }
        }
    }
}

fn shout(layout: &Layout, bad: &BadShout) -> String {
    match bad {
        BadShout::Gone { prize, winners, next, by_rows, uncalled } => {
            let winners = all_players(winners);
            let gone = match *prize {
                FIRST_CINKO => t!("first-cinko-gone", winners),
                SECOND_CINKO => t!("second-cinko-gone", winners),
                _ => t!("tombala-gone", winners),
            };
            let Some(SECOND_CINKO) = next else { return t!("already-taken", text = gone) };
            let needs = if *by_rows { t!("second-needs-rows") } else { t!("second-needs-numbers") };
            with_uncalled(layout, format!("{gone} {needs}"), uncalled)
        }
        BadShout::Short { player: name, prize, by_rows, away, uncalled } => {
            let player = player(name);
            let short = if *by_rows && *prize != TOMBALA {
                t!("claim-short-of-rows", player, count = away, rows = prize.number())
            } else {
                t!("claim-short", player, count = away)
            };
            with_uncalled(layout, short, uncalled)
        }
        BadShout::Missed(miss) => {
            let name = |prize| names::prize_name(layout, prize);
            let gone = miss
                .gone
                .iter()
                .map(|(prize, winners)| t!("prize-gone", prize = name(prize), winners = all_players(winners)));
            let short = miss
                .nearest
                .iter()
                .map(|(prize, count)| t!("claim-short-of", player = player(&miss.player), count, prize = name(prize)));
            with_uncalled(layout, names::joined(gone.chain(short), " "), &miss.uncalled)
        }
    }
}

pub fn prize_name(game: &Tombala, prize: PrizeIndex) -> String {
    names::prize_name(LAYOUT, &game.prizes()[prize].name())
}

/// Its label, or else its points.
pub fn worth(prize: &Prize) -> String {
    if prize.label.is_empty() { t!("so-many-points", count = prize.points) } else { prize.label.clone() }
}

pub fn shout_label(shout: Shout) -> &'static str {
    match shout {
        Shout::Cinko => t!("cinko-shout"),
        Shout::Tombala => t!("tombala-shout"),
        Shout::Any => t!("claim-shout"),
    }
}

/// What the table's game is called.
pub fn title(game: &Tombala) -> &'static str {
    match RuleSet::of(game.prizes()) {
        Some(RuleSet::British) => t!("bingo"),
        Some(rules) => names::rule_set(rules),
        None => t!("tombala"),
    }
}

pub fn default_name(DefaultName { computer, number }: DefaultName) -> String {
    if computer { t!("default-name-computer", number) } else { t!("default-name-player", number) }
}

/// A name that the app made up is given in the language in use.
pub fn player(name: &str) -> String {
    DefaultName::of(name).map_or_else(|| name.into(), default_name)
}

fn all_players(players: &[String]) -> String {
    names::all_of(&players.iter().map(|name| player(name)).collect::<Vec<_>>())
}

pub fn seat_name(table: &Table, seat: &Seat) -> String {
    table.default_name_of(seat).map_or_else(|| seat.name.clone(), default_name)
}

/// Each seat's name.
pub fn seat_names(table: &Table) -> Vec<String> {
    table.seats.iter().map(|seat| seat_name(table, seat)).collect()
}

pub fn leaders(game: &Tombala) -> Vec<String> {
    names_at(game, &game.leaders())
}

pub fn names_at(game: &Tombala, seats: &[SeatIndex]) -> Vec<String> {
    seats.iter().map(|&seat| seat_name(game.table(), &game.table().seats[seat])).collect()
}

/// Whose turn it is, or why it is nobody's.
pub fn turn(game: &Tombala, is_computer_waiting: bool) -> String {
    let name = seat_name(game.table(), &game.table().seats[game.bag_holder()]);
    match game.is_set_over() {
        true if game.is_over() => t!("match-over").into(),
        true => t!("set-over").into(),
        false if game.awaits_ties() => t!("anyone-else").into(),
        false if game.is_bag_empty() => t!("bag-is-empty").into(),
        false if game.is_computers_draw() && is_computer_waiting => t!("computer-paused", name),
        false if game.is_computers_draw() => t!("computer-turn", name),
        false => t!("your-turn", name),
    }
}

/// The prizes of this set that were won on that call or later, the latest last.
pub fn prizes_since(game: &Tombala, first_call: usize) -> Vec<String> {
    let won = |prize: PrizeIndex| {
        let set = game.set()?;
        let call = set.awards.iter().find(|award| award.prize == prize && award.call >= first_call)?.call;
        let winners = names::all_of(&names_at(game, &set.winners(prize)));
        let (name, points) = (prize_name(game, prize), game.prizes()[prize].points);
        let won = match game.winning_ball(prize) {
            Some(stamp) => t!("prize-won", prize = name, winners, stamp, points),
            None => t!("prize-won-jointly", prize = name, winners, points),
        };
        Some(((call, prize), names::joined([won, game.prizes()[prize].label.clone()], " · ")))
    };
    BTreeMap::from_iter(game.prize_indices().filter_map(won)).into_values().collect()
}

/// Who has the prize, or `None` if nobody does.
pub fn prize_gone(game: &Tombala, prize: PrizeIndex) -> Option<String> {
    let winners = names::all_of(&names_at(game, &game.winners(prize)));
    (!winners.is_empty()).then(|| t!("prize-gone", prize = prize_name(game, prize), winners))
}

/// Nothing, unless the card is one number from a prize.
pub fn one_to_go(card: &Card, chase: Chase) -> Option<String> {
    (chase.away == 1).then(|| match chase.needed.is_empty() {
        true => t!("any-one-to-go").into(),
        false => t!("one-to-go", calls = names::values(LAYOUT, card, chase.needed)),
    })
}

/// What the latest stamp has won.
pub fn news(game: &Tombala) -> String {
    let prizes = prizes_since(game, game.calls().len()).into_iter().map(|prize| format!("{prize}."));
    names::joined(prizes.chain(game.is_over().then(|| match_result(game))), " ")
}

pub fn match_result(game: &Tombala) -> String {
    let seats = game.leaders();
    let winners = names::all_of(&leaders(game));
    let points = seats.first().map_or(0, |&seat| game.total(seat));
    if seats.len() == 1 { t!("match-won", winners, points) } else { t!("match-shared", winners, points) }
}

/// Why no stamp comes, or `None` while the set goes on.
pub fn summary(game: &Tombala) -> Option<String> {
    if game.is_over() {
        Some(match_result(game))
    } else if game.is_set_over() {
        Some(t!("set-summary", set = game.sets().len()))
    } else if game.awaits_ties() {
        let won = prize_gone(game, game.just_won().pop().unwrap_or(game.last_prize()));
        Some(names::joined(won.into_iter().chain([t!("anyone-else").into()]), " "))
    } else {
        game.is_bag_empty().then(|| t!("bag-is-empty").into())
    }
}
