//! Who holds a prize: the one answer for Bingo, Tombala and the Hall.

/// A point in a round. Earlier ones sort first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// How many calls had been made.
    pub call: usize,
    /// 0 for the call itself. Cards that come into play after it get a count that grows through the round.
    pub arrival: usize,
}

/// Somebody's bid for one prize: a claim that was accepted, or a card that the app watches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bid {
    /// When it was complete, or `None` if the calls do not complete it.
    pub complete: Option<Moment>,
    /// It counts even where another came first.
    pub awarded: bool,
    /// It tied, and the lot fell on another.
    pub outdrawn: bool,
}

/// What became of a bid, with the call that completed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Holds(usize),
    Outdrawn(usize),
    Beaten(usize),
    Void,
}

/// Rules on all the bids for one prize. The earliest hold it together, with any that were awarded on purpose.
pub fn settle(bids: &[Bid]) -> Vec<Ruling> {
    let earliest = bids.iter().filter_map(|bid| bid.complete).min();
    let counts = |bid: &Bid| bid.complete.is_some() && (bid.awarded || bid.complete == earliest);
    // Nobody has lost a lot to a winner who is gone.
    let lot_stands = bids.iter().any(|bid| counts(bid) && !bid.outdrawn);
    let rule = |bid: &Bid| match bid.complete {
        None => Ruling::Void,
        Some(Moment { call, .. }) if !counts(bid) => Ruling::Beaten(call),
        Some(Moment { call, .. }) if bid.outdrawn && lot_stands => Ruling::Outdrawn(call),
        Some(Moment { call, .. }) => Ruling::Holds(call),
    };
    bids.iter().map(rule).collect()
}

impl Moment {
    pub fn of_call(call: usize) -> Self {
        Self { call, arrival: 0 }
    }
}

impl Bid {
    /// A plain bid, complete on that call or not at all.
    pub fn on(call: Option<usize>) -> Self {
        Self { complete: call.map(Moment::of_call), ..Self::default() }
    }
}

impl Ruling {
    pub fn holds(self) -> bool {
        matches!(self, Self::Holds(_))
    }

    /// It holds nothing, though it was once taken for a win, and no lot explains that.
    pub fn is_flagged(self) -> bool {
        matches!(self, Self::Beaten(_) | Self::Void)
    }

    pub fn call(self) -> Option<usize> {
        match self {
            Self::Holds(call) | Self::Outdrawn(call) | Self::Beaten(call) => Some(call),
            Self::Void => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Ruling::*, *};

    #[test]
    fn the_earliest_bids_hold_the_prize() {
        let on = |call| Bid::on(Some(call));
        let (void, lost) = (Bid::on(None), Bid { outdrawn: true, ..on(5) });
        let latecomer = Bid { complete: Some(Moment { call: 5, arrival: 1 }), ..Bid::default() };
        let cases = [
            (vec![on(9), on(5), on(5)], vec![Beaten(9), Holds(5), Holds(5)]),
            (vec![void, on(9)], vec![Void, Holds(9)]),
            (vec![on(5), Bid { awarded: true, ..on(9) }], vec![Holds(5), Holds(9)]),
            (vec![Bid { awarded: true, ..void }], vec![Void]),
            (vec![latecomer, on(5)], vec![Beaten(5), Holds(5)]),
            (vec![on(5), lost], vec![Holds(5), Outdrawn(5)]),
            (vec![void, lost, on(9)], vec![Void, Holds(5), Beaten(9)]),
        ];
        for (bids, rulings) in cases {
            assert_eq!(settle(&bids), rulings, "{bids:?}");
        }
    }
}
