//! What an undo takes back, and a redo brings back.

use super::{Words, names, t, tombala::player};
use crate::games::{Recap, UndoLabel, hall, solo, tombala};
use crate::rules::{CardList, Layout};

const MAX_CALLS_NAMED: usize = 5;

pub fn undone<D: Words>(layout: &Layout, recap: &Recap<D>) -> String {
    t!("undone-step", step = step(layout, recap))
}

pub fn redone<D: Words>(layout: &Layout, recap: &Recap<D>) -> String {
    t!("redone-step", step = step(layout, recap))
}

fn step<D: Words>(layout: &Layout, recap: &Recap<D>) -> String {
    let words = |label: &UndoLabel<D>| match label {
        UndoLabel::Calls(balls) if balls.iter().any(|&ball| layout.hides(ball)) => {
            t!("step-hidden-call", count = balls.len())
        }
        UndoLabel::Calls(balls) => {
            let calls: Vec<String> = balls.iter().map(|&ball| layout.call_of(ball)).collect();
            t!("step-call", calls = names::first_of(&calls, MAX_CALLS_NAMED))
        }
        UndoLabel::Own(label) => label.words(layout),
    };
    let mut parts: Vec<String> = recap.named.iter().map(words).collect();
    parts.extend((recap.more > 0).then(|| t!("and-more", count = recap.more)));
    if parts.is_empty() { t!("step-other").into() } else { names::all_of(&parts) }
}

impl Words for solo::Event {
    fn words(&self, layout: &Layout) -> String {
        match *self {
            Self::Mark(ball) => t!("step-mark", call = layout.call_of(ball)),
            Self::Claim => t!("step-claim").into(),
            Self::Mode(_) => t!("step-mode").into(),
            Self::Card(_) | Self::Rival(_) | Self::ByHand | Self::Call(_) => t!("step-other").into(),
        }
    }
}

impl Words for tombala::UndoLabel {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Table => t!("step-table").into(),
            Self::SetBegun => t!("step-set").into(),
            Self::SetEnded => t!("step-set-end").into(),
            Self::Cover(ball) => t!("step-mark", call = layout.call_of(*ball)),
            Self::Correction(wrong) => t!("step-correction", call = layout.call_of(*wrong)),
            Self::Award(prize, name) => {
                t!("step-prize", prize = names::prize_name(layout, prize), player = player(name))
            }
        }
    }
}

impl Words for hall::UndoLabel {
    fn words(&self, layout: &Layout) -> String {
        match self {
            Self::Correction(wrong) if layout.hides(*wrong) => t!("step-hidden-correction").into(),
            Self::Correction(wrong) => t!("step-correction", call = layout.call_of(*wrong)),
            Self::Join(name) => t!("step-join", name),
            Self::Rename(name) => t!("step-name", name),
            Self::Leave(name) => t!("step-leave", name),
            Self::Give(cards, name) => t!("step-give", cards = cards_named(cards), name),
            Self::Batch(cards) => t!("step-batch", cards = cards_named(cards)),
            Self::Take(cards) => t!("step-take", cards = cards_named(cards)),
            Self::WinOf(winner) => t!("step-win", winner),
            Self::Win(win) => t!("step-win", winner = names::winner(win)),
            Self::Wins(count) => t!("step-wins", count),
            Self::Award => t!("step-award").into(),
            Self::Withdrawal => t!("step-withdrawal").into(),
            Self::TurningDown => t!("step-turning-down").into(),
            Self::StrikingOut => t!("step-striking-out").into(),
            Self::Lot => t!("step-lot").into(),
            Self::GameEnded => t!("step-game-end").into(),
            Self::GameBegun => t!("step-round").into(),
            Self::Layout(layout) => names::layout(layout),
            Self::Title => t!("step-title").into(),
            Self::Programme => t!("step-programme").into(),
            Self::Words => t!("step-words").into(),
            Self::Answer => t!("step-answer").into(),
            Self::Printing => t!("step-printing").into(),
            Self::Look => t!("step-look").into(),
            Self::Night => t!("step-night").into(),
            Self::Timer => t!("step-timer").into(),
            Self::ExtraEnded => t!("step-extra-end").into(),
            Self::EntriesClosed => t!("step-entries").into(),
            Self::RaffleWinner => t!("step-raffle-winner").into(),
            Self::Closing => t!("step-closing").into(),
        }
    }
}

fn cards_named(list: &CardList) -> String {
    let cards = names::cards(list);
    if list.len() == 1 { t!("one-card-named", card = cards) } else { t!("cards-named", cards) }
}
