//! Commands that end a game, and go on to the next item of the programme.

use crate::games::{
    Game, GameIndex, ListIndex,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        queries::phase::{MINUTE, Next, Phase},
        refusal::{Judged, Refusal},
    },
};

pub fn end_game(turn: &mut Turn<'_, Bingo>) -> Judged {
    turn.game().require_a_game()?;
    require(!turn.game().state().has_ended(), Refusal::AlreadyEnded)?;
    turn.tell(Notice::GameEnded);
    turn.emit(Event::End)
}

pub fn next_game(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    require(
        hall.has_next_game() || matches!(hall.phase(), Phase::Interval(_) | Phase::Raffle(_)),
        Refusal::NoNextGame,
    )?;
    go_on(turn, None)
}

/// Files what there is to file, and begins a round for that game.
pub fn turn_over(turn: &mut Turn<'_, Bingo>, game: GameIndex, shows_secret: bool) -> Judged {
    let hall = turn.game();
    let round = hall.round_index().next();
    Limit::Rounds.check(round.number())?;
    // A game that goes into the results has ended, and shows its secret there.
    if (shows_secret || hall.is_worth_recording()) && !hall.state().has_ended() {
        turn.emit(Event::End)?;
    }
    if turn.game().is_worth_recording() {
        turn.emit(Event::File(turn.game().rulings().to_vec()))?;
    }
    turn.emit(Event::Round(round, game))
}

/// An interval's timer starts at once, if the time is known.
pub fn go_on(turn: &mut Turn<'_, Bingo>, now: Option<u64>) -> Judged {
    let hall = turn.game();
    let next = hall.next_up().ok_or(Refusal::NightIsOver)?;
    if hall.phase() == Phase::Game {
        turn_over(turn, hall.game_after_this(), true)?;
    } else {
        finish_extra(turn)?;
    }
    turn.tell(Notice::WentOn(next));
    match (turn.game().phase(), now) {
        _ if next == Next::Closing => turn.emit(Event::Close),
        (Phase::Interval(interval), Some(now)) => turn.emit(Event::Timer(now + u64::from(interval.minutes) * MINUTE)),
        _ => Ok(()),
    }
}

fn finish_extra(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    if hall.drawing().is_some() {
        turn_over(turn, hall.game_index(), true)?;
    } else if hall.state().timer() > 0 {
        turn.emit(Event::Timer(0))?;
    }
    turn.emit(Event::ExtraDone)
}

pub fn set_timer(turn: &mut Turn<'_, Bingo>, ends: Option<u64>) -> Judged {
    if !turn.game().calls().is_empty() {
        return Err(Refusal::GameIsUnderWay);
    }
    turn.tell(Notice::Done);
    turn.emit(Event::Timer(ends.unwrap_or(0)))
}
