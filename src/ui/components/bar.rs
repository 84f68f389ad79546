//! The bar at the top: the ways to the other pages, and to another language.

use super::choices::Select;
use crate::games::Kind;
use crate::languages::Language;
use crate::links::route::{HallRoute, Route, Step};
use crate::text::{names, t};
use crate::ui::contexts::{
    overlays::use_alerts,
    settings::{use_language, use_settings},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
    #[prop_or_default]
    pub on_settings: Option<Callback<()>>,
    /// Stands between the games and the rest.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Bar(Props { route, on_settings, children }: &Props) -> Html {
    use_language();
    let is_open = use_state_eq(|| false);
    let alerts = use_alerts();
    use_effect_with(*is_open, move |&is_open| {
        let leave = is_open.then(|| alerts.enter_menu());
        move || leave.into_iter().for_each(|leave| leave())
    });
    use_effect_with(route.clone(), {
        let is_open = is_open.clone();
        move |_| is_open.set(false)
    });
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    let open_settings = on_settings.as_ref().map(|on_settings| {
        let is_open = is_open.clone();
        on_settings.reform(move |_| is_open.set(false))
    });

    let tabs = match *route {
        Route::Hall(HallRoute::Lobby | HallRoute::Party) => None,
        Route::Hall(part) => Some(part),
        _ => None,
    };

    html! {
        <header class="bar">
            <Brand />
            if let Some(part) = tabs { <Places {part} /> }
            <button class="menu" aria-expanded={is_open.to_string()} onclick={toggle}>{t!("menu")}</button>
            <nav class={classes!(is_open.then_some("open"))}>
                // One row of tabs is enough. The other games are on the home page.
                if tabs.is_none() { <GameLinks route={route.clone()} /> }
                <span class="saved">{children.clone()}</span>
                // The other games have no room for it, and no use.
                if route.kind().is_none() || tabs.is_some() {
                    <a href={Route::Lists.to_string()} aria-current={(*route == Route::Lists).then_some("page")}>
                        {t!("my-lists")}
                    </a>
                }
                <a href={Route::Games.to_string()} aria-current={(*route == Route::Games).then_some("page")}>
                    {t!("my-games")}
                </a>
                if let Some(onclick) = open_settings { <button {onclick}>{t!("settings")}</button> }
                <LanguageSwitch />
            </nav>
        </header>
    }
}

#[derive(PartialEq, Properties)]
struct PlacesProps {
    part: HallRoute,
}

/// The Hall's three.
#[component]
fn Places(&PlacesProps { part }: &PlacesProps) -> Html {
    use_language();
    let places = [
        (HallRoute::Setup(Step::Night), t!("set-up"), matches!(part, HallRoute::Setup(_) | HallRoute::Books)),
        (HallRoute::Play, t!("play"), part.has_caller()),
        (HallRoute::Results, t!("results"), part == HallRoute::Results),
    ];
    html! {
        <div class="places-of-hall" role="group" aria-label={t!("sections")}>
            for (place, name, is_current) in places { <a href={place.href()} aria-current={is_current.then_some("page")}>{name}</a> }
        </div>
    }
}

#[component]
pub fn Brand() -> Html {
    html! { <a class="brand" href={Route::Home.to_string()}>{"Bingo Hall"}</a> }
}

#[derive(PartialEq, Properties)]
pub struct GameLinksProps {
    pub route: Route,
}

#[component]
pub fn GameLinks(GameLinksProps { route }: &GameLinksProps) -> Html {
    use_language();
    html! {
        for kind in Kind::MAIN {
            <a href={Route::of(kind).to_string()} aria-current={(route.kind() == Some(kind)).then_some("page")}>
                {names::game(kind)}
            </a>
        }
    }
}

/// One press while there is only one other language, and a list once there are more.
#[component]
fn LanguageSwitch() -> Html {
    let current = use_language();
    let choose = use_settings().setter(|settings, language| settings.language = language);
    let others: Vec<Language> = Language::all().filter(|&language| language != current).collect();
    html! {
        if let [other] = others[..] {
            <span lang={other.code()}>
                <button onclick={choose.reform(move |_| Some(other))}>{other.own_name()}</button>
            </span>
        } else {
            <Select
                label={t!("language")}
                hides_label=true
                options={Language::all().map(|language| language.own_name().to_owned()).collect::<Vec<_>>()}
                chosen={Language::all().take_while(|&language| language != current).count()}
                on_choose={choose.reform(|index| Language::all().nth(index))}
            />
        }
    }
}
