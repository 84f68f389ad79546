//! Commands for a Hall that plays with a list of words.

use super::{Judged, Notice, Refusal, bingo::Bingo, event::Event, running::set_layout};
use crate::games::{
    self,
    game::Turn,
    name,
    refusal::{Limit, require},
};
use crate::rules::{Ball, Layout, WordList};

/// How a call of word bingo is put to the room. Either may be empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Wording {
    pub clue: String,
    pub answer: String,
}

impl Bingo {
    /// One for each call of word bingo, without the answers that are hidden.
    pub fn wordings(&self) -> Vec<Wording> {
        let Some(list) = self.layout.words() else { return Vec::new() };
        let hidden = self.hidden_calls();
        let wording = |(index, &ball): (usize, &Ball)| {
            let answer = (!hidden.contains(&ball)).then(|| self.layout.call_of(ball));
            let clue = list.clue(ball, index).filter(|_| answer.is_some() || !list.is_spoken_only);
            Wording { clue: clue.unwrap_or_default().into(), answer: answer.unwrap_or_default() }
        };
        self.calls.iter().enumerate().map(wording).collect()
    }

    /// The old and new spelling of each text on the cards that this list would change, if any cards have been made.
    pub fn spellings_changed_by(&self, new: &WordList) -> Vec<(String, String)> {
        let has_cards = self.has_handouts() || !self.room.holdings().is_empty();
        let Some(old) = self.layout.words().filter(|_| has_cards) else { return Vec::new() };
        let answers = old.items.iter().zip(&new.items).map(|(old, new)| (&old.answer, &new.answer));
        let texts = answers.chain(old.free.iter().zip(&new.free));
        texts.filter(|(old, new)| old != new).map(|(old, new)| (old.clone(), new.clone())).collect()
    }

    /// The calls whose answers the room has yet to be shown.
    pub(super) fn hidden_calls(&self) -> Vec<Ball> {
        let list = self.layout.words().filter(|_| !self.ended);
        let is_hidden = |ball: &Ball| list.is_some_and(|list| list.hides(*ball)) && !self.answered.contains(ball);
        self.calls.iter().copied().filter(is_hidden).collect()
    }

    /// Whether the list can change to that one, without another card for anybody.
    fn can_take(&self, new: &WordList) -> bool {
        self.is_blank() || self.layout.words().is_some_and(|old| new.only_mends(old))
    }

    /// As `can_take`, for a whole list, in which nobody has said which items are only spelt anew.
    pub fn can_edit_to(&self, new: &WordList) -> bool {
        self.is_blank() || (self.can_take(new) && self.layout.words().is_some_and(|old| new.resembles(old)))
    }

    fn is_blank(&self) -> bool {
        self.is_unplayed_and_cardless() && !self.has_handouts()
    }

    pub(super) fn require_full_cards(&self) -> Judged {
        match self.layout.words() {
            Some(list) if !list.fills_a_card() => Err(Refusal::TooFewWords(list.cells() - list.items.len())),
            _ => Ok(()),
        }
    }

    fn list(&self) -> Judged<WordList> {
        self.layout.words().cloned().ok_or(Refusal::NoWordList)
    }

    /// Everything stays but the words, which the cards take from their layout.
    pub(super) fn change_words(&mut self, new: WordList) -> Judged {
        require(new.has_the_card_of(&self.list()?) && self.can_take(&new), Refusal::NeedsNewCards)?;
        self.layout = Layout::of_words(new).ok_or(games::Refusal::Impossible)?;
        self.room.relabel(self.layout);
        self.deck.take();
        Ok(())
    }

    pub(super) fn add_word(&mut self, answer: &str, clue: Option<&str>) -> Judged {
        let mut list = self.list()?;
        list.add(answer, clue);
        self.change_words(list)
    }
}

fn tidied(typed: &str) -> Judged<String> {
    let text = name::spaced(typed);
    Limit::WordLength.check(text.chars().count())?;
    require(!name::key(&text).is_empty(), Refusal::EmptyWord)?;
    Ok(text)
}

pub fn edit_words(turn: &mut Turn<'_, Bingo>, new: WordList) -> Judged {
    require(turn.game().can_edit_to(&new), Refusal::NeedsNewCards)?;
    set_words(turn, new)
}

/// Another grid drops the programme, whose patterns no longer fit.
fn set_words(turn: &mut Turn<'_, Bingo>, new: WordList) -> Judged {
    let hall = turn.game();
    let old = hall.layout.words();
    require(old.is_none() || hall.can_take(&new), Refusal::NeedsNewCards)?;
    let has_same_card = old.is_some_and(|old| new.has_the_card_of(old));
    let changed = hall.spellings_changed_by(&new);
    let layout = Layout::of_words(new).ok_or(games::Refusal::Impossible)?;
    if has_same_card && layout != hall.layout {
        turn.tell(if changed.is_empty() { Notice::Done } else { Notice::CardsDiffer(changed) });
        turn.emit(Event::Words(layout))
    } else {
        set_layout(turn, layout)
    }
}

pub fn set_grid(turn: &mut Turn<'_, Bingo>, grid: u8, free: Option<String>) -> Judged {
    let free = free.map(|text| name::spaced(&text));
    Limit::WordLength.check(free.as_ref().map_or(0, |text| text.chars().count()))?;
    require(free.is_none() || WordList::can_have_free_centre(grid), Refusal::NoCentre)?;
    set_words(turn, WordList { grid, free, ..turn.game().list().unwrap_or_default() })
}

pub fn add_word(turn: &mut Turn<'_, Bingo>, answer: &str, clue: Option<&str>) -> Judged {
    let mut list = turn.game().list()?;
    let answer = tidied(answer)?;
    let clue = clue.map(tidied).transpose()?;
    require(list.add(&answer, clue.as_deref()), Refusal::WordRepeated(answer.clone()))?;
    Limit::Words.check(list.items.len())?;
    Limit::Clues.check(list.clue_count())?;
    require(turn.game().can_take(&list), Refusal::NeedsNewCards)?;
    turn.tell(Notice::WordAdded(answer.clone(), list.items.len()));
    turn.emit(Event::Word(answer, clue))
}

/// Spells the item anew, or with `None` removes it.
pub fn change_word(turn: &mut Turn<'_, Bingo>, ball: Ball, spelling: Option<&str>) -> Judged {
    let mut list = turn.game().list()?;
    let place = usize::from(ball.get()) - 1;
    require(place < list.items.len(), games::Refusal::Impossible)?;
    match spelling.map(tidied).transpose()? {
        Some(answer) => {
            require(list.place_of(&answer).is_none_or(|other| other == place), Refusal::WordRepeated(answer.clone()))?;
            list.items[place].answer = answer;
        }
        None => _ = list.items.remove(place),
    }
    set_words(turn, list)
}

/// That of the latest call, or if it is shown already, all the others.
pub fn show_answer(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    let hidden = hall.hidden_calls();
    require(!hidden.is_empty(), Refusal::NoHiddenAnswer)?;
    let shown = hall.calls.last().filter(|latest| hidden.contains(latest)).map_or(hidden.clone(), |&one| vec![one]);
    turn.tell(Notice::Answers(shown.clone()));
    turn.emit(Event::Answered(shown))
}
