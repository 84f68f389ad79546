//! What is played for, on the wall: one prize with its picture, or all of them with their winners.

use super::scenes::size_of;
use crate::games::{ListIndex, PrizeIndex, tombala::Tombala};
use crate::screens::wall::Show;
use crate::text::{
    self, names, night,
    prize_lines::{self, PrizeLine},
    t,
};
use crate::ui::components::{pattern_picture::PatternPicture, prize_list::PrizeList, scores};
use yew::prelude::*;

pub fn goal(show: &Show) -> Html {
    let layout = &show.layout;
    let prize = &show.prizes[show.prize];
    let pattern = names::prize_name(layout, &prize.name());
    let is_won = show.prize.of(&show.holders).is_some_and(|winners| !winners.named.is_empty());
    html! {
        <div class="stage-goal" data-prize={prize_lines::id(prize)} data-won={is_won.then_some("true")}>
            <PatternPicture {layout} pattern={prize.pattern.rule.clone()} />
            <p>{if show.game == 0 { pattern } else { t!("game-and-pattern", game = show.game, prize = pattern) }}</p>
            if !prize.label.is_empty() { <p class={classes!("hint", size_of(&prize.label))} dir="auto">{&prize.label}</p> }
            if !prize.sponsor.is_empty() { <p class="hint small-print">{names::sponsor(prize)}</p> }
            {passed(show)}
        </div>
    }
}

pub fn list(show: &Show) -> Html {
    let lines = lines(show);
    let mut sponsors: Vec<String> = Vec::new();
    for line in &lines {
        if !line.sponsor.is_empty() && !sponsors.contains(&line.sponsor) {
            sponsors.push(line.sponsor.clone());
        }
    }
    html! {
        <div class="stage-prizes">
            if let Some(game) = &show.table {
                <h3>{t!("set-name", set = game.sets().len())}</h3>
            } else if show.game > 0 {
                <h3>{t!("game-name", game = show.game)}</h3>
            }
            <PrizeList {lines} />
            if let Some(game) = &show.table { {scores::standings(game)} }
            for sponsor in sponsors { <p class="hint small-print">{sponsor}</p> }
            {passed(show)}
        </div>
    }
}

/// Where the screen has space for only one prize, the others are named for a screen reader.
pub fn unseen(show: &Show, but: Option<PrizeIndex>) -> Html {
    let others: Vec<PrizeLine> =
        (0..).map(PrizeIndex).zip(lines(show)).filter(|&(prize, _)| Some(prize) != but).map(|(_, line)| line).collect();
    html! {
        if !others.is_empty() {
            <ul class="unseen" aria-label={t!("prizes")}>
                for PrizeLine { id, name, holders, .. } in others {
                    <li data-prize={id} data-won={(!holders.is_empty()).then_some("true")}>
                        {name}
                        if !holders.is_empty() { {": "}{t!("prize-is-won")} }
                    </li>
                }
            </ul>
        }
    }
}

/// In one line: the prize that is claimed or played for, or how many are left.
pub fn aim(show: &Show) -> String {
    let summary = || prize_lines::summary(&lines(show)).filter(|_| show.lists_prizes);
    match show.claim.as_ref().filter(|claim| claim.stands() || !show.hides_an_answer()) {
        Some(claim) => text::hall::prizes_claimed(&show.layout, &show.prizes, claim),
        None => summary().unwrap_or_else(|| names::prize_name(&show.layout, &show.prizes[show.prize].name())),
    }
}

/// The end of a table's set, or of its match.
pub fn result(game: &Tombala) -> Html {
    html! {
        <div class="stage-result">
            <h2>{text::tombala::summary(game)}</h2>
            <div>if game.is_over() { {scores::podium(game)} } else { <h3>{t!("scores")}</h3>{scores::standings(game)} }</div>
            <div class="stage-prizes">
                <h3>{t!("set-name", set = game.sets().len())}</h3>
                <PrizeList lines={prize_lines::of_table(game)} />
                if game.is_over() { {scores::standings(game)} }
            </div>
        </div>
    }
}

fn lines(show: &Show) -> Vec<PrizeLine> {
    show.table.as_deref().map_or_else(|| prize_lines::of_hall(&show.layout, &show.holders), prize_lines::of_table)
}

fn passed(show: &Show) -> Html {
    html! { if let Some(passed) = night::passed(&show.layout, &show.passed) { <p class="hint small-print">{passed}</p> } }
}
