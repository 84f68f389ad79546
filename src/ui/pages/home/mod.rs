//! The ways in, and any game to resume.

mod art;

use crate::browser::{offline, saves::saves};
use crate::games::Kind;
use crate::links::{route::Route, word_link::WordsLink};
use crate::text::{names, progress::progress, t};
use crate::ui::{contexts::settings::use_language, game::want_afresh};
use art::{Art, WordsArt};
use yew::prelude::*;

/// The game of one kind that its page would open.
#[derive(Clone, Default, PartialEq)]
pub enum Saved {
    #[default]
    Nothing,
    /// Holds how far it has got.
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
    match saves().current(kind).and_then(|game| crate::saves::open(&game.text).ok()) {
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
    let [bingo, tombala, hall, race] = saved;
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
                <Tile name={names::game(Kind::Solo)} art={html! { <Art kind={Kind::Solo} /> }} about={t!("about-bingo")} saved={bingo.clone()}>
                    {way_in(Kind::Solo, bingo, t!("play-bingo"), t!("resume-bingo"))}
                    {way_in(Kind::Race, race, t!("race"), t!("resume-race"))}
                </Tile>
                <Tile name={names::game(Kind::Tombala)} art={html! { <Art kind={Kind::Tombala} /> }} about={t!("about-tombala")} saved={tombala.clone()}>
                    {way_in(Kind::Tombala, tombala, t!("play-tombala"), t!("resume-tombala"))}
                </Tile>
                <Tile name={names::game(Kind::Hall)} art={html! { <Art kind={Kind::Hall} /> }} about={t!("about-hall")} saved={hall.clone()}>
                    {way_in(Kind::Hall, hall, t!("open-hall"), t!("resume-hall"))}
                    <a class="button" href={Route::Online(WordsLink::default()).to_string()} aria-label={t!("play-online")}>{t!("online")}</a>
                </Tile>
                <Tile name={t!("word-bingo")} art={html! { <WordsArt /> }} about={t!("about-words")} saved={Saved::Nothing}>
                    <a class="button main" href={Route::Words(WordsLink::default()).to_string()}>{t!("make-word-cards")}</a>
                </Tile>
            </div>
        </div>
    }
}

fn way_in(kind: Kind, saved: &Saved, start: &str, resume: &str) -> Html {
    let start_afresh = move |event: MouseEvent| {
        // With one of these the link opens elsewhere, and some later page here would start afresh.
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            want_afresh(kind);
        }
    };
    let onclick = (*saved == Saved::PlayedOut).then(|| Callback::from(start_afresh));
    html! {
        <a class={classes!("button", Kind::MAIN.contains(&kind).then_some("main"))} href={Route::of(kind).to_string()} {onclick}>
            {if matches!(saved, Saved::UnderWay(_)) { resume } else { start }}
        </a>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    name: AttrValue,
    art: Html,
    about: AttrValue,
    saved: Saved,
    /// Its links.
    children: Html,
}

#[component]
fn Tile(TileProps { name, art, about, saved, children }: &TileProps) -> Html {
    use_language();
    html! {
        <section class="sheet tile">
            {art.clone()}
            <h2>{name}</h2>
            <div>
                <p>{about}</p>
                if let Saved::UnderWay(progress) = saved { <p class="hint">{progress}</p> }
            </div>
            <div class="row">{children.clone()}</div>
        </section>
    }
}
