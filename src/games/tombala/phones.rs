//! Seats that are played on a phone.

use super::{Change, Command, DefaultName, Event, Judged, Refusal, Seat, Table, Tombala, table::FEWEST_SEATS};
use crate::games::{self, ListIndex, PhoneId, SeatIndex, engine::game::Turn, name};

/// The oldest are forgotten, since every board carries them.
pub const MAX_DEPARTURES: usize = 50;

/// A phone that has lost its seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Departure {
    pub phone: PhoneId,
    /// The host took it out. Otherwise its player has gone on to another phone.
    pub was_removed: bool,
}

impl Table {
    pub fn seat_named(&self, name: &str) -> Option<&Seat> {
        self.seats.iter().find(|seat| name::matches(&seat.name, name))
    }

    pub fn departure_of(&self, phone: &PhoneId) -> Option<&Departure> {
        self.departures.iter().find(|departure| departure.phone == *phone)
    }

    /// Puts the seat on that phone, or on none.
    pub(super) fn set_phone(&mut self, seat: SeatIndex, phone: Option<PhoneId>) {
        let was_removed = phone.is_none();
        let old = std::mem::replace(&mut self.seats[seat].phone, phone.clone());
        self.departures.extend(old.map(|phone| Departure { phone, was_removed }));
        self.departures.retain(|departure| Some(&departure.phone) != phone.as_ref());
        self.departures.drain(..self.departures.len().saturating_sub(MAX_DEPARTURES));
    }
}

impl Tombala {
    /// Starts the match without the seats that nobody has taken, as far as that leaves enough.
    pub fn start_online(&self) -> Vec<Command> {
        let seats = &self.table.seats;
        let is_empty = |&seat: &SeatIndex| {
            let Seat { name, computer, phone, has_paper, .. } = &seats[seat];
            !computer && !has_paper && phone.is_none() && DefaultName::of(name).is_some()
        };
        let empty: Vec<SeatIndex> = self.seats().filter(is_empty).collect();
        let removals = empty.into_iter().rev().take(seats.len().saturating_sub(FEWEST_SEATS)).map(Change::RemoveSeat);
        removals.map(Command::Change).chain([Command::Start]).collect()
    }
}

impl Seat {
    /// Whether that phone could take it. One of an earlier room no longer holds a seat.
    pub fn is_free_for(&self, phone: &PhoneId) -> bool {
        !self.computer && self.phone.as_ref().is_none_or(|holder| !holder.is_of(phone.as_str()))
    }
}

/// Takes the seat with that name, from another phone if need be.
/// Before the match, any other name takes a seat that nobody has named, or a new one.
pub fn seat_phone(turn: &mut Turn<'_, Tombala>, typed: &str, phone: PhoneId) -> Judged {
    let game = turn.game();
    let name = name::visible(typed)?;
    let seats = &game.table.seats;
    match game.table.seat_named(&name) {
        Some(seat) if !seat.computer => turn.emit(Event::Phone(seat.name.clone(), Some(phone))),
        Some(seat) => Err(games::Refusal::NameTaken(seat.name.clone()).into()),
        None if game.set().is_some() => Err(Refusal::NoSeat),
        None => {
            let is_spare =
                |seat: &Seat| seat.is_free_for(&phone) && DefaultName::of(&seat.name).is_some() && seat.pick.is_none();
            // Whoever holds the table's screen will think of the first as theirs.
            let change = match game.seats().skip(1).find(|&seat| is_spare(&seats[seat])) {
                Some(seat) => Change::Rename(seat, name.clone()),
                None => Change::AddSeat { name: name.clone(), computer: false },
            };
            turn.emit(Event::Table(game.table.clone().changed(change)?))?;
            turn.emit(Event::Phone(name, Some(phone)))
        }
    }
}

pub fn free_seat(turn: &mut Turn<'_, Tombala>, seat: SeatIndex) -> Judged {
    let seat = seat.of(&turn.game().table.seats).ok_or(games::Refusal::Impossible)?;
    turn.emit(Event::Phone(seat.name.clone(), None))
}
