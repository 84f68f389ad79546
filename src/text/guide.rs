//! What a host is told to do next.

use super::{names, night, t};
use crate::games::{
    Game, ListIndex, PrizeIndex,
    hall::{Bingo, Phase, first_winners},
};
use crate::screens::desk::{OpenClaim, Question};

const MAX_NAMED: usize = 3;

pub fn next_step(hall: &Bingo, claim: Option<&OpenClaim>) -> String {
    match (hall.phase(), claim) {
        (_, Some(OpenClaim::Phones(_))) => t!("guide-phone-claim").into(),
        (_, Some(claim)) if claim.check().can_be_accepted() => t!("guide-accept").into(),
        (_, Some(_)) => t!("guide-play-on").into(),
        (Phase::Over, _) => t!("guide-over").into(),
        (Phase::Interval(_), _) => t!("guide-interval").into(),
        (Phase::Raffle(raffle), _) => match hall.drawing().map(|drawing| drawing.named_winners().last()) {
            None => t!("guide-entries", count = hall.entrants(&raffle.source).1.len()),
            Some(None) => t!("guide-raffle").into(),
            Some(Some(winner)) => {
                let then = if hall.has_prize_left() { t!("guide-raffle-on") } else { t!("guide-raffle-done") };
                format!("{} {then}", t!("raffle-won", winner = night::entrant(&winner)))
            }
        },
        (Phase::Game, _) => names::joined([news(hall), in_a_game(hall)], " "),
    }
}

/// `Ada wins Any line · £10.`
fn news(hall: &Bingo) -> String {
    let latest = hall.latest_wins().last().map(|win| win.prize);
    let of_prize = |prize: PrizeIndex| {
        let (wins, more) = first_winners(hall.latest_wins().filter(|win| win.prize == prize), MAX_NAMED);
        let count = wins.len() + more;
        let mut named = night::winners(wins, night::winner);
        named.extend((more > 0).then(|| t!("and-more", count = more)));
        let prize = names::prize(hall.layout(), &hall.prizes()[prize]);
        (count > 0).then(|| t!("guide-won", count, names = names::all_of(&named), prize))
    };
    let told = PrizeIndex::all(hall.prizes()).filter(|&prize| Some(prize) == latest || hall.are_prizes_together());
    names::joined(told.filter_map(of_prize), " ")
}

fn in_a_game(hall: &Bingo) -> String {
    let is_after_a_win = hall.latest_wins().next().is_some();
    match hall.open_prize() {
        _ if !hall.layout().fills_a_card() => t!("guide-more-words").into(),
        _ if hall.lacks_pages() => night::pages_lacking(&[hall.number_of(hall.game_index())]),
        _ if hall.has_no_card_in_play() => t!("nothing-handed-out").into(),
        None => t!("guide-all-won").into(),
        Some(_) if hall.is_revealed() => t!("game-ended").into(),
        Some(_) if is_after_a_win && hall.open_prizes().len() > 1 => t!("guide-draw").into(),
        Some(_) if is_after_a_win && hall.is_planned() => {
            t!("guide-next-prize", prize = names::prize(hall.layout(), hall.shown_prize().1))
        }
        Some(_) if is_after_a_win => t!("guide-free-play").into(),
        Some(_) if hall.balls_left() == 0 => t!("guide-bag-empty").into(),
        Some(_) if hall.calls().is_empty() && !hall.books().is_empty() => {
            t!("guide-first-page", game = hall.game_number(), colour = night::colour(hall.game_number()))
        }
        Some(_) if hall.calls().is_empty() && !hall.layout().has_number_faces() => t!("guide-first-word").into(),
        Some(_) if hall.calls().is_empty() => t!("guide-first-ball").into(),
        Some(_) => t!("guide-draw").into(),
    }
}

/// What going on would leave undone.
pub fn question(hall: &Bingo, question: &Question) -> String {
    match (question, hall.phase()) {
        (Question::ClaimWaits(Some(name)), _) => t!("claim-unanswered", name),
        (Question::ClaimWaits(None), _) => t!("checked-claim-unanswered").into(),
        (Question::BoardCleared(count), _) => t!("board-would-clear", count),
        (Question::CallsLost(count), _) => t!("calls-would-go", count, game = hall.game_number()),
        (Question::PrizeLeft, Phase::Raffle(_)) => t!("raffle-unfinished").into(),
        (Question::PrizeLeft, _) => t!("prize-unwon", prize = names::prize(hall.layout(), hall.shown_prize().1)),
    }
}
