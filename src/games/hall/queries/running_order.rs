//! The running order: games, intervals and raffles.
//!
//! Once there are books a game keeps its number wherever it goes, since that is what its pages say.

use crate::games::{
    Game, GameIndex, ListIndex, Prize, RuleSet,
    engine::refusal::require,
    hall::{
        bingo::Bingo,
        programme::extra::Activity,
        refusal::{Judged, Refusal},
    },
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    /// Holds the game's number and prizes.
    Game(u16, Vec<Prize>),
    Extra(Activity),
}

impl Bingo {
    pub fn items(&self) -> Vec<Item> {
        let mut extras = self.programme().extras().iter().peekable();
        let mut items = Vec::new();
        for game in GameIndex::all(self.games()) {
            while let Some(extra) = extras.next_if(|extra| extra.after <= game.0) {
                items.push(Item::Extra(extra.activity.clone()));
            }
            items.push(Item::Game(self.number_of(game), self.games()[game].clone()));
        }
        items.extend(extras.map(|extra| Item::Extra(extra.activity.clone())));
        items
    }

    /// How many items are over.
    pub fn items_done(&self) -> usize {
        self.game_index().0 + self.extras_done()
    }

    /// How many items are over or under way, and so keep their place.
    pub fn items_begun(&self) -> usize {
        if self.is_planned() && !self.calls().is_empty() {
            self.place_of(self.game_index()) + 1
        } else {
            self.items_done() + usize::from(self.drawing().is_some())
        }
    }

    pub fn game_numbered(&self, number: u16) -> Option<GameIndex> {
        GameIndex::all(self.games()).find(|&game| self.number_of(game) == number)
    }

    /// Where a game stands among the items.
    pub fn place_of(&self, game: GameIndex) -> usize {
        game.0 + self.programme().extras().iter().filter(|extra| extra.after <= game.0).count()
    }

    /// An interval belongs half-way, unless there is one already. All else goes at the end.
    pub fn usual_place_for(&self, activity: &Activity) -> usize {
        let is_interval = |activity: &Activity| matches!(activity, Activity::Interval(_));
        let is_first =
            is_interval(activity) && !self.programme().extras().iter().any(|extra| is_interval(&extra.activity));
        let end = self.games().len() + self.programme().extras().len();
        if is_first && self.games().len() > 1 {
            self.place_of(GameIndex(self.games().len().div_ceil(2))).max(self.items_begun())
        } else {
            end
        }
    }

    /// The present game, or the next once somebody has won in this one.
    pub fn first_game_without_winners(&self) -> GameIndex {
        if self.rulings().iter().any(|ruling| ruling.holds()) { self.game_after_this() } else { self.game_index() }
    }

    /// Not while a game has a winner, and is no numbered one after which the new rules could begin.
    pub fn can_change_rules(&self) -> bool {
        self.is_numbered() || self.wins().is_empty()
    }

    /// The ready-made rules that all the games to come follow.
    pub fn rule_set(&self) -> Option<RuleSet> {
        let rules = RuleSet::of(self.games().last()?)?;
        let mut to_come = self.games().iter().skip(self.first_game_without_winners().0);
        to_come.all(|prizes| RuleSet::of(prizes) == Some(rules)).then_some(rules)
    }

    /// What one more game is played for, under ready-made rules.
    pub fn prizes_by_the_rules(&self) -> Option<&Vec<Prize>> {
        self.rule_set().and(self.games().last())
    }

    pub fn extras_done(&self) -> usize {
        self.programme().extras().iter().filter(|extra| extra.is_done).count()
    }

    pub fn item_to_come(&self, place: usize) -> Judged<Item> {
        let item = self.items().into_iter().nth(place).ok_or(Refusal::NoSuchItem)?;
        require(place >= self.items_begun(), Refusal::ItemHasBegun)?;
        Ok(item)
    }
}
