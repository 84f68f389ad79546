//! Who sits at a Tombala table, with which card, and by which rules.

use super::{
    Judged, Refusal,
    phones::{Departure, MAX_DEPARTURES},
    prizes::PRIZE_IDS,
    seat::{DefaultName, Seat},
};
use crate::games::{
    self, ListIndex, PhoneId, Prize, PrizeIndex, SeatIndex,
    engine::refusal::{Limit, ensure, require},
    name, prize_list,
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
    /// Saves have it for more than five seats. It changes nothing.
    BigTable,
    OneSet,
    FixedCaller,
    Claims,
    RealBag,
}

/// What As at home sets.
const AS_AT_HOME: [TableOption; 3] = [TableOption::Rows, TableOption::Claims, TableOption::FixedCaller];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Table {
    pub offered: Vec<CardNumber>,
    pub seats: Vec<Seat>,
    pub options: Vec<TableOption>,
    /// The seat that keeps the bag under `FixedCaller`.
    pub caller: SeatIndex,
    /// Empty for Tombala's own. `prizes` gives those that are played for.
    pub chosen_prizes: Vec<Prize>,
    /// What the match is for, such as who washes up, and with no chosen prizes, what each of Tombala's is for.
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
    /// Seats these people too, first in the seats that nobody has named.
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
    AsAtHome(bool),
    /// Whether the seat plays on paper.
    Paper(SeatIndex, bool),
    Prizes(Vec<Prize>),
    /// What the match is for. It may be empty.
    MatchStake(String),
}

impl Table {
    pub fn new(names: [String; FEWEST_SEATS], dice: &mut Dice) -> Self {
        let seats = names.map(|name| Seat::new(name, false));
        Self { seats: seats.into(), ..Self::default() }.with_new_cards(dice)
    }

    /// Ten cards from ten strips: tickets of one strip share no number, which would tie their luck.
    /// Those who play on paper keep the cards that they hold.
    pub fn with_new_cards(mut self, dice: &mut Dice) -> Self {
        let old = std::mem::take(&mut self.offered);
        for seat in &mut self.seats {
            let kept = seat.pick.filter(|_| seat.has_paper).map(|card| old[card]);
            seat.pick = kept.map(|_| self.offered.len());
            self.offered.extend(kept);
        }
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

        self
    }

    pub fn has(&self, option: TableOption) -> bool {
        self.options.contains(&option)
    }

    /// What that prize is called at this table, or with `None`, the match's. Empty if it has no name.
    pub fn stake(&self, prize: Option<PrizeIndex>) -> &str {
        self.stakes.iter().find(|stake| stake.prize == prize).map_or("", |stake| &stake.name)
    }

    pub fn is_as_at_home(&self) -> bool {
        AS_AT_HOME.into_iter().all(|option| self.has(option))
    }

    /// Whether some prizes wait for a shout, so that people need time between the stamps.
    pub fn has_shouts(&self) -> bool {
        self.has(TableOption::Claims) || self.seats.iter().any(|seat| seat.has_paper)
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
        pick.or_else(|| self.holder_of(card).filter(|&seat| !self.seats[seat].has_paper).map(Change::Release))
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
                require(!self.seat(seat)?.has_paper, Refusal::CardIsPrinted)?;
                self.seat(seat)?.pick = Some(card);
            }
            Change::Release(seat) => {
                require(!self.seat(seat)?.has_paper, Refusal::CardIsPrinted)?;
                self.seat(seat)?.pick = None;
            }
            Change::Paper(seat, has_paper) => {
                ensure(!self.seat(seat)?.computer)?;
                self.seat(seat)?.has_paper = has_paper;
            }
            Change::Set(option, on) => self.set_options(&[option], on)?,
            Change::AsAtHome(on) => self.set_options(&AS_AT_HOME, on)?,
            Change::Prizes(prizes) => {
                require(!prizes.is_empty(), Refusal::NoPrize)?;
                self.stakes.retain(|stake| stake.prize.is_none());
                self.chosen_prizes.clear();
                let prizes = prize_list::tidied(prizes)?;
                if prizes != self.prizes() {
                    self.chosen_prizes = prizes;
                }
            }
            Change::Caller(seat) => self.caller = seat,
            Change::MatchStake(typed) => {
                let name = name::tidy(&typed)?;
                self.stakes.retain(|stake| stake.prize.is_some());
                self.stakes.extend((!name.is_empty()).then_some(Stake { prize: None, name }));
            }
        }
        self.check()?;
        Ok(self)
    }

    fn set_options(&mut self, options: &[TableOption], on: bool) -> Judged {
        self.options.retain(|other| !options.contains(other));
        self.options.extend(options.iter().filter(|_| on));
        self.chosen_prizes = prize_list::tidied(self.chosen_prizes_anew())?;
        Ok(())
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
            Limit::Seats.check(self.seats.len())?;
        }
        Ok(())
    }

    /// Gives a free card to those who need one now, and have not picked.
    pub(super) fn dealt(mut self, needs_one: fn(&Seat) -> bool, dice: &mut Dice) -> Self {
        let mut free: Vec<usize> = (0..self.offered.len()).filter(|&card| self.holder_of(card).is_none()).collect();
        for seat in &mut self.seats {
            if seat.pick.is_none() && needs_one(seat) && !free.is_empty() {
                seat.pick = Some(free.swap_remove(dice.random_range(0..free.len() as u32) as usize));
            }
        }
        self
    }

    pub(super) fn check(&self) -> Judged {
        Limit::Seats.check(self.seats.len())?;
        Limit::Prizes.check(self.chosen_prizes.len())?;
        for Prize { pattern, label, points, .. } in &self.chosen_prizes {
            name::check_length(label)?;
            Limit::Points.check(*points as usize)?;
            ensure(pattern.rule.fits(LAYOUT))?;
        }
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
