//! What every phone is shown of a Hall. It has no hidden answer, and does not grow with the crowd.

use crate::games::{
    Game,
    hall::{Bingo, Phase, Winners},
};
use crate::live::{
    message::{HallView, Results, Stage},
    room::Rules,
};
use crate::rules::Ball;

pub fn of(hall: &Bingo, rules: Rules) -> HallView {
    let hidden = hall.hidden();
    let shown = |ball: Ball| (!hidden.contains(&ball)).then_some(ball);
    HallView {
        title: hall.title().into(),
        theme: hall.look().theme,
        stage: stage(hall),
        game: if hall.is_numbered() { hall.game_number() } else { 0 },
        prize: hall.shown_prize().1.clone(),
        calls: hall.calls().iter().copied().map(shown).collect(),
        words: hall.wordings(),
        winners: winners(hall),
        prizes: if hall.lists_prizes() { hall.prize_holders() } else { Vec::new() },
        marks_itself: rules.marks_itself,
        hides_answers: hall.layout().hides_any(),
        results: (hall.phase() == Phase::Over).then(|| results(hall)).flatten(),
    }
}

/// `None` if nothing has been won.
pub fn results(hall: &Bingo) -> Option<Results> {
    let honours = hall.honours();
    (!honours.is_empty()).then(|| Results { layout: hall.layout_for_the_audience().without_pictures(), honours })
}

fn stage(hall: &Bingo) -> Stage {
    match hall.phase() {
        Phase::Game if hall.is_revealed() || hall.open_prize().is_none() => Stage::Settled,
        Phase::Game => Stage::Playing,
        Phase::Interval(interval) => Stage::Interval(interval.message.clone(), hall.timer()),
        Phase::Raffle(raffle) => {
            Stage::Raffle(raffle.label.clone(), hall.drawing().and_then(|drawing| drawing.named_winners().last()))
        }
        Phase::Over => Stage::Over(hall.night().thanks.clone()),
    }
}

fn winners(hall: &Bingo) -> Option<Winners> {
    let prize = hall.latest_wins().last()?.prize;
    Some(Winners::of(&hall.prizes()[prize], hall.latest_wins().filter(|win| win.prize == prize)))
}
