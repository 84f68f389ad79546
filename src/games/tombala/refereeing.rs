//! The commands that can change who holds a set's prizes: stamps, corrections and shouts.

use super::{
    BadShout, Event, Judged, LAYOUT, MAX_SHOUTS, Miss, Notice, Refusal, Tombala,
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
use crate::rules::{Ball, Pattern, Round, Shape, Standing};

impl Tombala {
    /// Whether the last prize is won and the set waits, since somebody who must shout can still share a prize.
    pub fn awaits_ties(&self) -> bool {
        !self.is_set_over() && self.is_settled()
    }

    pub fn names_of(&self, seats: &[SeatIndex]) -> Vec<String> {
        seats.iter().map(|&seat| self.table.seats[seat].name.clone()).collect()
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

    /// Nobody knows what is covered on paper, so there every stamp counts.
    fn covers_for_a_shout(&self, seat: SeatIndex) -> Shape {
        if self.is_on_paper(seat) { Shape::whole(LAYOUT) } else { self.marks(seat) }
    }

    /// Why a shout after so many stamps wins nothing.
    pub fn check_shout(&self, seat: SeatIndex, shout: Shout, stamps: usize) -> Judged {
        ensure(self.must_shout(seat) && self.set().is_some() && stamps <= self.calls().len())?;
        let shout = shout.as_heard(&self.prizes);
        let shouted: Vec<PrizeIndex> = self.prize_indices().filter(|&prize| shout.names(prize)).collect();
        let away = |prize| self.away(seat, self.covers_for_a_shout(seat), prize, stamps);
        let open =
            shouted.iter().copied().filter(|&prize| self.is_open(prize, seat, stamps)).min_by_key(|&prize| away(prize));
        if open.is_some_and(|prize| away(prize) == 0) {
            return Ok(());
        }
        let card = &self.cards[seat];
        let uncalled = card.balls(self.marks(seat) - Round::new(self.calls()).marks(card));
        let player = self.table.seats[seat].name.clone();
        let by_rows = self.table.has(TableOption::Rows);
        let is_gone = |prize: PrizeIndex| !self.is_open(prize, seat, stamps) && !self.winners(prize).is_empty();
        if shout == Shout::Any {
            let covered = shouted.into_iter().filter(|&prize| is_gone(prize) && away(prize) == 0);
            let gone = covered.max_by_key(|&prize| self.completion(seat, prize));
            let gone = gone.map(|prize| (self.prizes[prize].name(), self.names_of(&self.winners(prize))));
            let nearest = open.map(|prize| (self.prizes[prize].name(), away(prize)));
            require(gone.is_some() || nearest.is_some(), games::Refusal::GameOver)?;
            return Err(Refusal::Shout(BadShout::Missed(Miss { player, gone, nearest, uncalled }.into())));
        }
        let covered = shouted.iter().copied().rfind(|&prize| is_gone(prize) && away(prize) == 0);
        let meant = covered.or_else(|| shouted.iter().copied().rfind(|&prize| is_gone(prize) && open.is_none()));
        Err(Refusal::Shout(match (meant, open) {
            (Some(prize), next) => {
                BadShout::Gone { prize, winners: self.names_of(&self.winners(prize)), next, by_rows, uncalled }
            }
            (None, Some(prize)) => BadShout::Short { player, prize, by_rows, away: away(prize), uncalled },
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
    turn.call_each(balls, Tombala::is_settled, call)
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
    let (card, covers) = (game.cards[seat].number(), game.covers_for_a_shout(seat));
    let claim = Claim { card, shout, time, covers, is_after_the_end: game.is_set_over() };
    if let Some(bad) = bad {
        let mut shouted = game.prize_indices().filter(|&prize| shout.as_heard(&game.prizes).names(prize));
        let is_covered = shouted.any(|prize| Standing::of(LAYOUT, covers, game.pattern(prize)).away == 0);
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
            turn.tell(Notice::PrizeLost(turn.game().prizes[prize].name(), turn.game().names_of(&losers)));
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
