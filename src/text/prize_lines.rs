//! A game's prizes as the wall, the phones and the caller list them, with who has won each.

use super::{names, night, t, tombala};
use crate::games::{
    ListIndex, PatternName, Prize, PrizeIndex, SeatIndex,
    hall::{Entrant, Winners},
    tombala::{LAYOUT, Tombala},
};
use crate::rules::Layout;

#[derive(Clone, Debug, PartialEq)]
pub struct PrizeLine {
    /// Its pattern's id, or the name of the host's own.
    pub id: String,
    pub name: String,
    pub meaning: String,
    pub worth: String,
    pub sponsor: String,
    pub holders: Vec<Holder>,
    pub is_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Holder {
    pub name: String,
    /// At a table, where each player has a colour.
    pub seat: Option<SeatIndex>,
}

pub fn of_hall(layout: &Layout, all: &[Winners]) -> Vec<PrizeLine> {
    let open = Winners::open_prizes(all, layout);
    let of_prize = |prize: PrizeIndex| {
        let Winners { named, more, .. } = &all[prize];
        let is_nameless = |entrant: &&Entrant| matches!(entrant, Entrant::Person(name) if name.is_empty());
        let (nameless, named): (Vec<_>, Vec<_>) = named.iter().partition(is_nameless);
        let rest = match nameless.len() + more {
            0 => None,
            1 if named.is_empty() => Some(t!("prize-is-won").into()),
            count if named.is_empty() => Some(t!("so-many-players", count)),
            count => Some(t!("and-more", count)),
        };
        let holders = named.into_iter().map(night::entrant).chain(rest).map(|name| Holder { name, seat: None });
        PrizeLine { holders: holders.collect(), is_open: open.contains(&prize), ..line(layout, &all[prize].prize) }
    };
    PrizeIndex::all(all).map(of_prize).collect()
}

pub fn of_table(game: &Tombala) -> Vec<PrizeLine> {
    let players = tombala::seat_names(game.table());
    let open = game.open_prizes();
    let of_prize = |index: PrizeIndex| {
        let prize = &game.prizes()[index];
        let holder = |seat: SeatIndex| Holder { name: players[seat].clone(), seat: Some(seat) };
        PrizeLine {
            worth: tombala::worth(prize),
            holders: game.winners(index).into_iter().map(holder).collect(),
            is_open: open.contains(&index) && !game.is_set_over(),
            ..line(LAYOUT, prize)
        }
    };
    game.prize_indices().map(of_prize).collect()
}

pub fn id(prize: &Prize) -> String {
    let (PatternName::Id(id) | PatternName::Own(id)) = &prize.pattern.name;
    id.clone()
}

fn line(layout: &Layout, prize: &Prize) -> PrizeLine {
    PrizeLine {
        id: id(prize),
        name: names::prize_name(layout, &prize.name()),
        meaning: names::prize_meaning(layout, prize),
        worth: prize.label.clone(),
        sponsor: names::sponsor(prize),
        holders: Vec::new(),
        is_open: false,
    }
}

/// In the place of the one prize that is played for, where several are open or the last is won.
pub fn summary(lines: &[PrizeLine]) -> Option<String> {
    match lines.iter().filter(|line| line.is_open).count() {
        0 if !lines.is_empty() => Some(t!("all-prizes-won").into()),
        0 | 1 => None,
        _ => Some(t!("prizes-to-win", count = lines.iter().filter(|line| line.holders.is_empty()).count())),
    }
}
