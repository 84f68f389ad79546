//! A Tombala table in a live room: a phone does for its seat what a finger does at the table.

use super::{
    host::{Asker, Referee},
    message::{Denial, Place, Seen, View, Wish},
    room::Rules,
};
use crate::games::{
    self, Game, Limit, PhoneId, Play, SeatIndex, name,
    tombala::{Change, Command, DefaultName, Refusal, Seat, Tombala},
};

#[derive(Default)]
pub struct Seats;

/// Whether a phone of that room could take it.
pub fn is_free(seat: &Seat, room: &str) -> bool {
    !seat.computer && seat.phone.as_ref().is_none_or(|phone| !phone.is_of(room))
}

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
        Some(Command::SetPhone(game.table().seats[seat].name.clone(), None))
    }

    fn place(&self, game: &Tombala, phone: &PhoneId) -> Place {
        if game.table().seat_on(phone).is_some() { Place::AtTable } else { Place::Outside }
    }

    /// Takes the seat with that name. Before the match, any other name takes a seat that nobody has named, or a new one.
    fn join(play: &mut Play<Tombala>, typed: String, asker: &Asker<'_>) -> Result<(), Denial> {
        let typed = name::visible(&typed).map_err(|_| Denial::BadName)?;
        let seats = &play.game().table().seats;
        let is_unnamed = |seat: &Seat| is_free(seat, asker.room) && DefaultName::of(&seat.name).is_some();
        let name = match seats.iter().find(|seat| name::matches(&seat.name, &typed)) {
            Some(seat) if is_free(seat, asker.room) => seat.name.clone(),
            Some(_) => return Err(Denial::NameTaken),
            None if play.game().set().is_some() => return Err(Denial::NoSeat),
            None => {
                // The last, since whoever holds the table's screen will think of the first as theirs.
                let change = match seats.iter().rposition(|seat| is_unnamed(seat) && seat.pick.is_none()) {
                    Some(seat) => Change::Rename(SeatIndex(seat), typed.clone()),
                    None => Change::AddSeat { name: typed.clone(), computer: false },
                };
                run(play, Command::Change(change))?;
                typed
            }
        };
        run(play, Command::SetPhone(name, Some(asker.phone.clone())))
    }

    fn grant(&mut self, play: &mut Play<Tombala>, wish: Wish, asker: &Asker<'_>) -> Result<(), Denial> {
        let game = play.game();
        let seat = game.table().seat_on(asker.phone).ok_or(Denial::NotNow)?;
        let is_this_set = |seen: &Seen| game.set().is_some() && seen.round == asker.calls.round();
        let command = match wish {
            Wish::Pick(card) if game.table().seats[seat].pick == Some(card) => return Ok(()),
            Wish::Pick(card) if game.set().is_none() => Command::Change(Change::Pick { seat, card }),
            Wish::Cover(seen, ball, is_covered) if is_this_set(&seen) => {
                let slot = game.cards()[seat].slot_of(ball).ok_or(Denial::NotNow)?;
                if game.marks(seat).contains(slot) == is_covered {
                    return Ok(());
                }
                Command::ToggleCover(seat, ball)
            }
            Wish::Shout(seen, shout) if is_this_set(&seen) => {
                let stamps = asker.calls.in_time_for(&seen, asker.now);
                Command::ClaimFromAfar { seat, shout, stamps }
            }
            Wish::Draw(seen) if is_this_set(&seen) && seen.calls == game.calls().len() && game.is_turn_of(seat) => {
                Command::Draw
            }
            _ => return Err(Denial::NotNow),
        };
        run(play, command)
    }
}

fn run(play: &mut Play<Tombala>, command: Command) -> Result<(), Denial> {
    play.run(command).map(drop).map_err(|refusal| match refusal {
        Refusal::Common(games::Refusal::NameTaken(_)) => Denial::NameTaken,
        Refusal::Common(games::Refusal::TooMany(Limit::SmallTable | Limit::BigTable)) => Denial::Full,
        Refusal::CardTaken(_) => Denial::CardTaken,
        Refusal::Shout(_) => Denial::FalseShout,
        _ => Denial::NotNow,
    })
}
