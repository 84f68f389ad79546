//! What each seat does at the table: who covers, who shouts and who draws.

use super::{Seat, TableOption, Tombala};
use crate::games::{Game, ListIndex, SeatIndex};

impl Tombala {
    /// Whether its prizes wait for its shout. Any other card covers itself, and wins by itself.
    pub fn must_shout(&self, seat: SeatIndex) -> bool {
        let must = |seat: &Seat| !seat.computer && (seat.has_paper || self.table.has(TableOption::Claims));
        seat.of(&self.table.seats).is_some_and(must)
    }

    /// A paper card that has gone to a phone is covered there.
    pub fn is_on_paper(&self, seat: SeatIndex) -> bool {
        seat.of(&self.table.seats).is_some_and(|seat| seat.has_paper && seat.phone.is_none())
    }

    pub fn covers_by_hand(&self, seat: SeatIndex) -> bool {
        self.must_shout(seat) && !self.is_on_paper(seat)
    }

    /// Whether somebody covers their numbers on the table's own screen, which must then show the cards.
    pub fn is_covered_on_screen(&self) -> bool {
        self.seats().any(|seat| self.covers_by_hand(seat) && self.table.seats[seat].phone.is_none())
    }

    /// Whether the stamps may come as fast as they can be seen, since nobody has to keep up with them.
    pub fn can_go_briskly(&self) -> bool {
        !self.is_called_by_hand() && !self.seats().any(|seat| self.must_shout(seat))
    }

    /// Whose turn it is to draw. A computer gets no real bag, and takes no turn that would cut short the time to claim.
    pub fn bag_holder(&self) -> SeatIndex {
        let is_real = self.table.has(TableOption::RealBag);
        let is_computer = |seat: SeatIndex| seat.of(&self.table.seats).is_some_and(|seat| seat.computer);
        if self.table.has(TableOption::FixedCaller) && !(is_real && is_computer(self.table.caller)) {
            return self.table.caller;
        }
        let people: Vec<SeatIndex> = self.seats().filter(|&seat| !is_computer(seat)).collect();
        let stamps: usize = self.sets.iter().map(|set| set.calls.len()).sum();
        if people.is_empty() || !(is_real || self.table.has_shouts()) {
            SeatIndex(stamps % self.table.seats.len().max(1))
        } else {
            people[stamps % people.len()]
        }
    }

    /// Whether the bag ever comes to a computer at this table.
    pub fn has_computer_caller(&self) -> bool {
        let table = &self.table;
        let is_computer = |seat: &Seat| seat.computer;
        let draws = match (table.has(TableOption::FixedCaller), table.has_shouts()) {
            (true, _) => table.caller.of(&table.seats).is_some_and(is_computer),
            (false, true) => table.seats.iter().all(is_computer),
            (false, false) => table.seats.iter().any(is_computer),
        };
        draws && !table.has(TableOption::RealBag)
    }

    pub fn is_turn_of(&self, seat: SeatIndex) -> bool {
        self.can_draw() && self.bag_holder() == seat
    }

    pub fn is_computers_draw(&self) -> bool {
        let holder = self.bag_holder().of(&self.table.seats);
        self.can_draw() && holder.is_some_and(|seat| seat.computer)
    }
}
