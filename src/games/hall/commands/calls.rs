//! Commands that make calls and settle who has won.

use super::declaring::{declare, reviewing};
use crate::games::{
    self, CallNotice, Game, ListIndex, PrizeIndex,
    engine::{
        game::Turn,
        holders::Ruling,
        refusal::{ensure, require},
    },
    hall::{
        Win,
        bingo::Bingo,
        event::Event,
        notice::Notice,
        occasion::Occasion,
        programme::night::Declaring,
        refusal::{Judged, Refusal},
        round::{claim::Claimant, verdict::Finding},
    },
    name,
    prize_list::repeated_by,
};
use crate::rules::Ball;

pub fn draw(turn: &mut Turn<'_, Bingo>) -> Judged {
    turn.game().require_a_game()?;
    turn.game().require_full_cards()?;
    let ball = turn.next_ball()?;
    mark(turn, &[ball])
}

/// Play may always go on after a win.
pub fn mark(turn: &mut Turn<'_, Bingo>, balls: &[Ball]) -> Judged {
    let hall = turn.game();
    hall.require_a_game()?;
    hall.require_full_cards()?;
    let passed = hall.passed_balls();
    if passed != hall.state().passed() && !balls.is_empty() {
        turn.emit(Event::Passed(passed))?;
    }
    turn.call_each(
        balls,
        |_| false,
        |turn, ball| {
            turn.emit(Event::Call(ball))?;
            // After an Undo, the same call brings back the claims that were made on it.
            let calls = turn.game().calls().len();
            if turn.game().waiting().any(|judged| judged.claim.time.is_recent(calls)) {
                turn.stop_auto_call();
            }
            // Cards that came after the end of the game have not been looked at.
            if turn.game().state().has_ended() { reviewing(turn, |_| Ok(())) } else { declare(turn) }
        },
    )
}

/// The Hall judges its own declarations again. What the host accepted is only flagged.
pub fn correct(turn: &mut Turn<'_, Bingo>, wrong: Ball, right: Option<Ball>) -> Judged {
    turn.check_correction(wrong, right)?;
    turn.tell(CallNotice::Corrected(wrong, right));
    reviewing(turn, |turn| {
        turn.emit(Event::Correct(wrong, right))?;
        right.map_or(Ok(()), |ball| turn.emit(Event::Amended(ball)))
    })
}

pub fn accept(turn: &mut Turn<'_, Bingo>, claimant: &Claimant, prize: Option<PrizeIndex>) -> Judged {
    let hall = turn.game();
    hall.require_full_cards()?;
    let claim = hall.check_claim(claimant, prize);
    if let Finding::OtherGame(game) = claim.finding {
        return Err(Refusal::OtherGamesPage(game));
    }
    require(claim.stands(), Refusal::ClaimDoesNotStand)?;
    require(!claim.already_won, Refusal::AlreadyWon)?;
    let stranger = claim.win.card.filter(|_| !claim.in_play);
    let warning = stranger.map(|card| hall.unticked(card).map_or(Notice::Stranger(card), Notice::NotTicked));
    warning.into_iter().for_each(|warning| turn.tell(warning));
    reviewing(turn, |turn| claim.wins().try_for_each(|win| enter(turn, win.clone())))
}

/// The win takes the place of its card's flagged one.
fn enter(turn: &mut Turn<'_, Bingo>, mut win: Win) -> Judged {
    let hall = turn.game();
    // Somebody who only calls numbers keeps no list of winners.
    let needs_no_name = win.card.is_some() || hall.occasion() == Some(Occasion::Calling);
    win.name = if needs_no_name { name::tidy(&win.name)? } else { name::visible(&win.name)? };
    let key = win.key();
    if let Some(index) = hall.wins().iter().position(|other| other.key() == key) {
        if win.name.is_empty() {
            win.name.clone_from(&hall.wins()[index].name);
            win.person = hall.wins()[index].person;
        }
        turn.emit(Event::Withdraw(vec![index]))?;
    }
    turn.emit(Event::Win(win))
}

/// The claim behind the win is turned down with it, or it would wait again at once.
pub fn withdraw(turn: &mut Turn<'_, Bingo>, index: usize) -> Judged {
    let hall = turn.game();
    let win = hall.wins().get(index).filter(|win| !win.is_halls_own()).ok_or(games::Refusal::Impossible)?;
    turn.emit(Event::Dismiss(hall.dismissal_of_win(win)))?;
    reviewing(turn, |turn| turn.emit(Event::Withdraw(vec![index])))
}

pub fn award(turn: &mut Turn<'_, Bingo>, index: usize) -> Judged {
    ensure(matches!(turn.game().rulings().get(index), Some(Ruling::Beaten(_))))?;
    reviewing(turn, |turn| turn.emit(Event::Award(index)))
}

/// The lots follow from the round's secret, so undoing the draw and repeating it changes nothing.
pub fn draw_tie(turn: &mut Turn<'_, Bingo>, prize: PrizeIndex) -> Judged {
    let secret = turn.secret();
    let hall = turn.game();
    let mut tied = hall.tie(prize);
    let lot = |&index: &usize| {
        let win = &hall.wins()[index];
        let entry = match win.card {
            Some(card) => card.to_string(),
            None if win.is_nameless() => win.numbers.iter().map(|ball| format!("{ball} ")).collect(),
            None => win.name.clone(),
        };
        secret.lot(&format_args!("tie:{}:{entry}", prize.0))
    };
    let winner = tied.iter().copied().min_by_key(lot).ok_or(Refusal::NoTie)?;
    tied.retain(|&index| index != winner);
    turn.tell(Notice::TieDrawn(hall.wins()[winner].clone()));
    // Those who lost the lot may now win a repeat of the prize.
    let prizes = turn.game().prizes();
    let is_repeated = PrizeIndex::all(prizes).any(|later| repeated_by(prizes, later).any(|earlier| earlier == prize));
    let draw = |turn: &mut Turn<'_, Bingo>| turn.emit(Event::Outdrawn(tied, true));
    if is_repeated { reviewing(turn, draw) } else { draw(turn) }
}

pub fn set_declaring(turn: &mut Turn<'_, Bingo>, declaring: Declaring) -> Judged {
    turn.tell(Notice::Done);
    reviewing(turn, |turn| turn.emit(Event::Declaring(declaring)))
}
