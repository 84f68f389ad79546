//! Words for the refusals and notices that the games share, and for Bingo's.

use super::{names, t};
use crate::games::{CallNotice, Limit, Refusal, solo};
use crate::rules::{Ball, Layout};

const MAX_WARNINGS: usize = 5;

/// A refusal, a notice or an undo label, which names balls as they are called in that layout.
pub trait Words {
    fn words(&self, layout: &Layout) -> String;
}

impl Words for Refusal {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Impossible => t!("impossible").into(),
            Self::TooMany(limit) => too_many(*limit),
            Self::NothingToUndo => t!("nothing-to-undo").into(),
            Self::NothingToRedo => t!("nothing-to-redo").into(),
            Self::GameOver => t!("game-over").into(),
            Self::BagEmpty => t!("bag-empty").into(),
            Self::AlreadyCalled(ball) => repeated(layout, *ball),
            Self::NotCalled(ball) => t!("not-called", call = layout.call_of(*ball)),
            Self::EmptyName => t!("empty-name").into(),
            Self::NameTaken(name) => t!("name-taken", name),
        }
    }
}

impl Words for solo::Refusal {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Common(refusal) => refusal.words(layout),
            Self::NoBingo { away, uncalled, unmarked } => {
                let text = with_uncalled(layout, t!("no-bingo", count = away), uncalled);
                if *unmarked { t!("and-unmarked", text) } else { text }
            }
        }
    }
}

impl Words for CallNotice {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Called(ball) => t!("marked", call = layout.call_of(*ball)),
            Self::Repeated(ball) => repeated(layout, *ball),
            Self::NotApplied(balls) => t!("not-applied", calls = names::calls(layout, balls)),
            Self::Corrected(wrong, None) => t!("call-removed", call = layout.call_of(*wrong)),
            Self::Corrected(wrong, Some(right)) => {
                t!("call-replaced", wrong = layout.call_of(*wrong), right = layout.call_of(*right))
            }
        }
    }
}

pub fn with_uncalled(layout: &Layout, text: String, uncalled: &[Ball]) -> String {
    if uncalled.is_empty() { text } else { t!("and-uncalled", text, calls = names::calls(layout, uncalled)) }
}

pub fn too_many(limit: Limit) -> String {
    let most = limit.max();
    match limit {
        Limit::People => t!("most-people", most),
        Limit::Cards => t!("most-cards", most),
        Limit::NameLength => t!("most-characters", most),
        Limit::Rounds => t!("most-rounds", most),
        Limit::Games => t!("most-games", most),
        Limit::Prizes => t!("most-prizes", most),
        Limit::OwnPatterns => t!("most-patterns", most),
        Limit::Shapes => t!("most-shapes", most),
        Limit::Books => t!("most-books", most),
        Limit::Printings => t!("most-printings", most),
        Limit::Extras => t!("most-extras", most),
        Limit::Entrants => t!("most-entrants", most),
        Limit::RaffleWinners => t!("most-raffle-winners", most),
        Limit::Minutes => t!("most-minutes", most),
        Limit::InstructionsLength => t!("most-in-instructions", most),
        Limit::MessageLength => t!("most-in-message", most),
        Limit::Words => t!("most-words", most),
        Limit::WordLength => t!("most-in-a-word", most),
        Limit::ClueLength => t!("most-in-a-clue", most),
        Limit::Clues => t!("most-clues", most),
        Limit::Ranges => t!("most-ranges", most),
        Limit::Rivals => t!("most-rivals", most),
        Limit::Points => t!("most-points", most),
        Limit::Claims => t!("most-claims", most),
        Limit::Seats => t!("most-seats", most),
    }
}

pub fn suggesting(text: String, meant: Option<String>) -> String {
    match meant {
        Some(meant) => t!("did-you-mean", text, meant),
        None => text,
    }
}

fn repeated(layout: &Layout, ball: Ball) -> String {
    if layout.hides(ball) { t!("repeated-hidden").into() } else { t!("repeated", call = layout.call_of(ball)) }
}

/// What a command that went through should still point out, in any game.
pub fn warnings<N: Words>(layout: &Layout, warnings: &[N]) -> String {
    let more = (warnings.len() > MAX_WARNINGS).then(|| t!("more-warnings", count = warnings.len() - MAX_WARNINGS));
    names::joined(warnings.iter().take(MAX_WARNINGS).map(|warning| warning.words(layout)).chain(more), " ")
}
