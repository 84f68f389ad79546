//! What the host and the phones say to each other.

use super::keys::Key;
use crate::games::{
    Game, History, Prize, PrizeIndex, Theme,
    hall::{Entrant, Finding, Honour, MarkedCard, Winners, Wording},
    prize_list,
    tombala::{Event, Shout, Tombala},
};
use crate::json::{self, Json, Reader, plainly, record, variants};
use crate::links::{cards_link::CardsLink, invitation::Pass, route::Route};
use crate::rules::{Ball, CardNumber, Layout};

/// Later ones sort last. A run lasts as long as one page of the host's plays the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Serial {
    pub run: u64,
    pub number: u64,
}

/// The whole public state, so that no phone ever needs an earlier message.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub serial: Serial,
    /// The host's half of the key that it shares with each phone.
    pub exchange: Key,
    /// What the game's ids of phones begin with. If it is empty, that is the start of the room's id.
    pub tag: String,
    pub state: State,
}

/// Stands in the place of a board, where there is no game to show.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub serial: Serial,
    pub exchange: Key,
    /// The room's id under the invitation that is meant, so that a guest cannot pass it on to another.
    pub room: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// The host has made a new invitation.
    Replaced,
    Ended,
}

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// Another for each bag of balls.
    pub round: String,
    pub door: Door,
    pub view: View,
    /// The host has stopped the room.
    pub has_ended: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Door {
    Open,
    Closed,
    Full,
}

#[derive(Clone, Debug, PartialEq)]
pub enum View {
    Hall(Box<HallView>),
    /// All of a match is public but the secrets, which are not part of it.
    Tombala(Box<Tombala>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct HallView {
    pub title: String,
    pub theme: Theme,
    pub stage: Stage,
    /// The game's number in the programme, or 0 without one.
    pub game: usize,
    pub prize: Prize,
    /// `None` for a call whose answer is still hidden.
    pub calls: Vec<Option<Ball>>,
    /// For word cards, how each call is put.
    pub words: Vec<Wording>,
    /// Those who won on the latest call.
    pub winners: Option<Winners>,
    /// All the prizes with their holders, or none where screens do not list them.
    pub prizes: Vec<Winners>,
    pub marks_itself: bool,
    /// Some calls come as clues, which no phone can mark by itself.
    pub hides_answers: bool,
    /// Set when the night is over, or the room is stopped.
    pub results: Option<Results>,
}

/// Who won what tonight.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// It names the patterns. A guest may have no card left to tell it by.
    pub layout: Layout,
    pub honours: Vec<Honour>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    Playing,
    /// Every prize is won, or the game was ended.
    Settled,
    /// Holds its message, and when it ends by the host's clock.
    Interval(String, Option<u64>),
    /// Holds its prize, and the latest winner.
    Raffle(String, Option<Entrant>),
    Over(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Envelope {
    /// The host's run, and a number that grows with each request of this phone.
    pub serial: Serial,
    pub request: Request,
    /// With `Here`, the digest of the membership that the phone has. If that is right, it needs no reply.
    pub has: String,
}

/// Each can be granted twice without harm, since a phone repeats it to a host that has been reloaded.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Says that the phone is there.
    Here,
    Join(String),
    Claim(Claim),
    Pick(usize),
    Cover(Seen, Ball, bool),
    Shout(Seen, Shout),
    Draw(Seen),
}

/// How far the game had got, on the phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub round: String,
    pub calls: usize,
}

/// Bingo! in a Hall.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub round: String,
    /// How many calls the phone had shown.
    pub calls: usize,
    /// The guest's own marks. A phone that sends none is taken to have marked every number.
    pub marks: Option<Vec<MarkedCard>>,
}

/// All that concerns one phone.
#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub serial: Serial,
    /// The number of the latest request, and why that was not granted.
    pub answered: u64,
    pub denial: Option<Denial>,
    pub membership: Membership,
    /// For a guest who is in, and whose invitation has been replaced.
    pub new_pass: Option<Pass>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Closed,
    Full,
    BadName,
    NameTaken,
    /// The host has yet to finish the cards.
    NotReady,
    /// The match has begun, and no free seat has that name.
    NoSeat,
    CardTaken,
    FalseShout,
    /// The game has moved on.
    NotNow,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Membership {
    #[default]
    Outside,
    /// It has knocked with that name, and the host has yet to answer.
    Waiting(String),
    /// The host has said no to its knock.
    Refused,
    /// Its player is now on another phone.
    Moved,
    Removed,
    /// The board says at which seat.
    AtTable,
    InHall(Box<Hand>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hand {
    pub name: String,
    /// `None` if the host has taken them all away.
    pub cards: Option<CardsLink>,
    pub verdict: Option<Verdict>,
    /// How many more calls must come before the guest can claim again.
    pub sits_out: usize,
    /// Another false claim would make the guest sit out.
    pub is_warned: bool,
}

/// What has become of a phone's latest claim.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub round: String,
    pub card: CardNumber,
    pub prize: PrizeIndex,
    pub outcome: Outcome,
    /// It holds only while the board has so many calls. 0 for one that outlasts a call.
    pub calls: usize,
    /// The claim is false because the guest's marks make no pattern.
    pub is_unmarked: bool,
    /// Set only with `Outcome::Won`.
    pub prize_won: Option<Prize>,
    /// The other prizes that the guest has won with it, where the board lists the prizes.
    pub also_won: Vec<PrizeIndex>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// The host has it, and it came in time or not.
    Waiting(bool),
    Won,
    /// It tied, and the lot fell on another.
    Outdrawn,
    Declined,
    /// While an answer is hidden, a card is said to lack 0.
    False(Finding),
}

record!(Serial: "run" run, "number" number;);
record!(Board: "serial" serial, "exchange" exchange, "state" state; "tag" tag);
record!(Notice: "serial" serial, "exchange" exchange, "room" room, "notice" kind;);
variants!(NoticeKind: "replaced" Replaced, "ended" Ended);
record!(State: "round" round, "door" door, "view" view; "has_ended" has_ended);
variants!(Door: "open" Open, "closed" Closed, "full" Full);
variants!(View: "hall" Hall(hall), "tombala" Tombala(table));
record! { HallView:
"stage" stage, "prize" prize, "calls" calls;
"title" title, "theme" theme, "game" game, "words" words, "winners" winners, "marks_itself" marks_itself,
"hides_answers" hides_answers, "results" results, "prizes" prizes }
record!(Results: "layout" layout, "honours" honours;);
variants!(Honour: "game" Game(game, prize, winners, more), "raffle" Raffle(label, winner));
variants! { Stage:
    "playing" Playing,
    "settled" Settled,
    "interval" Interval(message, ends),
    "raffle" Raffle(label, winner),
    "over" Over(thanks),
}

record!(Envelope: "serial" serial, "wish" request; "has" has);
variants! { Request:
    "here" Here,
    "join" Join(name),
    "claim" Claim(claim),
    "pick" Pick(card),
    "cover" Cover(seen, ball, is_covered),
    "shout" Shout(seen, shout),
    "draw" Draw(seen),
}
record!(Claim: "round" round, "calls" calls; "marks" marks);
record!(Seen: "round" round, "calls" calls;);
record!(Reply: "serial" serial, "answered" answered, "place" membership; "denial" denial, "new_pass" new_pass);
plainly!(Pass as String: Pass::to_string, |text| Pass::parse(&text));
variants! { Denial:
    "closed" Closed,
    "full" Full,
    "bad_name" BadName,
    "name_taken" NameTaken,
    "not_ready" NotReady,
    "no_seat" NoSeat,
    "card_taken" CardTaken,
    "false_shout" FalseShout,
    "not_now" NotNow,
}
variants! { Membership:
    "outside" Outside,
    "waiting" Waiting(name),
    "refused" Refused,
    "moved" Moved,
    "removed" Removed,
    "at_table" AtTable,
    "in_hall" InHall(hand),
}
record!(Hand: "name" name; "cards" cards, "verdict" verdict, "sits_out" sits_out, "is_warned" is_warned);
record! { Verdict:
    "round" round, "card" card, "prize" prize, "outcome" outcome;
    "calls" calls, "is_unmarked" is_unmarked, "prize_won" prize_won, "also_won" also_won
}
variants! { Outcome:
    "waiting" Waiting(is_in_time),
    "won" Won,
    "outdrawn" Outdrawn,
    "declined" Declined,
    "false" False(finding),
}
plainly!(Tombala as Vec<Event>: Tombala::summary, |events| Some(History::<Tombala>::restore(&events, Vec::new(), 0).ok()?.now().clone()));
plainly!(CardsLink as String: |link| format!("#/card/{link}"), |text| match Route::parse(&text) {
    Route::Cards(link) => link.ok(),
    _ => None,
});

impl State {
    pub fn seen(&self) -> Seen {
        let calls = match &self.view {
            View::Hall(hall) => hall.calls.len(),
            View::Tombala(table) => table.calls().len(),
        };
        Seen { round: self.round.clone(), calls }
    }

    /// Whether a call or a prize is different, so that what a phone was told before may be out of date.
    pub fn has_moved_on_from(&self, earlier: &Self) -> bool {
        self.round != earlier.round
            || match (&self.view, &earlier.view) {
                (View::Hall(now), View::Hall(then)) => now.calls != then.calls,
                (View::Tombala(now), View::Tombala(then)) => now.set() != then.set(),
                _ => true,
            }
    }
}

impl Hand {
    /// The verdict on a claim of this round. A reply may be older or newer than the board, and must not contradict it.
    pub fn verdict_in(&self, state: &State) -> Option<&Verdict> {
        let seen = state.seen();
        self.verdict.as_ref().filter(|verdict| verdict.round == seen.round && [0, seen.calls].contains(&verdict.calls))
    }
}

impl Membership {
    pub fn is_in(&self) -> bool {
        matches!(self, Self::AtTable | Self::InHall(_))
    }

    pub fn is_in_or_waiting(&self) -> bool {
        self.is_in() || matches!(self, Self::Waiting(_))
    }

    pub fn may_join(&self) -> bool {
        !self.is_in() && *self != Self::Removed
    }
}

impl Request {
    /// Whether a phone keeps it through a reload, until the host has answered.
    pub fn is_kept(&self) -> bool {
        matches!(self, Self::Claim(_) | Self::Shout(..) | Self::Cover(..))
    }
}

impl HallView {
    pub fn shown_calls(&self) -> Vec<Ball> {
        self.calls.iter().copied().flatten().collect()
    }

    pub fn are_prizes_together(&self) -> bool {
        prize_list::are_together(&Winners::prizes(&self.prizes))
    }

    /// Those that a card can win now.
    pub fn open_prizes(&self, layout: &Layout) -> Vec<&Prize> {
        if !self.are_prizes_together() {
            return vec![&self.prize];
        }
        Winners::open_prizes(&self.prizes, layout).into_iter().map(|prize| &self.prizes[prize].prize).collect()
    }

    /// Anybody can make an invitation, and a reply may be of another moment than the board.
    pub fn suits(&self, layout: &Layout) -> bool {
        let calls = self.shown_calls();
        self.prize.pattern.rule.fits(layout)
            && self.prizes.iter().all(|winners| winners.prize.pattern.rule.fits(layout))
            && self.calls.len() <= layout.ball_count().into()
            && calls.iter().enumerate().all(|(index, ball)| layout.holds(*ball) && !calls[..index].contains(ball))
    }
}
