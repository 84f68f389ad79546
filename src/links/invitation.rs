//! The one link that a host gives to every guest.

use super::{
    link::{BadLink, Query, escaped, is_own_host},
    word_link,
};
use crate::games::Theme;
use crate::json::{self, Json, Reader, record};
use crate::rules::Layout;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use std::fmt;

/// The live protocol's version. It ends a link, so that a chat program cannot take the end of a key for punctuation.
pub const VERSION: u8 = 1;
const MAX_LIST_BYTES: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub enum Invitation {
    Open(OpenInvitation),
    Live(LiveInvitation),
}

/// Each phone takes a card for itself.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenInvitation {
    /// Tells one night's card from another's, on the phone.
    pub night: String,
    pub title: String,
    pub theme: Theme,
    pub layout: Layout,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveInvitation {
    pub pass: Pass,
    pub server: Server,
    /// The kind of card that a guest can take if they never get in.
    pub layout: Option<Layout>,
}

/// What it takes to hear a room, and to know its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub room_key: [u8; 16],
    pub host_key: [u8; 32],
}

/// An MQTT broker.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Server {
    pub address: String,
    pub user: String,
    pub password: String,
}

/// What `live.json` says, beside the page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Site {
    /// The broker to suggest.
    pub server: String,
    /// Where phones can open the page, if the host's own address will not do.
    pub address: String,
    /// `scripts/serve --live` could not start Mosquitto.
    pub lacks_broker: bool,
}

record!(Server: "address" address; "user" user, "password" password);
record!(Site: "server" server; "address" address, "lacks_broker" lacks_broker);

impl Site {
    pub fn read(text: &str) -> Self {
        json::from_text(text).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadServer {
    Missing,
    NotWebSocket,
    TooLong,
    /// A page that came over https may not open `ws://`.
    NotSecure,
}

impl Server {
    /// Mosquitto's own, which allows any application and promises nothing.
    pub const PUBLIC_TEST: &str = "wss://test.mosquitto.org:8081/mqtt";
    /// Most bytes in the address, the user name or the password.
    pub const MAX_BYTES: usize = 200;

    /// The broker at that address. A login belongs to its own address, and is never carried over to another.
    pub fn at(&self, address: &str) -> Self {
        if address == self.address { self.clone() } else { Self { address: address.into(), ..Self::default() } }
    }

    /// Its name and port, as a host would know it.
    pub fn host(&self) -> &str {
        self.address.split('/').nth(2).unwrap_or_default()
    }

    pub fn check(&self) -> Result<(), BadServer> {
        let address = self.address.to_ascii_lowercase();
        let rest = address.strip_prefix("wss://").or_else(|| address.strip_prefix("ws://"));
        let is_odd = |sign: char| sign.is_whitespace() || sign.is_control() || matches!(sign, '#' | '@');
        if address.is_empty() {
            Err(BadServer::Missing)
        } else if rest.is_none_or(|rest| rest.is_empty() || rest.starts_with(['/', ':']) || rest.contains(is_odd)) {
            Err(BadServer::NotWebSocket)
        } else if [&self.address, &self.user, &self.password].iter().any(|part| part.len() > Self::MAX_BYTES) {
            Err(BadServer::TooLong)
        } else {
            Ok(())
        }
    }

    /// Like `check`, for the page at that address.
    pub fn check_from(&self, page: &str) -> Result<(), BadServer> {
        self.check()?;
        let is_plain = self.address.to_ascii_lowercase().starts_with("ws://");
        if is_plain && page.starts_with("https:") && !is_own_host(&self.address) {
            Err(BadServer::NotSecure)
        } else {
            Ok(())
        }
    }
}

impl Pass {
    pub fn parse(text: &str) -> Option<Self> {
        let bytes = BASE64.decode(text).ok()?;
        let (room_key, host_key) = bytes.split_first_chunk()?;
        Some(Self { room_key: *room_key, host_key: host_key.try_into().ok()? })
    }
}

impl fmt::Display for Pass {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&BASE64.encode([&self.room_key[..], &self.host_key].concat()))
    }
}

impl Invitation {
    pub fn parse(query: &Query<'_>) -> Result<Self, BadLink> {
        let text = |name| query.get(name).unwrap_or_default();
        let bad = |name| BadLink::Value(name, text(name));
        if query.get("room").is_none() && query.get("server").is_none() {
            return Ok(Self::Open(OpenInvitation {
                night: text("night"),
                title: text("title"),
                theme: query.theme(),
                layout: layout(query)?,
            }));
        }
        if text("v").parse().is_ok_and(|version: u32| version > VERSION.into()) {
            return Err(BadLink::NewerRoom);
        }
        let server = Server { address: text("server"), user: text("user"), password: text("password") };
        server.check().map_err(|_| bad("server"))?;
        let pass = Pass::parse(&text("room")).ok_or_else(|| bad("room"))?;
        if query.get("v").is_some_and(|version| version != VERSION.to_string()) {
            return Err(bad("v"));
        }
        Ok(Self::Live(LiveInvitation { pass, server, layout: layout(query).ok() }))
    }
}

fn layout(query: &Query<'_>) -> Result<Layout, BadLink> {
    let balls = query.get("balls").unwrap_or_default();
    match Layout::parse(&balls) {
        None if balls == crate::rules::Grid::WORDS_ID => word_link::of_everyone(query),
        layout => layout.ok_or(BadLink::Value("balls", balls)),
    }
}

impl LiveInvitation {
    /// A list of words goes into the link only if that leaves its QR code easy to scan.
    pub fn new(pass: Pass, server: Server, layout: Option<&Layout>) -> Self {
        let is_short = |layout: &&Layout| words(layout).len() <= MAX_LIST_BYTES;
        Self { pass, server, layout: layout.filter(is_short).cloned() }
    }
}

fn words(layout: &Layout) -> String {
    layout.words().map(|list| format!("&{}", word_link::for_everyone(list))).unwrap_or_default()
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let optional = |f: &mut fmt::Formatter<'_>, name: &str, value: &str| {
            if value.is_empty() { Ok(()) } else { write!(f, "&{name}={}", escaped(value)) }
        };
        match self {
            Self::Open(OpenInvitation { night, title, theme, layout }) => {
                write!(f, "balls={}", layout.id())?;
                optional(f, "title", title)?;
                optional(f, "night", night)?;
                optional(f, "theme", theme.chosen_id().unwrap_or_default())?;
                // The list comes last, so that its checksum notices any cut.
                f.write_str(&words(layout))
            }
            Self::Live(LiveInvitation { pass, server, layout }) => {
                write!(f, "server={}", escaped(&server.address))?;
                optional(f, "user", &server.user)?;
                optional(f, "password", &server.password)?;
                write!(f, "&room={pass}")?;
                layout.iter().try_for_each(|layout| write!(f, "&balls={}{}", layout.id(), words(layout)))?;
                write!(f, "&v={VERSION}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_server_must_be_a_web_socket_that_the_page_may_open() {
        let check = |address: &str, page| Server { address: address.into(), ..Server::default() }.check_from(page);
        assert_eq!(check("ws://192.168.1.5:9001", "http://192.168.1.5/"), Ok(()));
        assert_eq!(check("WSS://example.org/mqtt", "https://example.org/"), Ok(()));
        assert_eq!(check("ws://192.168.1.5:9001", "https://example.org/"), Err(BadServer::NotSecure));
        assert_eq!(check("", ""), Err(BadServer::Missing));
        assert_eq!(check(&format!("ws://{}", "x".repeat(200)), ""), Err(BadServer::TooLong));
        for address in ["example.org", "https://example.org", "ws://", "ws://:9", "ws://a b", "ws://u:p@a", "ws://a#b"]
        {
            assert_eq!(check(address, ""), Err(BadServer::NotWebSocket), "{address}");
        }
    }

    #[test]
    fn a_login_stays_with_its_own_address() {
        let private = Server { address: "wss://own.example".into(), user: "fair".into(), password: "s3cret".into() };
        assert_eq!(private.at("wss://own.example"), private);
        assert_eq!(
            private.at(Server::PUBLIC_TEST),
            Server { address: Server::PUBLIC_TEST.into(), ..Server::default() }
        );
    }

    #[test]
    fn an_invitation_from_a_later_release_says_so() {
        assert_eq!(Invitation::parse(&Query("server=ws://a&room=AAAA&v=99")), Err(BadLink::NewerRoom));
    }

    #[test]
    fn a_link_that_was_cut_short_names_what_is_missing() {
        let parse = |query| Invitation::parse(&Query(query));
        assert_eq!(parse("server=ws://a&room=AAAA"), Err(BadLink::Value("room", "AAAA".into())));
        assert_eq!(parse("server=ws://a"), Err(BadLink::Value("room", String::new())));
        assert_eq!(parse("balls=words&grid=3&list=a%0Ab"), Err(BadLink::Value("list", "a\nb".into())));
        assert_eq!(parse(""), Err(BadLink::Value("balls", String::new())));
    }
}
