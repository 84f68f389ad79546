//! A guest's cards in a live Hall, under the calls.

use super::room::{VisitProps, trouble};
use crate::browser::{rooms, sound::Sound};
use crate::games::hall::Finding;
use crate::live::message::{HallView, Outcome, Stage, State, View, Wish};
use crate::rules::{Ball, Card, Layout, Round, Shape, Standing, last_slots};
use crate::text::{live, names, t, words::Told};
use crate::ui::{
    components::{
        ball::{LatestBall, PreviousBalls, calls_attribute},
        board::Board,
        celebration::Celebration,
        own_cards::{OwnCard, OwnCards},
        picture::Picture,
        sounds::{SoundButton, Tally, use_sounds},
        timer::Timer,
        word_calls::placard,
    },
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

const MOST_PREVIOUS: usize = 3;

#[component]
pub fn InHall(VisitProps { visit }: &VisitProps) -> Html {
    use_language();
    let redraw = use_force_update();
    let pass = visit.pass();
    let marks = rooms::marks(pass);
    let guest = visit.guest();
    let game = guest.state().zip(guest.hand()).and_then(|(state, hand)| match state {
        State { view: View::Hall(view), .. } => {
            Some((state, view, hand, hand.cards.as_ref().filter(|link| view.suits(link.layout))?))
        }
        State { view: View::Tombala(_), .. } => None,
    });
    let cards: Vec<OwnCard> = game
        .iter()
        .flat_map(|&(state, view, _, link)| {
            let cards = link.cards.iter().map(|&number| Card::new(link.layout, number));
            cards.map(|card| own_card(card, marks.on(&state.round, card.number()), view))
        })
        .collect();
    let calls = game.map_or(0, |(_, view, ..)| view.calls.len());
    use_sounds(Sound::Ball, Tally { calls, marks: cards.iter().map(|own| own.marks.len()).sum(), is_fresh: true });
    let Some((state, view, hand, link)) = game else {
        return html! { <><p class="sheet" role="status">{t!("no-cards-yet")}</p>{trouble(visit)}</> };
    };

    let layout = link.layout;
    let marks_itself = view.marks_itself;
    let round = state.round.clone();
    let on_tap = move |(card, slot): (Card, usize)| {
        if !marks_itself {
            rooms::keep_marks(pass, &rooms::marks(pass).toggled(&round, card.number(), slot));
            redraw.force_update();
        }
    };
    let is_sending = guest.wishes().any(|wish| matches!(wish, Wish::Claim(_)));
    let verdict =
        guest.verdict().filter(|verdict| !is_sending && (view.winners.is_some() || !is_settled(&verdict.outcome)));
    let is_near = view.stage == Stage::Playing && cards.iter().any(|own| !own.needed.is_empty());
    let has_won = verdict.is_some_and(|verdict| verdict.outcome == Outcome::Won);
    html! {
        <>
            <Calls {layout} view={HallView::clone(view)}>{trouble(visit)}</Calls>
            <div class="stack hand"><OwnCards {cards} {on_tap} /></div>
            <div class="spread one-line">
                <bdi class="hint">{&hand.name}</bdi>
                <span class={classes!("badge", if is_near { "near" } else { "far" })}>{t!("one-away")}</span>
            </div>
            <div class="shout-bar">
                <div class="news" aria-live="polite">
                    if is_sending {
                        <p class="verdict">{t!("asking-the-host")}</p>
                    } else if let Some(verdict) = verdict {
                        <p class={classes!("verdict", outcome_name(&verdict.outcome))} data-claim={outcome_name(&verdict.outcome)}>
                            {live::verdict(layout, verdict, link.cards.len() > 1)}
                        </p>
                    } else if let Some(&(_, denial)) = guest.denied() {
                        <p class="verdict no">{live::denial(denial)}</p>
                    }
                </div>
                <button class="main" disabled={calls == 0} onclick={visit.on_wish(Wish::Claim(state.seen()))}>{t!("bingo-shout")}</button>
            </div>
            <details class="sheet felt">
                <summary>{t!("all-calls")}</summary>
                if layout.words().is_none() { <Board {layout} calls={Rc::<[Ball]>::from(view.shown_calls())} /> }
                <ol class="all-calls" aria-label={t!("calls-in-order")}>
                    for told in live::calls(layout, view) { <li><bdi>{told.line()}</bdi></li> }
                </ol>
            </details>
            <SoundButton />
            <Celebration party={live::party(layout, state, view).filter(|_| has_won)} is_fresh=true has_room=false />
        </>
    }
}

/// Only a guest's own marks count towards the suspense, so that the phone does not play for them.
fn own_card(card: Card, own_marks: Shape, view: &HallView) -> OwnCard {
    let called = Round::new(&view.shown_calls()).marks(&card);
    let marks = if view.marks_itself { called } else { own_marks };
    // While an answer is hidden, a ring would tell which marks are right.
    let counted = if view.calls.contains(&None) { marks } else { marks & called };
    let pattern = &view.prize.pattern.rule;
    let standing = Standing::of(card.layout(), counted, pattern);
    let winning = if standing.away == 0 { standing.shape } else { Shape::EMPTY };
    OwnCard { card, marks, winning, needed: last_slots(card.layout(), counted, pattern) }
}

/// Such a verdict is old news once the game has gone on.
fn is_settled(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Won | Outcome::Outdrawn)
}

/// As the desk names it.
fn outcome_name(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::Waiting(true) | Outcome::Won => "win",
        Outcome::Waiting(false) | Outcome::False(Finding::Beaten(_) | Finding::Late(_)) => "late",
        Outcome::Outdrawn | Outcome::Declined | Outcome::False(_) => "no",
    }
}

#[derive(PartialEq, Properties)]
struct CallsProps {
    layout: Layout,
    view: HallView,
    /// Lies over the calls.
    children: Html,
}

#[component]
fn Calls(&CallsProps { layout, ref view, ref children }: &CallsProps) -> Html {
    use_language();
    let calls: Rc<[Ball]> = view.shown_calls().into();
    let is_wordy = layout.words().is_some();
    let mut told = live::calls(layout, view);
    let latest = told.pop();
    let count = names::calls_so_far(layout, view.calls.len());
    let headline = live::headline(layout, view);
    let announcement = latest.clone().map(|told| format!("{count}: {}.", told.line())).unwrap_or_default();
    html! {
        <section class={classes!("felt", "live-calls", is_wordy.then_some("of-words"))} aria-label={t!("caller")} data-calls={calls_attribute(&calls)}>
            <p class="unseen" role="status">{names::joined([announcement, headline.clone().unwrap_or_default()], " ")}</p>
            if is_wordy { {placard(latest)} } else { <LatestBall {layout} calls={calls.clone()} /> }
            <p class="aim">
                {live::aim(layout, view)}
                if let Stage::Interval(_, Some(ends)) = view.stage { {" "}<Timer {ends} /> }
            </p>
            if matches!(view.stage, Stage::Playing | Stage::Settled) { <Picture {layout} pattern={view.prize.pattern.rule.clone()} /> }
            if let Some(headline) = headline {
                <p class="headline">{headline}</p>
            } else if is_wordy {
                <div class="previous-words">for told in told.into_iter().rev().take(MOST_PREVIOUS).map(Told::line) { <bdi>{told}</bdi> }</div>
            } else {
                <PreviousBalls {layout} {calls} />
            }
            {children.clone()}
        </section>
    }
}
