//! One seat of a Tombala table, on its own phone.

use super::{
    room::{VisitProps, trouble},
    visit::VisitHandle,
};
use crate::browser::sound::Sound;
use crate::games::{
    Game, SeatIndex,
    tombala::{LAYOUT, Shout, Tombala},
};
use crate::live::message::{Request, Seen, View};
use crate::rules::{Ball, BallSet, Card};
use crate::screens::seat::{SeatNote, covers};
use crate::text::{self, Words, celebration::Celebration, live, names, prize_lines, t, words::ShownCall};
use crate::ui::{
    components::{
        ball::{Announcement, LatestBall, PreviousBalls, calls_attribute, hue},
        board::Board,
        card::NumberCard,
        celebration::CelebrationView,
        prize_list::PrizeList,
        sounds::{SoundButton, Tally, use_sounds},
    },
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn AtTable(VisitProps { visit }: &VisitProps) -> Html {
    let guest = visit.guest();
    let Some(state) = guest.state() else { return Html::default() };
    let View::Tombala(game) = &state.view else { return Html::default() };
    let Some(seat) = game.table().seat_on(guest.phone()) else { return Html::default() };
    let props = SeatProps { visit: visit.clone(), game: Tombala::clone(game), seat, seen: state.seen() };
    html! { if game.set().is_some() { <Playing ..props /> } else { <Picking ..props /> } }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    visit: VisitHandle,
    game: Tombala,
    seat: SeatIndex,
    seen: Seen,
}

#[component]
fn Picking(&SeatProps { ref visit, ref game, seat, .. }: &SeatProps) -> Html {
    use_language();
    let table = game.table();
    let players = text::tombala::seat_names(table);
    let prompt = match table.seats[seat].pick {
        Some(card) => t!("you-picked", card = card + 1),
        None => t!("pick-prompt", name = players[seat]),
    };
    let ticket = |(index, &number)| {
        let holder = table.holder_of(index);
        let name = t!("card-name", card = index + 1);
        html! {
            <li class={classes!("sheet", "ticket", holder.map(|seat: SeatIndex| hue(seat.0)))}>
                <button
                    aria-pressed={(holder == Some(seat)).to_string()}
                    disabled={holder.is_some_and(|holder| holder != seat)}
                    onclick={visit.on_request(Request::Pick(index))}
                >
                    {holder.map_or_else(|| name.clone(), |holder| format!("{name}: {}", players[holder]))}
                </button>
                <NumberCard layout={LAYOUT} card={Card::new(LAYOUT, number)} />
            </li>
        }
    };
    html! {
        <>
            <p class="felt live-prompt" role="status">{prompt}</p>
            <ul class="offer">{for table.offered.iter().enumerate().map(ticket)}</ul>
            <div class="shout-bar"><div class="news" aria-live="polite">{trouble(visit)}{refusal(visit, game, seat)}</div></div>
        </>
    }
}

#[component]
fn Playing(&SeatProps { ref visit, ref game, seat, ref seen }: &SeatProps) -> Html {
    use_language();
    let guest = visit.guest();
    let card = game.cards()[seat];
    let marks = covers(&guest, game, seat);
    let calls: Rc<[Ball]> = game.calls().into();
    use_sounds(Sound::Token, Tally { calls: calls.len(), marks: marks.len(), is_fresh: true });

    let can_cover = game.covers_by_hand(seat) && !game.is_set_over();
    let on_ball = can_cover.then(|| {
        let seen = seen.clone();
        visit.callback(move |guest, ball| {
            guest.request(Request::Cover(
                seen.clone(),
                ball,
                card.slot_of(ball).is_some_and(|slot| !marks.contains(slot)),
            ));
        })
    });
    let players = text::tombala::seat_names(game.table());
    let turn = live::turn(game, seat);
    let news = names::joined([text::tombala::news(game), turn.clone()], " ");
    let chase = game.chase(seat);
    let one_to_go = chase.and_then(|chase| text::tombala::one_to_go(&card, chase));
    html! {
        <>
            <section class="felt live-calls" aria-label={t!("caller")} data-calls={calls_attribute(&calls)}>
                <Announcement latest={ShownCall::latest(LAYOUT, &calls, BallSet::default())} count={t!("stamp-count", count = calls.len())} {news} />
                <LatestBall layout={LAYOUT} calls={calls.clone()} />
                <p class="aim">{turn}</p>
                if game.is_set_over() {
                    <p class="headline">{t!("table-goes-on")}</p>
                } else if can_cover && calls.len() < 2 {
                    <p class="headline">{t!("tap-to-cover")}</p>
                } else {
                    <PreviousBalls layout={LAYOUT} calls={calls.clone()} />
                }
                {trouble(visit)}
            </section>
            <section class={classes!("sheet", "ticket", "hand", hue(seat.0))} data-player={players[seat].clone()} data-score={game.total(seat).to_string()}>
                <div class="spread">
                    <h2>{&players[seat]}</h2>
                    <span class={classes!("badge", if one_to_go.is_some() { "near" } else { "far" })}>{one_to_go.unwrap_or(t!("one-away").into())}</span>
                </div>
                <NumberCard layout={LAYOUT} {card} {marks} winning={game.winning_shape(seat)} needed={chase.map(|chase| chase.needed).unwrap_or_default()} {on_ball} />
            </section>
            <div class="shout-bar">
                <div class="news" aria-live="polite">{refusal(visit, game, seat)}</div>
                if game.covers_by_hand(seat) {
                    for &shout in Shout::all_for(game.prizes()) {
                        <button disabled={!can_cover} onclick={visit.on_request(Request::Shout(seen.clone(), shout))}>{text::tombala::shout_label(shout)}</button>
                    }
                }
                if !game.is_called_by_hand() {
                    <button class="main" disabled={!game.is_turn_of(seat)} onclick={visit.on_request(Request::Draw(seen.clone()))}>{t!("draw-stamp")}</button>
                }
            </div>
            <PrizeList lines={prize_lines::of_table(game)} explains=true />
            <section class="sheet stack" aria-label={t!("scores")}>
                <ul>
                    for other in game.standings() {
                        <li class="spread one-line"><bdi>{&players[other]}</bdi><b>{t!("so-many-points", count = game.total(other))}</b></li>
                    }
                </ul>
            </section>
            <details class="sheet felt"><summary>{t!("all-calls")}</summary><Board layout={LAYOUT} {calls} /></details>
            <SoundButton />
            <CelebrationView celebration={Celebration::of_tombala(game)} is_fresh=true has_space=false />
        </>
    }
}

fn refusal(visit: &VisitHandle, game: &Tombala, seat: SeatIndex) -> Html {
    match SeatNote::of(&visit.guest(), game, seat) {
        Some(SeatNote::Sending) => html! { <p class="verdict">{live::sending(visit.is_getting_through())}</p> },
        Some(SeatNote::FalseShout(refusal)) => {
            html! { <p class="verdict no" data-claim="no">{refusal.words(LAYOUT)}</p> }
        }
        Some(SeatNote::Denied(denial)) => html! { <p class="verdict no">{live::denial(denial)}</p> },
        None => Html::default(),
    }
}
