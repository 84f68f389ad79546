//! The running order: games, intervals and raffles, and the commands that change it.
//!
//! Once there are books a game keeps its number wherever it goes, since that is what its pages say.

use super::{
    Judged, Notice, Refusal,
    bingo::Bingo,
    books::Books,
    event::Event,
    extra::{Activity, Extra},
    prize::Prize,
    running::{check_can_change, set_prizes, tidied, turn_over},
};
use crate::games::{
    GameIndex, ListIndex,
    game::Turn,
    refusal::{Limit, require},
};
use crate::rules::CardList;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// With its number.
    Game(u16, Vec<Prize>),
    Extra(Activity),
}

impl Bingo {
    pub fn items(&self) -> Vec<Item> {
        let mut extras = self.extras.iter().peekable();
        let mut items = Vec::new();
        for game in GameIndex::all(&self.programme) {
            while let Some(extra) = extras.next_if(|extra| extra.after <= game.0) {
                items.push(Item::Extra(extra.activity.clone()));
            }
            items.push(Item::Game(self.number_of(game), self.programme[game].clone()));
        }
        items.extend(extras.map(|extra| Item::Extra(extra.activity.clone())));
        items
    }

    /// How many items are over.
    pub fn items_done(&self) -> usize {
        self.game_index.0 + self.extras_done()
    }

    /// How many items are over or under way, and so keep their place.
    pub fn items_begun(&self) -> usize {
        if self.is_planned() && !self.calls.is_empty() {
            self.place_of(self.game_index) + 1
        } else {
            self.items_done() + usize::from(self.drawing().is_some())
        }
    }

    /// What its pages and the wall call a game. Those beyond the programme take numbers that no game or page has.
    pub fn number_of(&self, game: GameIndex) -> u16 {
        match game.of(&self.numbers) {
            Some(&number) => number,
            None if self.numbers.is_empty() => game.number() as u16,
            None => {
                let on_paper: Vec<u32> = self.books.iter().flat_map(Books::game_numbers).collect();
                let mut free = free_numbers(&self.numbers).filter(|&number| !on_paper.contains(&number.into()));
                free.nth(game.0 - self.numbers.len()).unwrap_or(u16::MAX)
            }
        }
    }

    pub fn game_numbered(&self, number: u16) -> Option<GameIndex> {
        GameIndex::all(&self.programme).find(|&game| self.number_of(game) == number)
    }

    /// Where a game stands among the items.
    pub fn place_of(&self, game: GameIndex) -> usize {
        game.0 + self.extras.iter().filter(|extra| extra.after <= game.0).count()
    }

    /// An interval belongs half-way, unless there is one already. All else goes at the end.
    pub fn usual_place_for(&self, activity: &Activity) -> usize {
        let is_interval = |activity: &Activity| matches!(activity, Activity::Interval(_));
        let is_first = is_interval(activity) && !self.extras.iter().any(|extra| is_interval(&extra.activity));
        let end = self.programme.len() + self.extras.len();
        if is_first && self.programme.len() > 1 {
            self.place_of(GameIndex(self.programme.len().div_ceil(2))).max(self.items_begun())
        } else {
            end
        }
    }

    fn extras_done(&self) -> usize {
        self.extras.iter().filter(|extra| extra.is_done).count()
    }

    fn item_to_come(&self, place: usize) -> Judged<Item> {
        let item = self.items().into_iter().nth(place).ok_or(Refusal::NoSuchItem)?;
        require(place >= self.items_begun(), Refusal::ItemHasBegun)?;
        Ok(item)
    }
}

fn free_numbers(taken: &[u16]) -> impl Iterator<Item = u16> {
    (1..u16::MAX).filter(|number| !taken.contains(number))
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
        Item::Game(_, prizes) => Item::Game(hall.number_of(GameIndex(hall.programme.len())), prizes.clone()),
        extra => extra.clone(),
    };
    items.insert(hall.items_begun().max(place + 1).min(items.len()), copy);
    arrange(turn, items)
}

pub fn remove_item(turn: &mut Turn<'_, Bingo>, place: usize) -> Judged {
    let hall = turn.game();
    if let Some(game) = GameIndex::all(&hall.programme).find(|&game| hall.place_of(game) == place) {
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
    require(game.is_in(&hall.programme), Refusal::NoSuchItem)?;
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
    if !turn.game().books.is_empty() {
        turn.tell(Notice::PagesOutdated);
    }
    for run in 0..turn.game().books.len() {
        turn.emit(Event::Printed(run, CardList::default()))?;
    }
    arrange(turn, items)
}

fn arrange(turn: &mut Turn<'_, Bingo>, items: Vec<Item>) -> Judged {
    Limit::Games.check(numbers_of(&items).len())?;
    let hall = turn.game();
    let lacking = hall.games_without_pages();
    // A game that was played outside the programme keeps its winners.
    if !hall.is_planned() && hall.is_worth_recording() && numbers_of(&items).len() > hall.programme.len() {
        turn_over(turn, hall.game_index, false)?;
    }
    turn.tell(Notice::Done);
    note_order(turn, &items)?;
    let games: Vec<Vec<Prize>> = items
        .into_iter()
        .filter_map(|item| if let Item::Game(_, prizes) = item { Some(prizes) } else { None })
        .collect();
    for game in (games.len()..turn.game().programme.len()).rev() {
        set_prizes(turn, GameIndex(game), Vec::new())?;
    }
    for (game, prizes) in (0..).map(GameIndex).zip(games) {
        if game.of(&turn.game().programme) != Some(&prizes) {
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
    let are_fixed = !hall.books.is_empty() || !hall.numbers.is_empty();
    if !are_fixed || numbers.iter().copied().eq(1..=numbers.len() as u16) {
        numbers.clear();
    }
    let events = [
        (numbers != hall.numbers).then_some(Event::Numbered(numbers)),
        (extras != hall.extras).then_some(Event::Extras(extras)),
    ];
    events.into_iter().flatten().try_for_each(|event| turn.emit(event))
}
