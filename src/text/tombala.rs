//! Words for what Tombala answers.

use super::{
    current::t,
    moves::{Words, with_uncalled},
    names,
};
use crate::games::tombala::{BadShout, Notice, Prize, Refusal};
use crate::rules::Layout;

impl Words for Refusal {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::TooFewPlayers => t!(TooFewPlayers).into(),
            Self::CardTaken(holder) => t!(CardTaken, holder),
            Self::TiesOpen => t!(TiesOpen).into(),
            Self::Shout(bad) => shout(layout, bad),
        }
    }
}

impl Words for Notice {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Call(notice) => notice.words(layout),
            Self::PrizeLost(prize, players) => t!(PrizeLost, names::tombala_prize(*prize), names::all_of(players)),
        }
    }
}

fn shout(layout: Layout, bad: &BadShout) -> String {
    match bad {
        BadShout::Gone { prize, winners, next, by_rows, uncalled } => {
            let winners = names::all_of(winners);
            let gone = match prize {
                Prize::FirstCinko => t!(FirstCinkoGone, winners),
                Prize::SecondCinko => t!(SecondCinkoGone, winners),
                Prize::Tombala => t!(TombalaGone, winners),
            };
            let Some(Prize::SecondCinko) = next else { return t!(AlreadyTaken, gone) };
            let needs = if *by_rows { t!(SecondNeedsRows) } else { t!(SecondNeedsNumbers) };
            with_uncalled(layout, format!("{gone} {needs}"), uncalled)
        }
        BadShout::Short { player, prize, by_rows, away, uncalled } => {
            let short = if *by_rows && *prize != Prize::Tombala {
                t!(ClaimShortOfRows, player, away, prize.rank())
            } else {
                t!(ClaimShort, player, away)
            };
            with_uncalled(layout, short, uncalled)
        }
    }
}
