//! Who holds a set's prizes, and the commands that change that: stamps, corrections and shouts.

use super::{
    BadShout, Event, Judged, Notice, Refusal, Tombala,
    set::{Award, Prize, Shout},
    table::TableOption,
};
use crate::games::{
    self, CallNotice, SeatIndex,
    game::{Game, Turn},
    holders::{Bid, settle},
    refusal::{possible, require},
};
use crate::rules::{Ball, Pattern, Round};

impl Tombala {
    /// Whether the tombala is made and the set waits, since somebody who covers by hand can still share a prize.
    pub fn awaits_ties(&self) -> bool {
        !self.is_set_over() && self.has_tombala()
    }

    pub fn names_of(&self, seats: &[SeatIndex]) -> Vec<String> {
        seats.iter().map(|&seat| self.table.seats[seat].name.clone()).collect()
    }

    fn has_tombala(&self) -> bool {
        !self.winners(Prize::Tombala).is_empty()
    }

    pub fn winners(&self, prize: Prize) -> Vec<SeatIndex> {
        self.set().map(|set| set.winners(prize)).unwrap_or_default()
    }

    pub(super) fn pattern(&self, prize: Prize) -> Pattern {
        prize.pattern(self.table.has(TableOption::Rows))
    }

    fn completion(&self, seat: SeatIndex, prize: Prize) -> Option<usize> {
        Round::new(self.calls()).completion(&self.cards[seat], &self.pattern(prize)).map(|(call, _)| call)
    }

    fn away(&self, seat: SeatIndex, prize: Prize, stamps: usize) -> usize {
        Round::new(self.calls())
            .after(stamps)
            .standing_by_hand(&self.cards[seat], self.marks(seat), &self.pattern(prize))
            .away
    }

    fn claims(&self) -> Vec<Award> {
        let awards = self.set().into_iter().flat_map(|set| &set.awards);
        awards.copied().filter(|award| self.covers_by_hand(award.seat)).collect()
    }

    /// A card that covers itself counts from the stamp that completes it, and any other from its claim.
    fn holders(&self, prize: Prize, claims: &[Award]) -> Vec<Award> {
        let claimed = claims.iter().copied().filter(|claim| claim.prize == prize);
        let automatic = self.seats().filter(|&seat| !self.covers_by_hand(seat));
        let reached = automatic.filter_map(|seat| Some(Award { prize, seat, call: self.completion(seat, prize)? }));
        let entries: Vec<Award> = reached.chain(claimed).collect();
        let stands = |entry: &Award| self.completion(entry.seat, prize).is_some_and(|call| call <= entry.call);
        let bids: Vec<Bid> = entries.iter().map(|entry| Bid::on(stands(entry).then_some(entry.call))).collect();
        entries.into_iter().zip(settle(&bids)).filter(|(_, ruling)| ruling.holds()).map(|(entry, _)| entry).collect()
    }

    /// A prize stays open to the other seats until the stamp after the one that first won it.
    fn is_open(&self, prize: Prize, seat: SeatIndex, stamps: usize) -> bool {
        let closes = |award: &Award| award.prize == prize && (award.seat == seat || award.call < stamps);
        self.set().is_some_and(|set| !set.ended && !set.awards.iter().any(closes))
    }

    /// A çinko that was there to be claimed before the last stamp does not hold up the table.
    fn may_tie(&self, seat: SeatIndex) -> bool {
        let is_within_reach = |prize| {
            self.completion(seat, prize).is_some_and(|call| prize == Prize::Tombala || call == self.calls().len())
        };
        Prize::ALL.into_iter().any(|prize| self.is_open(prize, seat, self.calls().len()) && is_within_reach(prize))
    }

    /// Why a shout after so many stamps wins nothing.
    pub fn check_shout(&self, seat: SeatIndex, shout: Shout, stamps: usize) -> Judged {
        possible(self.covers_by_hand(seat) && self.set().is_some() && stamps <= self.calls().len())?;
        let shouted = shout.names();
        let open = shouted.iter().copied().find(|&prize| self.is_open(prize, seat, stamps));
        if open.is_some_and(|prize| self.away(seat, prize, stamps) == 0) {
            return Ok(());
        }
        let card = &self.cards[seat];
        let uncalled = card.balls(self.marks(seat) - Round::new(self.calls()).marks(card));
        let by_rows = self.table.has(TableOption::Rows);
        let is_gone = |prize: Prize| !self.is_open(prize, seat, stamps) && !self.winners(prize).is_empty();
        let covered = shouted.iter().copied().rfind(|&prize| is_gone(prize) && self.away(seat, prize, stamps) == 0);
        let meant = covered.or_else(|| shouted.iter().copied().rfind(|&prize| is_gone(prize) && open.is_none()));
        Err(Refusal::Shout(match (meant, open) {
            (Some(prize), next) => {
                BadShout::Gone { prize, winners: self.names_of(&self.winners(prize)), next, by_rows, uncalled }
            }
            (None, Some(prize)) => {
                let player = self.table.seats[seat].name.clone();
                BadShout::Short { player, prize, by_rows, away: self.away(seat, prize, stamps), uncalled }
            }
            (None, None) => return Err(games::Refusal::GameOver.into()),
        }))
    }
}

pub fn check_can_call(game: &Tombala) -> Judged {
    require(!game.is_set_over(), games::Refusal::GameOver)?;
    require(!game.awaits_ties(), Refusal::TiesOpen)
}

pub fn call_each(turn: &mut Turn<'_, Tombala>, balls: &[Ball]) -> Judged {
    check_can_call(turn.game())?;
    turn.call_each(balls, Tombala::has_tombala, call)
}

pub fn call(turn: &mut Turn<'_, Tombala>, ball: Ball) -> Judged {
    turn.emit(Event::Call(ball))?;
    award(turn, &turn.game().claims())
}

pub fn shout(turn: &mut Turn<'_, Tombala>, seat: SeatIndex, shout: Shout, stamps: usize) -> Judged {
    let game = turn.game();
    game.check_shout(seat, shout, stamps)?;
    let is_won = |&prize: &Prize| game.is_open(prize, seat, stamps) && game.away(seat, prize, stamps) == 0;
    let mut claims = game.claims();
    claims.extend(shout.takes().iter().copied().filter(is_won).map(|prize| Award { prize, seat, call: stamps }));
    award(turn, &claims)
}

/// Every prize of the set is judged again, so a set that had ended goes on if nobody has tombala, or somebody may tie.
pub fn correct(turn: &mut Turn<'_, Tombala>, wrong: Ball, right: Option<Ball>) -> Judged {
    let game = turn.game();
    possible(game.table.has(TableOption::RealBag))?;
    turn.check_correction(wrong, right)?;
    let before = Prize::ALL.map(|prize| game.winners(prize));
    let mut claims = game.claims();
    if let (Some(index), None) = (game.calls().iter().position(|&ball| ball == wrong), right) {
        claims.iter_mut().filter(|claim| claim.call > index).for_each(|claim| claim.call -= 1);
    }
    turn.emit(Event::Correct(wrong, right))?;
    turn.tell(CallNotice::Corrected(wrong, right));
    award(turn, &claims)?;
    for (prize, mut losers) in Prize::ALL.into_iter().zip(before) {
        losers.retain(|seat| !turn.game().winners(prize).contains(seat));
        if !losers.is_empty() {
            turn.tell(Notice::PrizeLost(prize, turn.game().names_of(&losers)));
        }
    }
    Ok(())
}

/// Gives each prize to its holders, and ends the set on a tombala that nobody can still tie with.
fn award(turn: &mut Turn<'_, Tombala>, claims: &[Award]) -> Judged {
    for prize in Prize::ALL {
        for holder in turn.game().holders(prize, claims) {
            if !turn.game().winners(prize).contains(&holder.seat) {
                turn.emit(Event::Award(holder))?;
            }
        }
    }
    let game = turn.game();
    if game.has_tombala() && !game.seats().any(|seat| game.may_tie(seat)) { turn.emit(Event::End) } else { Ok(()) }
}
