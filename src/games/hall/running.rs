//! Commands that shape the night: its title, its prizes, and moving from game to game.

use super::{
    Judged, Notice, Refusal,
    arranging::{remove_game, warn_of_pages},
    bingo::Bingo,
    declaring::reviewing,
    event::Event,
    prize::{NamedPattern, PatternName, Prize},
    proceeding::{Phase, go_on},
};
use crate::games::{
    self, GameIndex, ListIndex, PrizeIndex,
    game::Turn,
    name,
    refusal::{Limit, require},
};
use crate::rules::{Layout, catalogue::Form};

pub fn set_title(turn: &mut Turn<'_, Bingo>, typed: &str) -> Judged {
    let title = name::tidy(typed)?;
    turn.tell(Notice::Done);
    if title == turn.game().title { Ok(()) } else { turn.emit(Event::Title(title)) }
}

pub fn set_layout(turn: &mut Turn<'_, Bingo>, layout: Layout) -> Judged {
    turn.tell(Notice::Done);
    if layout == turn.game().layout {
        return Ok(());
    }
    require(turn.game().is_unplayed_and_cardless() && !turn.game().has_handouts(), Refusal::HallNotEmpty)?;
    if !turn.game().items().is_empty() || !turn.game().own_patterns.is_empty() {
        turn.tell(Notice::ProgrammeCleared);
    }
    if layout.words().is_none() && turn.game().layout.words().is_some_and(|list| !list.items.is_empty()) {
        turn.tell(Notice::ListCleared);
    }
    turn.emit(Event::Layout(layout))?;
    // Written out, so that the save does not depend on a later catalogue.
    turn.emit(Event::Open(vec![Prize::usual(layout)]))
}

/// A prize that has winners keeps them, and the new one is played after it on the same calls.
pub fn play_for(turn: &mut Turn<'_, Bingo>, mut prize: Prize) -> Judged {
    let hall = turn.game();
    prize.label = name::tidy(&prize.label)?;
    let mut prizes = hall.prizes().to_vec();
    let is_replaced = |&open: &PrizeIndex| hall.winning_call(open).is_none() || prizes[open].pattern == prize.pattern;
    match hall.open_prize().filter(is_replaced) {
        Some(open) => prizes[open] = prize,
        None => prizes.push(prize),
    }
    Limit::Prizes.check(prizes.len())?;
    let is_planned = hall.is_planned();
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
    let stale: Vec<usize> = (0..hall.wins.len()).filter(|&index| is_replaced(hall.wins[index].prize)).collect();
    if !stale.is_empty() {
        events.push(Event::Withdraw(stale));
    }
    for prize in PrizeIndex::all(hall.prizes()) {
        let is_closing = hall.open_to_all_until(prize) == usize::MAX && (is_planned || prize.next().is_in(&prizes));
        if is_closing && hall.winning_call(prize).is_some() {
            events.push(Event::OpenUntil(prize, hall.calls.len()));
        } else if is_replaced(prize) && hall.open_until[prize] > 0 {
            events.push(Event::OpenUntil(prize, 0));
        }
    }
    events.push(if is_planned { Event::Plan(hall.game_index, prizes) } else { Event::Open(prizes) });
    reviewing(turn, |turn| events.into_iter().try_for_each(|event| turn.emit(event)))?;
    require(!turn.game().needs_a_passed_ball(), Refusal::NeedsPassedBalls)
}

pub fn set_prizes(turn: &mut Turn<'_, Bingo>, game: GameIndex, prizes: Vec<Prize>) -> Judged {
    let hall = turn.game();
    if !hall.numbers.is_empty() && game.0 == hall.numbers.len() && !prizes.is_empty() {
        turn.emit(Event::Numbered([&hall.numbers[..], &[hall.number_of(game)]].concat()))?;
    }
    if game == turn.game().game_index {
        set_present_prizes(turn, prizes, true)
    } else {
        turn.emit(Event::Plan(game, prizes))
    }
}

pub fn plan(turn: &mut Turn<'_, Bingo>, game: GameIndex, prizes: Vec<Prize>) -> Judged {
    if prizes.is_empty() {
        return remove_game(turn, game);
    }
    let prizes = tidied(prizes)?;
    Limit::Games.check(game.number())?;
    let hall = turn.game();
    check_can_change(hall, game, &prizes)?;
    let lacking = hall.games_without_pages();
    turn.tell(Notice::Done);
    set_prizes(turn, game, prizes)?;
    warn_of_pages(turn, &lacking);
    Ok(())
}

pub fn tidied(mut prizes: Vec<Prize>) -> Judged<Vec<Prize>> {
    Limit::Prizes.check(prizes.len())?;
    for prize in &mut prizes {
        prize.label = name::tidy(&prize.label)?;
    }
    Ok(prizes)
}

pub fn check_can_change(hall: &Bingo, game: GameIndex, prizes: &[Prize]) -> Judged {
    require(game >= hall.game_index, Refusal::GameAlreadyPlayed)?;
    let is_kept =
        |index: PrizeIndex| index.of(prizes).is_some_and(|prize| prize.pattern == hall.prizes()[index].pattern);
    let mut won = PrizeIndex::all(hall.prizes()).filter(|&prize| hall.winning_call(prize).is_some());
    require(game > hall.game_index || won.all(is_kept), Refusal::PrizeHasWinners)
}

pub fn save_pattern(turn: &mut Turn<'_, Bingo>, typed: &str, form: Form) -> Judged {
    let hall = turn.game();
    let own = name::visible(typed)?;
    let is_taken = |other: &NamedPattern| matches!(&other.name, PatternName::Own(other) if name::matches(other, &own));
    require(!hall.own_patterns.iter().any(is_taken), games::Refusal::NameTaken(own.clone()))?;
    turn.emit(Event::Pattern(NamedPattern { name: PatternName::Own(own), rule: form.pattern(hall.layout) }))
}

pub fn end_game(turn: &mut Turn<'_, Bingo>) -> Judged {
    turn.game().require_a_game()?;
    require(!turn.game().ended, Refusal::AlreadyEnded)?;
    turn.tell(Notice::GameEnded);
    turn.emit(Event::End)
}

/// After the end of the night, it begins one more.
pub fn new_game(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    let is_encore = hall.phase() == Phase::Over;
    if !is_encore {
        hall.require_a_game()?;
    }
    turn_over(turn, hall.game_index, false)?;
    turn.tell(Notice::MarksCleared);
    let hall = turn.game();
    // Only a game of the programme can have pages.
    if is_encore && !hall.books.is_empty() { plan(turn, hall.game_index, hall.prizes().to_vec()) } else { Ok(()) }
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
    let round = hall.round_index.next();
    Limit::Rounds.check(round.number())?;
    // A game that goes into the results has ended, and shows its secret there.
    if (shows_secret || hall.is_worth_recording()) && !hall.ended {
        turn.emit(Event::End)?;
    }
    if turn.game().is_worth_recording() {
        turn.emit(Event::File(turn.game().rulings().to_vec()))?;
    }
    turn.emit(Event::Round(round, game))
}
