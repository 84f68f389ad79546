//! A Tombala table in a live room: a phone does for its seat what a finger does at the table.

use super::{
    host::{Asker, Referee},
    message::{Denial, Membership, Request, Seen, View},
    room::Rules,
};
use crate::games::{
    self, Game, Limit, PhoneId, Play,
    tombala::{Change, Command, Departure, Notice, Refusal, Tombala},
};

pub struct Seats;

impl Referee for Seats {
    type Game = Tombala;

    fn view(game: &Tombala, _: Rules) -> View {
        View::Tombala(game.clone().into())
    }

    fn guests(game: &Tombala) -> impl Iterator<Item = (&PhoneId, &str)> {
        game.table().seats.iter().filter_map(|seat| Some((seat.phone.as_ref()?, seat.name.as_str())))
    }

    /// The seat stays, and is played at the table.
    fn removal(game: &Tombala, phone: &PhoneId) -> Option<Command> {
        let seat = game.table().seat_on(phone)?;
        Some(Command::FreeSeat(seat))
    }

    fn membership(game: &Tombala, phone: &PhoneId, _: Rules, _: &str) -> Membership {
        match game.table().departure_of(phone) {
            _ if game.table().seat_on(phone).is_some() => Membership::AtTable,
            Some(Departure { was_removed: true, .. }) => Membership::Removed,
            Some(_) => Membership::Moved,
            None => Membership::Outside,
        }
    }

    fn owner<'a>(game: &'a Tombala, name: &str, phone: &PhoneId) -> Option<&'a str> {
        let seat = game.table().seat_named(name).filter(|seat| !seat.computer)?;
        let is_the_hosts = game.table().seats.first() == Some(seat);
        (is_the_hosts || seat.pick.is_some() || !seat.is_free_for(phone)).then_some(&seat.name)
    }

    fn check_newcomer(game: &Tombala, name: &str) -> Result<(), Denial> {
        match game.table().seat_named(name) {
            Some(seat) if seat.computer => Err(Denial::NameTaken),
            None if game.set().is_some() => Err(Denial::NoSeat),
            _ => Ok(()),
        }
    }

    fn join(play: &mut Play<Tombala>, name: String, phone: PhoneId, _: Rules) -> Result<(), Denial> {
        run(play, Command::SeatPhone(name, phone))
    }

    fn grant(play: &mut Play<Tombala>, request: Request, asker: &Asker<'_>) -> Result<(), Denial> {
        let game = play.game();
        let seat = game.table().seat_on(asker.phone).ok_or(Denial::NotNow)?;
        let is_this_set = |seen: &Seen| game.set().is_some() && seen.round == asker.calls.round();
        let command = match request {
            Request::Pick(card) if game.table().seats[seat].pick == Some(card) => return Ok(()),
            Request::Pick(card) if game.set().is_none() => Command::Change(Change::Pick { seat, card }),
            Request::Cover(seen, ball, is_covered) if is_this_set(&seen) => {
                Command::CoverFromAfar { seat, ball, is_covered }
            }
            Request::Shout(seen, shout) if is_this_set(&seen) => {
                let stamps =
                    if asker.calls.has_crossed(seen.calls, asker.came_at) { seen.calls } else { game.calls().len() };
                Command::ClaimFromAfar { seat, shout, stamps }
            }
            Request::Draw(seen) if is_this_set(&seen) && seen.calls == game.calls().len() && game.is_turn_of(seat) => {
                Command::Draw
            }
            _ => return Err(Denial::NotNow),
        };
        run(play, command)
    }
}

fn run(play: &mut Play<Tombala>, command: Command) -> Result<(), Denial> {
    let notices = play.run(command).map_err(|refusal| match refusal {
        Refusal::Common(games::Refusal::NameTaken(_)) => Denial::NameTaken,
        Refusal::Common(games::Refusal::TooMany(Limit::Seats)) => Denial::Full,
        Refusal::Common(games::Refusal::EmptyName | games::Refusal::TooMany(Limit::NameLength)) => Denial::BadName,
        Refusal::NoSeat => Denial::NoSeat,
        Refusal::CardTaken(_) => Denial::CardTaken,
        Refusal::Shout(_) => Denial::FalseShout,
        _ => Denial::NotNow,
    })?;
    if notices.iter().any(|notice| matches!(notice, Notice::Shout(_))) { Err(Denial::FalseShout) } else { Ok(()) }
}
