//! Commands for a Hall that plays with a list of words.

use super::night::set_layout;
use crate::games::{
    self, Game,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        refusal::{Judged, Refusal},
    },
    name,
};
use crate::rules::{Ball, Layout, OnTheWall, WordList};

fn tidied(typed: &str, length: Limit) -> Judged<String> {
    let text = name::spaced(typed);
    length.check(text.chars().count())?;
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
    let old = hall.layout().words();
    require(old.is_none() || hall.can_take(&new), Refusal::NeedsNewCards)?;
    let has_same_card = old.is_some_and(|old| new.has_the_card_of(old));
    let changed = hall.spellings_changed_by(&new);
    let layout = Layout::of_words(new).ok_or(games::Refusal::Impossible)?;
    if has_same_card && layout != *hall.layout() {
        turn.tell(if changed.is_empty() { Notice::Done } else { Notice::CardsDiffer(changed) });
        turn.emit(Event::Words(layout))
    } else {
        set_layout(turn, &layout)
    }
}

pub fn set_grid(turn: &mut Turn<'_, Bingo>, grid: u8, free: Option<String>) -> Judged {
    let free = free.map(|text| name::spaced(&text));
    Limit::WordLength.check(free.as_ref().map_or(0, |text| text.chars().count()))?;
    require(free.is_none() || WordList::can_have_free_centre(grid), Refusal::NoCentre)?;
    set_words(turn, WordList { grid, free, ..turn.game().word_list().unwrap_or_default() })
}

pub fn set_on_the_wall(turn: &mut Turn<'_, Bingo>, on_the_wall: OnTheWall) -> Judged {
    set_words(turn, WordList { on_the_wall, ..turn.game().word_list()? })
}

pub fn add_word(turn: &mut Turn<'_, Bingo>, answer: &str, clue: Option<&str>) -> Judged {
    let mut list = turn.game().word_list()?;
    let answer = tidied(answer, Limit::WordLength)?;
    let clue = clue.map(|clue| tidied(clue, Limit::ClueLength)).transpose()?;
    require(list.add(&answer, clue.as_deref()), Refusal::WordRepeated(answer.clone()))?;
    Limit::Words.check(list.items.len())?;
    Limit::Clues.check(list.clue_count())?;
    require(turn.game().can_take(&list), Refusal::NeedsNewCards)?;
    turn.tell(Notice::WordAdded(answer.clone(), list.items.len()));
    turn.emit(Event::Word(answer, clue))
}

/// Spells the item anew, or with `None` removes it.
pub fn change_word(turn: &mut Turn<'_, Bingo>, ball: Ball, spelling: Option<&str>) -> Judged {
    let mut list = turn.game().word_list()?;
    let place = usize::from(ball.get()) - 1;
    require(place < list.items.len(), games::Refusal::Impossible)?;
    match spelling.map(|text| tidied(text, Limit::WordLength)).transpose()? {
        Some(answer) => {
            require(list.place_of(&answer).is_none_or(|other| other == place), Refusal::WordRepeated(answer.clone()))?;
            // A first caption is for the phones, and a reprint must not gain it.
            list.hides_captions |= list.items[place].is_unnamed && !list.has_captions() && turn.game().has_handouts();
            (list.items[place].answer, list.items[place].is_unnamed) = (answer, false);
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
    let shown = hall.calls().last().filter(|latest| hidden.contains(latest)).map_or(hidden.clone(), |&one| vec![one]);
    turn.tell(Notice::Answers(shown.clone()));
    turn.emit(Event::Answered(shown))
}
