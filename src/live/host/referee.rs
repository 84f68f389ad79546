//! What a game adds to a live room.

use crate::games::{Game, PhoneId, Play};
use crate::live::{
    calls::CallTimes,
    message::{Denial, Membership, Request, View},
    room::Rules,
};
use crate::rules::Layout;

/// It keeps nothing: all that a phone is told follows from the game.
pub trait Referee: 'static {
    type Game: Game;

    fn view(game: &Self::Game, rules: Rules) -> View;

    /// What the phones are left with when the room is stopped.
    fn last_view(game: &Self::Game, rules: Rules) -> View {
        Self::view(game, rules)
    }

    /// The kind of card that a guest who cannot get in may take, where the host can check one by its number.
    fn unregistered_layout(_game: &Self::Game) -> Option<&Layout> {
        None
    }

    /// Each phone that has a place, with its player's name.
    fn guests(game: &Self::Game) -> impl Iterator<Item = (&PhoneId, &str)>;

    fn removal(game: &Self::Game, phone: &PhoneId) -> Option<<Self::Game as Game>::Command>;

    fn membership(game: &Self::Game, phone: &PhoneId, rules: Rules, round: &str) -> Membership;

    /// How many false claims the phone has made in the present game, where the game counts them.
    fn false_claims(_game: &Self::Game, _phone: &PhoneId) -> usize {
        0
    }

    /// Whether a claim waits for the host to rule on it.
    fn has_waiting_claim(_game: &Self::Game) -> bool {
        false
    }

    /// The player of that name, if they hold a card or a phone. Only the host can give their place to another phone.
    fn owner<'a>(game: &'a Self::Game, name: &str, phone: &PhoneId) -> Option<&'a str>;

    /// Why a name that has no `owner` cannot join, as far as that is known without trying.
    fn check_newcomer(_game: &Self::Game, _name: &str) -> Result<(), Denial> {
        Ok(())
    }

    /// Gives the phone the place of the name's `owner`, or else a new one.
    fn join(play: &mut Play<Self::Game>, name: String, phone: PhoneId, rules: Rules) -> Result<(), Denial>;

    /// Any other request, of a phone that has a place.
    fn grant(play: &mut Play<Self::Game>, request: Request, asker: &Asker<'_>) -> Result<(), Denial>;
}

pub struct Asker<'a> {
    pub phone: &'a PhoneId,
    pub rules: Rules,
    pub calls: &'a CallTimes,
    pub came_at: u64,
}
