//! Commands that change what a game is played for.

use super::declaring::reviewing;
use crate::games::{
    self, Game, GameIndex, ListIndex, NamedPattern, PatternName, Prize, PrizeIndex,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        refusal::{Judged, Refusal},
        round::win::Win,
    },
    name, prize_list,
};
use crate::rules::catalogue::Form;

/// A prize that has winners keeps them, and the new one is played after it on the same calls.
pub fn play_for(turn: &mut Turn<'_, Bingo>, prize: Prize) -> Judged {
    let hall = turn.game();
    let prize = prize.tidied()?;
    let mut prizes = hall.prizes().to_vec();
    let is_replaced = |&open: &PrizeIndex| hall.winning_call(open).is_none() || prizes[open].pattern == prize.pattern;
    match hall.open_prize().filter(is_replaced) {
        Some(open) => prizes[open] = prize,
        None => prizes.push(prize),
    }
    Limit::Prizes.check(prizes.len())?;
    let is_planned = hall.is_planned();
    let prizes = if is_planned { tidied_for(hall, hall.game_index(), prizes)? } else { prizes };
    turn.tell(Notice::Done);
    set_present_prizes(turn, prizes, is_planned)
}

/// Changes what the game being played is for. With no prizes, the programme's next game takes its place.
fn set_present_prizes(turn: &mut Turn<'_, Bingo>, prizes: Vec<Prize>, is_planned: bool) -> Judged {
    let hall = turn.game();
    let is_replaced =
        |prize: PrizeIndex| prize.of(&prizes).is_none_or(|new| new.pattern != hall.prizes()[prize].pattern);
    let mut events = Vec::new();
    // These hold nothing, and were made for a pattern that is no longer played.
    let stale: Vec<usize> = (0..hall.wins().len()).filter(|&index| is_replaced(hall.wins()[index].prize)).collect();
    if !stale.is_empty() {
        events.push(Event::Withdraw(stale));
    }
    for prize in PrizeIndex::all(hall.prizes()) {
        let is_closing = hall.open_to_all_until(prize) == usize::MAX && (is_planned || prize.next().is_in(&prizes));
        if is_closing && hall.winning_call(prize).is_some() {
            events.push(Event::OpenUntil(prize, hall.calls().len()));
        } else if is_replaced(prize) && hall.state().open_until(prize) > 0 {
            events.push(Event::OpenUntil(prize, 0));
        }
    }
    events.push(if is_planned { Event::Plan(hall.game_index(), prizes) } else { Event::Open(prizes) });
    reviewing(turn, |turn| events.into_iter().try_for_each(|event| turn.emit(event)))?;
    require(!turn.game().needs_a_passed_ball(), Refusal::NeedsPassedBalls)
}

pub fn set_prizes(turn: &mut Turn<'_, Bingo>, game: GameIndex, prizes: Vec<Prize>) -> Judged {
    let hall = turn.game();
    if !hall.programme().numbers().is_empty() && game.0 == hall.programme().numbers().len() && !prizes.is_empty() {
        turn.emit(Event::Numbered([hall.programme().numbers(), &[hall.number_of(game)]].concat()))?;
    }
    if game == turn.game().game_index() {
        set_present_prizes(turn, prizes, true)
    } else {
        turn.emit(Event::Plan(game, prizes))
    }
}

/// The prizes as that game of the programme is to store them, unless that would take one from its winner.
pub fn tidied_for(hall: &Bingo, game: GameIndex, prizes: Vec<Prize>) -> Judged<Vec<Prize>> {
    let mut prizes = prize_list::tidied(prizes)?;
    // Formats 1 and 2 have no repeats, and a new label must not make one of a prize that is won.
    let fixed = prizes.iter_mut().zip(&hall.prizes()[..hall.prizes_fixed(game)]);
    fixed.take_while(|(new, old)| new.pattern == old.pattern).for_each(|(new, old)| new.repeat = old.repeat);
    check_can_change(hall, game, &prizes)?;
    Ok(prizes)
}

pub fn check_can_change(hall: &Bingo, game: GameIndex, prizes: &[Prize]) -> Judged {
    require(game >= hall.game_index(), Refusal::GameAlreadyPlayed)?;
    if game > hall.game_index() {
        return Ok(());
    }
    let terms = |prizes: &[Prize], index: PrizeIndex| {
        let prize = index.of(prizes)?;
        Some((prize.pattern.clone(), prize.repeat, prize_list::awaited_by(prizes, index)))
    };
    let mut won = PrizeIndex::all(hall.prizes()).filter(|&prize| hall.winning_call(prize).is_some());
    let are_kept = won.all(|prize| terms(prizes, prize) == terms(hall.prizes(), prize));
    require(are_kept, Refusal::PrizeHasWinners)?;
    // Without its last full house, the game would have ended with an earlier one.
    let comes_too_late = |win: &Win| hall.closing_call_among(prizes, win.prize).is_some_and(|end| end < win.call);
    let mut declared = hall.ruled_wins().filter(|(win, ruling)| ruling.holds() && win.is_halls_own());
    require(!declared.any(|(win, _)| comes_too_late(win)), Refusal::WonSinceTheHouse)
}

pub fn save_pattern(turn: &mut Turn<'_, Bingo>, typed: &str, form: Form) -> Judged {
    let hall = turn.game();
    let own = name::visible(typed)?;
    let is_taken = |other: &NamedPattern| matches!(&other.name, PatternName::Own(other) if name::matches(other, &own));
    require(!hall.own_patterns().iter().any(is_taken), games::Refusal::NameTaken(own.clone()))?;
    turn.emit(Event::Pattern(NamedPattern { name: PatternName::Own(own), rule: form.pattern(hall.layout()) }))
}
