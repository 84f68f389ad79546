//! Prizes, scores and what comes after a set.

use super::message::Msg;
use crate::games::{
    Game,
    tombala::{Command, Prize, Set, Tombala},
};
use crate::rules::Dice;
use crate::text::{names, t};
use crate::ui::{
    components::widgets::{block, button, hint, list, main_button, para, row, shown_if, table, text},
    sender::Sender,
};
use rand::SeedableRng;
use yew::prelude::*;

pub const SUMMARY: &str = "summary";
const SIMULATED_SETS: u32 = 2000;

fn names_of(game: &Tombala, seats: &[usize]) -> String {
    names::all_of(&game.names_of(seats))
}

/// The call that won the prize, and the prize in words.
fn prize_won(game: &Tombala, set: &Set, prize: Prize) -> Option<(usize, String)> {
    let call = set.awards.iter().find(|award| award.prize == prize)?.call;
    let (winners, stamp) = (names_of(game, &set.winners(prize)), set.calls.get(call - 1)?);
    Some((call, t!(PrizeWon, names::tombala_prize(prize), winners, stamp, prize.points())))
}

fn prizes_since(game: &Tombala, first_call: usize) -> Vec<String> {
    let won = Prize::ALL.into_iter().filter_map(|prize| prize_won(game, game.set()?, prize));
    won.filter(|&(call, _)| call >= first_call).map(|(_, words)| words).collect()
}

/// The prizes of this set so far.
pub fn prizes(game: &Tombala) -> Vec<String> {
    prizes_since(game, 0)
}

/// What the latest stamp has won.
pub fn news(game: &Tombala) -> String {
    let prizes = prizes_since(game, game.calls().len()).into_iter().map(|prize| format!("{prize}."));
    names::joined(prizes.chain(game.is_over().then(|| match_result(game))), " ")
}

fn match_result(game: &Tombala) -> String {
    let leaders = game.leaders();
    let (winners, points) = (names_of(game, &leaders), leaders.first().map_or(0, |&seat| game.total(seat)));
    if leaders.len() == 1 { t!(MatchWon, winners, points) } else { t!(MatchShared, winners, points) }
}

pub fn summary(game: &Tombala, send: &Sender<Msg>) -> Html {
    let (heading, actions) = if game.is_over() {
        let rematch = |new_cards| send.on(Msg::Rematch { new_cards });
        (
            match_result(game),
            block("row", [main_button(t!(RematchSame), rematch(false)), button(t!(RematchNew), rematch(true))]),
        )
    } else if game.is_set_over() {
        (t!(SetSummary, game.sets().len()), main_button(t!(NextSet), send.on(Msg::Run(Command::NextSet))))
    } else if game.awaits_ties() {
        (t!(AnyoneElse).into(), button(t!(EndSet), send.on(Msg::Run(Command::EndSet))))
    } else if game.is_bag_empty() {
        (t!(BagIsEmpty).into(), button(t!(EndSet), send.on(Msg::Run(Command::EndSet))))
    } else {
        return Html::default();
    };
    // Under the match's result, the last set's prizes must not read as the reason for it.
    let set = if game.is_over() && game.sets().len() > 1 {
        format!("{} · ", t!(SetName, game.sets().len()))
    } else {
        String::new()
    };
    let lines = list("div", "", prizes(game).iter().map(|prize| para(&format!("{set}{prize}"))).collect());
    html! { <section id={SUMMARY} class="sheet spread summary" tabindex="-1">{block("grow", [text("h2", "", &heading), if game.awaits_ties() { hint(t!(AnyoneElseHint)) } else { lines }])}{actions}</section> }
}

/// In the order of the standings.
pub fn scores(game: &Tombala, with_chances: bool) -> Html {
    // Seeded by what is on the table, so that the figures do not flicker between stamps.
    let chances = (with_chances && !game.is_set_over())
        .then(|| game.chances(SIMULATED_SETS, &mut Dice::seed_from_u64(game.calls().len() as u64)));
    let sets = game.table().set_count();
    let mut headings = vec![t!(Scores).to_owned()];
    headings.extend((1..=sets).map(|set| t!(SetName, set)));
    headings.push(t!(Total).into());
    headings.extend(chances.as_ref().map(|_| t!(Chance).into()));
    let line = |seat: usize| {
        let mut cells = vec![game.table().seats[seat].name.clone()];
        cells.extend((0..sets).map(|set| game.sets().get(set).map_or("–".into(), |set| set.score(seat).to_string())));
        cells.push(game.total(seat).to_string());
        cells.extend(chances.as_ref().map(|chances| names::estimate(chances[seat])));
        row(
            if game.is_over() && game.leaders().contains(&seat) { "leader" } else { "" },
            &cells.iter().map(String::as_str).collect::<Vec<_>>(),
        )
    };
    let rows = game.standings().into_iter().map(line).collect();
    block(
        "",
        [
            table(t!(Scores), &headings.iter().map(String::as_str).collect::<Vec<_>>(), rows),
            shown_if(chances.is_some(), hint(t!(ChanceHint))),
        ],
    )
}
