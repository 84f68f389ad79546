//! Seats that are played on a phone.

use super::{Change, DefaultName, Event, Judged, Refusal, Seat, Tombala};
use crate::games::{self, ListIndex, PhoneId, SeatIndex, engine::game::Turn, name};

impl Seat {
    /// Whether that phone could take it. One of an earlier room no longer holds a seat.
    pub fn is_free_for(&self, phone: &PhoneId) -> bool {
        !self.computer && self.phone.as_ref().is_none_or(|holder| !holder.is_of(phone.as_str()))
    }
}

/// Takes the seat with that name. Before the match, any other name takes a seat that nobody has named, or a new one.
pub fn seat_phone(turn: &mut Turn<'_, Tombala>, typed: &str, phone: PhoneId) -> Judged {
    let game = turn.game();
    let name = name::visible(typed)?;
    let seats = &game.table.seats;
    match seats.iter().find(|seat| name::matches(&seat.name, &name)) {
        Some(seat) if seat.is_free_for(&phone) => turn.emit(Event::Phone(seat.name.clone(), Some(phone))),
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
