//! What links carry: sheets to print, a sealed draw to check.

use super::word_link::WordsLink;
use crate::games::{Game, Limit, Play, Sealed, Theme, hall::Drawing, tombala::Tombala};
use crate::rules::{BadCardList, Ball, CardList, CardNumber, Grid, Layout, WordList};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadLink {
    /// A parameter and the value that it cannot have.
    Value(&'static str, String),
    Cards(BadCardList),
    TooManyCards(usize),
    /// An invitation to a room that speaks a later version of the protocol.
    NewerRoom,
    /// Its list is missing, or does not match its checksum.
    CutShort,
}

pub struct Query<'a>(pub &'a str);

impl Query<'_> {
    pub fn get(&self, wanted: &str) -> Option<String> {
        let (_, value) = self.0.split('&').filter_map(|pair| pair.split_once('=')).find(|(name, _)| *name == wanted)?;
        Some(unescaped(value))
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name).is_some_and(|on| on == "1")
    }

    pub fn theme(&self) -> Theme {
        Theme::of_id(&self.get("theme").unwrap_or_default())
    }

    fn read<T>(&self, name: &'static str, default: T, parse: fn(&str) -> Option<T>) -> Result<T, BadLink> {
        self.get(name).map_or(Ok(default), |value| parse(&value).ok_or(BadLink::Value(name, value)))
    }
}

/// What would end a value or be taken for an escape, and what browsers escape by themselves.
const SPECIAL: &AsciiSet = &CONTROLS.add(b' ').add(b'&').add(b'#').add(b'%').add(b'+').add(b'"').add(b'<').add(b'>');

pub fn unescaped(value: &str) -> String {
    percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned()
}

pub fn escaped(value: &str) -> impl fmt::Display {
    utf8_percent_encode(value, SPECIAL)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintLink {
    /// For word cards it is blank. The page takes the link's `words`, or else those of the present Hall.
    pub layout: Layout,
    pub words: Option<WordsLink>,
    pub cards: CardList,
    /// `None` leaves it to the page: four, or fewer if the words need that.
    pub per_page: Option<usize>,
    /// In place of the Hall's own.
    pub theme: Option<Theme>,
    /// How many tickets go on a page in large print, in place of a strip.
    pub large: Option<usize>,
    pub letter_paper: bool,
    pub qr: bool,
    /// The list for the caller, in place of the cards.
    pub is_for_caller: bool,
}

impl PrintLink {
    pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];
    pub const USUAL_PER_PAGE: usize = 4;
    pub const MOST_PER_PAGE: usize = 6;
    /// More are offered in parts, since browsers stall on larger print jobs.
    pub const MAX_AT_A_TIME: usize = 500;

    pub fn new(layout: &Layout, cards: CardList) -> Self {
        Self {
            layout: layout.clone(),
            words: None,
            cards,
            per_page: None,
            theme: None,
            large: None,
            letter_paper: false,
            qr: false,
            is_for_caller: false,
        }
    }

    /// Cards that come in strips print as one strip on a page, unless in large print.
    pub fn per_strip(layout: &Layout) -> Option<usize> {
        Some(layout.strip() as usize).filter(|&cards| cards > 1)
    }

    pub fn parse(query: &Query<'_>) -> Result<Self, BadLink> {
        let layout = query.read("balls", Layout::default(), |balls| {
            if balls == Grid::WORDS_ID { Layout::of_words(WordList::default()) } else { Layout::parse(balls) }
        })?;
        let words = Some(WordsLink::parse(query).for_printing())
            .filter(|words| words.is_cut_short || !words.text.is_empty() || words.empty_squares > 0);
        let layout = match &words {
            Some(words) if words.is_cut_short => return Err(BadLink::CutShort),
            Some(_) => Layout::of_words(WordList::default()).unwrap_or(layout),
            None => layout,
        };
        let cards = match query.get("cards") {
            Some(cards) => cards.parse().map_err(BadLink::Cards)?,
            None => {
                let from = query.read("from", CardNumber::FIRST, |from| from.parse().ok())?;
                let count = query.read("count", 12, |count| count.parse().ok())?;
                CardList::run(from, count).ok_or(BadLink::Value("count", count.to_string()))?
            }
        };
        if cards.len() > Limit::Cards.max() {
            return Err(BadLink::TooManyCards(Self::MAX_AT_A_TIME));
        }
        let usual = Self::new(&layout, cards);
        Ok(Self {
            per_page: query.read("per-page", usual.per_page, |count| Self::read_per_page(count).map(Some))?,
            theme: query.get("theme").map(|id| Theme::of_id(&id)),
            large: query
                .read("large", None, |count| count.parse().ok().filter(|count| (1..=2).contains(count)).map(Some))?
                .filter(|_| Self::per_strip(&layout).is_some()),
            letter_paper: query.get("paper").is_some_and(|paper| paper.eq_ignore_ascii_case("letter")),
            qr: query.is_on("qr"),
            is_for_caller: layout.words().is_some() && query.get("sheet").is_some_and(|sheet| sheet == "caller"),
            words,
            ..usual
        })
    }

    pub fn read_per_page(text: &str) -> Option<usize> {
        text.parse().ok().filter(|count| Self::PER_PAGE.contains(count))
    }

    pub fn cards_on_a_page(&self) -> usize {
        self.large.or(Self::per_strip(&self.layout)).or(self.per_page).unwrap_or(Self::USUAL_PER_PAGE)
    }

    /// Links that each print a share of the cards, on whole pages.
    pub fn parts(&self) -> Vec<Self> {
        // Every count of cards on a page divides it.
        const PART: usize = PrintLink::MAX_AT_A_TIME / 12 * 12;
        let numbers: Vec<CardNumber> = self.printed().iter().collect();
        numbers.chunks(PART).map(|cards| Self { cards: cards.iter().copied().collect(), ..self.clone() }).collect()
    }

    pub fn is_too_long(&self) -> bool {
        self.cards.len() > Self::MAX_AT_A_TIME || self.printed().len() > Self::MAX_AT_A_TIME.next_multiple_of(6)
    }

    /// The cards asked for; 90-ball tickets are widened to whole strips, unless in large print.
    pub fn printed(&self) -> CardList {
        if Self::per_strip(&self.layout).is_none() || self.large.is_some() {
            return self.cards.clone();
        }
        let strip = |card: CardNumber| {
            (0..self.layout.strip()).filter_map(move |place| self.layout.strip_start(card).plus(place))
        };
        CardList::sorted(self.cards.iter().flat_map(strip).collect())
    }
}

impl fmt::Display for PrintLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The checksum comes first and the list last, so that a cut anywhere is noticed.
        let words = self.words.as_ref().map(WordsLink::to_string).unwrap_or_default();
        let (checksums, list): (Vec<&str>, Vec<&str>) =
            words.split_terminator('&').partition(|pair| pair.starts_with("sum="));
        checksums.iter().try_for_each(|checksum| write!(f, "{checksum}&"))?;
        write!(f, "balls={}", self.layout.id())?;
        let count = self.cards.len();
        match self.cards.iter().next() {
            Some(from) if CardList::run(from, count as u32).as_ref() == Some(&self.cards) => {
                write!(f, "&from={from}&count={count}")?
            }
            _ => write!(f, "&cards={}", self.cards)?,
        }
        if let Some(large) = self.large {
            write!(f, "&large={large}")?;
        }
        self.per_page.iter().try_for_each(|count| write!(f, "&per-page={count}"))?;
        self.theme.iter().try_for_each(|theme| write!(f, "&theme={}", theme.id()))?;
        write!(
            f,
            "{}{}{}",
            if self.letter_paper { "&paper=letter" } else { "" },
            if self.qr { "&qr=1" } else { "" },
            if self.is_for_caller { "&sheet=caller" } else { "" }
        )?;
        list.iter().try_for_each(|pair| write!(f, "&{pair}"))
    }
}

/// Kept as text, so that the checker can show a damaged link in its form for mending.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CheckLink {
    pub balls: String,
    pub secret: String,
    pub calls: String,
    /// How many calls the game had, if more were made after the secret was shown.
    pub of: Option<usize>,
    /// The balls that were left in the bag.
    pub skip: String,
    /// A raffle's entrants. Its winners are the `calls`.
    pub entrants: String,
}

impl CheckLink {
    /// A link with the calls that the seal can vouch for.
    pub fn new(layout: &Layout, sealed: &Sealed, calls: &[Ball]) -> Self {
        let vouched: Vec<String> = calls.iter().take(sealed.revealed_after.unwrap_or(0)).map(Ball::to_string).collect();
        Self {
            balls: layout.words().map_or(layout.id().into(), |list| format!("{}-{}", layout.id(), list.items.len())),
            secret: sealed.secret.to_string(),
            calls: vouched.join(","),
            of: (vouched.len() < calls.len()).then_some(calls.len()),
            ..Self::default()
        }
    }

    pub fn skipping(self, passed: &[Ball]) -> Self {
        let passed: CardList = passed.iter().filter_map(|ball| CardNumber::new(ball.get().into())).collect();
        Self { skip: passed.to_string(), ..self }
    }

    pub fn of_raffle(sealed: &Sealed, drawing: &Drawing) -> Self {
        let winners: Vec<String> = drawing.winners.iter().map(ToString::to_string).collect();
        let entrants = drawing.entrants.to_string();
        Self { secret: sealed.secret.to_string(), calls: winners.join(","), entrants, ..Self::default() }
    }

    /// Once the game has ended, unless it went on after its secret was shown.
    pub fn of_whole_game<G: Game>(play: &Play<G>) -> Option<Self> {
        let game = play.game();
        let link = Self::new(game.layout(), play.sealed().filter(|_| game.is_revealed())?, game.calls());
        link.of.is_none().then(|| link.skipping(&game.passed_over()))
    }

    /// A link for each set before the present one, with its number. Stamps from a real bag have no seal to check.
    pub fn of_earlier_sets(play: &Play<Tombala>) -> Vec<(usize, Self)> {
        let game = play.game();
        let earlier = game.sets().iter().zip(&play.secrets().0).take(game.round_index().0);
        let links = earlier
            .filter(|_| !game.is_called_by_hand())
            .map(|(set, sealed)| Self::new(game.layout(), sealed, &set.calls));
        (1..).zip(links).collect()
    }

    pub fn parse(query: &Query<'_>) -> Self {
        let [balls, secret, calls, skip, entrants] =
            ["balls", "secret", "calls", "skip", "entrants"].map(|name| query.get(name).unwrap_or_default());
        Self { balls, secret, calls, skip, entrants, of: query.get("of").and_then(|count| count.parse().ok()) }
    }
}

impl fmt::Display for CheckLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "balls={}&secret={}&calls={}", escaped(&self.balls), escaped(&self.secret), escaped(&self.calls))?;
        for (name, value) in [("skip", &self.skip), ("entrants", &self.entrants)] {
            if !value.is_empty() {
                write!(f, "&{name}={}", escaped(value))?;
            }
        }
        self.of.map_or(Ok(()), |count| write!(f, "&of={count}"))
    }
}

/// A longer one would make QR codes too dense to scan from paper.
pub const MAX_ADDRESS_BYTES: usize = 200;

/// A whole link that is longer gives a code too dense to scan from a screen, or from a printed card.
pub const MAX_BYTES_ON_SCREEN: usize = 700;
pub const MAX_BYTES_ON_PAPER: usize = 260;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadAddress {
    Unreachable,
    TooLong,
}

/// The address as the base of a link, if another device could open it.
pub fn reachable(address: &str) -> Result<String, BadAddress> {
    let base = public_base(address).ok_or(BadAddress::Unreachable)?;
    if base.trim_end_matches('/').len() <= MAX_ADDRESS_BYTES { Ok(base) } else { Err(BadAddress::TooLong) }
}

fn public_base(address: &str) -> Option<String> {
    let address = address.trim().split('#').next()?;
    let lower = address.to_ascii_lowercase();
    let rest = lower.strip_prefix("https://").or_else(|| lower.strip_prefix("http://"))?;
    let is_usable = !is_own_host(address) && !address.contains(char::is_whitespace);
    is_usable.then(|| if rest.contains('/') { address.to_owned() } else { format!("{address}/") })
}

/// Whether the address means another machine on each device that uses it.
pub fn is_own_host(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    let host = address.split_once("://").and_then(|(_, rest)| rest.split(['/', '?']).next()).unwrap_or_default();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| !port.contains(']'))
        .map_or(host, |(name, _)| name)
        .trim_end_matches('.');
    ["", "localhost", "0.0.0.0", "[::1]", "[::]"].contains(&name)
        || name.starts_with("127.")
        || name.ends_with(".localhost")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_address_that_a_phone_can_reach_is_used() {
        for address in [
            "",
            "example.org",
            "http://localhost:8080/",
            "http://127.0.0.1/x",
            "http://[::1]:80",
            "file:///a",
            "javascript:alert(1)",
            "https://a b",
        ] {
            assert_eq!(reachable(address), Err(BadAddress::Unreachable), "{address}");
        }
        let of_length = |bytes| reachable(&format!("{:x<bytes$}", "https://example.org/"));
        assert_eq!((of_length(200).is_ok(), of_length(201)), (true, Err(BadAddress::TooLong)));
        assert_eq!(reachable(" https://example.org ").as_deref(), Ok("https://example.org/"));
        assert_eq!(
            reachable("http://laptop.local:8080/bingo/#/hall").as_deref(),
            Ok("http://laptop.local:8080/bingo/")
        );
    }

    #[test]
    fn tickets_are_printed_in_whole_strips() {
        let link = PrintLink::parse(&Query("balls=90&from=3&count=7")).unwrap();
        assert_eq!(link.printed().to_string(), "1-12");
    }

    #[test]
    fn a_long_run_is_printed_in_parts_that_each_fit() {
        let link = PrintLink::parse(&Query("balls=90&from=3&count=1000")).unwrap();
        let parts: Vec<_> = link.parts().iter().map(|part| (part.cards.to_string(), part.is_too_long())).collect();
        assert!(link.is_too_long());
        assert_eq!(parts, ["1-492", "493-984", "985-1002"].map(|cards| (cards.into(), false)));
    }
}
