//! The wins that the Hall declares by itself: which watched cards hold a prize, as the calls and claims now stand.

use super::announcing::{self, Before};
use crate::games::{
    Game, ListIndex, PrizeIndex,
    engine::{
        game::Turn,
        holders::{Bid, Moment, Ruling, settle},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        people::register::Holding,
        programme::night::Declaring,
        refusal::Judged,
        round::win::{CardKey, Win, WinKey},
    },
    prize_list,
};
use crate::rules::{Card, CardList, CardNumber};
use std::collections::{HashMap, HashSet};

/// Undo names fewer winners, and only counts so many.
const FEWEST_OF_A_CROWD: usize = 10;

/// Which cards to look at.
#[derive(Clone, Copy)]
enum Scope<'a> {
    /// Those that have no win yet: a new call cannot undo one.
    NewWinners,
    /// Only the new cards, so that adding cards one by one does not go through the whole register each time.
    Arrivals(&'a CardList),
    /// Every card, as if the Hall had declared nothing so far.
    Afresh,
}

/// Declares what the latest call has won.
pub fn declare(turn: &mut Turn<'_, Bingo>) -> Judged {
    declare_more(turn, Scope::NewWinners)
}

/// Declares those of the new cards that are already complete.
pub fn catch_up(turn: &mut Turn<'_, Bingo>, cards: &CardList) -> Judged {
    // Cards that come after the end are for the next game.
    if turn.game().calls().is_empty() || turn.game().state().has_ended() {
        Ok(())
    } else {
        declare_more(turn, Scope::Arrivals(cards))
    }
}

/// Makes a change that may cost somebody a prize, judges the whole game again, and tells what that changed.
pub fn reviewing(turn: &mut Turn<'_, Bingo>, change: impl FnOnce(&mut Turn<'_, Bingo>) -> Judged) -> Judged {
    let before = Before::of(turn.game());
    change(turn)?;
    for prize in PrizeIndex::all(turn.game().prizes()) {
        declare_prize(turn, prize, Scope::Afresh)?;
        // Before the next prize, since the lot decides who is barred from a repeat.
        settle_lot(turn, prize, &before)?;
    }
    announcing::tell_changes(turn, &before)
}

fn declare_more(turn: &mut Turn<'_, Bingo>, mut scope: Scope<'_>) -> Judged {
    let hall = turn.game();
    // The wins of a later prize can move up or down when an open one is won.
    let moves_others = |open: PrizeIndex| {
        hall.winning_call(open).is_none()
            && hall.wins().iter().any(|win| {
                win.prize > open && (!win.is_halls_own() || prize_list::awaited_by(hall.prizes(), win.prize).is_some())
            })
            && !due_wins(hall, open, scope).is_empty()
    };
    if hall.prizes().len() > 1 && PrizeIndex::all(hall.prizes()).any(moves_others) {
        return reviewing(turn, |_| Ok(()));
    }
    let mut declared = 0;
    for prize in PrizeIndex::all(turn.game().prizes()) {
        let was_won = turn.game().winning_call(prize).is_some();
        declared += declare_prize(turn, prize, scope)?;
        // That opens the next prize, to every card.
        if !was_won && turn.game().winning_call(prize).is_some() {
            scope = Scope::NewWinners;
        }
    }
    let wins = turn.game().wins().len();
    announcing::tell_wins(turn, (wins - declared..wins).collect())
}

/// Brings the Hall's own wins of one prize up to date, and counts those that it adds.
fn declare_prize(turn: &mut Turn<'_, Bingo>, prize: PrizeIndex, scope: Scope<'_>) -> Judged<usize> {
    let hall = turn.game();
    let mut due = due_wins(hall, prize, scope);
    let is_afresh = matches!(scope, Scope::Afresh);
    if is_afresh || due.iter().any(|win| win.card.is_some_and(|card| hall.state().has_won(prize, card))) {
        let outdated = compare(hall, prize, &mut due, is_afresh);
        if !outdated.is_empty() {
            turn.emit(Event::Withdraw(outdated))?;
        }
    }
    let count = due.len();
    events_of(prize, due).into_iter().try_for_each(|event| turn.emit(event))?;
    Ok(count)
}

fn events_of(prize: PrizeIndex, wins: Vec<Win>) -> Vec<Event> {
    let call = wins.first().map_or(0, |win| win.call);
    let is_plain = |win: &Win| win.call == call && win.arrival == 0 && !win.outdrawn;
    if wins.len() >= FEWEST_OF_A_CROWD && wins.iter().all(is_plain) {
        vec![Event::Declared(prize, call, wins.iter().filter_map(|win| win.card).collect())]
    } else {
        wins.into_iter().map(Event::Win).collect()
    }
}

/// Takes out of `due` what is stored already, and gives the indices of the stored wins that must go.
fn compare(hall: &Bingo, prize: PrizeIndex, due: &mut Vec<Win>, is_all_that_is_due: bool) -> Vec<usize> {
    let places: HashMap<WinKey, usize> = due.iter().enumerate().map(|(place, win)| (win.key(), place)).collect();
    let mut outdated = Vec::new();
    let mut unchanged = HashSet::new();
    for (index, win) in hall.wins().iter().enumerate().filter(|(_, win)| win.prize == prize) {
        match places.get(&win.key()).map(|&place| &mut due[place]) {
            Some(new) if win.is_halls_own() && (new.call, new.arrival) == (win.call, win.arrival) => {
                unchanged.insert(new.card);
            }
            Some(new) => {
                new.outdrawn = win.outdrawn;
                outdated.push(index);
            }
            None if is_all_that_is_due && win.is_halls_own() => outdated.push(index),
            None => {}
        }
    }
    due.retain(|win| !unchanged.contains(&win.card));
    outdated
}

/// The wins of those watched cards that hold the prize, when they are set against the wins that stay.
fn due_wins(hall: &Bingo, prize: PrizeIndex, scope: Scope<'_>) -> Vec<Win> {
    let Some(opened) = hall.opening_call(prize).filter(|_| hall.declaring() != Declaring::None) else {
        return Vec::new();
    };
    let is_afresh = matches!(scope, Scope::Afresh);
    let is_closed = hall.winning_call(prize).is_some() && hall.open_to_all_until(prize) < hall.calls().len();
    if is_closed && !is_afresh {
        return Vec::new();
    }
    let barred = hall.barred_from(prize);
    let mut wins: Vec<Win> = unentered_cards(hall, prize, scope)
        .iter()
        .filter(|card| !barred.contains(&CardKey::Number(card.number())))
        .filter_map(|card| hall.register().holding(card).filter(|holding| hall.is_watched(holding)))
        .filter_map(|holding| win_of(hall, holding, prize, opened))
        .collect();
    let closed = hall.closing_call(prize).unwrap_or(usize::MAX);
    wins.retain(|win| win.call <= closed);
    wins.sort_by_key(|win| (win.call, win.arrival));
    // While a prize is open to all, every bid holds, and a Hall full of winners need not be gone through.
    if wins.iter().all(|win| win.call <= hall.open_to_all_until(prize)) {
        return wins;
    }
    let staying = hall.wins().iter().filter(|win| win.prize == prize && !(is_afresh && win.is_halls_own()));
    let staying = staying.filter(|win| !barred.contains(&win.card_key()));
    let bids: Vec<Bid> = wins.iter().chain(staying).map(|win| hall.bid(win, Some(opened))).collect();
    wins.into_iter().zip(settle(&bids)).filter(|(_, ruling)| ruling.holds()).map(|(win, _)| win).collect()
}

/// The complete cards that have no win of the prize, or one that is void or is to be worked out again.
fn unentered_cards(hall: &Bingo, prize: PrizeIndex, scope: Scope<'_>) -> Vec<Card> {
    let has_win = |card: &Card| hall.state().has_won(prize, card.number());
    let mut cards = complete_cards(hall, prize, scope);
    if cards.iter().any(has_win) {
        let is_afresh = matches!(scope, Scope::Afresh);
        let yields = |(win, ruling): &(&Win, Ruling)| *ruling == Ruling::Void || (is_afresh && win.is_halls_own());
        let wins = hall.ruled_wins().filter(|(win, _)| win.prize == prize);
        let yielding: HashSet<CardNumber> = wins.filter(yields).filter_map(|(win, _)| win.card).collect();
        cards.retain(|card| !has_win(card) || yielding.contains(&card.number()));
    }
    cards
}

fn complete_cards(hall: &Bingo, prize: PrizeIndex, scope: Scope<'_>) -> Vec<Card> {
    let round = hall.round();
    let pattern = &hall.prizes()[prize].pattern.rule;
    match scope {
        Scope::Arrivals(cards) => {
            let cards = cards.iter().filter(|&number| hall.is_for_this_game(number)).map(|number| hall.card(number));
            cards.filter(|card| round.standing(card, pattern).away == 0).collect()
        }
        _ if hall.calls().is_empty() => Vec::new(),
        Scope::NewWinners => hall.newly_complete(prize).iter().map(|&index| hall.deck().cards()[index]).collect(),
        Scope::Afresh => {
            let mut complete = Vec::new();
            hall.marks().complete(pattern, None, &mut complete);
            complete.into_iter().map(|index| hall.deck().cards()[index]).collect()
        }
    }
}

/// A card counts once it is complete, the prize is played for, and the card is in play.
fn win_of(hall: &Bingo, holding: &Holding, prize: PrizeIndex, opened: usize) -> Option<Win> {
    let (completion, _) = hall.round().completion(&holding.card, &hall.prizes()[prize].pattern.rule)?;
    let Moment { call, arrival } = Moment::of_call(completion.max(opened)).max(holding.since);
    Some(Win { prize, call, arrival, card: Some(holding.card.number()), person: holding.holder, ..Win::default() })
}

/// A lot stays drawn, unless its winner has lost the prize: then those who tied share it again.
fn settle_lot(turn: &mut Turn<'_, Bingo>, prize: PrizeIndex, before: &Before) -> Judged {
    let hall = turn.game();
    let wins = || hall.wins().iter().enumerate().filter(|(_, win)| win.prize == prize);
    if wins().all(|(_, win)| !win.outdrawn) {
        return Ok(());
    }
    let sharing: HashSet<WinKey> =
        wins().filter(|&(index, _)| hall.is_sharing(index)).map(|(_, win)| win.key()).collect();
    let is_shaken = before.sharers().any(|win| win.prize == prize && !sharing.contains(&win.key()));
    let freed = wins().filter(|&(index, win)| win.outdrawn && (is_shaken || !hall.is_sharing(index)));
    let freed: Vec<usize> = freed.map(|(index, _)| index).collect();
    if is_shaken {
        turn.tell(Notice::LotIsOff);
    }
    if freed.is_empty() { Ok(()) } else { turn.emit(Event::Outdrawn(freed, false)) }
}
