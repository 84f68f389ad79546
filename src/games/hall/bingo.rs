//! The game that a Hall manages, put together from its parts. Only `apply.rs` changes it.

mod apply;
mod cache;
mod lookups;
mod rulings;
#[cfg(test)]
mod whole_state;

pub use cache::Standings;

use super::{
    occasion::Occasion,
    paper::{Paper, books::Books},
    people::{
        phones::Phones,
        register::{Holding, Register},
    },
    programme::{
        Programme,
        night::{Declaring, Night},
    },
    results::{Results, drawing::Drawing, record::Record},
    round::{RoundState, claim::Claims, win::Win},
};
use crate::games::{
    Game, GameIndex, ListIndex, Look, NamedPattern, Prize, PrizeIndex, engine::holders::Ruling, prize_list,
};
use crate::rules::{Card, CardList, CardNumber, Layout, PictureId, Round};
use cache::Cache;

#[derive(Clone)]
pub struct Bingo {
    occasion: Option<Occasion>,
    title: String,
    look: Look,
    layout: Layout,
    night: Night,
    declaring: Declaring,
    register: Register,
    phones: Phones,
    paper: Paper,
    programme: Programme,
    round: RoundState,
    claims: Claims,
    results: Results,
    cache: Cache,
}

impl Default for Bingo {
    fn default() -> Self {
        Self::new(Layout::default())
    }
}

impl Bingo {
    pub fn new(layout: Layout) -> Self {
        Self {
            occasion: None,
            title: String::new(),
            look: Look::default(),
            programme: Programme::new(&layout),
            layout,
            night: Night::default(),
            declaring: Declaring::default(),
            register: Register::default(),
            phones: Phones::default(),
            paper: Paper::default(),
            round: RoundState::default(),
            claims: Claims::default(),
            results: Results::default(),
            cache: Cache::default(),
        }
    }

    /// No command changes the occasion, so Undo cannot take a host to another screen.
    pub fn for_occasion(occasion: Option<Occasion>, layout: Layout) -> Self {
        Self { occasion, ..Self::new(layout) }
    }

    /// The same people, cards and programme, before the first ball.
    pub(super) fn rewound(&self) -> Self {
        let mut register = self.register.clone();
        register.forget_arrivals();
        Self {
            occasion: self.occasion,
            title: self.title.clone(),
            look: self.look.clone(),
            night: self.night.clone(),
            declaring: self.declaring,
            register,
            phones: self.phones.clone(),
            paper: self.paper.unprinted(),
            programme: self.programme.rewound(),
            ..Self::new(self.layout.clone())
        }
    }

    /// `None` for a Hall that was started at the desk.
    pub fn occasion(&self) -> Option<Occasion> {
        self.occasion
    }

    /// Whether it has a screen of its own, with no seal, door or countdown.
    pub fn is_informal(&self) -> bool {
        self.occasion.is_some_and(|occasion| occasion != Occasion::Night)
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn look(&self) -> &Look {
        &self.look
    }

    /// The stored pictures that it shows.
    pub fn pictures(&self) -> Vec<PictureId> {
        self.look.pictures_with(&self.layout)
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    pub fn declaring(&self) -> Declaring {
        self.declaring
    }

    pub fn register(&self) -> &Register {
        &self.register
    }

    pub fn phones(&self) -> &Phones {
        &self.phones
    }

    pub fn paper(&self) -> &Paper {
        &self.paper
    }

    pub fn programme(&self) -> &Programme {
        &self.programme
    }

    pub fn state(&self) -> &RoundState {
        &self.round
    }

    pub fn claims(&self) -> &Claims {
        &self.claims
    }

    pub fn books(&self) -> &[Books] {
        self.paper.books()
    }

    /// The prizes of each game of the programme.
    pub fn games(&self) -> &[Vec<Prize>] {
        self.programme.games()
    }

    pub fn own_patterns(&self) -> &[NamedPattern] {
        self.programme.own_patterns()
    }

    pub fn game_index(&self) -> GameIndex {
        self.programme.game_index()
    }

    pub fn prizes(&self) -> &[Prize] {
        self.programme.prizes()
    }

    pub fn wins(&self) -> &[Win] {
        self.round.wins()
    }

    /// The games that are over. `results` adds the present one.
    pub fn filed_games(&self) -> &[Record] {
        self.results.games()
    }

    pub fn raffles(&self) -> &[Drawing] {
        self.results.raffles()
    }

    pub fn round(&self) -> Round<'_> {
        Round::new(self.calls())
    }

    pub fn card(&self, number: CardNumber) -> Card {
        Card::new(self.layout(), number)
    }

    pub fn holder_of(&self, card: &Card) -> Option<&str> {
        self.register().name_of(self.register().holding(card)?.holder)
    }

    /// Whether the present game is one of the programme's, whose prizes close when they are won.
    pub fn is_planned(&self) -> bool {
        self.game_index().is_in(self.games())
    }

    /// Whether the programme is one game, which a simple screen plays again and again.
    pub fn repeats_one_game(&self) -> bool {
        self.is_informal() && self.games().len() == 1 && self.programme().extras().is_empty() && self.books().is_empty()
    }

    /// Whether the present game is one of a programme that guests follow by the games' numbers.
    pub fn is_numbered(&self) -> bool {
        self.is_planned() && !self.repeats_one_game()
    }

    pub fn are_prizes_together(&self) -> bool {
        self.is_planned() && prize_list::are_together(self.prizes())
    }

    pub fn has_next_game(&self) -> bool {
        self.game_index().next().is_in(self.games())
    }

    /// Whether the card has a win in this game, whatever the ruling on it.
    pub fn has_win(&self, card: CardNumber) -> bool {
        PrizeIndex::all(self.prizes()).any(|prize| self.state().has_won(prize, card))
    }

    /// The printed cards that nobody is named for, in order.
    pub fn unnamed_cards(&self) -> CardList {
        let unnamed = self.register().holdings().iter().filter(|holding| holding.holder.is_none());
        CardList::sorted(unnamed.map(|holding| holding.card.number()).collect())
    }

    /// Whether the layout can still change. A number gives another card in another layout.
    pub fn is_unplayed_and_cardless(&self) -> bool {
        let has_results = !self.filed_games().is_empty() || !self.raffles().is_empty();
        self.register().holdings().is_empty() && self.calls().is_empty() && self.wins().is_empty() && !has_results
    }

    pub fn is_for_this_game(&self, card: CardNumber) -> bool {
        self.plays_in(self.game_index(), card)
    }

    /// The present game's number in the night, from 1.
    pub fn game_number(&self) -> usize {
        if self.repeats_one_game() {
            self.filed_games().len() + 1
        } else if self.is_planned() {
            self.number_of(self.game_index()).into()
        } else {
            let earlier = self.filed_games().iter().map(|record| record.game);
            earlier
                .chain(self.programme().numbers().iter().copied().map(usize::from))
                .max()
                .unwrap_or(0)
                .saturating_add(1)
        }
    }

    /// Whether the present game goes into the results. One that was cleared without a winner or an end does not.
    pub fn is_worth_recording(&self) -> bool {
        !self.wins().is_empty() || (self.state().has_ended() && !self.calls().is_empty())
    }

    pub fn record(&self, rulings: &[Ruling]) -> Record {
        Record {
            game: self.game_number(),
            round: self.round_index(),
            prizes: self.prizes().to_vec(),
            calls: self.calls().to_vec(),
            passed: self.state().passed().to_vec(),
            wins: self.wins().to_vec(),
            rulings: rulings.to_vec(),
        }
    }

    /// Whether the Hall declares this card without a shout.
    pub fn is_watched(&self, holding: &Holding) -> bool {
        match self.declaring() {
            _ if holding.holder.is_some_and(|holder| self.phones().is_on_one(holder)) => false,
            Declaring::Named => holding.holder.is_some(),
            Declaring::All => true,
            Declaring::None => false,
        }
    }
}
