//! What happens in a Hall, as it is saved.

use super::{
    Judged, Refusal,
    admitting::Admission,
    bingo::{Bingo, Declaring},
    books::Books,
    claim::{Claim, Dismissal},
    extra::Extra,
    night::Night,
    person::PersonId,
    prize::{NamedPattern, Prize},
    raffle::Drawing,
    record::Record,
    win::Win,
};
use crate::games::{
    self, GameIndex, ListIndex, PhoneId, PrizeIndex, RoundIndex,
    game::{check_calls, correct_call, push_call},
    holders::{Moment, Ruling},
    name,
    refusal::{Limit, possible, require},
};
use crate::rules::{Ball, CardList, CardNumber, Layout};
use std::collections::HashSet;

pub enum Event {
    /// Back to the empty Hall, for a step that then gives a whole snapshot.
    Clear,
    Layout(Layout),
    /// The same card, with another list.
    Words(Layout),
    /// One more item, or one more clue for it.
    Word(String, Option<String>),
    /// The answers of these calls are shown.
    Answered(Vec<Ball>),
    Title(String),
    Declaring(Declaring),
    Join(PersonId, String),
    Rename(PersonId, String),
    Leave(PersonId),
    /// Somebody who has left had this id. A snapshot needs it.
    Departed(PersonId),
    Give(PersonId, CardList),
    /// A guest joins from a phone, with these cards.
    Admit(Admission),
    /// That phone is or was this person's. A snapshot needs it.
    Phone(PhoneId, PersonId),
    Batch(CardList),
    Take(CardList),
    /// These came into play at that point of the round. A snapshot needs it, since it lists the cards first.
    Arrived(CardList, Moment),
    /// Adds books, or with `None` forgets them all.
    Books(Option<Books>),
    /// Of the books with that index, these have been printed.
    Printed(usize, CardList),
    /// The host counts at the door, where these loose cards wait.
    Door(Option<CardList>),
    Night(Night),
    /// The games' numbers, or none if they count from 1.
    Numbered(Vec<u16>),
    Extras(Vec<Extra>),
    /// The first interval or raffle that was still to come is over.
    ExtraDone,
    Raffle(Drawing),
    /// A winner of the latest raffle.
    Raffled(CardNumber),
    /// That winner of the latest raffle was not there, and gets no prize.
    StruckOut(CardNumber),
    Timer(u64),
    Close,
    /// These stay in the bag for this round.
    Passed(Vec<Ball>),
    Pattern(NamedPattern),
    Forget(usize),
    Plan(GameIndex, Vec<Prize>),
    Open(Vec<Prize>),
    /// Any card could win that prize up to that call.
    OpenUntil(PrizeIndex, usize),
    Call(Ball),
    Correct(Ball, Option<Ball>),
    /// A correction has put in this ball since the latest call.
    Amended(Ball),
    Claim(Claim),
    Dismiss(Dismissal),
    /// A win with a person need not repeat their name.
    Win(Win),
    /// A crowd of plain wins of one prize on one call, each for the card's holder. It keeps a large room's save short.
    Declared(PrizeIndex, usize, Vec<CardNumber>),
    /// The win at that index belongs to this person.
    Credit(usize, PersonId),
    /// The win at that index counts even where another came first.
    Award(usize),
    /// The room is told of these wins only now.
    Announce(Vec<usize>),
    /// Indices of wins, ascending.
    Withdraw(Vec<usize>),
    /// These lost the lot for a tied prize, or share it again.
    Outdrawn(Vec<usize>, bool),
    End,
    /// Files the present game under the results, with a ruling on each of its wins.
    File(Vec<Ruling>),
    Record(Record),
    /// Begins the round with this index, for the programme's game with that index.
    Round(RoundIndex, GameIndex),
}

pub fn apply(hall: &mut Bingo, event: &Event) -> Judged {
    let layout = hall.layout;
    hall.update_standings(event);
    match event {
        Event::Clear => *hall = Bingo::default(),
        Event::Layout(layout) => change_layout(hall, *layout)?,
        Event::Words(layout) => hall.change_words(layout.words().ok_or(games::Refusal::Impossible)?.clone())?,
        Event::Word(answer, clue) => hall.add_word(answer, clue.as_deref())?,
        Event::Answered(balls) => balls.iter().try_for_each(|&ball| push_call(&mut hall.answered, layout, ball))?,
        Event::Title(title) => {
            name::check_length(title)?;
            hall.title.clone_from(title);
        }
        Event::Declaring(declaring) => change_declaring(hall, *declaring),
        Event::Join(id, name) => hall.room.add_person(*id, name)?,
        Event::Rename(id, name) => rename(hall, *id, name)?,
        Event::Leave(id) => hall.room.remove_person(*id)?,
        Event::Departed(id) => hall.room.use_up(*id)?,
        Event::Give(id, cards) => add_cards(hall, cards, Some(*id))?,
        Event::Admit(admission) => {
            let person = hall.enter(admission)?;
            add_cards(hall, &admission.cards, Some(person))?;
        }
        Event::Phone(phone, id) => hall.phones.add(phone, *id)?,
        Event::Batch(cards) => add_cards(hall, cards, None)?,
        Event::Take(cards) => take_cards(hall, cards)?,
        Event::Arrived(cards, since) => {
            possible(since.call <= hall.calls.len())?;
            hall.arrivals = hall.arrivals.max(since.arrival);
            cards.iter().try_for_each(|number| hall.room.set_since(&hall.card(number), *since))?
        }
        Event::Books(books) => change_books(hall, books.as_ref())?,
        Event::Printed(run, printed) => {
            Limit::Books.check(printed.len())?;
            hall.books.get_mut(*run).ok_or(games::Refusal::Impossible)?.printed = printed.clone();
        }
        Event::Door(stock) => {
            Limit::Cards.check(stock.as_ref().map_or(0, CardList::len))?;
            hall.door.clone_from(stock);
        }
        Event::Night(night) => {
            night.check()?;
            hall.night.clone_from(night);
        }
        Event::Numbered(numbers) => {
            Limit::Games.check(numbers.len())?;
            possible(!numbers.contains(&0))?;
            hall.deck.take();
            hall.numbers.clone_from(numbers);
        }
        Event::Extras(extras) => {
            Limit::Extras.check(extras.len())?;
            extras.iter().try_for_each(|extra| extra.activity.check())?;
            possible(extras.is_sorted_by_key(|extra| extra.after) && extras.is_sorted_by_key(|extra| !extra.is_done))?;
            hall.extras.clone_from(extras);
        }
        Event::ExtraDone => {
            hall.extras.iter_mut().find(|extra| !extra.is_done).ok_or(games::Refusal::Impossible)?.is_done = true;
        }
        Event::Raffle(drawing) => {
            Limit::Extras.check(hall.raffles.len() + 1)?;
            drawing.check()?;
            hall.raffles.push(drawing.clone());
        }
        Event::Raffled(winner) => hall.raffles.last_mut().ok_or(games::Refusal::Impossible)?.add_winner(*winner)?,
        Event::StruckOut(winner) => hall.raffles.last_mut().ok_or(games::Refusal::Impossible)?.strike_out(*winner)?,
        Event::Timer(ends) => hall.timer = *ends,
        Event::Close => hall.is_closed = true,
        Event::Passed(balls) => {
            check_calls(balls, layout)?;
            hall.passed.clone_from(balls);
        }
        Event::Pattern(pattern) => {
            Limit::OwnPatterns.check(hall.own_patterns.len() + 1)?;
            pattern.check(layout)?;
            hall.own_patterns.push(pattern.clone());
        }
        Event::Forget(index) => {
            possible(*index < hall.own_patterns.len())?;
            hall.own_patterns.remove(*index);
        }
        Event::Plan(game, prizes) => plan(hall, *game, prizes)?,
        Event::Open(prizes) => {
            Prize::check_all(prizes, layout)?;
            possible(!prizes.is_empty())?;
            hall.open_prizes.clone_from(prizes);
            check_winners_have_prizes(hall)?;
        }
        Event::OpenUntil(prize, call) => {
            possible(*call <= hall.calls.len())?;
            *hall.open_until.get_mut(prize.0).ok_or(games::Refusal::Impossible)? = *call;
        }
        Event::Call(ball) => {
            push_call(&mut hall.calls, layout, *ball)?;
            hall.amended.clear();
        }
        Event::Correct(wrong, right) => correct(hall, *wrong, *right)?,
        Event::Amended(ball) => {
            possible(hall.calls.contains(ball))?;
            push_call(&mut hall.amended, layout, *ball)?;
            hall.claims.note_amended(hall.round_index, *ball);
        }
        Event::Claim(claim) => hall.claims.add(claim)?,
        Event::Dismiss(dismissal) => hall.claims.dismiss(dismissal),
        Event::Win(win) => add_win(hall, win.clone())?,
        Event::Declared(prize, call, cards) => {
            for &card in cards {
                let person = hall.room.holding(&hall.card(card)).ok_or(games::Refusal::Impossible)?.holder;
                let win = Win { prize: *prize, call: *call, card: Some(card), person, ..Win::default() };
                apply(hall, &Event::Win(win))?;
            }
        }
        Event::Credit(index, id) => {
            let name = hall.room.name_of(Some(*id)).ok_or(games::Refusal::Impossible)?;
            let win = hall.wins.get_mut(*index).ok_or(games::Refusal::Impossible)?;
            win.person = Some(*id);
            name.clone_into(&mut win.name);
        }
        Event::Award(index) => hall.wins.get_mut(*index).ok_or(games::Refusal::Impossible)?.awarded = true,
        Event::Announce(indices) => {
            for &index in indices {
                hall.wins.get_mut(index).ok_or(games::Refusal::Impossible)?.announced = hall.calls.len();
            }
        }
        Event::Withdraw(indices) => withdraw(hall, indices)?,
        Event::Outdrawn(indices, outdrawn) => {
            for &index in indices {
                hall.wins.get_mut(index).ok_or(games::Refusal::Impossible)?.outdrawn = *outdrawn;
            }
        }
        Event::End => hall.ended = true,
        Event::File(rulings) => {
            possible(hall.is_worth_recording())?;
            file(hall, hall.record(rulings))?;
        }
        Event::Record(record) => file(hall, record.clone())?,
        Event::Round(round, game) => {
            Limit::Rounds.check(round.number())?;
            possible(game.0 <= hall.programme.len())?;
            hall.begin_round(*round, *game);
        }
    }
    hall.follow(event);
    hall.claims.follow(event, hall.round_index, hall.calls.len());
    Ok(())
}

pub fn weight(event: &Event) -> usize {
    match event {
        Event::Give(_, cards) | Event::Batch(cards) | Event::Take(cards) | Event::Arrived(cards, _) => {
            cards.len().max(1)
        }
        Event::Admit(admission) => admission.cards.len().max(1),
        Event::Declared(.., cards) => cards.len().max(1),
        // They go through the whole room.
        Event::Declaring(_) | Event::Words(_) | Event::Word(..) => 100,
        // They go through all the claims of a round.
        Event::Correct(..) | Event::Amended(_) => 10,
        _ => 1,
    }
}

/// People stay. Patterns and the programme belong to one layout, so they go.
fn change_layout(hall: &mut Bingo, layout: Layout) -> Judged {
    require(hall.is_unplayed_and_cardless(), Refusal::HallNotEmpty)?;
    let title = std::mem::take(&mut hall.title);
    let room = std::mem::take(&mut hall.room);
    *hall = Bingo {
        title,
        room,
        phones: std::mem::take(&mut hall.phones),
        night: std::mem::take(&mut hall.night),
        claims: std::mem::take(&mut hall.claims),
        declaring: hall.declaring,
        round_index: hall.round_index,
        ended: hall.ended,
        ..Bingo::new(layout)
    };
    Ok(())
}

fn change_books(hall: &mut Bingo, added: Option<&Books>) -> Judged {
    hall.deck.take();
    let Some(books) = added else {
        hall.books.clear();
        return Ok(());
    };
    Limit::Printings.check(hall.books.len() + 1)?;
    Limit::Cards.check(hall.book_card_count().saturating_add(books.card_count(hall.layout)))?;
    books.check()?;
    hall.books.push(books.clone());
    Ok(())
}

fn change_declaring(hall: &mut Bingo, declaring: Declaring) {
    let were_watched: Vec<bool> = hall.room.holdings().iter().map(|holding| hall.is_watched(holding)).collect();
    hall.declaring = declaring;
    let now = arrive(hall);
    let mut lost_sight_of = HashSet::new();
    for (index, was_watched) in were_watched.into_iter().enumerate() {
        let holding = hall.room.holdings()[index];
        match (was_watched, hall.is_watched(&holding)) {
            (false, true) if is_held_back(hall) => hall.room.holdings_mut()[index].since = now,
            (true, false) => _ = lost_sight_of.insert(holding.card.number()),
            _ => {}
        }
    }
    keep_wins_of(hall, &lost_sight_of);
}

fn rename(hall: &mut Bingo, id: PersonId, name: &str) -> Judged {
    hall.room.rename(id, name)?;
    let wins = hall.results.iter_mut().flat_map(|record| &mut record.wins).chain(&mut hall.wins);
    for win in wins.filter(|win| win.person == Some(id)) {
        name.clone_into(&mut win.name);
    }
    Ok(())
}

/// Once anything is won, a card that is only now watched counts as arriving now, so that it takes nothing away.
fn is_held_back(hall: &Bingo) -> bool {
    !hall.wins.is_empty()
}

/// The moment for cards that come into play now.
fn arrive(hall: &mut Bingo) -> Moment {
    if hall.calls.is_empty() {
        return Moment::default();
    }
    hall.arrivals = hall.arrivals.saturating_add(1);
    Moment { call: hall.calls.len(), arrival: hall.arrivals }
}

fn add_cards(hall: &mut Bingo, cards: &CardList, holder: Option<PersonId>) -> Judged {
    if !cards.is_empty() {
        hall.require_full_cards()?;
    }
    hall.deck.take();
    let now = arrive(hall);
    for number in cards.iter() {
        let card = hall.card(number);
        let was_watched = hall.room.holding(&card).map(|holding| hall.is_watched(holding));
        let is_late = now.call > 0 && was_watched.is_none_or(|was_watched| !was_watched && is_held_back(hall));
        hall.room.add_card(card, holder)?;
        // A card that goes to a phone is no longer watched.
        if was_watched == Some(true) && holder.is_some_and(|holder| hall.phones.is_on_one(holder)) {
            keep_wins_of(hall, &[number].into());
        }
        if is_late {
            hall.room.set_since(&card, now)?;
        }
    }
    Ok(())
}

fn take_cards(hall: &mut Bingo, cards: &CardList) -> Judged {
    hall.deck.take();
    cards.iter().try_for_each(|number| hall.room.remove_card(&hall.card(number)))?;
    keep_wins_of(hall, &cards.iter().filter(|&card| hall.has_win(card)).collect());
    Ok(())
}

fn keep_wins_of(hall: &mut Bingo, unwatched: &HashSet<CardNumber>) {
    if unwatched.is_empty() {
        return;
    }
    for win in hall.wins.iter_mut().filter(|win| !win.claimed) {
        win.kept |= win.card.is_some_and(|card| unwatched.contains(&card));
    }
}

fn add_win(hall: &mut Bingo, mut win: Win) -> Judged {
    win.check(hall.layout, hall.prizes().len(), hall.calls.len())?;
    possible(win.card.is_none_or(|card| hall.won.insert((win.prize, card))))?;
    if let Some(name) = hall.room.name_of(win.person) {
        name.clone_into(&mut win.name);
    }
    note_book(hall, &mut win);
    hall.wins.push(win);
    Ok(())
}

/// The book stays with the win when the books are thrown away. A declared win, and one from format 2, comes without.
fn note_book(hall: &Bingo, win: &mut Win) {
    if let Some(card) = win.card.filter(|_| win.book == 0) {
        win.book = hall.book_of(card);
    }
}

fn plan(hall: &mut Bingo, game: GameIndex, prizes: &[Prize]) -> Judged {
    Prize::check_all(prizes, hall.layout)?;
    let games = hall.programme.len();
    possible(game >= hall.game_index && game.0 < games + usize::from(!prizes.is_empty()))?;
    if prizes.is_empty() {
        hall.programme.remove(game.0);
    } else if game.0 == games {
        Limit::Games.check(games + 1)?;
        hall.programme.push(prizes.to_vec());
    } else {
        hall.programme[game] = prizes.to_vec();
    }
    check_winners_have_prizes(hall)
}

fn check_winners_have_prizes(hall: &Bingo) -> Judged {
    require(hall.wins.iter().all(|win| win.prize.is_in(hall.prizes())), Refusal::PrizeHasWinners)
}

fn correct(hall: &mut Bingo, wrong: Ball, right: Option<Ball>) -> Judged {
    let index = correct_call(&mut hall.calls, hall.layout, wrong, right)?;
    hall.amended.retain(|&ball| ball != wrong);
    hall.answered.retain(|&ball| ball != wrong);
    if right.is_none() {
        hall.claims.remove_call(hall.round_index, index);
        let arrivals = hall.room.holdings_mut().iter_mut().map(|holding| &mut holding.since.call);
        let wins = hall.wins.iter_mut().flat_map(|win| [&mut win.call, &mut win.announced]);
        for count in arrivals.chain(wins).chain(&mut hall.open_until).filter(|count| **count > index) {
            *count -= 1;
        }
    }
    Ok(())
}

fn withdraw(hall: &mut Bingo, indices: &[usize]) -> Judged {
    let mut withdrawn = indices.iter().peekable();
    for (index, win) in std::mem::take(&mut hall.wins).into_iter().enumerate() {
        if withdrawn.next_if_eq(&&index).is_none() {
            hall.wins.push(win);
        } else if let Some(card) = win.card {
            hall.won.remove(&(win.prize, card));
        }
    }
    Ok(possible(withdrawn.next().is_none())?)
}

fn file(hall: &mut Bingo, mut record: Record) -> Judged {
    Limit::Rounds.check(hall.results.len() + 1)?;
    record.check(hall.layout)?;
    record.wins.iter_mut().for_each(|win| note_book(hall, win));
    hall.results.push(record);
    Ok(())
}
