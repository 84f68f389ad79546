//! The game that a Hall manages: its room, its programme, the calls and the winners.

use super::{
    admitting::Phones,
    books::Books,
    claim::Claims,
    extra::Extra,
    night::Night,
    prize::{NamedPattern, Prize},
    proceeding::Phase,
    raffle::Drawing,
    record::Record,
    room::{Holding, Room},
    standings::Standings,
    win::Win,
};
use crate::games::{
    GameIndex, ListIndex, PrizeIndex, RoundIndex,
    holders::{Moment, Ruling},
    refusal::Limit,
};
use crate::rules::{Ball, Card, CardList, CardNumber, Deck, Layout, Lookout, Marks, Round};
use std::{cell::OnceCell, collections::HashSet, sync::Arc};

/// Which cards the Hall declares without waiting for a shout.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Declaring {
    /// A prize must not close on a printed card that nobody is watching.
    #[default]
    Named,
    All,
    None,
}

#[derive(Clone)]
pub struct Bingo {
    pub(super) title: String,
    pub(super) layout: Layout,
    pub(super) room: Room,
    pub(super) phones: Phones,
    pub(super) night: Night,
    pub(super) books: Vec<Books>,
    /// The loose cards that wait to be handed out, once the host counts at the door.
    pub(super) door: Option<CardList>,
    pub(super) declaring: Declaring,
    pub(super) own_patterns: Vec<NamedPattern>,
    pub(super) programme: Vec<Vec<Prize>>,
    /// The games' numbers, where those do not simply count from 1.
    pub(super) numbers: Vec<u16>,
    /// In running order.
    pub(super) extras: Vec<Extra>,
    pub(super) raffles: Vec<Drawing>,
    /// Played where the programme has no game. The last is open; earlier ones keep their winners.
    pub(super) open_prizes: Vec<Prize>,
    pub(super) game_index: GameIndex,
    pub(super) round_index: RoundIndex,
    pub(super) calls: Vec<Ball>,
    /// The balls that stay in the bag, as fixed at the first call.
    pub(super) passed: Vec<Ball>,
    /// The calls whose answers the host has shown.
    pub(super) answered: Vec<Ball>,
    /// When the wall's countdown ends, or 0.
    pub(super) timer: u64,
    /// The host has finished the night.
    pub(super) is_closed: bool,
    /// The balls that corrections have put in since the latest call.
    pub(super) amended: Vec<Ball>,
    /// How many times cards have come into play in the middle of this round.
    pub(super) arrivals: usize,
    /// For each prize that was once the open one, the last call on which any card could win it.
    pub(super) open_until: [usize; Limit::Prizes.most()],
    pub(super) claims: Claims,
    pub(super) wins: Vec<Win>,
    /// The prize and card of each win.
    pub(super) won: HashSet<(PrizeIndex, CardNumber)>,
    pub(super) ended: bool,
    pub(super) results: Vec<Record>,
    /// The cards in play, built when first needed after they change.
    pub(super) deck: OnceCell<Arc<Deck>>,
    /// Built when first needed, and then kept up from call to call: see `following.rs`.
    pub(super) marks: OnceCell<Marks>,
    pub(super) lookouts: [OnceCell<Lookout>; Limit::Prizes.most()],
    /// Worked out when first needed after any event.
    pub(super) standings: OnceCell<Standings>,
}

impl Default for Bingo {
    fn default() -> Self {
        Self::new(Layout::default())
    }
}

impl Bingo {
    pub fn new(layout: Layout) -> Self {
        Self {
            title: String::new(),
            layout,
            room: Room::default(),
            phones: Phones::default(),
            night: Night::default(),
            books: Vec::new(),
            door: None,
            declaring: Declaring::default(),
            own_patterns: Vec::new(),
            programme: Vec::new(),
            numbers: Vec::new(),
            extras: Vec::new(),
            raffles: Vec::new(),
            open_prizes: vec![Prize::usual(layout)],
            game_index: GameIndex(0),
            round_index: RoundIndex(0),
            calls: Vec::new(),
            passed: Vec::new(),
            answered: Vec::new(),
            timer: 0,
            is_closed: false,
            amended: Vec::new(),
            arrivals: 0,
            open_until: Default::default(),
            claims: Claims::default(),
            wins: Vec::new(),
            won: HashSet::new(),
            ended: false,
            results: Vec::new(),
            deck: OnceCell::new(),
            marks: OnceCell::new(),
            lookouts: Default::default(),
            standings: OnceCell::new(),
        }
    }

    /// The same people, cards and programme, before the first ball and with nothing handed out.
    pub fn again(&self) -> Self {
        let mut night = self.clone();
        night.begin_round(RoundIndex(0), GameIndex(0));
        night.claims = Claims::default();
        night.results.clear();
        night.raffles.clear();
        night.extras.iter_mut().for_each(|extra| extra.is_done = false);
        night.books.iter_mut().for_each(|books| books.printed = CardList::default());
        night.reset_paper();
        night
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn night(&self) -> &Night {
        &self.night
    }

    pub fn declaring(&self) -> Declaring {
        self.declaring
    }

    pub fn own_patterns(&self) -> &[NamedPattern] {
        &self.own_patterns
    }

    pub fn programme(&self) -> &[Vec<Prize>] {
        &self.programme
    }

    pub fn game_index(&self) -> GameIndex {
        self.game_index
    }

    pub fn wins(&self) -> &[Win] {
        &self.wins
    }

    pub fn round(&self) -> Round<'_> {
        Round::new(&self.calls)
    }

    pub fn card(&self, number: CardNumber) -> Card {
        Card::new(self.layout, number)
    }

    pub fn holder_of(&self, card: &Card) -> Option<&str> {
        self.room.name_of(self.room.holding(card)?.holder)
    }

    /// Whether the present game is one of the programme's, whose prizes close when they are won.
    pub fn is_planned(&self) -> bool {
        self.game_index.is_in(&self.programme)
    }

    pub fn has_next_game(&self) -> bool {
        self.game_index.next().is_in(&self.programme)
    }

    pub fn prizes(&self) -> &[Prize] {
        self.game_index.of(&self.programme).unwrap_or(&self.open_prizes)
    }

    /// The open prize, or else the last.
    pub fn shown_prize(&self) -> (PrizeIndex, &Prize) {
        let index = self.open_prize().unwrap_or(PrizeIndex::last(self.prizes()));
        (index, &self.prizes()[index])
    }

    /// Whether the card has a win in this game, whatever the ruling on it.
    pub fn has_win(&self, card: CardNumber) -> bool {
        PrizeIndex::all(self.prizes()).any(|prize| self.won.contains(&(prize, card)))
    }

    /// The printed cards that nobody is named for, in order.
    pub fn unnamed_cards(&self) -> CardList {
        let unnamed = self.room.holdings().iter().filter(|holding| holding.holder.is_none());
        CardList::sorted(unnamed.map(|holding| holding.card.number()).collect())
    }

    /// Only then can the layout change: a number gives another card in another layout.
    pub(super) fn is_unplayed_and_cardless(&self) -> bool {
        let has_results = !self.results.is_empty() || !self.raffles.is_empty();
        self.room.holdings().is_empty() && self.calls.is_empty() && self.wins.is_empty() && !has_results
    }

    pub fn is_for_this_game(&self, card: CardNumber) -> bool {
        self.plays_in(self.game_index, card)
    }

    pub fn deck(&self) -> &Arc<Deck> {
        self.deck.get_or_init(|| {
            let cards = self.room.holdings().iter().map(|holding| holding.card);
            Arc::new(Deck::new(self.layout, cards.filter(|card| self.is_for_this_game(card.number())).collect()))
        })
    }

    /// The present game's number in the night, from 1.
    pub fn game_number(&self) -> usize {
        if self.is_planned() {
            self.number_of(self.game_index).into()
        } else {
            let earlier = self.results.iter().map(|record| record.game);
            earlier.chain(self.numbers.iter().copied().map(usize::from)).max().unwrap_or(0).saturating_add(1)
        }
    }

    /// Whether the present game goes into the results. One that was cleared without a winner or an end does not.
    pub(super) fn is_worth_recording(&self) -> bool {
        !self.wins.is_empty() || (self.ended && !self.calls.is_empty())
    }

    pub(super) fn record(&self, rulings: &[Ruling]) -> Record {
        Record {
            game: self.game_number(),
            round: self.round_index,
            prizes: self.prizes().to_vec(),
            calls: self.calls.clone(),
            passed: self.passed.clone(),
            wins: self.wins.clone(),
            rulings: rulings.to_vec(),
        }
    }

    /// The finished games, then the present one.
    pub fn results(&self) -> Vec<Record> {
        let present = self.is_worth_recording().then(|| self.record(self.rulings()));
        self.results.iter().cloned().chain(present).collect()
    }

    /// Whether the night has been played to an end, with no game under way.
    pub fn is_finished(&self) -> bool {
        let is_settled = self.ended || self.open_prize().is_none();
        let is_between_games = self.calls.is_empty() && !self.results.is_empty() && !self.is_planned();
        let is_played_out = (is_settled && !self.has_next_game()) || is_between_games;
        self.phase() == Phase::Over || (is_played_out && self.extras.iter().all(|extra| extra.is_done))
    }

    /// Whether the Hall declares this card without a shout.
    pub(super) fn is_watched(&self, holding: &Holding) -> bool {
        match self.declaring {
            _ if holding.holder.is_some_and(|holder| self.phones.is_on_one(holder)) => false,
            Declaring::Named => holding.holder.is_some(),
            Declaring::All => true,
            Declaring::None => false,
        }
    }

    pub(super) fn begin_round(&mut self, round_index: RoundIndex, game_index: GameIndex) {
        if game_index != self.game_index {
            self.deck.take();
        }
        self.round_index = round_index;
        self.game_index = game_index;
        self.ended = false;
        self.open_prizes.drain(..self.open_prizes.len() - 1);
        self.room.holdings_mut().iter_mut().for_each(|holding| holding.since = Moment::default());
        self.arrivals = 0;
        self.open_until = Default::default();
        self.standings.take();
        self.forget_marks();
        self.calls.clear();
        self.passed.clear();
        self.answered.clear();
        self.timer = 0;
        self.is_closed = false;
        self.amended.clear();
        self.claims.forget_before(round_index);
        self.wins.clear();
        self.won.clear();
    }
}
