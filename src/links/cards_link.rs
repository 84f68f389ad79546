//! The link to one guest's own cards.

use super::{
    link::{BadLink, Query, escaped, unescaped},
    word_link,
};
use crate::games::{
    Limit, Theme,
    hall::{Bingo, Guest},
};
use crate::rules::{CardList, CardNumber, Layout};
use std::{fmt, iter::repeat_n};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CardsLink {
    pub layout: Layout,
    pub cards: Vec<CardNumber>,
    /// For a book, the number of each card's game, with 0 for a card that plays in all. Otherwise empty.
    pub games: Vec<u32>,
    pub title: String,
    pub holder: String,
    pub theme: Theme,
}

impl CardsLink {
    /// All of them are on one screen.
    pub const MAX_CARDS: usize = 36;
    /// Six tickets for each game.
    pub const MAX_IN_A_BOOK: usize = 6 * Limit::Games.max();

    pub fn new(layout: &Layout, cards: Vec<CardNumber>) -> Self {
        Self {
            layout: layout.clone(),
            cards,
            games: Vec::new(),
            title: String::new(),
            holder: String::new(),
            theme: Theme::Plain,
        }
    }

    /// A link to as many of the guest's cards as one can have.
    pub fn of(hall: &Bingo, guest: &Guest) -> Self {
        let is_book = guest.cards.iter().any(|&card| hall.page_of(card).is_some());
        let cards: Vec<CardNumber> = guest.cards.iter().copied().take(Self::max_cards(is_book)).collect();
        let games = cards.iter().filter(|_| is_book).map(|&card| hall.page_of(card).map_or(0, |page| page.game));
        Self { games: games.collect(), theme: hall.look().theme, ..Self::new(hall.layout(), cards.clone()) }
    }

    fn max_cards(is_book: bool) -> usize {
        if is_book { Self::MAX_IN_A_BOOK } else { Self::MAX_CARDS }
    }

    pub fn parse(balls: &str, numbers: &str, query: &Query<'_>) -> Result<Self, BadLink> {
        let layout = Layout::parse(balls);
        if layout.is_none() && balls != crate::rules::Grid::WORDS_ID {
            return Err(BadLink::Value("balls", balls.into()));
        }
        let list: CardList = unescaped(numbers).parse().map_err(BadLink::Cards)?;
        let games = query.get("games");
        if list.len() > Self::max_cards(games.is_some()) {
            return Err(BadLink::TooManyCards(Self::max_cards(games.is_some())));
        }
        let mut cards = Vec::new();
        for card in list.iter() {
            if !cards.contains(&card) {
                cards.push(card);
            }
        }
        let games = games.map(|text| read_games(&text, cards.len()).ok_or(BadLink::Value("games", text)));
        Ok(Self {
            layout: layout.map_or_else(|| word_link::of_guest(query, &cards), Ok)?,
            games: games.transpose()?.unwrap_or_default(),
            title: query.get("title").unwrap_or_default(),
            holder: query.get("name").unwrap_or_default(),
            theme: query.theme(),
            cards,
        })
    }

    /// The games that the book has a page for, in order.
    pub fn pages(&self) -> Vec<u32> {
        let mut pages: Vec<u32> = self.games.iter().copied().filter(|&game| game > 0).collect();
        pages.sort_unstable();
        pages.dedup();
        pages
    }

    pub fn cards_for(&self, game: Option<u32>) -> impl Iterator<Item = CardNumber> {
        let plays = move |index: usize| self.games.get(index).is_none_or(|&own| own == 0 || Some(own) == game);
        self.cards.iter().enumerate().filter(move |&(index, _)| plays(index)).map(|(_, &card)| card)
    }
}

/// `1x6,2x6` is six cards for game 1, and then six for game 2.
fn read_games(text: &str, cards: usize) -> Option<Vec<u32>> {
    let mut games = Vec::new();
    for run in text.split(',') {
        let (game, count) = run.split_once('x')?;
        let count = count.parse().ok().filter(|&count| count <= cards - games.len())?;
        games.extend(repeat_n(game.parse::<u32>().ok()?, count));
    }
    (games.len() == cards).then_some(games)
}

impl fmt::Display for CardsLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers = if self.games.is_empty() {
            self.cards.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
        } else {
            self.cards.iter().copied().collect::<CardList>().to_string()
        };
        write!(f, "{}/{numbers}", self.layout.id())?;
        let runs: Vec<String> = self.games.chunk_by(u32::eq).map(|run| format!("{}x{}", run[0], run.len())).collect();
        let theme = self.theme.chosen_id().unwrap_or_default();
        let parameters =
            [("title", &*self.title), ("name", &self.holder), ("games", &runs.join(",")), ("theme", theme)]
                .map(|(name, value)| (!value.is_empty()).then(|| format!("{name}={}", escaped(value))));
        let words = self.layout.words().map(|list| word_link::for_guest(list, &self.layout, &self.cards));
        for (index, parameter) in parameters.into_iter().chain([words]).flatten().enumerate() {
            write!(f, "{}{parameter}", if index == 0 { '?' } else { '&' })?;
        }
        Ok(())
    }
}
