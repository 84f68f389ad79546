//! The page's addresses, parsed and printed in one place.

use super::{
    cards_link::CardsLink,
    invitation::Invitation,
    link::{BadLink, CheckLink, PrintLink, Query, escaped},
    word_link::WordsLink,
};
use crate::games::{
    Kind,
    hall::{Bingo, Occasion},
    race::Day,
    solo::Mode,
};
use crate::rules::{BadCardNumber, CardNumber};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Home,
    Bingo {
        card: Option<Result<CardNumber, BadCardNumber>>,
        mode: Option<Mode>,
    },
    Race,
    /// Today's race, or the try that was begun on that day.
    DailyRace(Option<Day>),
    Tombala,
    /// Where the host of an online match waits for the players.
    TombalaLobby,
    /// The table's big screen, filling its own window.
    TombalaScreen,
    Hall(HallRoute),
    /// Just call numbers, with so many balls as the link has it. It starts a Hall for that unless the current one is.
    Call(Option<String>),
    /// Leads to the bingo night that is being prepared or played, or to a new one.
    Night,
    /// Choosing what to play online, perhaps with a list to begin with.
    Online(WordsLink),
    Words(WordsLink),
    Lists,
    Games,
    /// The audience's view of the Hall with this id, or of the first that it hears from.
    Screen(Option<String>),
    Cards(Result<CardsLink, BadLink>),
    Join(Result<Invitation, BadLink>),
    Print(Result<PrintLink, BadLink>),
    Check(CheckLink),
    NotFound,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HallRoute {
    Setup(Step),
    Books,
    /// Where the host of an online game waits for the guests.
    Lobby,
    Play,
    /// The big screen, filling the host's own window.
    Screen,
    Easy,
    /// Reached through `Route::Call`.
    Call,
    /// Checking a party's cards, where nothing is called.
    Party,
    Results,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Night,
    Guests,
    Games,
    Cards,
    Door,
}

impl Step {
    pub const ALL: [Self; 5] = [Self::Night, Self::Guests, Self::Games, Self::Cards, Self::Door];
}

impl HallRoute {
    /// Where a Hall comes back: in the form in which it was started.
    pub fn of(hall: &Bingo) -> Self {
        // The simple screens have no way through a programme, which the desk can add to any Hall.
        let (is_simple, has_words) =
            (hall.items().is_empty() || hall.repeats_one_game(), !hall.layout().has_number_faces());
        match hall.occasion() {
            Some(Occasion::Calling) if is_simple && !has_words => Self::Call,
            Some(Occasion::Party) if is_simple && has_words => Self::Party,
            Some(Occasion::Online) if !hall.has_begun() => Self::Lobby,
            Some(Occasion::Class | Occasion::Online) => Self::Screen,
            Some(Occasion::Night) if !hall.has_begun() && hall.deck().cards().is_empty() => Self::Setup(Step::Night),
            _ => Self::Play,
        }
    }

    /// Whether claims are ruled on there.
    pub fn has_caller(self) -> bool {
        matches!(self, Self::Play | Self::Screen | Self::Easy | Self::Call | Self::Party)
    }

    pub fn href(self) -> String {
        Route::Hall(self).to_string()
    }

    fn path(self) -> &'static str {
        match self {
            Self::Setup(Step::Night) => "/hall/setup",
            Self::Setup(Step::Guests) => "/hall/setup/guests",
            Self::Setup(Step::Games) => "/hall/setup/games",
            Self::Setup(Step::Cards) => "/hall/setup/cards",
            Self::Setup(Step::Door) => "/hall/setup/door",
            Self::Books => "/hall/books",
            Self::Lobby => "/hall/lobby",
            Self::Play => "/hall",
            Self::Screen => "/hall/screen",
            Self::Easy => "/hall/easy",
            Self::Call => "/call",
            Self::Party => "/hall/party",
            Self::Results => "/hall/results",
        }
    }

    fn parse(path: &str) -> Option<Self> {
        let others = [Self::Books, Self::Lobby, Self::Play, Self::Screen, Self::Easy, Self::Party, Self::Results];
        Step::ALL.map(Self::Setup).into_iter().chain(others).find(|part| part.path() == path)
    }
}

impl Route {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Solo => Self::Bingo { card: None, mode: None },
            Kind::Tombala => Self::Tombala,
            Kind::Hall => Self::Hall(HallRoute::Play),
            Kind::Race => Self::Race,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Bingo { .. } => Some(Kind::Solo),
            Self::Tombala | Self::TombalaLobby | Self::TombalaScreen => Some(Kind::Tombala),
            Self::Hall(_) | Self::Call(_) | Self::Night => Some(Kind::Hall),
            Self::Race | Self::DailyRace(_) => Some(Kind::Race),
            _ => None,
        }
    }

    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let query = Query(query);
        match path.trim_end_matches('/') {
            "" => Self::Home,
            "/bingo" if query.get("mode").as_deref() == Some("race") => match query.get("daily") {
                Some(day) if day == "1" || Day::parse(&day).is_some() => Self::DailyRace(Day::parse(&day)),
                _ => Self::Race,
            },
            "/call" => Self::Call(query.get("balls")),
            "/night" => Self::Night,
            "/bingo" => Self::Bingo {
                card: query.get("card").map(|card| card.parse()),
                mode: match query.get("mode").as_deref() {
                    Some("demo") => Some(Mode::Demo),
                    Some("game") => Some(Mode::Game),
                    _ => None,
                },
            },
            "/tombala" => Self::Tombala,
            "/tombala/lobby" => Self::TombalaLobby,
            "/tombala/screen" => Self::TombalaScreen,
            "/online" => Self::Online(WordsLink::parse(&query)),
            "/words" => Self::Words(WordsLink::parse(&query)),
            "/lists" => Self::Lists,
            "/games" => Self::Games,
            "/screen" => Self::Screen(query.get("hall")),
            "/join" => Self::Join(Invitation::parse(&query)),
            "/print" => Self::Print(PrintLink::parse(&query)),
            "/check" => Self::Check(CheckLink::parse(&query)),
            path => match path.strip_prefix("/card/").and_then(|rest| rest.split_once('/')) {
                Some((balls, numbers)) => Self::Cards(CardsLink::parse(balls, numbers, &query)),
                None => HallRoute::parse(path).map_or(Self::NotFound, Self::Hall),
            },
        }
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Bingo { card, mode } => {
                f.write_str("#/bingo")?;
                let mut separator = '?';
                if let Some(Ok(card)) = card {
                    write!(f, "?card={card}")?;
                    separator = '&';
                }
                mode.map_or(Ok(()), |mode| {
                    write!(f, "{separator}mode={}", if mode == Mode::Demo { "demo" } else { "game" })
                })
            }
            Self::Race => f.write_str("#/bingo?mode=race"),
            Self::DailyRace(None) => f.write_str("#/bingo?mode=race&daily=1"),
            Self::DailyRace(Some(day)) => write!(f, "#/bingo?mode=race&daily={day}"),
            Self::Call(None) => f.write_str("#/call"),
            Self::Call(Some(balls)) => write!(f, "#/call?balls={}", escaped(balls)),
            Self::Night => f.write_str("#/night"),
            Self::Tombala => f.write_str("#/tombala"),
            Self::TombalaLobby => f.write_str("#/tombala/lobby"),
            Self::TombalaScreen => f.write_str("#/tombala/screen"),
            Self::Online(link) if link.text.is_empty() => f.write_str("#/online"),
            Self::Online(link) => write!(f, "#/online?{link}"),
            Self::Hall(part) => write!(f, "#{}", part.path()),
            Self::Words(link) if link.to_string().is_empty() => f.write_str("#/words"),
            Self::Words(link) => write!(f, "#/words?{link}"),
            Self::Lists => f.write_str("#/lists"),
            Self::Games => f.write_str("#/games"),
            Self::Screen(None) => f.write_str("#/screen"),
            Self::Screen(Some(hall)) => write!(f, "#/screen?hall={}", escaped(hall)),
            Self::Cards(Ok(link)) => write!(f, "#/card/{link}"),
            Self::Join(Ok(link)) => write!(f, "#/join?{link}"),
            Self::Print(Ok(link)) => write!(f, "#/print?{link}"),
            Self::Check(link) if *link == CheckLink::default() => f.write_str("#/check"),
            Self::Check(link) => write!(f, "#/check?{link}"),
            Self::Home | Self::NotFound | Self::Cards(Err(_)) | Self::Join(Err(_)) | Self::Print(Err(_)) => {
                f.write_str("#/")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_route_is_printed_as_it_is_read() {
        let fragments = [
            "#/",
            "#/bingo",
            "#/bingo?card=42&mode=demo",
            "#/bingo?mode=game",
            "#/bingo?mode=race",
            "#/bingo?mode=race&daily=1",
            "#/bingo?mode=race&daily=2026-12-31",
            "#/call",
            "#/call?balls=90",
            "#/night",
            "#/hall/party",
            "#/words?for=class",
            "#/tombala",
            "#/hall",
            "#/hall/setup",
            "#/hall/setup/door",
            "#/hall/books",
            "#/hall/easy",
            "#/hall/lobby",
            "#/tombala/lobby",
            "#/online",
            "#/join?server=ws://a&room=AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4v&balls=words&grid=3&free=&sum=a40f96&list=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag%0Ah&v=1",
            "#/print?balls=90&from=1&count=7&large=2&per-page=6",
            "#/check?balls=75&secret=ab&calls=7&skip=31-45&entrants=1-9",
            "#/words",
            "#/lists",
            "#/words?sum=6d5cb8&title=A%26B&grid=3&free=&spoken=1&language=fr&list=un%0Ax%20=%201",
            "#/card/words/7?grid=3&of=20&free=Go&sum=ae0692&list=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag%0A%C4%9F",
            "#/print?balls=words&from=1&count=28&per-page=4&sheet=caller",
            "#/games",
            "#/screen",
            "#/screen?hall=hall-0123456789ab",
            "#/check?balls=75&secret=%26%25&calls=N38,%C4%B017&of=38",
            "#/card/75/42",
            "#/card/90/1-12,40?title=A%26B&name=Ada&games=1x6,2x6,0x1",
            "#/join?balls=90&title=Fair&night=0a1b",
            "#/join?balls=words&grid=3&free=&sum=a40f96&list=a%0Ab%0Ac%0Ad%0Ae%0Af%0Ag%0Ah",
            "#/join?server=wss://example.org/mqtt&user=a&password=%26&room=AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8gISIjJCUmJygpKissLS4v&v=1",
            "#/card/90/42,43,44",
            "#/print?balls=75&from=1&count=7&per-page=4",
            "#/print?balls=30&cards=1-3,9&per-page=1&paper=letter&qr=1",
            "#/check",
            "#/check?balls=75&secret=ab&calls=7,52,33",
        ];
        for fragment in fragments {
            assert_eq!(Route::parse(fragment).to_string(), fragment);
        }
    }

    #[test]
    fn other_fragments_are_not_found_and_bad_values_are_named() {
        for fragment in ["#main", "#/bingo/x", "#/card/75", "#%"] {
            assert_eq!(Route::parse(fragment), Route::NotFound);
        }
        assert_eq!(Route::parse("#/card/80/1"), Route::Cards(Err(BadLink::Value("balls", "80".into()))));
        assert_eq!(Route::parse("#/card/75/1-999"), Route::Cards(Err(BadLink::TooManyCards(36))));
        assert_eq!(Route::parse("#/print?per-page=3"), Route::Print(Err(BadLink::Value("per-page", "3".into()))));
        assert_eq!(Route::parse("#/card/75/1%2C2").to_string(), "#/card/75/1,2");
    }
}
