//! What a guest's phone shows of a live Hall: their cards, and what has become of their claim.

use crate::games::{Prize, hall::MarkedCard};
use crate::live::{
    guest::{Guest, Marks},
    message::{Claim, Denial, HallView, Hand, Outcome, Request, Stage, State, Verdict, View},
};
use crate::rules::{Card, Layout, Round, Shape, Standing, last_slots};

/// A request has space for the marks of so many cards. Those nearest to the pattern are sent.
const MAX_CARDS_CLAIMED: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OwnCard {
    pub card: Card,
    pub marks: Shape,
    pub winning: Shape,
    pub needed: Shape,
}

pub struct PhoneScreen<'a> {
    pub round: &'a str,
    pub view: &'a HallView,
    pub name: &'a str,
    pub layout: &'a Layout,
    pub cards: Vec<OwnCard>,
    pub note: Option<Note<'a>>,
    /// How many more calls must come before the guest can claim again.
    pub sits_out: usize,
    /// The guest has just made a false claim, and the next will cost them.
    pub is_warned: bool,
}

/// What stands above Bingo!
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note<'a> {
    Sending,
    Verdict(&'a Verdict),
    Denied(Denial),
}

impl<'a> PhoneScreen<'a> {
    /// `None` while the guest has no card for the game on the board.
    pub fn of(guest: &'a Guest, marks: &Marks) -> Option<Self> {
        let (state, hand) = guest.state().zip(guest.hand())?;
        let screen = Self::of_hand(state, hand, marks)?;
        if guest.requests().any(|request| matches!(request, Request::Claim(_))) {
            return Some(Self { note: Some(Note::Sending), is_warned: false, ..screen });
        }
        let denial = guest.denied().filter(|(request, _)| hand.sits_out == 0 && !matches!(request, Request::Join(_)));
        Some(Self { note: screen.note.or(denial.map(|&(_, denial)| Note::Denied(denial))), ..screen })
    }

    /// With nothing on its way, as for a host who plays too.
    pub fn of_hand(state: &'a State, hand: &'a Hand, marks: &Marks) -> Option<Self> {
        let View::Hall(view) = &state.view else { return None };
        let link = hand.cards.as_ref().filter(|link| view.suits(&link.layout))?;
        let open = view.open_prizes(&link.layout);
        let card = |&number| own_card(Card::new(&link.layout, number), marks.on(&state.round, number), view, &open);
        // The board may have lost its winners before the reply that takes a win back has come.
        let is_shown =
            |verdict: &&Verdict| view.winners.is_some() || !matches!(verdict.outcome, Outcome::Won | Outcome::Outdrawn);
        let verdict = hand.verdict_in(state).filter(is_shown);
        let is_false = matches!(verdict, Some(Verdict { outcome: Outcome::False(_), .. }));
        Some(Self {
            round: &state.round,
            view,
            name: &hand.name,
            layout: &link.layout,
            cards: link.cards.iter().map(card).collect(),
            note: verdict.map(Note::Verdict),
            sits_out: hand.sits_out,
            is_warned: hand.is_warned && is_false && hand.sits_out == 0,
        })
    }

    /// The marks with every call that has been shown, for a guest who has just been let in.
    pub fn caught_up(&self, marks: Marks) -> Marks {
        marks.caught_up(self.round, self.cards.iter().map(|own| own.card), &self.view.shown_calls())
    }

    pub fn can_mark(&self) -> bool {
        can_mark(self.view)
    }

    pub fn can_claim(&self) -> bool {
        !self.view.calls.is_empty() && self.sits_out == 0
    }

    pub fn is_one_away(&self) -> bool {
        self.view.stage == Stage::Playing && self.cards.iter().any(|own| !own.needed.is_empty())
    }

    /// The guest's own win, and never anybody else's.
    pub fn win(&self) -> Option<(&'a Verdict, &'a Prize)> {
        let Some(Note::Verdict(verdict @ Verdict { outcome: Outcome::Won, .. })) = self.note else { return None };
        Some((verdict, verdict.prize_won.as_ref().unwrap_or(&self.view.winners.as_ref()?.prize)))
    }

    /// What pressing Bingo! sends.
    pub fn claim(&self) -> Request {
        let mut cards: Vec<&OwnCard> = self.cards.iter().collect();
        let open = self.view.open_prizes(self.layout);
        cards.sort_by_key(|own| {
            open.iter().map(|prize| Standing::of(self.layout, own.marks, &prize.pattern.rule).away).min()
        });
        let marked =
            cards.iter().take(MAX_CARDS_CLAIMED).map(|own| MarkedCard { card: own.card.number(), marks: own.marks });
        Request::Claim(Claim { round: self.round.into(), calls: self.view.calls.len(), marks: Some(marked.collect()) })
    }
}

/// A phone that marks by itself cannot know a hidden answer, so there the guest marks too.
fn can_mark(view: &HallView) -> bool {
    !view.marks_itself || view.hides_answers
}

/// Only a guest's own marks count towards the suspense, so that the phone does not play for them.
fn own_card(card: Card, own_marks: Shape, view: &HallView, open: &[&Prize]) -> OwnCard {
    let called = Round::new(&view.shown_calls()).marks(&card);
    let own_marks = if can_mark(view) { own_marks } else { Shape::EMPTY };
    let marks = if view.marks_itself { called | own_marks } else { own_marks };
    // While an answer is hidden, a ring would tell which marks are right.
    let counted = if view.calls.contains(&None) { marks } else { marks & called };
    let mut own = OwnCard { card, marks, winning: Shape::EMPTY, needed: Shape::EMPTY };
    for pattern in open.iter().map(|prize| &prize.pattern.rule) {
        let standing = Standing::of(card.grid(), counted, pattern);
        own.winning = own.winning | if standing.away == 0 { standing.shape } else { Shape::EMPTY };
        own.needed = own.needed | last_slots(card.grid(), counted, pattern);
    }
    own
}
