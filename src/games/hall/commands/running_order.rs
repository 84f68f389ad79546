//! Commands that add, move and remove the games, intervals and raffles of the programme.

use super::{
    night,
    prizes::{check_can_change, set_prizes, tidied_for},
    rounds::turn_over,
};
use crate::games::{
    GameIndex, ListIndex, Prize, RuleSet,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        bingo::Bingo,
        event::Event,
        notice::Notice,
        occasion::Occasion,
        programme::{
            extra::{Activity, Extra},
            free_numbers,
        },
        queries::{phase::Phase, running_order::Item},
        refusal::{Judged, Refusal},
    },
    prize_list::tidied,
};
use crate::rules::CardList;

pub fn plan(turn: &mut Turn<'_, Bingo>, game: GameIndex, prizes: Vec<Prize>) -> Judged {
    if prizes.is_empty() {
        return remove_game(turn, game);
    }
    Limit::Games.check(game.number())?;
    let hall = turn.game();
    let prizes = tidied_for(hall, game, prizes)?;
    let lacking = hall.games_without_pages();
    turn.tell(Notice::Done);
    set_prizes(turn, game, prizes)?;
    warn_of_pages(turn, &lacking);
    Ok(())
}

/// Every game that has no winner yet gets those prizes. With no such game, one is added.
pub fn set_rules(turn: &mut Turn<'_, Bingo>, rules: RuleSet) -> Judged {
    if turn.game().layout() != RuleSet::LAYOUT {
        night::set_layout(turn, RuleSet::LAYOUT)?;
    }
    let hall = turn.game();
    let first = hall.first_game_without_winners();
    require(hall.can_change_rules(), Refusal::RulesHaveWinners)?;
    let mut items = hall.items();
    for game in GameIndex::all(hall.games()).filter(|&game| game >= first) {
        items[hall.place_of(game)] = Item::Game(hall.number_of(game), rules.prizes_in_place_of(&hall.games()[game]));
    }
    if !first.is_in(hall.games()) {
        items.push(Item::Game(hall.number_of(GameIndex(hall.games().len())), rules.prizes()));
    }
    arrange(turn, items)
}

/// After the end of the night, it begins one more.
pub fn new_game(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    let is_encore = hall.phase() == Phase::Over;
    if !is_encore {
        hall.require_a_game()?;
    }
    // Somebody who only calls numbers plays on from a line to a full house, and begins the next game with a line again.
    let has_played_on = hall.occasion() == Some(Occasion::Calling) && !hall.is_planned() && hall.prizes().len() > 1;
    let first_prize = has_played_on.then(|| hall.prizes()[..1].to_vec());
    turn_over(turn, if hall.repeats_one_game() { GameIndex(0) } else { hall.game_index() }, false)?;
    first_prize.map_or(Ok(()), |prizes| turn.emit(Event::Open(prizes)))?;
    turn.tell(Notice::MarksCleared);
    let hall = turn.game();
    // Only a game of the programme can have pages.
    if is_encore && !hall.books().is_empty() { plan(turn, hall.game_index(), hall.prizes().to_vec()) } else { Ok(()) }
}

fn numbers_of(items: &[Item]) -> Vec<u16> {
    items.iter().filter_map(|item| if let Item::Game(number, _) = item { Some(*number) } else { None }).collect()
}

pub fn add_extra(turn: &mut Turn<'_, Bingo>, place: usize, activity: Activity) -> Judged {
    let mut items = turn.game().items();
    require(place >= turn.game().items_begun(), Refusal::ItemHasBegun)?;
    items.insert(place.min(items.len()), Item::Extra(activity.tidied()?));
    arrange(turn, items)
}

pub fn change_extra(turn: &mut Turn<'_, Bingo>, place: usize, activity: Activity) -> Judged {
    require(matches!(turn.game().item_to_come(place)?, Item::Extra(_)), Refusal::NoSuchItem)?;
    let mut items = turn.game().items();
    items[place] = Item::Extra(activity.tidied()?);
    arrange(turn, items)
}

pub fn move_item(turn: &mut Turn<'_, Bingo>, from: usize, to: usize) -> Judged {
    let hall = turn.game();
    let moved = hall.item_to_come(from)?;
    hall.item_to_come(to)?;
    let mut items = hall.items();
    items.remove(from);
    items.insert(to, moved);
    arrange(turn, items)
}

/// The copy follows its original, or else what is under way.
pub fn copy_item(turn: &mut Turn<'_, Bingo>, place: usize) -> Judged {
    let hall = turn.game();
    let mut items = hall.items();
    let copy = match items.get(place).ok_or(Refusal::NoSuchItem)? {
        Item::Game(_, prizes) => Item::Game(hall.number_of(GameIndex(hall.games().len())), prizes.clone()),
        extra => extra.clone(),
    };
    items.insert(hall.items_begun().max(place + 1).min(items.len()), copy);
    arrange(turn, items)
}

pub fn remove_item(turn: &mut Turn<'_, Bingo>, place: usize) -> Judged {
    let hall = turn.game();
    if let Some(game) = GameIndex::all(hall.games()).find(|&game| hall.place_of(game) == place) {
        return remove_game(turn, game);
    }
    hall.item_to_come(place)?;
    let mut items = hall.items();
    items.remove(place);
    arrange(turn, items)
}

pub fn remove_game(turn: &mut Turn<'_, Bingo>, game: GameIndex) -> Judged {
    let hall = turn.game();
    check_can_change(hall, game, &[])?;
    require(game.is_in(hall.games()), Refusal::NoSuchItem)?;
    let mut items = hall.items();
    items.remove(hall.place_of(game));
    turn.tell(Notice::Done);
    note_order(turn, &items)?;
    set_prizes(turn, game, Vec::new())
}

/// Puts these in the place of all that has yet to begin. Their games take the numbers that are then free, and
/// any pages that have those.
pub fn replace_rest(turn: &mut Turn<'_, Bingo>, rest: Vec<Item>) -> Judged {
    let mut items = turn.game().items();
    items.truncate(turn.game().items_begun());
    let taken = numbers_of(&items);
    let mut free = free_numbers(&taken);
    for item in rest {
        items.push(match item {
            Item::Game(_, prizes) => Item::Game(free.next().unwrap_or(u16::MAX), tidied(prizes)?),
            Item::Extra(activity) => Item::Extra(activity.tidied()?),
        });
    }
    if !turn.game().books().is_empty() {
        turn.tell(Notice::PagesOutdated);
    }
    for run in 0..turn.game().books().len() {
        turn.emit(Event::Printed(run, CardList::default()))?;
    }
    arrange(turn, items)
}

fn arrange(turn: &mut Turn<'_, Bingo>, items: Vec<Item>) -> Judged {
    Limit::Games.check(numbers_of(&items).len())?;
    let hall = turn.game();
    let lacking = hall.games_without_pages();
    // A game that was played outside the programme keeps its winners.
    if !hall.is_planned() && hall.is_worth_recording() && numbers_of(&items).len() > hall.games().len() {
        turn_over(turn, hall.game_index(), false)?;
    }
    turn.tell(Notice::Done);
    note_order(turn, &items)?;
    let games: Vec<Vec<Prize>> = items
        .into_iter()
        .filter_map(|item| if let Item::Game(_, prizes) = item { Some(prizes) } else { None })
        .collect();
    for game in (games.len()..turn.game().games().len()).rev() {
        set_prizes(turn, GameIndex(game), Vec::new())?;
    }
    for (game, prizes) in (0..).map(GameIndex).zip(games) {
        if game.of(turn.game().games()) != Some(&prizes) {
            set_prizes(turn, game, prizes)?;
        }
    }
    warn_of_pages(turn, &lacking);
    Ok(())
}

/// Tells of games that the books have no page for, if there are more than `before`.
pub fn warn_of_pages(turn: &mut Turn<'_, Bingo>, before: &[u16]) {
    let lacking = turn.game().games_without_pages();
    if lacking.iter().any(|game| !before.contains(game)) {
        turn.tell(Notice::PagesLacking(lacking));
    }
}

/// Stores all of the running order but the games' prizes.
fn note_order(turn: &mut Turn<'_, Bingo>, items: &[Item]) -> Judged {
    let hall = turn.game();
    let mut extras = Vec::new();
    for (place, item) in items.iter().enumerate() {
        if let Item::Extra(activity) = item {
            let is_done = extras.len() < hall.extras_done();
            extras.push(Extra { after: place - extras.len(), activity: activity.clone(), is_done });
        }
    }
    Limit::Extras.check(extras.len())?;
    let mut numbers = numbers_of(items);
    let are_fixed = !hall.books().is_empty() || !hall.programme().numbers().is_empty();
    if !are_fixed || numbers.iter().copied().eq(1..=numbers.len() as u16) {
        numbers.clear();
    }
    let events = [
        (numbers != hall.programme().numbers()).then_some(Event::Numbered(numbers)),
        (extras != hall.programme().extras()).then_some(Event::Extras(extras)),
    ];
    events.into_iter().flatten().try_for_each(|event| turn.emit(event))
}
