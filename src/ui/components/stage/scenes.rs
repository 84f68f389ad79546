//! The wall between games: a welcome, what is next, an interval, a raffle and the close.

use super::bill::{Bill, GameChip};
use crate::games::hall::{Honour, Interval, Item};
use crate::rules::Ball;
use crate::screens::{
    scene::{Closing, RaffleScene, Scene},
    wall::Show,
};
use crate::text::{names, night, prize_lines, t};
use crate::ui::{
    components::{
        ball::{BallView, hue},
        look::Logo,
        pattern_picture::PatternPicture,
        qr::Qr,
        timer::{Timer, use_time_left},
    },
    contexts::settings::use_language,
    hooks::use_interval,
};
use std::rc::Rc;
use yew::prelude::*;

const ITEMS_AT_A_TIME: usize = 7;
const HONOURS_AT_A_TIME: usize = 14;
const RAFFLE_WINNERS_SHOWN: usize = 8;
const MS_FOR_A_PAGE: u32 = 9_000;
/// Longer words are set smaller.
const SHORT: usize = 28;
const MAX_PICTURES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct ShowProps {
    pub show: Rc<Show>,
}

#[component]
pub fn SceneView(ShowProps { show }: &ShowProps) -> Html {
    use_language();
    let is_counting = use_time_left(show.timer).map(|left| left > 0);
    let turn = use_state(|| 0);
    let has_pages = matches!(show.scene, Scene::Welcome(_) | Scene::Closing(_));
    use_interval(has_pages.then_some(MS_FOR_A_PAGE), {
        let turn = turn.clone();
        Callback::from(move |()| turn.set(*turn + 1))
    });
    let (name, content) = match &show.scene {
        Scene::Welcome(items) => {
            ("welcome", welcome(show, page_of(items, items_at_a_time(show, items), *turn), is_counting))
        }
        Scene::UpNext | Scene::Calling => ("up-next", up_next(show, t!("up-next"))),
        Scene::Interval(pause, game) => ("interval", interval(show, pause, *game, is_counting)),
        Scene::Raffle(drawn) => ("raffle", raffle(drawn)),
        Scene::Closing(end) => ("closing", closing(show, end, *turn)),
    };
    let logo = show.look.logo.filter(|_| !matches!(show.scene, Scene::Welcome(_)));
    html! { <div class="scene" data-scene={name}><Logo id={logo} />{content}</div> }
}

/// A long prize or a sponsor takes several lines, since it is shown whole.
fn items_at_a_time(show: &Show, items: &[Item]) -> usize {
    let longest = items.iter().map(|item| night::item(&show.layout, item).1.chars().count()).max().unwrap_or(0);
    (ITEMS_AT_A_TIME / longest.div_ceil(2 * SHORT).max(1)).max(1)
}

/// A long list takes turns, in pages of about one length.
fn page_of<T>(all: &[T], most: usize, turn: usize) -> &[T] {
    let pages = all.len().div_ceil(most).max(1);
    all.chunks(all.len().div_ceil(pages).max(1)).nth(turn % pages).unwrap_or_default()
}

pub fn size_of(words: &str) -> Option<&'static str> {
    (words.chars().count() > SHORT).then_some("wordy")
}

fn welcome(show: &Show, items: &[Item], is_counting: Option<bool>) -> Html {
    let layout = &show.layout;
    let title = if show.title.is_empty() { t!("welcome-title") } else { &show.title };
    let balls = (0..5).filter_map(|step: u16| Ball::new((u16::from(layout.ball_count()) * (2 * step + 1) / 10) as u8));
    html! {
        <>
            <div class="scene-main">
                if show.look.logo.is_some() {
                    <Logo id={show.look.logo} />
                } else if layout.has_number_faces() {
                    <div class="bunting" aria-hidden="true">for ball in balls { <BallView {layout} {ball} /> }</div> }
                <h2 class={size_of(title)} dir="auto">{title}</h2>
                if let Some(ends) = show.timer.filter(|_| is_counting == Some(true)) {
                    <p class="scene-line">{t!("eyes-down-in")}{" "}<Timer {ends} /></p>
                } else if is_counting.is_some() {
                    <p class="scene-line">{t!("eyes-down")}</p>
                }
                if !items.is_empty() { <Bill {layout} items={items.to_vec()} /> }
            </div>
            <div class="scene-aside">
                if show.invitation.is_empty() {
                    {up_next(show, t!("first-up"))}
                } else {
                    <div class="billing"><Qr link={show.invitation.clone()} /><p class="scene-line">{t!("scan-to-play")}</p></div>
                }
            </div>
        </>
    }
}

fn up_next(show: &Show, lead: &str) -> Html {
    let layout = &show.layout;
    let game = show.game;
    html! {
        <div class={classes!("billing", (game > 0).then(|| hue(night::hue_of(game))), (show.prizes.len() > MAX_PICTURES).then_some("crowded"))}>
            <p class="scene-line">{lead}</p>
            if game > 0 { <h2 class="game-plate">{t!("game-name", game)}</h2> }
            if game > 0 && show.has_books { <p class="scene-line">{t!("page-colour", colour = night::colour(game))}</p> }
            <ul>
                for prize in &show.prizes {
                    <li data-prize={prize_lines::id(prize)}>
                        <PatternPicture {layout} pattern={prize.pattern.rule.clone()} />
                        <p>
                            <b>{names::prize_name(layout, &prize.name())}</b>
                            <span class={size_of(&prize.label)} dir="auto">{&prize.label}</span>
                            if !prize.sponsor.is_empty() { <small class="sponsor">{names::sponsor(prize)}</small> }
                        </p>
                    </li>
                }
            </ul>
            if let Some(passed) = night::passed(layout, &show.passed) { <p class="hint">{passed}</p> }
        </div>
    }
}

fn interval(show: &Show, Interval { minutes, message }: &Interval, game: usize, is_counting: Option<bool>) -> Html {
    html! {
        <div class="scene-centre">
            <h2>{t!("interval")}</h2>
            if let Some(ends) = show.timer.filter(|_| is_counting == Some(true)) {
                <p class="huge"><Timer {ends} /></p>
            } else if is_counting.is_some() {
                <p class="huge wordy">{t!("take-your-seats")}</p>
            } else {
                <p class="huge">{t!("short-minutes", minutes)}</p>
            }
            if !message.is_empty() { <p class={classes!("message", size_of(message))}>{message}</p> }
            if game > 0 {
                <p class="scene-line">
                    {t!("then-comes", game = t!("game-and-pattern", game, prize = names::prize(&show.layout, &show.prizes[show.prize])))}
                </p>
            }
        </div>
    }
}

fn raffle(RaffleScene { label, entrants, is_sealed, winners, struck_out }: &RaffleScene) -> Html {
    let earlier = winners.iter().rev().skip(1).take(RAFFLE_WINNERS_SHOWN).rev();
    let latest = winners.last().map(night::entrant);
    html! {
        <div class="scene-centre">
            <h2>{t!("raffle")}</h2>
            if !label.is_empty() { <p class={classes!("message", size_of(label))}>{label}</p> }
            if let Some(latest) = &latest {
                <p class={classes!("huge", "stub", size_of(latest))}>{latest}</p>
            } else {
                <p class="huge stub">{"?"}</p>
            }
            <ul class="stubs">
                if let Some(missing) = struck_out.last() { <li><s>{night::entrant(missing)}</s></li> }
                for winner in earlier { <li>{night::entrant(winner)}</li> }
            </ul>
            <p class="scene-line">{if *is_sealed { t!("entries-closed", count = entrants) } else { t!("so-many-entrants", count = entrants) }}</p>
        </div>
    }
}

fn closing(show: &Show, Closing { honours, thanks }: &Closing, turn: usize) -> Html {
    let line = |honour: &Honour| {
        let (who, what) = night::honour(&show.layout, honour);
        html! {
            <li>
                if let Honour::Game(game, ..) = *honour { <GameChip {game} /> } else { <span class="chip none" /> }
                <span>{who}</span>
                <span class="hint">{what}</span>
            </li>
        }
    };
    html! {
        <div class="scene-centre">
            <h2>{t!("thank-you")}</h2>
            if !thanks.is_empty() { <p class={classes!("message", size_of(thanks))}>{thanks}</p> }
            <ol class="bill honours">{for page_of(honours, HONOURS_AT_A_TIME, turn).iter().map(line)}</ol>
        </div>
    }
}
