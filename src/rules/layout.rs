//! A kind of card with its items: a grid, and either its numbers or a host's list.

use super::{
    ball::Ball,
    face::{Face, FaceKind},
    grid::Grid,
    pool::{Pool, WordList},
};
use std::{fmt, ops::Deref, rc::Rc};

/// Its clones share the list, which is freed with the last of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Layout {
    grid: Grid,
    list: Option<Rc<WordList>>,
}

impl Layout {
    pub const BALLS_75: &Self = &Self { grid: Grid::BALLS_75, list: None };
    pub const BALLS_90: &Self = &Self { grid: Grid::BALLS_90, list: None };
    pub const BALLS_30: &Self = &Self { grid: Grid::BALLS_30, list: None };
    pub const ALL: [&Self; 3] = [Self::BALLS_75, Self::BALLS_90, Self::BALLS_30];

    /// Reads an id, such as `75`. One that is a number may be written as any number is.
    pub fn parse(text: &str) -> Option<Self> {
        Self::with_balls(text.parse().ok()?)
    }

    pub fn with_balls(count: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.ball_count() == count).cloned()
    }

    /// `None` for a list that is not sound.
    pub fn of_words(list: WordList) -> Option<Self> {
        let grid = Grid::for_a_list(list.grid, list.free.is_some(), list.items.len().try_into().ok()?)?;
        list.is_sound().then(|| Self { grid, list: Some(list.into()) })
    }

    pub fn words(&self) -> Option<&WordList> {
        self.list.as_deref()
    }

    pub fn pool(&self) -> &dyn Pool {
        match (&self.list, self.grid.numbers()) {
            (Some(list), _) => &**list,
            (None, numbers) => numbers.expect("a grid without numbers is made only for a list"),
        }
    }

    pub fn face(&self, ball: Ball) -> Face<'_> {
        self.words().map_or(Face::Number(ball), |list| list.face(ball))
    }

    /// What the free centre shows, if the host has chosen something.
    pub fn free_face(&self) -> Option<Face<'_>> {
        self.words()?.free.as_deref().filter(|text| !text.is_empty()).map(Face::of_text)
    }

    /// As another device gets it.
    pub fn without_pictures(&self) -> Self {
        Self { grid: self.grid, list: self.words().map(|list| list.without_pictures().into()) }
    }

    pub fn face_kind(&self) -> FaceKind {
        if self.list.is_some() { FaceKind::Text } else { FaceKind::Number }
    }

    /// Whether every face is a number, so that a board can show them all and a shop's cards can play.
    pub fn has_number_faces(&self) -> bool {
        self.face_kind() == FaceKind::Number
    }

    pub fn call_of(&self, ball: Ball) -> String {
        self.pool().call(ball)
    }

    /// Whether the audience has to work that call out, so that no message may name it.
    pub fn hides(&self, ball: Ball) -> bool {
        self.words().is_some_and(|list| list.hides(ball))
    }

    pub fn hides_any(&self) -> bool {
        self.words().is_some_and(WordList::hides_any)
    }

    pub fn is_spoken_only(&self) -> bool {
        self.words().is_some_and(|list| list.is_spoken_only)
    }

    /// False while a list has too few items.
    pub fn fills_a_card(&self) -> bool {
        self.words().is_none_or(WordList::fills_a_card)
    }
}

impl Deref for Layout {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::BALLS_75.clone()
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Layout").field(&self.id()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{
        Play,
        hall::{Bingo, Command},
    };
    use crate::testing::entropy;

    #[test]
    fn a_list_is_freed_with_the_last_game_that_uses_it() {
        let mut play = Play::new(Bingo::new(Layout::of_words(WordList::numbered(9)).unwrap()), entropy);
        let mut lists = Vec::new();
        for answer in ["cat", "dog"] {
            play.run(Command::AddWord { answer: answer.into(), clue: None }).unwrap();
            lists.push(Rc::downgrade(play.game().layout().list.as_ref().unwrap()));
        }
        assert!(lists[0].upgrade().is_none() && lists[1].upgrade().is_some());
        drop(play);
        assert!(lists[1].upgrade().is_none());
    }
}
