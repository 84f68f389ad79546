//! The tiles of Bingo, Tombala and Today's race.

use super::when_followed_here;
use crate::browser::{clock, intl, saves::saves};
use crate::games::{Kind, race::DayResult, solo::Mode};
use crate::links::route::Route;
use crate::text::{names, progress::progress, race, t};
use crate::ui::{
    components::{
        art::{BingoArt, RaceArt, TombalaArt},
        icons,
    },
    contexts::settings::use_language,
    game::want_afresh,
};
use yew::prelude::*;

/// The game of one kind that its page would open.
#[derive(Clone, Default, PartialEq)]
enum Saved {
    #[default]
    Nothing,
    /// Holds how far it has got.
    UnderWay(String),
    PlayedOut,
}

impl Saved {
    fn read(kind: Kind) -> Self {
        let current = if kind == Kind::Race { saves().practice_race() } else { saves().current(kind) };
        match current.and_then(|game| crate::saves::open(&game.text).ok()) {
            Some((_, play)) if play.is_under_way() => Self::UnderWay(progress(&play)),
            Some((_, play)) if play.is_finished() => Self::PlayedOut,
            _ => Self::Nothing,
        }
    }

    fn progress_or(&self, about: &str) -> String {
        if let Self::UnderWay(progress) = self { progress.clone() } else { about.into() }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    bingo: Saved,
    tombala: Saved,
    practice: Saved,
    today: Option<DayResult>,
    streak: usize,
}

impl SavedGames {
    pub fn read() -> Self {
        let [bingo, tombala, practice] = [Kind::Solo, Kind::Tombala, Kind::Race].map(Saved::read);
        let (diary, today) = (saves().diary(), intl::today());
        let day = diary.day_to_play(today, clock::now());
        Self { bingo, tombala, practice, today: diary.get(day).cloned(), streak: diary.streak(today) }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: SavedGames,
}

#[component]
pub fn GameTiles(Props { saved: SavedGames { bingo, tombala, practice, today, streak } }: &Props) -> Html {
    use_language();
    let (about_today, to_today) = match today {
        None => (t!("about-todays-race").into(), t!("play-todays-race")),
        Some(result) if result.ending.is_none() => {
            (t!("so-many-points", count = result.points), t!("resume-todays-race"))
        }
        Some(result) => (format!("{} {}", race::day_headline(result), t!("back-tomorrow")), t!("see-todays-result")),
    };
    let demo = Route::Bingo { card: None, mode: Some(Mode::Demo) };

    html! {
        <div class="tiles">
            <Tile name={names::game(Kind::Solo)} art={html! { <BingoArt /> }} about={bingo.progress_or(t!("about-bingo"))}>
                {way_in(Kind::Solo, bingo, t!("play-bingo"), t!("resume-bingo"))}
                <a class="button" href={demo.to_string()} onclick={(*bingo != Saved::Nothing).then(|| when_followed_here(|| want_afresh(Kind::Solo)))}>{t!("demo-mode")}</a>
                {way_in(Kind::Race, practice, t!("race"), t!("resume-race"))}
            </Tile>
            <Tile name={names::game(Kind::Tombala)} art={html! { <TombalaArt /> }} about={tombala.progress_or(t!("about-tombala"))}>
                {way_in(Kind::Tombala, tombala, t!("play-tombala"), t!("resume-tombala"))}
            </Tile>
            <Tile name={t!("todays-race")} art={html! { <RaceArt /> }} about={about_today}>
                <a class="button main" href={Route::DailyRace(None).to_string()}>{to_today}</a>
                if *streak > 0 { <p class="streak">{icons::FLAME.with(&t!("so-many-days", count = streak))}</p> }
            </Tile>
        </div>
    }
}

fn way_in(kind: Kind, saved: &Saved, start: &str, resume: &str) -> Html {
    let onclick = (*saved == Saved::PlayedOut).then(|| when_followed_here(move || want_afresh(kind)));
    html! {
        <a class={classes!("button", (kind != Kind::Race).then_some("main"))} href={Route::of(kind).to_string()} {onclick}>
            {if matches!(saved, Saved::UnderWay(_)) { resume } else { start }}
        </a>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    name: AttrValue,
    art: Html,
    about: AttrValue,
    /// Its links.
    children: Html,
}

#[component]
fn Tile(TileProps { name, art, about, children }: &TileProps) -> Html {
    html! {
        <section class="sheet tile">
            {art.clone()}
            <h2>{name}</h2>
            <p class="hint">{about}</p>
            <div class="row">{children.clone()}</div>
        </section>
    }
}
