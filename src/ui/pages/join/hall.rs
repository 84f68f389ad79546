//! A guest's cards in a live Hall, under the calls.

use super::room::{VisitProps, trouble};
use crate::browser::{page, rooms, sound::Sound};
use crate::games::hall::{Finding, Honour};
use crate::live::message::{HallView, Outcome, Results, Stage, View};
use crate::rules::{Ball, Card, FaceKind, Layout, OnTheWall};
use crate::screens::phone::{Note, PhoneScreen};
use crate::text::{live, names, night, prize_lines, t, words::ShownCall};
use crate::ui::{
    components::{
        ball::{LatestBall, PreviousBalls, calls_attribute, face_class},
        board::Board,
        celebration::CelebrationView,
        own_cards::OwnCards,
        pattern_picture::PatternPicture,
        prize_list::PrizeList,
        sounds::{SoundButton, Tally, use_sounds},
        timer::Timer,
        word_calls::Placard,
        word_card::CardView,
    },
    contexts::settings::use_language,
};
use std::rc::Rc;
use yew::prelude::*;

const MAX_PREVIOUS: usize = 3;

#[component]
pub fn InHall(VisitProps { visit }: &VisitProps) -> Html {
    use_language();
    let redraw = use_force_update();
    let pass = visit.pass();
    let marks = rooms::marks(pass);
    let guest = visit.guest();
    let screen = PhoneScreen::of(&guest, &marks);
    let calls = screen.as_ref().map_or(0, |screen| screen.view.calls.len());
    let marked = screen.iter().flat_map(|screen| &screen.cards).map(|own| own.marks.len()).sum();
    use_sounds(Sound::Ball, Tally { calls, marks: marked, is_fresh: true });
    let results = guest.state().and_then(|state| if let View::Hall(view) = &state.view { results(view) } else { None });
    use_effect_with(results.is_some(), |&is_over| {
        if is_over {
            page::scroll_to_top();
        }
    });
    let Some(screen) = screen else {
        let no_cards = || html! { <p class="sheet" role="status">{t!("no-cards-yet")}</p> };
        return html! { <>{results.unwrap_or_else(no_cards)}{trouble(visit)}</> };
    };

    let PhoneScreen { layout, view, .. } = screen;
    let (can_mark, round) = (screen.can_mark(), screen.round.to_owned());
    let on_tap = move |(card, slot): (Card, usize)| {
        if can_mark {
            rooms::toggle_mark(pass, &round, card.number(), slot);
            redraw.force_update();
        }
    };
    let note = screen.note.map(|note| match note {
        Note::Sending => html! { <p class="verdict">{live::sending(visit.is_getting_through())}</p> },
        Note::Verdict(verdict) => html! {
            <p class={classes!("verdict", outcome_name(&verdict.outcome))} data-claim={outcome_name(&verdict.outcome)}>
                {names::joined([live::prize_claimed(layout, view, verdict), live::verdict(layout, verdict, screen.cards.len() > 1)], " · ")}
            </p>
        },
        Note::Denied(denial) => html! { <p class="verdict no">{live::denial(denial)}</p> },
    });
    html! {
        <>
            <Calls {layout} view={view.clone()}>{trouble(visit)}</Calls>
            {results}
            <div class="stack hand"><OwnCards {layout} cards={screen.cards.clone()} {on_tap} /></div>
            <div class="spread one-line">
                <bdi class="hint">{screen.name}</bdi>
                <span class={classes!("badge", if screen.is_one_away() { "near" } else { "far" })}>{t!("one-away")}</span>
            </div>
            if !view.prizes.is_empty() && is_playing(view) { <PrizeList lines={prize_lines::of_hall(layout, &view.prizes)} explains=true /> }
            <div class="shout-bar">
                <div class="news" aria-live="polite">
                    {note}
                    if screen.sits_out > 0 {
                        <p class="verdict late" data-sits-out={screen.sits_out.to_string()}>{t!("sitting-out", count = screen.sits_out)}</p>
                    } else if screen.is_warned {
                        <p class="verdict">{t!("next-one-costs")}</p>
                    }
                </div>
                <button class="main" disabled={!screen.can_claim()} onclick={visit.on_request(screen.claim())}>{t!("bingo-shout")}</button>
            </div>
            <details class="sheet felt">
                <summary>{t!("all-calls")}</summary>
                if layout.has_number_faces() { <Board {layout} calls={Rc::<[Ball]>::from(view.shown_calls())} /> }
                <ol class="all-calls" aria-label={t!("calls-in-order")}>
                    for told in ShownCall::all_shown(layout, &view.shown_calls(), &view.words) { <li><bdi>{told.line()}</bdi></li> }
                </ol>
            </details>
            <SoundButton />
            <CelebrationView<CardView> celebration={live::celebration(&screen)} is_fresh=true has_space=false />
        </>
    }
}

fn is_playing(view: &HallView) -> bool {
    matches!(view.stage, Stage::Playing | Stage::Settled)
}

/// `None` until the close.
fn results(view: &HallView) -> Option<Html> {
    let Results { layout, honours } = view.results.as_ref()?;
    let line = |honour: &Honour| {
        let (who, what) = night::honour(layout, honour);
        let game = if let Honour::Game(game, ..) = honour { t!("game-name", game) } else { String::new() };
        html! { <li><b>{who}</b><span class="hint">{names::joined([game, what], " · ")}</span></li> }
    };
    Some(
        html! { <section class="sheet tonight"><h2>{t!("tonights-winners")}</h2><ol>{for honours.iter().map(line)}</ol></section> },
    )
}

/// The value of `data-claim`, as the desk has it.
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
fn Calls(CallsProps { layout, view, children }: &CallsProps) -> Html {
    use_language();
    let calls: Rc<[Ball]> = view.shown_calls().into();
    let mut told = ShownCall::all_shown(layout, &calls, &view.words);
    let latest = told.pop();
    let count = names::calls_so_far(layout, view.calls.len());
    let headline = live::headline(layout, view);
    let announcement = latest.clone().map(|told| format!("{count}: {}.", told.line())).unwrap_or_default();
    let (latest, previous) = match layout.face_kind() {
        FaceKind::Number => (
            html! { <LatestBall {layout} calls={calls.clone()} /> },
            html! { <PreviousBalls {layout} calls={calls.clone()} /> },
        ),
        FaceKind::Text => {
            let earlier = told.into_iter().rev().take(MAX_PREVIOUS).map(ShownCall::line);
            (
                html! { <Placard {layout} {latest} shown={None::<OnTheWall>} /> },
                html! { <div class="previous-words">for told in earlier { <bdi>{told}</bdi> }</div> },
            )
        }
    };
    html! {
        <section class={classes!("felt", "live-calls", face_class(layout))} aria-label={t!("caller")} data-calls={calls_attribute(&calls)}>
            <p class="unseen" role="status">{names::joined([announcement, headline.clone().unwrap_or_default()], " ")}</p>
            {latest}
            <p class="aim">
                {live::aim(layout, view)}
                if let Stage::Interval(_, Some(ends)) = view.stage { {" "}<Timer {ends} /> }
            </p>
            if is_playing(view) && !view.are_prizes_together() { <PatternPicture {layout} pattern={view.prize.pattern.rule.clone()} /> }
            if let Some(headline) = headline {
                <p class="headline">{headline}</p>
            } else {
                {previous}
            }
            {children.clone()}
        </section>
    }
}
