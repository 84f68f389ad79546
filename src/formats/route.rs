//! The page's addresses, parsed and printed in one place.

use super::link::{BadLink, CardsLink, CheckLink, PrintLink, Query, escaped};
use crate::games::{Kind, solo::Mode};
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
    Tombala,
    Hall,
    Games,
    /// The audience's view of the Hall with this id, or of the first that it hears from.
    Screen(Option<String>),
    Cards(Result<CardsLink, BadLink>),
    Print(Result<PrintLink, BadLink>),
    Check(CheckLink),
    NotFound,
}

impl Route {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Solo => Self::Bingo { card: None, mode: None },
            Kind::Tombala => Self::Tombala,
            Kind::Hall => Self::Hall,
            Kind::Race => Self::Race,
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Bingo { .. } => Some(Kind::Solo),
            Self::Tombala => Some(Kind::Tombala),
            Self::Hall => Some(Kind::Hall),
            Self::Race => Some(Kind::Race),
            _ => None,
        }
    }

    pub fn parse(fragment: &str) -> Self {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (path, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        let query = Query(query);
        match path.trim_end_matches('/') {
            "" => Self::Home,
            "/bingo" if query.get("mode").as_deref() == Some("race") => Self::Race,
            "/bingo" => Self::Bingo {
                card: query.get("card").map(|card| card.parse()),
                mode: match query.get("mode").as_deref() {
                    Some("demo") => Some(Mode::Demo),
                    Some("game") => Some(Mode::Game),
                    _ => None,
                },
            },
            "/tombala" => Self::Tombala,
            "/hall" => Self::Hall,
            "/games" => Self::Games,
            "/screen" => Self::Screen(query.get("hall")),
            "/print" => Self::Print(PrintLink::parse(&query)),
            "/check" => Self::Check(CheckLink::parse(&query)),
            path => match path.strip_prefix("/card/").and_then(|rest| rest.split_once('/')) {
                Some((balls, numbers)) => Self::Cards(CardsLink::parse(balls, numbers)),
                None => Self::NotFound,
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
            Self::Tombala => f.write_str("#/tombala"),
            Self::Hall => f.write_str("#/hall"),
            Self::Games => f.write_str("#/games"),
            Self::Screen(None) => f.write_str("#/screen"),
            Self::Screen(Some(hall)) => write!(f, "#/screen?hall={}", escaped(hall)),
            Self::Cards(Ok(link)) => write!(f, "#/card/{link}"),
            Self::Print(Ok(link)) => write!(f, "#/print?{link}"),
            Self::Check(link) if *link == CheckLink::default() => f.write_str("#/check"),
            Self::Check(link) => write!(f, "#/check?{link}"),
            Self::Home | Self::NotFound | Self::Cards(Err(_)) | Self::Print(Err(_)) => f.write_str("#/"),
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
            "#/tombala",
            "#/hall",
            "#/games",
            "#/screen",
            "#/screen?hall=hall-0123456789ab",
            "#/check?balls=75&secret=%26%25&calls=N38,%C4%B017&of=38",
            "#/card/75/42",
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
