//! What one phone is told about its claims and its wins.

use crate::games::{
    Game, ListIndex, PhoneId, PrizeIndex, Ruling,
    hall::{Bingo, ClaimStatus, Finding, JudgedClaim, Person, Win},
};
use crate::live::message::{Outcome, Verdict};

/// A win of the latest call comes first, then a claim that waits, and then the latest claim.
pub fn of(hall: &Bingo, phone: &PhoneId, person: &Person, round: &str) -> Option<Verdict> {
    let waiting = || hall.claims_of_phone(phone).find(|judged| judged.status == ClaimStatus::Waiting);
    let claim = || waiting().or_else(|| hall.claims_of_phone(phone).last());
    let verdict = of_win(hall, person).or_else(|| of_claim(hall, person, claim()?))?;
    Some(Verdict { round: round.into(), ..verdict })
}

fn of_win(hall: &Bingo, person: &Person) -> Option<Verdict> {
    // Most phones have won nothing, and a Hall can have thousands of wins to go through.
    person.cards.iter().any(|&card| hall.has_win(card)).then_some(())?;
    let calls = hall.calls().len();
    let is_shared_anew = |win: &Win, ruling: Ruling| {
        let is_tie = |(other, its): (&Win, Ruling)| (other.prize, other.told_on(), its) == (win.prize, calls, ruling);
        ruling.holds() && hall.ruled_wins().any(is_tie)
    };
    let own = hall.ruled_wins().filter(|(win, ruling)| win.person == Some(person.id) && !ruling.is_flagged());
    let news: Vec<_> = own.filter(|&(win, ruling)| win.told_on() == calls || is_shared_anew(win, ruling)).collect();
    let &(win, ruling) = news.iter().max_by_key(|(win, ruling)| (ruling.holds(), win.prize))?;
    let is_held = |&prize: &PrizeIndex| news.iter().any(|(win, ruling)| win.prize == prize && ruling.holds());
    let others = PrizeIndex::all(hall.prizes()).filter(|&prize| prize != win.prize && hall.lists_prizes());
    let also_won = others.filter(is_held).collect();
    let prize_won = ruling.holds().then(|| hall.prizes()[win.prize].clone());
    let outcome = if matches!(ruling, Ruling::Holds(_)) { Outcome::Won } else { Outcome::Outdrawn };
    Some(Verdict { calls, prize_won, also_won, ..plain(win, outcome)? })
}

fn of_claim(hall: &Bingo, person: &Person, JudgedClaim { claim, status, check }: JudgedClaim<'_>) -> Option<Verdict> {
    let calls = hall.calls().len();
    match status {
        ClaimStatus::Waiting => plain(&check.win, Outcome::Waiting(check.finding == Finding::Wins)),
        ClaimStatus::TurnedDown => plain(&check.win, Outcome::Declined),
        ClaimStatus::Beaten => plain(&check.win, Outcome::False(check.finding.clone())),
        ClaimStatus::False if claim.time.is_recent(calls) => {
            let public = hall.for_the_audience(check);
            let (prize, outcome) = (public.win.prize, Outcome::False(public.finding));
            let verdict = Verdict { calls, prize, is_unmarked: check.is_unmarked, ..plain(&check.win, outcome)? };
            // Which card came nearest would tell something about the hidden answers too.
            let card = if hall.hidden().is_empty() { verdict.card } else { *person.cards.first()? };
            Some(Verdict { card, ..verdict })
        }
        ClaimStatus::Accepted | ClaimStatus::False => None,
    }
}

fn plain(win: &Win, outcome: Outcome) -> Option<Verdict> {
    let (card, prize) = (win.card?, win.prize);
    Some(Verdict {
        round: String::new(),
        card,
        prize,
        outcome,
        calls: 0,
        is_unmarked: false,
        prize_won: None,
        also_won: Vec::new(),
    })
}
