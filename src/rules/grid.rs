//! A kind of card, as the rules see it: its cells, how many balls there are, and how a card is dealt.

use super::{
    ball::Ball,
    card_number::CardNumber,
    catalogue::{self, Entry},
    dealers::{self, Slots},
    ladders::{self, Ladder},
    pool::Numbers,
};
use std::fmt;

struct Plan {
    /// Its name in links, commands and the ids of messages, so it never changes.
    id: &'static str,
    rows: usize,
    /// Slots in a row.
    width: usize,
    /// Columns as printed. Where they outnumber the slots, the others are blanks.
    columns: usize,
    free_slot: Option<usize>,
    /// `None` where the items come from a list.
    numbers: Option<Numbers>,
    /// The card with that number. Frozen: see `docs/formats.md`.
    deal: fn(&Grid, CardNumber) -> Slots,
    /// How many cards in a row are dealt and printed together.
    strip: u32,
    /// Whether two cards with the same items count as one, wherever those stand.
    is_played_whole: bool,
    /// The first is the default.
    patterns: &'static [Entry],
    /// What a suggested programme goes through. There must be one.
    ladders: &'static [Ladder],
}

static BALLS_75: Plan = Plan {
    id: "75",
    rows: 5,
    width: 5,
    columns: 5,
    free_slot: Some(12),
    numbers: Some(Numbers {
        column_ends: &[15, 30, 45, 60, 75],
        letters: &['B', 'I', 'N', 'G', 'O'],
        stand_ins: &["18", "12", "3", "46", "05"],
    }),
    deal: dealers::by_columns,
    strip: 1,
    is_played_whole: false,
    patterns: catalogue::BALLS_75,
    ladders: ladders::BALLS_75,
};

static BALLS_90: Plan = Plan {
    id: "90",
    rows: 3,
    width: 5,
    columns: 9,
    free_slot: None,
    numbers: Some(Numbers { column_ends: &[9, 19, 29, 39, 49, 59, 69, 79, 90], letters: &[], stand_ins: &[] }),
    deal: dealers::from_a_strip,
    strip: 6,
    is_played_whole: false,
    patterns: catalogue::BALLS_90,
    ladders: ladders::BALLS_90,
};

static BALLS_30: Plan = Plan {
    id: "30",
    rows: 3,
    width: 3,
    columns: 3,
    free_slot: None,
    numbers: Some(Numbers { column_ends: &[10, 20, 30], letters: &[], stand_ins: &[] }),
    deal: dealers::by_columns,
    strip: 1,
    is_played_whole: true,
    patterns: catalogue::BALLS_30,
    ladders: ladders::BALLS_30,
};

/// The grids for word lists, by the cells along a side and whether the centre is free.
static WORDS: [Plan; 5] = [words(3, false), words(3, true), words(4, false), words(5, false), words(5, true)];

const fn words(side: usize, has_free_centre: bool) -> Plan {
    Plan {
        id: Grid::WORDS_ID,
        rows: side,
        width: side,
        columns: side,
        free_slot: if has_free_centre { Some(side * side / 2) } else { None },
        numbers: None,
        deal: dealers::from_a_shuffle,
        strip: 1,
        is_played_whole: false,
        patterns: catalogue::WORDS[side - 3],
        ladders: ladders::WORDS,
    }
}

/// Every card carries its grid, so it is small. What the balls are called is in the `Layout`.
#[derive(Clone, Copy)]
pub struct Grid {
    plan: &'static Plan,
    ball_count: u8,
}

impl Grid {
    pub const WORDS_ID: &str = "words";
    pub(super) const BALLS_75: Self = Self { plan: &BALLS_75, ball_count: 75 };
    pub(super) const BALLS_90: Self = Self { plan: &BALLS_90, ball_count: 90 };
    pub(super) const BALLS_30: Self = Self { plan: &BALLS_30, ball_count: 30 };

    pub(super) fn for_a_list(side: u8, has_free_centre: bool, items: u8) -> Option<Self> {
        let plan = WORDS.iter().find(|plan| (plan.rows, plan.free_slot.is_some()) == (side.into(), has_free_centre))?;
        Some(Self { plan, ball_count: items })
    }

    pub(super) fn numbers(&self) -> Option<&'static Numbers> {
        self.plan.numbers.as_ref()
    }

    pub fn ball_count(&self) -> u8 {
        self.ball_count
    }

    /// The one column of a card in which the ball can stand, or `None` if it can stand in any.
    pub fn column_of(&self, ball: Ball) -> Option<usize> {
        self.numbers()?.column_of(ball)
    }

    /// The letters above a card's columns, if it has any.
    pub fn letters(&self) -> &'static [char] {
        self.numbers().map_or(&[], |numbers| numbers.letters)
    }

    pub fn letter_of(&self, ball: Ball) -> Option<char> {
        self.letters().get(self.column_of(ball)?).copied()
    }

    pub fn id(&self) -> &'static str {
        self.plan.id
    }

    pub fn patterns(&self) -> &'static [Entry] {
        self.plan.patterns
    }

    pub fn ladders(&self) -> &'static [Ladder] {
        self.plan.ladders
    }

    pub fn balls(&self) -> impl Iterator<Item = Ball> + use<> {
        (1..=self.ball_count()).filter_map(Ball::new)
    }

    pub fn holds(&self, ball: Ball) -> bool {
        ball.get() <= self.ball_count()
    }

    pub fn rows(&self) -> usize {
        self.plan.rows
    }

    pub fn width(&self) -> usize {
        self.plan.width
    }

    pub fn slots(&self) -> usize {
        self.rows() * self.width()
    }

    pub fn columns(&self) -> usize {
        self.plan.columns
    }

    /// A ticket has blanks, so its slots form no columns or diagonals, and a shape cannot be moved about on it.
    pub fn is_ticket(&self) -> bool {
        self.columns() > self.width()
    }

    pub fn free_slot(&self) -> Option<usize> {
        self.plan.free_slot
    }

    pub fn strip(&self) -> u32 {
        self.plan.strip
    }

    /// The first of the cards that are printed with this one.
    pub fn strip_start(&self, card: CardNumber) -> CardNumber {
        CardNumber::new(card.get() - (card.get() - 1) % self.strip()).unwrap_or(card)
    }

    pub(super) fn deal(&self, number: CardNumber) -> Slots {
        (self.plan.deal)(self, number)
    }

    pub(super) fn is_played_whole(&self) -> bool {
        self.plan.is_played_whole
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.plan, other.plan) && self.ball_count == other.ball_count
    }
}

impl Eq for Grid {}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Grid").field(&self.id()).finish()
    }
}
