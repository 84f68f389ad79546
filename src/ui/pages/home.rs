//! The three games, and any game to resume.

use crate::browser::{offline, saves};
use crate::formats::route::Route;
use crate::games::Kind;
use crate::rules::{Card, CardNumber, Layout, Shape};
use crate::text::{names, progress::progress, t};
use crate::ui::{components::ball::BallView, contexts::settings::use_language, game::want_afresh};
use yew::prelude::*;

/// The game of one kind that its page would open.
#[derive(Clone, Default, PartialEq)]
pub enum Saved {
    #[default]
    Nothing,
    /// With how far it has got.
    UnderWay(String),
    PlayedOut,
}

#[component]
pub fn HomePage() -> Html {
    let language = use_language();
    let saved = use_memo(language, |_| Kind::ALL.map(saved));
    let is_offline_ready = use_state_eq(offline::last_known);
    let set_ready = is_offline_ready.setter();
    use_effect_with((), move |()| offline::watch(move |is_ready| set_ready.set(is_ready)));
    html! { <Welcome saved={(*saved).clone()} is_offline_ready={*is_offline_ready} /> }
}

fn saved(kind: Kind) -> Saved {
    match saves::current(kind).and_then(|game| saves::open(&game.text).ok()) {
        Some((_, play)) if play.is_under_way() => Saved::UnderWay(progress(&play)),
        Some((_, play)) if play.is_finished() => Saved::PlayedOut,
        _ => Saved::Nothing,
    }
}

#[derive(PartialEq, Properties)]
pub struct WelcomeProps {
    #[prop_or_default]
    pub saved: [Saved; Kind::ALL.len()],
    #[prop_or_default]
    pub is_offline_ready: bool,
}

/// The build renders this too, so it must ask the browser for nothing.
#[component]
pub fn Welcome(WelcomeProps { saved, is_offline_ready }: &WelcomeProps) -> Html {
    use_language();
    html! {
        <div class="home">
            <h1>{t!("home-heading")}</h1>
            <div class="promise">
                <p class="hint">{t!("home-hint")}</p>
                <p class="offline" data-offline={is_offline_ready.then_some("ready")}>
                    if *is_offline_ready { {t!("works-offline")} }
                </p>
            </div>
            <div class="tiles">
                for (kind, saved) in Kind::ALL.into_iter().zip(saved) { <Tile {kind} saved={saved.clone()} /> }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    kind: Kind,
    saved: Saved,
}

#[component]
fn Tile(&TileProps { kind, ref saved }: &TileProps) -> Html {
    use_language();
    let (layout, about, start, resume) = match kind {
        Kind::Solo => (Layout::BALLS_75, t!("about-bingo"), t!("play-bingo"), t!("resume-bingo")),
        Kind::Tombala => (Layout::BALLS_90, t!("about-tombala"), t!("play-tombala"), t!("resume-tombala")),
        Kind::Hall => (Layout::BALLS_75, t!("about-hall"), t!("open-hall"), t!("resume-hall")),
    };
    let card = CardNumber::new(42 + kind as u32).map(|number| Card::new(layout, number));
    let balls = card.map(|card| card.balls(Shape::drawn("X.X.X"))).unwrap_or_default();
    let onclick = (*saved == Saved::PlayedOut).then(|| Callback::from(move |_| want_afresh(kind)));
    html! {
        <section class="sheet tile">
            <div aria-hidden="true">
                <div class="art felt">for ball in balls { <BallView {layout} {ball} /> }</div>
            </div>
            <h2>{names::game(kind)}</h2>
            <p>{about}</p>
            if let Saved::UnderWay(progress) = saved { <p class="hint">{progress}</p> }
            <a class="button main" href={Route::of(kind).to_string()} {onclick}>
                {if matches!(saved, Saved::UnderWay(_)) { resume } else { start }}
            </a>
        </section>
    }
}
