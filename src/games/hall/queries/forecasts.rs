//! What to simulate, to tell how long a Hall's games will take.

use crate::games::{GameIndex, Prize, hall::bingo::Bingo, prize_list};
use crate::rules::{Deck, simulation::Forecast};
use std::sync::Arc;

/// The size of crowd that is assumed while nothing tells of another.
const USUAL_CROWD: u16 = 40;

const GAMES: u32 = 10_000;

/// A bigger crowd takes longer to simulate, and varies less.
const GAMES_FOR_A_BIG_CROWD: u32 = 2_000;

const BIG_CROWD: usize = 2_000;

impl Bingo {
    /// The number of guests that the host has given, or else of those with names.
    pub fn expected_guests(&self) -> u16 {
        [self.night().guests, self.register().people().len() as u16]
            .into_iter()
            .find(|&count| count > 0)
            .unwrap_or(USUAL_CROWD)
    }

    /// How many loose cards to offer. Guests with names are dealt their own.
    pub fn usual_batch(&self) -> u16 {
        if self.night().guests > 0 { self.night().guests } else { USUAL_CROWD }
    }

    pub fn forecast(&self, deck: Arc<Deck>, prizes: &[Prize], games: u32) -> Forecast {
        Forecast::new(deck, prize_list::goals(prizes), games).passing_over(self.would_pass_over(prizes))
    }

    /// The cards in play, or one for each expected guest if there are none.
    pub fn expected_deck(&self) -> Arc<Deck> {
        if self.deck().cards().is_empty() {
            Deck::numbered(self.layout(), self.expected_guests().into()).into()
        } else {
            self.deck().clone()
        }
    }

    /// The programme, or else one game for the present prize.
    pub fn expected_games(&self) -> Vec<Vec<Prize>> {
        if self.games().is_empty() { vec![vec![self.shown_prize().1.clone()]] } else { self.games().to_vec() }
    }

    /// One for each expected game, with the cards that will play in it or with a `crowd` of so many others.
    pub fn forecasts(&self, crowd: Option<u32>) -> Vec<Forecast> {
        let usual = crowd.map_or_else(|| self.expected_deck(), |count| Deck::numbered(self.layout(), count).into());
        let forecast = |(game, prizes): (usize, Vec<Prize>)| {
            let own_pages = self.pages_of(GameIndex(game)).filter(|deck| crowd.is_none() && !deck.cards().is_empty());
            let deck = own_pages.map_or_else(|| usual.clone(), Arc::new);
            let games = if deck.cards().len() > BIG_CROWD { GAMES_FOR_A_BIG_CROWD } else { GAMES };
            self.forecast(deck, &prizes, games)
        };
        self.expected_games().into_iter().enumerate().map(forecast).collect()
    }

    /// The cards of that game, where books give each game other cards.
    fn pages_of(&self, game: GameIndex) -> Option<Deck> {
        self.books().first()?;
        let cards = self.register().holdings().iter().map(|holding| holding.card);
        Some(Deck::new(self.layout(), cards.filter(|card| self.plays_in(game, card.number())).collect()))
    }
}
