//! The word list of a Hall: which answers are hidden, and how the list may still change.

use crate::games::{Game, hall::bingo::Bingo};
use crate::rules::{Ball, WordList};

/// How a call of word bingo is put to the audience. Either may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    pub clue: String,
    pub answer: String,
}

impl Bingo {
    /// One for each call of word bingo, without the answers that are hidden.
    pub fn wordings(&self) -> Vec<Wording> {
        let Some(list) = self.layout().words() else { return Vec::new() };
        let hidden = self.hidden_calls();
        let wording = |(index, &ball): (usize, &Ball)| {
            let answer = (!hidden.contains(&ball)).then(|| self.layout().call_of(ball));
            let clue = list.clue(ball, index).filter(|_| answer.is_some() || !list.is_spoken_only);
            Wording { clue: clue.unwrap_or_default().into(), answer: answer.unwrap_or_default() }
        };
        self.calls().iter().enumerate().map(wording).collect()
    }

    /// The old and new spelling of each text on the cards that this list would change, if any cards have been made.
    pub fn spellings_changed_by(&self, new: &WordList) -> Vec<(String, String)> {
        let has_cards = self.has_handouts() || !self.register().holdings().is_empty();
        let Some(old) = self.layout().words().filter(|_| has_cards) else { return Vec::new() };
        let answers = old
            .items
            .iter()
            .zip(&new.items)
            .filter(|(word, _)| !word.is_unnamed && (word.picture.is_none() || !old.hides_captions))
            .map(|(old, new)| (&old.answer, &new.answer));
        let texts = answers.chain(old.free.iter().zip(&new.free));
        texts.filter(|(old, new)| old != new).map(|(old, new)| (old.clone(), new.clone())).collect()
    }

    /// The calls whose answers the audience has yet to be shown.
    pub fn hidden_calls(&self) -> Vec<Ball> {
        let list = self.layout().words().filter(|_| !self.state().has_ended());
        let is_hidden =
            |ball: &Ball| list.is_some_and(|list| list.hides(*ball)) && !self.state().answered().contains(ball);
        self.calls().iter().copied().filter(is_hidden).collect()
    }

    /// Like `can_take`, for a whole list, in which nobody has said which items are only spelt anew.
    pub fn can_edit_to(&self, new: &WordList) -> bool {
        self.is_blank() || (self.can_take(new) && self.layout().words().is_some_and(|old| new.resembles(old)))
    }
}
