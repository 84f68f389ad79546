//! Who may join a room, and who must wait for the host's say.

use super::{Host, contacts::Debt, referee::Referee};
use crate::games::{PhoneId, Play, name};
use crate::live::{
    keys::Key,
    message::{Denial, Door},
    room::DoorPolicy,
};

/// More than any host would go through.
const MAX_WAITING: usize = 200;

/// A phone that waits for the host. It asks again after the host's reload, so this need not be stored.
pub(super) struct Waiting {
    pub key: Key,
    pub phone: PhoneId,
    pub name: String,
}

/// What the host is asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Knock {
    pub phone: PhoneId,
    pub name: String,
    /// Letting them in moves that player's cards or seat to this phone.
    pub is_known: bool,
}

impl<R: Referee> Host<R> {
    /// Oldest first.
    pub fn knocks(&self, game: &R::Game) -> Vec<Knock> {
        let knock = |Waiting { phone, name, .. }: &Waiting| {
            let owner = R::owner(game, name, phone);
            Knock { phone: phone.clone(), name: owner.unwrap_or(name).into(), is_known: owner.is_some() }
        };
        self.waiting.iter().map(knock).collect()
    }

    /// The host's answer to a knock. It fails if the game has no place for them after all.
    pub fn answer_knock(&mut self, play: &mut Play<R::Game>, phone: &PhoneId, is_welcome: bool) -> Result<(), Denial> {
        let Some(index) = self.waiting.iter().position(|waiting| waiting.phone == *phone) else { return Ok(()) };
        let Waiting { key, name, .. } = self.waiting.remove(index);
        let outcome = if is_welcome { R::join(play, name, phone.clone(), self.rules) } else { Ok(()) };
        if let Some(contact) = self.contacts.get_mut(key) {
            (contact.is_refused, contact.denial) = (!is_welcome, outcome.err());
        }
        self.contacts.owe(key, Debt::News);
        outcome
    }

    pub(super) fn door(&self, game: &R::Game) -> Door {
        let most = usize::from(self.rules.most_guests);
        if self.rules.door() == DoorPolicy::Closed {
            Door::Closed
        } else if most > 0 && self.guests(game).count() >= most {
            Door::Full
        } else {
            Door::Open
        }
    }

    /// A phone with no place asks for one. A player who has changed phones may ask even at a closed door.
    pub(super) fn ask_to_join(
        &mut self,
        play: &mut Play<R::Game>,
        key: Key,
        phone: PhoneId,
        typed: &str,
    ) -> Result<(), Denial> {
        self.waiting.retain(|waiting| waiting.key != key);
        let name = name::visible(typed).map_err(|_| Denial::BadName)?;
        if R::owner(play.game(), &name, &phone).is_none() {
            match self.door(play.game()) {
                Door::Closed => return Err(Denial::Closed),
                Door::Full => return Err(Denial::Full),
                Door::Open => R::check_newcomer(play.game(), &name)?,
            }
            if self.rules.door() == DoorPolicy::Open {
                return R::join(play, name, phone, self.rules);
            }
        }
        (self.waiting.len() < MAX_WAITING).then(|| self.waiting.push(Waiting { key, phone, name })).ok_or(Denial::Full)
    }

    /// Gives the guests of the game before a place in this one, as far as it has places.
    pub fn bring_along(&self, play: &mut Play<R::Game>, guests: Vec<(PhoneId, String)>) {
        for (phone, name) in guests {
            _ = R::join(play, name, phone, self.rules);
        }
    }

    /// Opening the door lets in the newcomers who were waiting at it.
    pub fn let_in_newcomers(&mut self, play: &mut Play<R::Game>) {
        for Knock { phone, name, .. } in self.knocks(play.game()) {
            if self.door(play.game()) == Door::Open && R::owner(play.game(), &name, &phone).is_none() {
                _ = self.answer_knock(play, &phone, true);
            }
        }
    }
}
