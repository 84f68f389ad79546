//! The five ways to host, and the way to the whole Hall.

use super::when_followed_here;
use crate::browser::{
    clock,
    saves::{Listed, saves},
};
use crate::games::{
    Game, Kind,
    hall::{Bingo, MINUTE, Occasion, Phase},
};
use crate::links::{
    route::{HallRoute, Route},
    word_link::WordsLink,
};
use crate::rules::Layout;
use crate::saves::save_file::AnyPlay;
use crate::text::{names, progress, t};
use crate::ui::{components::art::emblem_of, contexts::settings::use_language, hooks::use_stored};
use std::rc::Rc;
use yew::prelude::*;

/// Within this time, a host is still in the middle of a game. Later it is another afternoon.
const SAME_SITTING_MS: u64 = 3 * 60 * MINUTE;

/// The latest Hall of an occasion.
#[derive(PartialEq)]
pub struct SavedHall {
    occasion: Option<Occasion>,
    game: Listed,
    name: String,
    layout: Layout,
    part: HallRoute,
    is_under_way: bool,
    is_being_played: bool,
}

pub type SavedHalls = Rc<Vec<SavedHall>>;

#[hook]
pub fn use_saved_halls() -> SavedHalls {
    let latest = use_stored(|| async { saves().latest_halls().await });
    let language = use_language();
    use_memo((latest, language), |(latest, _)| {
        latest.iter().flat_map(|latest| latest.iter()).filter_map(|(_, game)| SavedHall::read(game)).collect()
    })
}

impl SavedHall {
    fn read(game: &Listed) -> Option<Self> {
        let (label, play) = crate::saves::open(&game.text).ok()?;
        let AnyPlay::Hall(hall) = &play else { return None };
        let hall = hall.game();
        let name = if label.name.is_empty() { progress::hall_name(hall) } else { progress::title(&label) };
        let calls = (!hall.calls().is_empty() && HallRoute::of(hall) != HallRoute::Party)
            .then(|| t!("so-many-calls", count = hall.calls().len()));
        let is_recent = clock::now().abs_diff(label.saved) < SAME_SITTING_MS;
        // A night looks finished between two games too. The others are played again with the same cards.
        let is_over = hall.phase() == Phase::Over
            || (hall.occasion() == Some(Occasion::Night) && hall.is_finished() && !is_recent);
        Some(Self {
            occasion: hall.occasion(),
            game: game.clone(),
            name: names::joined([name].into_iter().chain(calls), " · "),
            layout: hall.layout().clone(),
            part: HallRoute::of(hall),
            is_under_way: !is_over && (hall.occasion().is_some() || play.is_under_way()),
            is_being_played: is_recent && hall.has_begun(),
        })
    }

    fn way_in(&self) -> WayIn {
        let game = self.game.clone();
        WayIn {
            route: Route::Hall(self.part),
            prepare: Some(when_followed_here(move || saves().resume(&game, Kind::Hall))),
        }
    }
}

/// A link, and what makes its page open the right Hall.
struct WayIn {
    route: Route,
    prepare: Option<Callback<MouseEvent>>,
}

impl WayIn {
    /// A new game. Just calling keeps to the kind of card that was `last` played.
    fn start(occasion: Occasion, last: Option<&SavedHall>) -> Self {
        let drafting = |layout: Layout| {
            when_followed_here(move || saves().open_draft(Bingo::for_occasion(Some(occasion), layout.clone())))
        };
        let (route, prepare) = match occasion {
            Occasion::Calling => {
                let layout = last.map(|last| {
                    Some(last.layout.clone()).filter(|layout| layout.has_number_faces()).unwrap_or_default()
                });
                (Route::Call(None), layout.map(drafting))
            }
            Occasion::Night => (Route::Night, last.map(|_| drafting(Layout::default()))),
            Occasion::Online => (Route::Online(WordsLink::default()), None),
            Occasion::Class | Occasion::Party => {
                (Route::Words(WordsLink { occasion: Some(occasion), ..WordsLink::default() }), None)
            }
        };
        Self { route, prepare }
    }

    fn link(self, class: &'static str, content: &str) -> Html {
        html! { <a {class} href={self.route.to_string()} onclick={self.prepare}>{content}</a> }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub saved: SavedHalls,
}

#[component]
pub fn Occasions(Props { saved }: &Props) -> Html {
    use_language();
    let last = |occasion| saved.iter().find(|hall| hall.occasion == occasion);
    let desk = match last(None).filter(|hall| hall.is_under_way) {
        Some(hall) => hall.way_in().link("", t!("resume-hall")),
        None => WayIn { route: Route::of(Kind::Hall), prepare: None }.link("", t!("open-hall")),
    };

    html! {
        <section class="hosting">
            <h2>{t!("host-heading")}</h2>
            <ul class="occasions">{for Occasion::ALL.map(|occasion| tile(occasion, last(Some(occasion))))}</ul>
            <p class="other-ways">
                <span>{t!("other-ways")}</span>
                <a href={Route::Words(WordsLink::default()).to_string()}>{t!("make-word-cards")}</a>
                {desk}
            </p>
        </section>
    }
}

fn tile(occasion: Occasion, last: Option<&SavedHall>) -> Html {
    let (icon, hue) = emblem_of(occasion);
    let about = match occasion {
        Occasion::Calling => t!("about-just-call"),
        Occasion::Class => t!("about-class"),
        Occasion::Party => t!("about-party"),
        Occasion::Online => t!("about-online"),
        Occasion::Night => t!("about-night"),
    };
    let unfinished = last.filter(|hall| hall.is_under_way);
    // A host who has left a game by mistake taps its tile, and a new one would look as if that were lost.
    let resumed = unfinished.filter(|hall| occasion == Occasion::Night || hall.is_being_played);

    html! {
        <li class={classes!("sheet", "occasion", hue)}>
            <span class="emblem">{icon.html()}</span>
            <h3>{resumed.map_or_else(|| WayIn::start(occasion, last), SavedHall::way_in).link("whole", names::occasion(occasion))}</h3>
            if let Some(hall) = unfinished {
                <p>{hall.way_in().link("resume", &t!("resume-named", name = hall.name))}</p>
            } else {
                <p class="hint">{about}</p>
            }
            if resumed.is_some() { {WayIn::start(occasion, last).link("button small afresh", t!("start-new"))} }
        </li>
    }
}
