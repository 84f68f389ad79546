//! Bingo for one player, with one 75-ball card and perhaps some computer rivals.

#[cfg(test)]
mod tests;

use super::{
    CallNotice, RoundIndex, UndoLabel,
    engine::{
        game::{Game, Kind, Turn, push_call},
        holders::{Bid, settle},
        refusal::{Limit, ensure, require},
    },
};
use crate::games;
use crate::rules::{
    Ball, BallSet, Card, CardNumber, Dice, Layout, Pattern, Round, Shape, Standing,
    catalogue::{Form, LineKind},
    last_slots,
};

pub const LAYOUT: &Layout = Layout::BALLS_75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Game,
    Demo,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub mode: Mode,
    pub marks_by_hand: bool,
    pub rivals: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    card: Card,
    rivals: Vec<Card>,
    pattern: Pattern,
    mode: Mode,
    marks_by_hand: bool,
    calls: Vec<Ball>,
    /// How many calls had been made when the mode was last changed.
    mode_since: usize,
    own_marks: Shape,
    claimed: bool,
}

/// A card that has won. `rival` counts from 0, and is `None` for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winner {
    pub rival: Option<usize>,
    pub card: Card,
    pub shape: Shape,
}

#[derive(Clone, Debug)]
pub enum Command {
    Draw,
    Call(Vec<Ball>),
    SetMode(Mode),
    ToggleMark(Ball),
    Claim,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Common(games::Refusal),
    /// `uncalled` are marked by mistake, and with `unmarked` a called number has been missed.
    NoBingo {
        away: usize,
        uncalled: Vec<Ball>,
        unmarked: bool,
    },
}

type Judged = Result<(), Refusal>;

impl From<games::Refusal> for Refusal {
    fn from(refusal: games::Refusal) -> Self {
        Self::Common(refusal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Card(CardNumber),
    Rival(CardNumber),
    Mode(Mode),
    ByHand,
    Call(Ball),
    Mark(Ball),
    Claim,
}

impl Default for Solo {
    fn default() -> Self {
        Self {
            card: Card::new(LAYOUT, CardNumber::FIRST),
            rivals: Vec::new(),
            pattern: Form::Lines(1, LineKind::OrCorners).pattern(LAYOUT),
            mode: Mode::Game,
            marks_by_hand: false,
            calls: Vec::new(),
            mode_since: 0,
            own_marks: Shape::EMPTY,
            claimed: false,
        }
    }
}

impl Solo {
    /// A game on this card, or on a fresh random one.
    pub fn deal(number: Option<CardNumber>, options: Options, dice: &mut Dice) -> Self {
        let card = Card::new(LAYOUT, number.unwrap_or_else(|| CardNumber::deal(dice)));
        let rivals = card.deal_rivals(options.rivals.min(Limit::Rivals.max()), dice);
        Self { card, rivals, mode: options.mode, marks_by_hand: options.marks_by_hand, ..Self::default() }
    }

    pub fn options(&self) -> Options {
        Options { mode: self.mode, marks_by_hand: self.marks_by_hand, rivals: self.rivals.len() }
    }

    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn rivals(&self) -> &[Card] {
        &self.rivals
    }

    pub fn pattern(&self) -> &Pattern {
        &self.pattern
    }

    pub fn round(&self) -> Round<'_> {
        Round::new(&self.calls)
    }

    /// In demo mode a click on the card is a call, so there the card marks itself.
    pub fn is_marked_by_hand(&self) -> bool {
        self.marks_by_hand && self.mode == Mode::Game
    }

    pub fn marks(&self) -> Shape {
        if self.is_marked_by_hand() { self.own_marks } else { self.round().marks(&self.card) }
    }

    /// The calls to point out as being on the card. A player who marks by hand is shown only those they have found.
    pub fn hits(&self) -> BallSet {
        let shown = if self.is_marked_by_hand() && !self.is_over() { self.own_marks } else { Shape::whole(LAYOUT) };
        BallSet::of(&self.card.balls(shown))
    }

    pub fn standing(&self) -> Standing {
        self.round().standing_by_hand(&self.card, self.marks(), &self.pattern)
    }

    /// The slots that would win for that rival, or for the player, who must have found the others.
    pub fn needed(&self, rival: Option<usize>) -> Shape {
        let marks = match rival {
            _ if self.is_over() => return Shape::EMPTY,
            Some(rival) => self.round().marks(&self.rivals[rival]),
            None => self.round().marks(&self.card) & self.marks(),
        };
        last_slots(LAYOUT, marks, &self.pattern)
    }

    /// Everybody who has won, the player first.
    pub fn winners(&self) -> Vec<Winner> {
        let own = (None, self.card, self.own_completion());
        let rivals = self.rivals.iter().enumerate();
        let rivals = rivals.map(|(rival, card)| (Some(rival), *card, self.round().completion(card, &self.pattern)));
        let entries: Vec<_> = [own].into_iter().chain(rivals).collect();
        let bids: Vec<Bid> = entries.iter().map(|(.., complete)| Bid::on(complete.map(|(call, _)| call))).collect();
        let holders = entries.into_iter().zip(settle(&bids)).filter(|(_, ruling)| ruling.holds());
        holders.filter_map(|((rival, card, complete), _)| Some(Winner { rival, card, shape: complete?.1 })).collect()
    }

    /// A card that is marked by hand counts from its claim, or from a call in demo mode. A look at Demo is neither.
    fn own_completion(&self) -> Option<(usize, Shape)> {
        let completion = self.round().completion(&self.card, &self.pattern);
        if !self.marks_by_hand {
            return completion;
        }
        let shape = if self.claimed {
            let marked = self.card.balls(self.own_marks);
            let marked_calls: Vec<Ball> = self.calls.iter().copied().filter(|ball| marked.contains(ball)).collect();
            Round::new(&marked_calls).completion(&self.card, &self.pattern)
        } else {
            completion.filter(|_| !self.demo_calls().is_empty())
        };
        shape.map(|(_, shape)| (self.calls.len(), shape))
    }

    fn demo_calls(&self) -> &[Ball] {
        if self.mode == Mode::Demo { &self.calls[self.mode_since..] } else { &[] }
    }

    /// The shape with which that rival has won, or the player. Empty if they have not.
    pub fn winning_shape(&self, rival: Option<usize>) -> Shape {
        self.winners().iter().find(|winner| winner.rival == rival).map_or(Shape::EMPTY, |winner| winner.shape)
    }

    pub fn is_over(&self) -> bool {
        !self.winners().is_empty()
    }

    /// A rival's win stops the calls, yet a player whose card is complete too may still tie.
    pub fn may_claim(&self) -> bool {
        let complete = self.round().standing(&self.card, &self.pattern).away == 0;
        self.is_marked_by_hand() && !self.claimed && (complete || !self.is_over())
    }

    fn check_claim(&self) -> Judged {
        let away = self.standing().away;
        let called = self.round().marks(&self.card);
        let uncalled = self.card.balls(self.own_marks - called);
        let unmarked = !self.card.balls(called - self.own_marks).is_empty();
        require(away == 0, Refusal::NoBingo { away, uncalled, unmarked })
    }
}

/// What was called in demo mode stays marked, and a game that was won there does not come back to life.
fn carry_over_demo(turn: &mut Turn<'_, Solo>) -> Judged {
    let solo = turn.game();
    let won = solo.winners().into_iter().find(|winner| winner.rival.is_none()).map(|winner| winner.shape);
    let marks = Round::new(solo.demo_calls()).marks(&solo.card) | won.unwrap_or(Shape::EMPTY);
    solo.card.balls(marks - solo.own_marks).into_iter().try_for_each(|ball| turn.emit(Event::Mark(ball)))?;
    if won.is_some() { turn.emit(Event::Claim) } else { Ok(()) }
}

impl Game for Solo {
    const KIND: Kind = Kind::Solo;
    const DRAW: Command = Command::Draw;
    const CALL: fn(Vec<Ball>) -> Command = Command::Call;
    type Command = Command;
    type Event = Event;
    type Notice = CallNotice;
    type Refusal = Refusal;
    type UndoLabel = Event;

    fn act(turn: &mut Turn<'_, Self>, command: Command) -> Judged {
        let solo = turn.game();
        match command {
            Command::Draw => {
                require(!solo.is_over(), games::Refusal::GameOver)?;
                let ball = turn.next_ball()?;
                turn.emit(Event::Call(ball))
            }
            Command::Call(balls) => turn.call_each(&balls, Self::is_over, |turn, ball| turn.emit(Event::Call(ball))),
            Command::SetMode(mode) if mode == solo.mode => Ok(()),
            Command::SetMode(mode) => {
                if solo.marks_by_hand && !solo.claimed {
                    carry_over_demo(turn)?;
                }
                turn.emit(Event::Mode(mode))
            }
            Command::ToggleMark(ball) => {
                require(solo.may_claim(), games::Refusal::GameOver)?;
                turn.emit(Event::Mark(ball))
            }
            Command::Claim => {
                require(solo.may_claim(), games::Refusal::GameOver)?;
                solo.check_claim()?;
                turn.emit(Event::Claim)
            }
        }
    }

    fn apply(&mut self, event: &Event) -> Judged {
        match *event {
            Event::Card(number) => {
                ensure(self.own_marks.is_empty())?;
                self.card = Card::new(LAYOUT, number);
            }
            Event::Rival(number) => {
                Limit::Rivals.check(self.rivals.len() + 1)?;
                self.rivals.push(Card::new(LAYOUT, number));
            }
            Event::Mode(mode) => {
                self.mode = mode;
                self.mode_since = self.calls.len();
            }
            Event::ByHand => self.marks_by_hand = true,
            Event::Call(ball) => push_call(&mut self.calls, LAYOUT, ball)?,
            Event::Mark(ball) => {
                self.own_marks = self.own_marks.toggled(self.card.slot_of(ball).ok_or(games::Refusal::Impossible)?);
            }
            Event::Claim => self.claimed = true,
        }
        Ok(())
    }

    fn snapshot(&self) -> Vec<Event> {
        let mut events = vec![Event::Card(self.card.number())];
        events.extend(self.rivals.iter().map(|rival| Event::Rival(rival.number())));
        let (earlier, since) = self.calls.split_at(self.mode_since);
        events.extend(earlier.iter().copied().map(Event::Call));
        events.push(Event::Mode(self.mode));
        events.extend(since.iter().copied().map(Event::Call));
        events.extend(self.card.balls(self.own_marks).into_iter().map(Event::Mark));
        if self.marks_by_hand {
            events.push(Event::ByHand);
        }
        if self.claimed {
            events.push(Event::Claim);
        }
        events
    }

    fn undo_label(&self, event: &Event) -> Option<UndoLabel<Event>> {
        Some(if let Event::Call(ball) = *event { UndoLabel::Calls(vec![ball]) } else { UndoLabel::Own(*event) })
    }

    /// A win ends the game, which stops the balls by itself.
    fn stops_auto_call(_: &Event) -> bool {
        false
    }

    fn is_shout(command: &Command) -> bool {
        matches!(command, Command::Claim)
    }

    fn can_call(&self) -> bool {
        self.balls_left() > 0 && !self.is_over()
    }

    fn is_called_by_hand(&self) -> bool {
        self.mode == Mode::Demo
    }

    fn layout(&self) -> &Layout {
        LAYOUT
    }

    fn round_index(&self) -> RoundIndex {
        RoundIndex(0)
    }

    fn calls(&self) -> &[Ball] {
        &self.calls
    }

    fn is_revealed(&self) -> bool {
        self.is_over()
    }
}
