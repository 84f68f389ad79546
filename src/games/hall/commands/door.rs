//! Commands that hand out books and cards at the door, and take them back.

use super::declaring::catch_up;
use crate::games::{
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        queries::door::{Handout, Handouts, printed_cards},
        refusal::{Judged, Refusal},
    },
};
use crate::rules::{CardList, CardNumber};
use std::collections::BTreeSet;

pub fn hand_out(turn: &mut Turn<'_, Bingo>, wanted: &Handouts) -> Judged {
    let hall = turn.game();
    let wanted = hall.find_handouts(wanted)?;
    let ticked = hall.ticked();
    require(!wanted.is_subset(&ticked), Refusal::AlreadyHandedOut)?;
    let is_first = !hall.counts_at_the_door();
    let (_, arrivals) = restock(turn, |handout| Some(wanted.contains(&handout)).filter(|&is_out| is_out || is_first))?;
    tell_count(turn);
    catch_up(turn, &arrivals)
}

pub fn take_back(turn: &mut Turn<'_, Bingo>, wanted: &Handouts) -> Judged {
    let wanted = turn.game().find_handouts(wanted)?;
    restock(turn, |handout| wanted.contains(&handout).then_some(false))?;
    let hall = turn.game();
    if hall.has_nothing_handed_out() && hall.has_begun() {
        turn.tell(Notice::NothingHandedOut);
    } else if hall.has_nothing_handed_out() {
        restock(turn, |_| Some(true))?;
        turn.emit(Event::Door(None))?;
    }
    tell_count(turn);
    Ok(())
}

/// Of the cards without a name, only these were handed out, be they pages of a book or not.
pub fn keep_cards(turn: &mut Turn<'_, Bingo>, kept: &CardList) -> Judged {
    keep(turn, kept, |_, card| Some(card))
}

pub fn keep_books(turn: &mut Turn<'_, Bingo>, kept: &CardList) -> Judged {
    keep(turn, kept, |hall, card| CardNumber::new(hall.page_of(card)?.book))
}

/// Goes by the number that each card is `listed_as`, and leaves alone those that have none.
fn keep(
    turn: &mut Turn<'_, Bingo>,
    kept: &CardList,
    listed_as: fn(&Bingo, CardNumber) -> Option<CardNumber>,
) -> Judged {
    Limit::Ranges.check(kept.range_count())?;
    let hall = turn.game();
    let listed = printed_cards(hall).into_iter().filter_map(|(card, _)| listed_as(hall, card));
    let found: BTreeSet<CardNumber> = listed.filter(|&number| kept.contains(number)).collect();
    // A mistyped range must not empty the Hall.
    require(!found.is_empty(), Refusal::NoneOfThoseCards)?;
    let (removed, arrivals) = restock_cards(turn, |hall, card| Some(found.contains(&listed_as(hall, card)?)))?;
    turn.tell(Notice::CardsRemoved(removed));
    if found.len() < kept.len() {
        let unknown: CardList = kept.iter().take(Limit::Cards.max()).filter(|one| !found.contains(one)).collect();
        if !unknown.is_empty() {
            turn.tell(Notice::NotPrinted(unknown));
        }
    }
    catch_up(turn, &arrivals)
}

fn tell_count(turn: &mut Turn<'_, Bingo>) {
    let handouts = turn.game().handouts();
    turn.tell(Notice::HandedOut(handouts.iter().filter(|(_, is_out)| *is_out).count(), handouts.len()));
}

fn restock(turn: &mut Turn<'_, Bingo>, is_out: impl Fn(Handout) -> Option<bool>) -> Judged<(usize, CardList)> {
    restock_cards(turn, |hall, card| is_out(hall.handout_of(card)))
}

/// Moves each card into play or into stock, or with `None` leaves it. Gives how many went, and those that came.
fn restock_cards(
    turn: &mut Turn<'_, Bingo>,
    is_out: impl Fn(&Bingo, CardNumber) -> Option<bool>,
) -> Judged<(usize, CardList)> {
    let hall = turn.game();
    let [mut leaving, mut arriving, mut stock] = <[CardList; 3]>::default();
    for (card, was_out) in printed_cards(hall) {
        let is_out = is_out(hall, card).unwrap_or(was_out);
        match (was_out, is_out) {
            (true, false) => leaving.push(card),
            (false, true) => arriving.push(card),
            _ => {}
        }
        if !is_out && hall.page_of(card).is_none() {
            stock.push(card);
        }
    }
    let (arriving, _) = hall.register().sift(hall.layout(), &arriving);
    let removed = leaving.len();
    let events = [
        (!leaving.is_empty()).then_some(Event::Take(leaving)),
        (!arriving.is_empty()).then(|| Event::Batch(arriving.clone())),
        (hall.paper().stock() != Some(&stock)).then_some(Event::Door(Some(stock))),
    ];
    events.into_iter().flatten().try_for_each(|event| turn.emit(event))?;
    Ok((removed, arriving))
}
