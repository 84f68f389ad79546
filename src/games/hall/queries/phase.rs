//! Where the night stands in its programme.

use crate::games::{
    Game, GameIndex, ListIndex,
    hall::{
        bingo::Bingo,
        programme::extra::{Activity, Extra, Interval, Raffle},
        refusal::{Judged, Refusal},
    },
};

pub const MINUTE: u64 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase<'a> {
    Game,
    Interval(&'a Interval),
    Raffle(&'a Raffle),
    Over,
}

/// What going on leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Holds the game's number.
    Game(usize),
    Interval,
    Raffle,
    Closing,
}

impl Bingo {
    /// Whether the night has been played to an end, with no game under way.
    pub fn is_finished(&self) -> bool {
        let is_settled = self.state().has_ended() || self.open_prize().is_none();
        let is_between_games = self.calls().is_empty() && !self.filed_games().is_empty() && !self.is_planned();
        let is_played_out = (is_settled && !self.has_next_game()) || is_between_games;
        self.phase() == Phase::Over || (is_played_out && self.programme().extras().iter().all(|extra| extra.is_done))
    }

    pub fn phase(&self) -> Phase<'_> {
        let extra = self.due_extras(self.game_index()).next().filter(|_| self.calls().is_empty());
        match extra.map(|extra| &extra.activity) {
            Some(Activity::Interval(interval)) => Phase::Interval(interval),
            Some(Activity::Raffle(raffle)) => Phase::Raffle(raffle),
            None if self.state().is_closed() && self.calls().is_empty() && !self.is_planned() => Phase::Over,
            None => Phase::Game,
        }
    }

    /// `None` once the night is over.
    pub fn next_up(&self) -> Option<Next> {
        let is_in_extra = match self.phase() {
            Phase::Over => return None,
            phase => phase != Phase::Game,
        };
        let game = if is_in_extra { self.game_index() } else { self.game_after_this() };
        Some(match self.due_extras(game).nth(is_in_extra.into()).map(|extra| &extra.activity) {
            Some(Activity::Interval(_)) => Next::Interval,
            Some(Activity::Raffle(_)) => Next::Raffle,
            None if game.is_in(self.games()) => Next::Game(self.number_of(game).into()),
            None if is_in_extra && self.games().is_empty() => Next::Game(self.game_number()),
            None => Next::Closing,
        })
    }

    /// Whether going on now would leave a prize that nobody has won.
    pub fn has_prize_left(&self) -> bool {
        match self.phase() {
            Phase::Game => self.is_planned() && !self.state().has_ended() && self.open_prize().is_some(),
            Phase::Raffle(raffle) => self.drawing().is_none_or(|drawing| {
                drawing.has_entrants_left() && drawing.prize_winners().count() < raffle.prizes.into()
            }),
            Phase::Interval(_) | Phase::Over => false,
        }
    }

    /// Whether the present item has had all that it is for.
    pub fn is_time_to_go_on(&self) -> bool {
        match self.phase() {
            Phase::Game if !self.is_planned() => self.is_worth_recording(),
            Phase::Over => false,
            _ => !self.has_prize_left(),
        }
    }

    /// Without a programme, the night can end whenever a game has.
    pub fn can_finish(&self) -> bool {
        self.is_worth_recording() || (self.calls().is_empty() && !self.filed_games().is_empty())
    }

    pub fn has_begun(&self) -> bool {
        !(self.calls().is_empty() && self.filed_games().is_empty() && self.raffles().is_empty())
            || self.game_index().0 > 0
    }

    /// When the countdown on the wall ends, in milliseconds since 1970.
    pub fn timer(&self) -> Option<u64> {
        (self.state().timer() > 0 && self.calls().is_empty()).then_some(self.state().timer())
    }

    pub fn require_a_game(&self) -> Judged {
        match self.phase() {
            Phase::Game => Ok(()),
            Phase::Interval(_) => Err(Refusal::IntervalIsOn),
            Phase::Raffle(_) => Err(Refusal::RaffleIsOn),
            Phase::Over => Err(Refusal::NightIsOver),
        }
    }

    /// Those that have yet to happen before that game.
    fn due_extras(&self, game: GameIndex) -> impl Iterator<Item = &Extra> {
        self.programme()
            .extras()
            .iter()
            .filter(move |extra| !extra.is_done && extra.after.min(self.games().len()) <= game.0)
    }

    pub fn game_after_this(&self) -> GameIndex {
        if self.is_planned() { self.game_index().next() } else { self.game_index() }
    }
}
