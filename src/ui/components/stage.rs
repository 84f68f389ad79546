//! What the audience sees of the Hall, in a window of its own or filling the host's.

use super::{
    ball::{latest, previous},
    board::board,
    caller::call_count,
    card::CardView,
    picture::picture,
    qr::qr,
    seal,
    widgets::{block, hint, list, para, text},
};
use crate::formats::show::Show;
use crate::games::hall::{Claim, Finding};
use crate::rules::{Card, Layout, Round, Shape};
use crate::text::{self, names, t};
use yew::prelude::*;

pub fn stage(show: &Show) -> Html {
    let (layout, calls, prize) = (show.layout, &show.calls[..], &show.prizes[show.prize]);
    let pattern = names::pattern(layout, &prize.pattern);
    let goal = if show.game == 0 { pattern } else { t!(GameAndPattern, show.game, pattern) };
    let spotlight = match &show.claim {
        Some(claim) => Some(checked(show, claim)),
        None if !show.code.is_empty() => Some(block("spotlight", [qr(&show.code), text("h2", "", &show.caption)])),
        None => None,
    };
    html! {
        <div class={if spotlight.is_some() { "stage lit" } else { "stage" }}>
            {block("stage-top", [
                latest(layout, calls),
                block("stage-count", [hint(&show.title), text("h2", "", &call_count(calls.len())), previous(layout, calls)]),
                block("stage-goal", [picture(layout, &prize.pattern.rule), para(&goal), hint(&prize.label)]),
            ])}
            {text("p", "stage-winners", &winners(show))}
            {block("stage-body", [board(layout, calls, None), spotlight.unwrap_or_default()])}
            <p class="stage-seal" data-seal={show.seal.clone()}>
                {t!(SealShort, seal::short(&show.seal))}
                if !show.secret.is_empty() { <code data-secret={show.secret.clone()}>{format!("{} {}", t!(Secret), show.secret)}</code> }
            </p>
        </div>
    }
}

pub fn winners(show: &Show) -> String {
    let mut winners: Vec<String> = show.winners.iter().map(names::winner).collect();
    if show.more_winners > 0 {
        winners.push(t!(AndMore, show.more_winners));
    }
    // The picture already shows the next prize, so the one that was won is named here.
    let won = show.winners.last().filter(|win| win.prize != show.prize).and_then(|win| show.prizes.get(win.prize));
    winners.extend(won.map(|prize| names::prize(show.layout, prize)));
    if winners.is_empty() { String::new() } else { t!(BingoFor, winners.join(" · ")) }
}

/// The claimed card, with the shape that wins lit, or what it lacks ringed.
pub fn claimed_card(layout: Layout, round: Round<'_>, claim: &Claim) -> Option<Html> {
    let card = Card::new(layout, claim.win.card?);
    let view = match claim.finding {
        Finding::OtherGame(_) => CardView::new(&card, Shape::EMPTY),
        _ => CardView::aiming_at(&card, round.marks(&card), claim.shape, claim.stands()),
    };
    Some(view.html())
}

fn checked(show: &Show, claim: &Claim) -> Html {
    let face = claimed_card(show.layout, Round::new(&show.calls), claim)
        .unwrap_or_else(|| text("p", "values", &names::calls(show.layout, &claim.win.numbers)));
    let stranger = claim.win.card.filter(|_| !claim.in_play).map(|card| t!(CardNotInHall, card));
    let words = [
        para(&stranger.unwrap_or_else(|| names::winner(&claim.win))),
        text("h2", "", &text::hall::finding(show.layout, &claim.finding)),
    ];
    let is_won = claim.finding == Finding::Wins && claim.in_play;
    list("div", if is_won { "spotlight won" } else { "spotlight" }, vec![face, block("", words)])
}
