//! The commands that can change who holds a set's prizes: stamps, corrections and shouts.

use super::{
    BadShout, Event, Judged, LAYOUT, MAX_SHOUTS, Notice, Refusal, Tombala,
    set::{Award, Claim, Shout},
    table::TableOption,
};
use crate::games::{
    self, CallNotice, ClaimTime, PrizeIndex, SeatIndex,
    engine::{
        game::{Game, Turn},
        refusal::{ensure, require},
    },
};
use crate::rules::{Ball, Pattern, Round, Standing};

impl Tombala {
    /// Whether the tombala is made and the set waits, since somebody who covers by hand can still share a prize.
    pub fn awaits_ties(&self) -> bool {
        !self.is_set_over() && self.has_tombala()
    }

    pub fn names_of(&self, seats: &[SeatIndex]) -> Vec<String> {
        seats.iter().map(|&seat| self.table.seats[seat].name.clone()).collect()
    }

    pub(super) fn has_tombala(&self) -> bool {
        !self.winners(self.last_prize()).is_empty()
    }

    pub fn winners(&self, prize: PrizeIndex) -> Vec<SeatIndex> {
        self.set().map(|set| set.winners(prize)).unwrap_or_default()
    }

    pub(super) fn pattern(&self, prize: PrizeIndex) -> &Pattern {
        &self.prizes[prize].pattern.rule
    }

    fn award_count(&self) -> usize {
        self.set().map_or(0, |set| set.awards.len())
    }

    /// Why a shout after so many stamps wins nothing.
    pub fn check_shout(&self, seat: SeatIndex, shout: Shout, stamps: usize) -> Judged {
        ensure(self.covers_by_hand(seat) && self.set().is_some() && stamps <= self.calls().len())?;
        let shouted = shout.names(&self.prizes);
        let away = |prize| self.away(seat, self.marks(seat), prize, stamps);
        let open = shouted.iter().copied().find(|&prize| self.is_open(prize, seat, stamps));
        if open.is_some_and(|prize| away(prize) == 0) {
            return Ok(());
        }
        let card = &self.cards[seat];
        let uncalled = card.balls(self.marks(seat) - Round::new(self.calls()).marks(card));
        let by_rows = self.table.has(TableOption::Rows);
        let is_gone = |prize: PrizeIndex| !self.is_open(prize, seat, stamps) && !self.winners(prize).is_empty();
        let covered = shouted.iter().copied().rfind(|&prize| is_gone(prize) && away(prize) == 0);
        let meant = covered.or_else(|| shouted.iter().copied().rfind(|&prize| is_gone(prize) && open.is_none()));
        Err(Refusal::Shout(match (meant, open) {
            (Some(prize), next) => {
                BadShout::Gone { prize, winners: self.names_of(&self.winners(prize)), next, by_rows, uncalled }
            }
            (None, Some(prize)) => {
                let player = self.table.seats[seat].name.clone();
                BadShout::Short { player, prize, by_rows, away: away(prize), uncalled }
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
    emit_scoring(turn, Event::Call(ball))
}

/// A shout that wins nothing is kept too, and answered with a notice, unless no correction could make it true.
pub fn shout(turn: &mut Turn<'_, Tombala>, seat: SeatIndex, shout: Shout, from: usize) -> Judged {
    let game = turn.game();
    let now = game.calls().len();
    ensure(from <= now)?;
    // It may have crossed stamps on its way from a phone, and is true if it is for any of them.
    let fault = match (from..now).any(|stamps| game.check_shout(seat, shout, stamps).is_ok()) {
        true => None,
        false => game.check_shout(seat, shout, now).err(),
    };
    let bad = match fault {
        None => None,
        Some(Refusal::Shout(bad)) => Some(bad),
        Some(refusal) => return Err(refusal),
    };
    let time = ClaimTime { round: game.round_index(), from, to: now };
    let (card, covers) = (game.cards[seat].number(), game.marks(seat));
    let claim = Claim { card, shout, time, covers, is_after_the_end: game.is_set_over() };
    if let Some(bad) = bad {
        let is_covered = Standing::of(LAYOUT, covers, game.pattern(shout.names(&game.prizes)[0])).away == 0;
        let is_new = !game.claims.contains(&claim) && game.claims.len() < MAX_SHOUTS / 2;
        require(is_covered && is_new && now > 0, Refusal::Shout(bad.clone()))?;
        turn.tell(Notice::Shout(bad));
    }
    emit_scoring(turn, Event::Shout(claim))
}

/// A set that had ended goes on if nobody has tombala any more, or somebody may tie.
pub fn correct(turn: &mut Turn<'_, Tombala>, wrong: Ball, right: Option<Ball>) -> Judged {
    let game = turn.game();
    ensure(game.table.has(TableOption::RealBag))?;
    turn.check_correction(wrong, right)?;
    let before = game.prize_indices().map(|prize| (prize, game.winners(prize))).collect::<Vec<_>>();
    let removed = game.calls().iter().position(|&ball| ball == wrong).filter(|_| right.is_none());
    let given = game.set().map(|set| set.given.clone()).unwrap_or_default();
    turn.emit(Event::Correct(wrong, right))?;
    turn.tell(CallNotice::Corrected(wrong, right));
    for award in given {
        let call = award.call - usize::from(removed.is_some_and(|index| award.call > index));
        give_again(turn, Award { call, ..award })?;
    }
    for (prize, mut losers) in before {
        losers.retain(|seat| !turn.game().winners(prize).contains(seat));
        if !losers.is_empty() {
            turn.tell(Notice::PrizeLost(prize, turn.game().names_of(&losers)));
        }
    }
    Ok(())
}

/// An older save has no shout to judge again, so its award stays if the card was complete and nobody came first.
fn give_again(turn: &mut Turn<'_, Tombala>, award: Award) -> Judged {
    let game = turn.game();
    let stands = game.completion(award.seat, award.prize).is_some_and(|call| call <= award.call);
    let mut holders = game.set().into_iter().flat_map(|set| &set.awards).filter(|other| other.prize == award.prize);
    let is_beaten = holders.any(|other| other.call < award.call && !game.covers_by_hand(other.seat));
    if game.covers_by_hand(award.seat) && stands && !is_beaten { turn.emit(Event::Award(award)) } else { Ok(()) }
}

/// The stamps stop coming by themselves when the event wins a prize.
fn emit_scoring(turn: &mut Turn<'_, Tombala>, event: Event) -> Judged {
    let before = turn.game().award_count();
    turn.emit(event)?;
    if turn.game().award_count() > before {
        turn.stop_auto_call();
    }
    Ok(())
}
