//! Telling the audience who has gained a prize, and who has lost one.

use crate::games::{
    Game, ListIndex, PrizeIndex,
    engine::{game::Turn, holders::Ruling},
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        refusal::Judged,
        round::win::{Win, WinKey},
    },
};
use std::collections::{HashMap, HashSet};

/// In a big Hall one ball can bring hundreds of winners. The others are counted.
const MAX_NAMED: usize = 12;

/// The wins as they stood before a change.
pub struct Before(Vec<Earlier>);

struct Earlier {
    win: Win,
    ruling: Ruling,
    was_sharing: bool,
}

impl Before {
    pub fn of(hall: &Bingo) -> Self {
        let earlier = |(index, (win, ruling)): (usize, (&Win, Ruling))| Earlier {
            win: win.clone(),
            ruling,
            was_sharing: hall.is_sharing(index),
        };
        Self(hall.ruled_wins().enumerate().map(earlier).collect())
    }

    /// Those who held a prize as its first winners, or by a lot.
    pub fn sharers(&self) -> impl Iterator<Item = &Win> {
        self.0.iter().filter(|earlier| earlier.was_sharing && earlier.ruling.holds()).map(|earlier| &earlier.win)
    }
}

pub fn tell_changes(turn: &mut Turn<'_, Bingo>, before: &Before) -> Judged {
    let hall = turn.game();
    let rulings: HashMap<WinKey, Ruling> = hall.ruled_wins().map(|(win, ruling)| (win.key(), ruling)).collect();
    let loss = |Earlier { win, ruling, .. }: &Earlier| match rulings.get(&win.key()) {
        _ if ruling.is_flagged() => None,
        None => Some(Notice::Withdrawn(win.clone())),
        Some(Ruling::Void) => Some(Notice::NoLongerStands(win.clone())),
        Some(Ruling::Beaten(_)) => Some(Notice::Beaten(win.clone())),
        Some(_) => None,
    };
    let losses: Vec<Notice> = before.0.iter().filter_map(loss).collect();
    let held: HashSet<WinKey> =
        before.0.iter().filter(|earlier| earlier.ruling.holds()).map(|earlier| earlier.win.key()).collect();
    let is_gain = |&index: &usize| hall.rulings()[index].holds() && !held.contains(&hall.wins()[index].key());
    let gains = (0..hall.wins().len()).filter(is_gain).collect();

    let more = losses.len().saturating_sub(MAX_NAMED);
    losses.into_iter().take(MAX_NAMED).for_each(|notice| turn.tell(notice));
    if more > 0 {
        turn.tell(Notice::MoreLosses(more));
    }
    tell_wins(turn, gains)
}

/// Announces the wins with these indices, prize by prize.
pub fn tell_wins(turn: &mut Turn<'_, Bingo>, indices: Vec<usize>) -> Judged {
    let hall = turn.game();
    let mut notices = Vec::new();
    for prize in PrizeIndex::all(hall.prizes()) {
        let wins: Vec<&Win> =
            indices.iter().map(|&index| &hall.wins()[index]).filter(|win| win.prize == prize).collect();
        notices.extend(wins.iter().take(MAX_NAMED).map(|win| Notice::Won(hall.report(win))));
        if wins.len() > MAX_NAMED {
            notices.push(Notice::MoreWinners(wins.len() - MAX_NAMED));
        }
    }
    let overdue: Vec<usize> =
        indices.into_iter().filter(|&index| hall.wins()[index].call < hall.calls().len()).collect();
    notices.into_iter().for_each(|notice| turn.tell(notice));
    if overdue.is_empty() { Ok(()) } else { turn.emit(Event::Announce(overdue)) }
}
