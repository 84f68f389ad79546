//! Drawing a raffle. It takes a round of its own, and so a secret of its own.

use crate::games::{
    Game, ListIndex,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        programme::extra::Raffle,
        queries::phase::Phase,
        refusal::{Judged, Refusal},
        results::drawing::{Drawing, Entries},
    },
};
use crate::rules::CardNumber;

/// Closes the entries, and after that draws one winner each time.
pub fn draw(turn: &mut Turn<'_, Bingo>) -> Judged {
    let Phase::Raffle(raffle) = turn.game().phase() else { return Err(Refusal::NoRaffleNow) };
    let Some(drawing) = turn.game().drawing().cloned() else { return close_entries(turn, raffle.clone()) };
    Limit::RaffleWinners.check(drawing.winners.len() + 1)?;
    let order = turn.secret().raffle_order(&drawing.entrants);
    let winner = order.into_iter().find(|entrant| !drawing.winners.contains(entrant)).ok_or(Refusal::AllHaveWon)?;
    turn.tell(Notice::Raffled(drawing.entrant(winner)));
    turn.emit(Event::Raffled(winner))
}

/// Another winner is drawn in their place, if anybody is left.
pub fn strike_out(turn: &mut Turn<'_, Bingo>, winner: CardNumber) -> Judged {
    let drawing = turn.game().drawing().ok_or(Refusal::NoRaffleNow)?.clone();
    turn.emit(Event::StruckOut(winner))?;
    turn.tell(Notice::StruckOut(drawing.entrant(winner)));
    if drawing.has_entrants_left() { draw(turn) } else { Ok(()) }
}

fn close_entries(turn: &mut Turn<'_, Bingo>, Raffle { source, label, .. }: Raffle) -> Judged {
    let hall = turn.game();
    let (kind, entrants) = hall.entrants(&source);
    require(!entrants.is_empty(), Refusal::NoEntrants)?;
    let round = hall.round_index().next();
    let names = if let Entries::People(names) = &kind { names.join("\n") } else { String::new() };
    let subject = format!("{entrants}\n{names}");
    turn.emit(Event::Round(round, hall.game_index()))?;
    turn.tell(Notice::EntriesClosed(entrants.len()));
    turn.emit(Event::Raffle(Drawing { round, label, kind, entrants, winners: Vec::new(), struck_out: Vec::new() }))?;
    turn.seal_for(&subject);
    Ok(())
}
