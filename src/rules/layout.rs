//! A kind of card, as data: its grid, how a card is dealt, and the pool that its items come from.

use super::{
    ball::Ball,
    card_number::CardNumber,
    catalogue::{self, Entry},
    dealers::{self, Slots},
    ladders::{self, Ladder},
    pool::{Numbers, Pool},
};
use std::fmt;

pub struct Plan {
    /// Its name in links, commands and the ids of messages, so it never changes.
    pub id: &'static str,
    pub rows: usize,
    /// Slots in a row.
    pub width: usize,
    /// Columns as printed. Where they outnumber the slots, the others are blanks.
    pub columns: usize,
    pub free_slot: Option<usize>,
    pub pool: &'static dyn Pool,
    /// The card with that number. Frozen: see `docs/formats.md`.
    pub deal: fn(Layout, CardNumber) -> Slots,
    /// So many cards in a row are dealt and printed together.
    pub strip: u32,
    /// Whether two cards with the same items count as one, wherever those stand.
    pub is_played_whole: bool,
    /// The first is the default.
    pub patterns: &'static [Entry],
    /// What a suggested programme goes through. There must be one.
    pub ladders: &'static [Ladder],
}

static BALLS_75: Plan = Plan {
    id: "75",
    rows: 5,
    width: 5,
    columns: 5,
    free_slot: Some(12),
    pool: &Numbers {
        column_ends: &[15, 30, 45, 60, 75],
        letters: &['B', 'I', 'N', 'G', 'O'],
        stand_ins: &["18", "12", "3", "46", "05"],
    },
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
    pool: &Numbers { column_ends: &[9, 19, 29, 39, 49, 59, 69, 79, 90], letters: &[], stand_ins: &[] },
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
    pool: &Numbers { column_ends: &[10, 20, 30], letters: &[], stand_ins: &[] },
    deal: dealers::by_columns,
    strip: 1,
    is_played_whole: true,
    patterns: catalogue::BALLS_30,
    ladders: ladders::BALLS_30,
};

/// Every card carries its layout, so this is only a reference to the plan.
#[derive(Clone, Copy)]
pub struct Layout(&'static Plan);

impl Layout {
    pub const BALLS_75: Self = Self::new(&BALLS_75);
    pub const BALLS_90: Self = Self::new(&BALLS_90);
    pub const BALLS_30: Self = Self::new(&BALLS_30);
    pub const ALL: [Self; 3] = [Self::BALLS_75, Self::BALLS_90, Self::BALLS_30];

    pub const fn new(plan: &'static Plan) -> Self {
        Self(plan)
    }

    /// Reads an id, such as `75`. One that is a number may be written as any number is.
    pub fn parse(text: &str) -> Option<Self> {
        let id = text.parse::<u8>().map_or_else(|_| text.to_owned(), |number| number.to_string());
        Self::ALL.into_iter().find(|layout| layout.id() == id)
    }

    pub fn with_balls(count: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|layout| layout.ball_count() == count)
    }

    pub fn id(self) -> &'static str {
        self.0.id
    }

    pub fn pool(self) -> &'static dyn Pool {
        self.0.pool
    }

    pub fn patterns(self) -> &'static [Entry] {
        self.0.patterns
    }

    pub fn ladders(self) -> &'static [Ladder] {
        self.0.ladders
    }

    pub fn ball_count(self) -> u8 {
        self.pool().size()
    }

    pub fn balls(self) -> impl Iterator<Item = Ball> {
        (1..=self.ball_count()).filter_map(Ball::new)
    }

    pub fn holds(self, ball: Ball) -> bool {
        ball.get() <= self.ball_count()
    }

    pub fn call_of(self, ball: Ball) -> String {
        self.pool().call(ball)
    }

    pub fn letter_of(self, ball: Ball) -> Option<char> {
        self.pool().letters().get(self.pool().column_of(ball)?).copied()
    }

    pub fn rows(self) -> usize {
        self.0.rows
    }

    pub fn width(self) -> usize {
        self.0.width
    }

    pub fn slots(self) -> usize {
        self.rows() * self.width()
    }

    pub fn columns(self) -> usize {
        self.0.columns
    }

    /// A ticket has blanks, so its slots form no columns or diagonals, and a shape cannot be moved about on it.
    pub fn is_ticket(self) -> bool {
        self.columns() > self.width()
    }

    pub fn free_slot(self) -> Option<usize> {
        self.0.free_slot
    }

    pub fn strip(self) -> u32 {
        self.0.strip
    }

    /// The first of the cards that are printed with this one.
    pub fn strip_start(self, card: CardNumber) -> CardNumber {
        CardNumber::new(card.get() - (card.get() - 1) % self.strip()).unwrap_or(card)
    }

    pub(super) fn deal(self, number: CardNumber) -> Slots {
        (self.0.deal)(self, number)
    }

    pub(super) fn is_played_whole(self) -> bool {
        self.0.is_played_whole
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::BALLS_75
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Layout {}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Layout").field(&self.id()).finish()
    }
}
