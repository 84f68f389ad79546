//! Who sits at a Tombala table, with which card, and by which rules.

use super::{
    Judged, Refusal,
    phones::{Departure, MAX_DEPARTURES},
    prizes::PRIZE_IDS,
    seat::{DefaultName, Seat},
};
use crate::games::{
    self, ListIndex, PhoneId, PrizeIndex, SeatIndex,
    engine::refusal::{Limit, ensure, require},
    name,
};
use crate::rules::{Card, CardNumber, Dice, Layout};
use rand::RngExt;
use std::cmp::Ordering;

pub const LAYOUT: &Layout = Layout::BALLS_90;
const OFFERED: usize = 10;
pub(super) const FEWEST_SEATS: usize = 2;

/// A departure from the default rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableOption {
    Rows,
    BigTable,
    OneSet,
    FixedCaller,
    Claims,
    RealBag,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub offered: Vec<CardNumber>,
    pub seats: Vec<Seat>,
    pub options: Vec<TableOption>,
    /// The seat that keeps the bag under `FixedCaller`.
    pub caller: SeatIndex,
    /// The prizes that have been given a name, such as who washes up.
    pub stakes: Vec<Stake>,
    pub departures: Vec<Departure>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stake {
    /// `None` for the whole match.
    pub prize: Option<PrizeIndex>,
    pub name: String,
}

/// A change to the table before the match.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    AddSeat {
        name: String,
        computer: bool,
    },
    /// Seats these people too, first in the seats that nobody has named, and at a big table if need be.
    SeatAll(Vec<String>),
    RemoveSeat(SeatIndex),
    Rename(SeatIndex, String),
    Pick {
        seat: SeatIndex,
        card: usize,
    },
    Release(SeatIndex),
    Set(TableOption, bool),
    Caller(SeatIndex),
    /// An empty name takes it away.
    Stake(Option<PrizeIndex>, String),
}

impl Table {
    pub fn new(names: [String; FEWEST_SEATS], dice: &mut Dice) -> Self {
        let seats = names.map(|name| Seat::new(name, false));
        Self { seats: seats.into(), ..Self::default() }.with_new_cards(dice)
    }

    /// Ten cards from ten strips: tickets of one strip share no number, which would tie their luck.
    pub fn with_new_cards(mut self, dice: &mut Dice) -> Self {
        self.offered.clear();
        while self.offered.len() < OFFERED {
            let number = CardNumber::deal(dice);
            let face = Card::new(LAYOUT, number).fingerprint();
            let differs = |&other: &CardNumber| {
                LAYOUT.strip_start(other) != LAYOUT.strip_start(number)
                    && Card::new(LAYOUT, other).fingerprint() != face
            };
            if self.offered.iter().all(differs) {
                self.offered.push(number);
            }
        }
        self.seats.iter_mut().for_each(|seat| seat.pick = None);
        self
    }

    pub fn has(&self, option: TableOption) -> bool {
        self.options.contains(&option)
    }

    /// What that prize is called at this table, or with `None`, the match's. Empty if it has no name.
    pub fn stake(&self, prize: Option<PrizeIndex>) -> &str {
        self.stakes.iter().find(|stake| stake.prize == prize).map_or("", |stake| &stake.name)
    }

    /// Whether one more player needs the big table.
    pub fn is_small_and_full(&self) -> bool {
        !self.has(TableOption::BigTable) && self.seats.len() >= Limit::SmallTable.max()
    }

    pub fn set_count(&self) -> usize {
        if self.has(TableOption::OneSet) { 1 } else { 3 }
    }

    pub fn holder_of(&self, card: usize) -> Option<SeatIndex> {
        self.seats.iter().position(|seat| seat.pick == Some(card)).map(SeatIndex)
    }

    pub fn seat_on(&self, phone: &PhoneId) -> Option<SeatIndex> {
        self.seats.iter().position(|seat| seat.phone.as_ref() == Some(phone)).map(SeatIndex)
    }

    /// The person whose turn it is to pick. Computers take what is left.
    pub fn next_to_pick(&self) -> Option<SeatIndex> {
        self.seats.iter().position(|seat| !seat.computer && seat.pick.is_none()).map(SeatIndex)
    }

    /// A name for a new seat. A person gets the seat's number if that is free.
    pub fn free_default_name(&self, computer: bool) -> DefaultName {
        let mut name = DefaultName { computer, number: if computer { 1 } else { self.seats.len() + 1 } };
        while self.seats.iter().any(|seat| DefaultName::of(&seat.name) == Some(name)) {
            name.number += 1;
        }
        name
    }

    /// The seat's name if the app made it up. An old save may have one such name in two languages, and keeps both.
    pub fn default_name_of(&self, seat: &Seat) -> Option<DefaultName> {
        let name = DefaultName::of(&seat.name)?;
        let bearers = self.seats.iter().filter(|other| DefaultName::of(&other.name) == Some(name));
        (bearers.count() == 1).then_some(name)
    }

    /// What a tap on that card asks for. While somebody is picking, a taken card is refused rather than put back.
    pub fn tap(&self, card: usize) -> Option<Change> {
        let pick = self.next_to_pick().map(|seat| Change::Pick { seat, card });
        pick.or_else(|| self.holder_of(card).map(Change::Release))
    }

    /// The pick that a typed `3` or `#3` asks for.
    pub fn typed_pick(&self, typed: &str) -> Option<Change> {
        let card = typed.trim().trim_start_matches('#').parse::<usize>().ok()?.checked_sub(1)?;
        Some(Change::Pick { seat: self.next_to_pick()?, card }).filter(|_| card < self.offered.len())
    }

    pub fn card_of(&self, seat: &Seat) -> Option<Card> {
        Some(Card::new(LAYOUT, *self.offered.get(seat.pick?)?))
    }

    pub(super) fn changed(mut self, change: Change) -> Judged<Self> {
        match change {
            Change::AddSeat { name, computer } => {
                let name = self.free_name(&name, None)?;
                self.seats.push(Seat::new(name, computer));
            }
            Change::SeatAll(names) => self.seat_all(&names)?,
            Change::RemoveSeat(seat) => {
                self.seat(seat)?;
                self.set_phone(seat, None);
                self.seats.remove(seat.0);
                self.caller = match self.caller.cmp(&seat) {
                    Ordering::Less => self.caller,
                    Ordering::Equal => SeatIndex(0),
                    Ordering::Greater => SeatIndex(self.caller.0 - 1),
                };
            }
            Change::Rename(seat, name) => self.seat(seat)?.name = self.free_name(&name, Some(seat))?,
            Change::Pick { seat, card } => {
                if let Some(holder) = self.holder_of(card) {
                    return Err(Refusal::CardTaken(self.seats[holder].name.clone()));
                }
                self.seat(seat)?.pick = Some(card);
            }
            Change::Release(seat) => self.seat(seat)?.pick = None,
            Change::Set(option, on) => {
                self.options.retain(|&other| other != option);
                self.options.extend(on.then_some(option));
            }
            Change::Caller(seat) => self.caller = seat,
            Change::Stake(prize, typed) => {
                let name = name::tidy(&typed)?;
                self.stakes.retain(|stake| stake.prize != prize);
                self.stakes.extend((!name.is_empty()).then_some(Stake { prize, name }));
            }
        }
        self.check()?;
        Ok(self)
    }

    fn seat_all(&mut self, names: &[String]) -> Judged {
        for typed in names {
            if self.seat_named(typed).is_some() {
                continue;
            }
            let name = self.free_name(typed, None)?;
            let is_unnamed = |seat: &&mut Seat| !seat.computer && DefaultName::of(&seat.name).is_some();
            match self.seats.iter_mut().find(is_unnamed) {
                Some(seat) => seat.name = name,
                None => self.seats.push(Seat::new(name, false)),
            }
            Limit::BigTable.check(self.seats.len())?;
        }
        if self.seats.len() > Limit::SmallTable.max() && !self.has(TableOption::BigTable) {
            self.options.push(TableOption::BigTable);
        }
        Ok(())
    }

    /// Gives a free card to anyone who has not picked one.
    pub(super) fn dealt(mut self, dice: &mut Dice) -> Self {
        let mut free: Vec<usize> = (0..self.offered.len()).filter(|&card| self.holder_of(card).is_none()).collect();
        for seat in &mut self.seats {
            if seat.pick.is_none() && !free.is_empty() {
                seat.pick = Some(free.swap_remove(dice.random_range(0..free.len() as u32) as usize));
            }
        }
        self
    }

    pub(super) fn check(&self) -> Judged {
        let limit = if self.has(TableOption::BigTable) { Limit::BigTable } else { Limit::SmallTable };
        limit.check(self.seats.len())?;
        require(self.seats.len() >= FEWEST_SEATS, Refusal::TooFewPlayers)?;
        ensure(self.offered.len() == OFFERED && self.caller.is_in(&self.seats))?;
        ensure((1..OFFERED).all(|card| !self.offered[..card].contains(&self.offered[card])))?;
        ensure(self.stakes.len() <= PRIZE_IDS.len() + 1 && self.departures.len() <= MAX_DEPARTURES)?;
        self.stakes.iter().try_for_each(|stake| name::check_length(&stake.name))?;
        for (index, seat) in self.seats.iter().enumerate() {
            name::check_length(&seat.name)?;
            ensure(seat.pick.is_none_or(|card| card < OFFERED && self.holder_of(card) == Some(SeatIndex(index))))?;
        }
        Ok(())
    }

    fn seat(&mut self, seat: SeatIndex) -> Judged<&mut Seat> {
        self.seats.get_mut(seat.0).ok_or_else(|| games::Refusal::Impossible.into())
    }

    fn free_name(&self, typed: &str, own_seat: Option<SeatIndex>) -> Judged<String> {
        let wanted = name::visible(typed)?;
        let mut others = self.seats.iter().enumerate().filter(|&(index, _)| Some(SeatIndex(index)) != own_seat);
        let default = DefaultName::of(&wanted);
        let is_same =
            |other: &str| name::matches(other, &wanted) || (default.is_some() && default == DefaultName::of(other));
        match others.find(|(_, seat)| is_same(&seat.name)) {
            Some((_, seat)) if default.is_none() => Err(games::Refusal::NameTaken(seat.name.clone()).into()),
            Some(_) => Err(games::Refusal::NameTaken(wanted).into()),
            None => Ok(wanted),
        }
    }
}
