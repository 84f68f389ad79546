//! Commands that record a claim, or answer one without accepting it.

use crate::games::{
    ClaimTime, Game,
    engine::{
        game::Turn,
        refusal::{Limit, require},
    },
    hall::{
        ClaimCheck,
        bingo::Bingo,
        command::{Command, PhoneClaim},
        event::Event,
        referee::claim_status::{PhoneTie, WaitingClaims},
        refusal::{Judged, Refusal},
        round::{
            claim::{Claim, Claimant, ClaimedBy},
            verdict::ClaimStatus,
        },
    },
};

impl PhoneTie {
    /// The commands that accept every claim of the tie, to be run as one undo step.
    pub fn acceptances(&self) -> impl Iterator<Item = Command> {
        let accept = |card, prize| Command::Accept(Claimant::Card(card, String::new()), Some(prize));
        self.checks().flat_map(ClaimCheck::wins).filter_map(move |win| Some(accept(win.card?, win.prize)))
    }
}

/// Records that somebody shouted. Before the first call there is nothing to claim, and nothing is recorded.
pub fn claim(turn: &mut Turn<'_, Bingo>, claimant: Claimant) -> Judged {
    let hall = turn.game();
    let now = hall.calls().len();
    let claim = claim_now(hall, ClaimedBy::Desk(claimant.named(String::new())), now);
    let is_repeat = hall.judged_claims().any(|other| other.claim.by == claim.by && other.claim.time == claim.time);
    if now == 0 || is_repeat { Ok(()) } else { turn.emit(Event::Claim(claim)) }
}

pub fn claim_from_phone(turn: &mut Turn<'_, Bingo>, request: PhoneClaim) -> Judged {
    let PhoneClaim { phone, cards, seen, has_crossed, heard_at, can_sit_out } = request;
    let hall = turn.game();
    let by = ClaimedBy::Phone(phone.clone(), cards);
    // A phone repeats a claim until it is answered, and a guest may press twice.
    if hall.claims_of_phone(&phone).any(|earlier| earlier.claim.by == by && earlier.claim.time.to >= seen) {
        return Ok(());
    }
    require(!can_sit_out || hall.calls_to_sit_out(&phone) == 0, Refusal::SitsOut)?;
    let now = hall.calls().len();
    // It crossed an Undo, and must not count as a false claim.
    require(seen <= now, Refusal::ClaimDoesNotStand)?;
    let mut claim = Claim { heard_at, ..claim_now(hall, by, if has_crossed { seen } else { now }) };
    let (status, check) = hall.judge(&claim).ok_or(Refusal::ClaimDoesNotStand)?;
    claim.was_false = status == ClaimStatus::False;
    let is_news =
        status == ClaimStatus::Waiting && hall.waiting().all(|other| other.check.win.key() != check.win.key());
    if is_news {
        turn.stop_auto_call();
    } else {
        Limit::Claims.check(hall.claims_of_phone(&phone).count() + 1)?;
    }
    turn.emit(Event::Claim(claim))
}

/// The host has closed the verdict on a claim that they typed in. It is no move, so Undo passes over it.
pub fn play_on(turn: &mut Turn<'_, Bingo>, claimant: &Claimant) -> Judged {
    // The same claim may wait for the next prize too.
    while let Some(dismissals) = {
        let hall = turn.game();
        let from_desk = hall.waiting_with(claimant).find(|judged| matches!(judged.claim.by, ClaimedBy::Desk(_)));
        from_desk.map(|judged| hall.dismissals_of(judged.check, true))
    } {
        dismissals.into_iter().try_for_each(|dismissal| turn.emit(Event::Dismiss(dismissal)))?;
    }
    Ok(())
}

/// Turns down the claims from phones that the host is shown. Undo brings them back.
pub fn turn_down(turn: &mut Turn<'_, Bingo>) -> Judged {
    let hall = turn.game();
    let Some(WaitingClaims::Phones(tie)) = hall.waiting_claims() else { return Err(Refusal::NoClaimWaits) };
    let dismissals: Vec<_> = tie.checks().flat_map(|check| hall.dismissals_of(check, false)).collect();
    dismissals.into_iter().try_for_each(|dismissal| turn.emit(Event::Dismiss(dismissal)))
}

fn claim_now(hall: &Bingo, by: ClaimedBy, from: usize) -> Claim {
    let time = ClaimTime { round: hall.round_index(), from, to: hall.calls().len() };
    Claim { by, time, amended: hall.state().amended().to_vec(), heard_at: 0, was_false: false }
}
