//! Words for the refusals and notices that the games share, and for Bingo's.

use super::{current::t, names};
use crate::games::{CallNotice, Limit, Notice, Refusal, solo};
use crate::rules::{Ball, Layout};

const MOST_WARNINGS: usize = 5;

/// A refusal or a notice, which names balls as they are called in that layout.
pub trait Words {
    fn words(&self, layout: Layout) -> String;
}

impl Words for Refusal {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Impossible => t!(Impossible).into(),
            Self::TooMany(limit) => too_many(*limit),
            Self::NothingToUndo => t!(NothingToUndo).into(),
            Self::NothingToRedo => t!(NothingToRedo).into(),
            Self::GameOver => t!(GameOver).into(),
            Self::BagEmpty => t!(BagEmpty).into(),
            Self::AlreadyCalled(ball) => repeated(layout, *ball),
            Self::NotCalled(ball) => t!(NotCalled, layout.call_of(*ball)),
            Self::EmptyName => t!(EmptyName).into(),
            Self::NameTaken(name) => t!(NameTaken, name),
        }
    }
}

impl Words for solo::Refusal {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::NoBingo { away, uncalled, unmarked } => {
                let text = with_uncalled(layout, t!(NoBingo, away), uncalled);
                if *unmarked { t!(AndUnmarked, text) } else { text }
            }
        }
    }
}

impl Words for CallNotice {
    fn words(&self, layout: Layout) -> String {
        match self {
            Self::Called(ball) => t!(Marked, layout.call_of(*ball)),
            Self::Repeated(ball) => repeated(layout, *ball),
            Self::NotApplied(balls) => t!(NotApplied, names::calls(layout, balls)),
            Self::Corrected(wrong, None) => t!(CallRemoved, layout.call_of(*wrong)),
            Self::Corrected(wrong, Some(right)) => t!(CallReplaced, layout.call_of(*wrong), layout.call_of(*right)),
        }
    }
}

pub fn with_uncalled(layout: Layout, text: String, uncalled: &[Ball]) -> String {
    if uncalled.is_empty() { text } else { t!(AndUncalled, text, names::calls(layout, uncalled)) }
}

pub fn too_many(limit: Limit) -> String {
    let most = grouped(limit.most());
    match limit {
        Limit::People => t!(MostPeople, most),
        Limit::Cards => t!(MostCards, most),
        Limit::NameLength => t!(MostCharacters, most),
        Limit::Rounds => t!(MostRounds, most),
        Limit::Games => t!(MostGames, most),
        Limit::Prizes => t!(MostPrizes, most),
        Limit::OwnPatterns => t!(MostPatterns, most),
        Limit::Shapes => t!(MostShapes, most),
        Limit::BookCards => t!(MostBookCards, most),
        Limit::Ranges => t!(MostRanges, most),
        Limit::Rivals => t!(MostRivals, most),
        Limit::SmallTable => t!(MostAtSmallTable, most),
        Limit::BigTable => t!(MostAtBigTable, most),
    }
}

/// `20,000`
pub fn grouped(count: usize) -> String {
    match count {
        ..1000 => count.to_string(),
        _ => t!(Thousands, grouped(count / 1000), &(1000 + count % 1000).to_string()[1..]),
    }
}

pub fn suggesting(text: String, meant: Option<String>) -> String {
    match meant {
        Some(meant) => t!(DidYouMean, text, meant),
        None => text,
    }
}

fn repeated(layout: Layout, ball: Ball) -> String {
    t!(Repeated, layout.call_of(ball))
}

/// What a command that went through should still point out, in any game.
pub fn warnings<N: Notice + Words>(layout: Layout, notices: &[N]) -> String {
    let warnings: Vec<&N> = notices.iter().filter(|notice| notice.is_warning()).collect();
    let more = (warnings.len() > MOST_WARNINGS).then(|| t!(MoreWarnings, warnings.len() - MOST_WARNINGS));
    names::joined(warnings.iter().take(MOST_WARNINGS).map(|warning| warning.words(layout)).chain(more), " ")
}
