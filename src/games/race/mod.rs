//! A race of one player against three rivals. The page keeps the time, and the first true shout wins.

mod day;
mod diary;
mod pace;
mod score;
#[cfg(test)]
mod tests;

pub use day::Day;
pub use diary::{DayResult, Diary, Tap};
pub use pace::Pace;

use super::{
    CallNotice, Limit, Refusal, RoundIndex, UndoLabel,
    engine::{
        game::{Game, Kind, Turn, push_call},
        refusal::{Judged, ensure, require},
    },
    solo::LAYOUT,
};
use crate::rules::{
    Ball, Card, CardNumber, Dice, Layout, Pattern, Round, Shape, Standing,
    catalogue::{Form, LineKind},
    last_slots,
};
use score::Score;
use std::convert::Infallible;

const RIVALS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    card: Card,
    rivals: Vec<Card>,
    pattern: Pattern,
    pace: Pace,
    /// The day whose race it is. `None` for a practice race.
    day: Option<Day>,
    calls: Vec<Ball>,
    daubs: Shape,
    score: Score,
    ending: Option<Ending>,
    /// The score depends on their order, so a snapshot repeats them.
    events: Vec<Event>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

#[derive(Clone, Debug)]
pub enum Command {
    SetPace(Pace),
    /// Time is up: a rival who is complete shouts, or else the next ball comes.
    Advance,
    /// Holds the milliseconds since the latest ball came, unless the race was paused meanwhile.
    Daub(Ball, Option<u64>),
    Shout,
    /// Always refused: nobody chooses a race's balls.
    Choose,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Card(CardNumber),
    Rival(CardNumber),
    Pace(Pace),
    Day(Day),
    Call(Ball),
    /// And whether it was quick.
    Daub(Ball, bool),
    WrongDaub(Ball),
    FalseShout,
    End(Ending),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Call(CallNotice),
    /// Holds the points that it cost.
    WrongDaub(Ball, u32),
    /// How many daubs it was short, and the points that it cost.
    FalseShout(usize, u32),
}

impl From<CallNotice> for Notice {
    fn from(notice: CallNotice) -> Self {
        Self::Call(notice)
    }
}

impl super::Notice for Notice {
    fn is_warning(&self) -> bool {
        match self {
            Self::Call(notice) => notice.is_warning(),
            Self::WrongDaub(..) | Self::FalseShout(..) => true,
        }
    }
}

impl Default for Race {
    fn default() -> Self {
        Self {
            card: Card::new(LAYOUT, CardNumber::FIRST),
            rivals: Vec::new(),
            pattern: Form::Lines(1, LineKind::OrCorners).pattern(LAYOUT),
            pace: Pace::default(),
            day: None,
            calls: Vec::new(),
            daubs: Shape::EMPTY,
            score: Score::default(),
            ending: None,
            events: Vec::new(),
        }
    }
}

impl Race {
    pub fn deal(pace: Pace, dice: &mut Dice) -> Self {
        let card = Card::new(LAYOUT, CardNumber::deal(dice));
        Self { card, rivals: card.deal_rivals(RIVALS, dice), pace, ..Self::default() }
    }

    /// The same for everybody.
    pub fn of_day(day: Day) -> Self {
        let card = |index| Card::new(LAYOUT, day.card(index));
        Self {
            card: card(0),
            rivals: (1..=RIVALS).map(card).collect(),
            pace: Pace::Brisk,
            day: Some(day),
            ..Self::default()
        }
    }

    pub fn day(&self) -> Option<Day> {
        self.day
    }

    pub fn card(&self) -> &Card {
        &self.card
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn daubs(&self) -> Shape {
        self.daubs
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn is_under_way(&self) -> bool {
        !self.calls.is_empty() && self.ending.is_none()
    }

    /// How near the card is, by the player's own daubs.
    pub fn standing(&self) -> Standing {
        Standing::of(LAYOUT, self.daubs, &self.pattern)
    }

    pub fn needed(&self) -> Shape {
        if self.ending.is_some() { Shape::EMPTY } else { last_slots(LAYOUT, self.daubs, &self.pattern) }
    }

    pub fn winning_shape(&self) -> Shape {
        if self.ending == Some(Ending::Won) { self.standing().shape } else { Shape::EMPTY }
    }

    /// How many numbers each rival lacks.
    pub fn rivals_away(&self) -> Vec<usize> {
        self.rivals.iter().map(|card| Round::new(&self.calls).standing(card, &self.pattern).away).collect()
    }

    /// The rivals who have won, or will unless the player shouts first.
    pub fn complete_rivals(&self) -> Vec<usize> {
        self.rivals_away().into_iter().enumerate().filter(|&(_, away)| away == 0).map(|(rival, _)| rival).collect()
    }

    /// Until time is up. A rival takes a ball's time to daub, and up to a second and a half more to shout.
    pub fn milliseconds_to_wait(&self) -> Option<u32> {
        let hesitation = |rival: usize| 500 + self.rivals[rival].number().get() % 1000;
        Some(self.pace.milliseconds()? + self.complete_rivals().into_iter().map(hesitation).min().unwrap_or(0))
    }
}

impl Game for Race {
    const KIND: Kind = Kind::Race;
    const DRAW: Command = Command::Advance;
    const CALL: fn(Vec<Ball>) -> Command = |_| Command::Choose;
    type Command = Command;
    type Event = Event;
    type Notice = Notice;
    type Refusal = Refusal;
    /// A race has no undo.
    type UndoLabel = Infallible;

    fn act(turn: &mut Turn<'_, Self>, command: Command) -> Judged {
        let race = turn.game();
        require(race.ending.is_none(), Refusal::GameOver)?;
        let event = match command {
            Command::SetPace(_) if race.day.is_some() => return Err(Refusal::Impossible),
            Command::SetPace(pace) => Event::Pace(pace),
            Command::Advance if race.complete_rivals().is_empty() => Event::Call(match race.day {
                Some(day) => day.secret().next(LAYOUT, race.gone()).ok_or(Refusal::BagEmpty)?,
                None => turn.next_ball()?,
            }),
            Command::Advance => Event::End(Ending::Lost),
            // A second tap on a daubed number is no fault.
            Command::Daub(ball, _) if race.card.balls(race.daubs).contains(&ball) => return Ok(()),
            Command::Daub(ball, _) if !race.calls.contains(&ball) => {
                turn.tell(Notice::WrongDaub(ball, race.score.points.min(score::WRONG_DAUB)));
                Event::WrongDaub(ball)
            }
            Command::Daub(ball, after) => {
                let is_latest = race.calls.last() == Some(&ball);
                Event::Daub(ball, is_latest && after.is_some_and(|after| race.pace.is_quick(after)))
            }
            Command::Shout => match race.standing().away {
                0 => Event::End(Ending::Won),
                away => {
                    turn.tell(Notice::FalseShout(away, race.score.points.min(score::FALSE_SHOUT)));
                    Event::FalseShout
                }
            },
            Command::Choose => return Err(Refusal::Impossible),
        };
        turn.emit(event)
    }

    fn apply(&mut self, event: &Event) -> Judged {
        let is_setting_up = matches!(event, Event::Card(_) | Event::Rival(_) | Event::Pace(_) | Event::Day(_));
        ensure(self.ending.is_none() && (!is_setting_up || self.events.is_empty()))?;
        match *event {
            Event::Card(number) => self.card = Card::new(LAYOUT, number),
            Event::Rival(number) => {
                Limit::Rivals.check(self.rivals.len() + 1)?;
                self.rivals.push(Card::new(LAYOUT, number));
            }
            Event::Pace(pace) => self.pace = pace,
            Event::Day(day) => self.day = Some(day),
            Event::Call(ball) => push_call(&mut self.calls, LAYOUT, ball)?,
            Event::Daub(ball, is_quick) => {
                let slot = self.card.slot_of(ball).filter(|&slot| !self.daubs.contains(slot));
                self.daubs = self.daubs.toggled(slot.ok_or(Refusal::Impossible)?);
                self.score.daub(is_quick);
            }
            Event::WrongDaub(_) => self.score.pay(score::WRONG_DAUB),
            Event::FalseShout => self.score.pay(score::FALSE_SHOUT),
            Event::End(ending) => {
                if ending == Ending::Won {
                    self.score.win();
                }
                self.ending = Some(ending);
            }
        }
        self.events.extend((!is_setting_up).then_some(*event));
        Ok(())
    }

    fn snapshot(&self) -> Vec<Event> {
        let mut events = vec![Event::Card(self.card.number()), Event::Pace(self.pace)];
        events.extend(self.day.map(Event::Day));
        events.extend(self.rivals.iter().map(|rival| Event::Rival(rival.number())));
        events.extend(&self.events);
        events
    }

    fn undo_label(&self, _: &Event) -> Option<UndoLabel<Infallible>> {
        None
    }

    /// Not even a false shout stops a race.
    fn stops_auto_call(_: &Event) -> bool {
        false
    }

    fn can_call(&self) -> bool {
        self.ending.is_none()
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
        self.ending.is_some()
    }

    fn is_whole(&self) -> bool {
        !self.rivals.is_empty()
    }
}
