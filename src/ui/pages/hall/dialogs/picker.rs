//! Choosing a pattern: favourites first, a search for the rest, and the host's own.

use super::{forecasts::use_forecasts, sketchpad::Sketchpad};
use crate::browser::page;
use crate::games::{
    ListIndex, NamedPattern, Prize,
    hall::{Bingo, Command, PrizePosition},
    name::search_key,
    prize_list,
};
use crate::links::route::HallRoute;
use crate::rules::simulation::Forecast;
use crate::text::{self, names, t};
use crate::ui::{
    components::{
        fields::{TextField, use_draft},
        pattern_picture::PatternPicture,
    },
    pages::hall::{
        desk::{Desk, use_desk},
        setup::prizes::HallRules,
        view::{Action, Dialog},
    },
};
use yew::prelude::*;

const FAVOURITES: usize = 12;
const GAMES_PER_PATTERN: u32 = 300;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub place: PrizePosition,
}

#[derive(PartialEq)]
struct Listed {
    pattern: NamedPattern,
    /// Its index among the host's own.
    own: Option<usize>,
}

#[component]
pub fn Picker(&Props { place }: &Props) -> Html {
    let desk = use_desk();
    let search = use_draft("");
    let search_input = use_node_ref();
    let shows_all = use_state(|| false);
    let session = desk.game.session();
    let hall = session.game();
    let layout = hall.layout();
    let changes = session.play().changes();
    let wanted = search_key(&search.text());
    let is_short = !*shows_all && wanted.is_empty() && layout.patterns().len() > 2 * FAVOURITES;

    let deck = use_memo(changes, |_| hall.expected_deck());
    let listed =
        use_memo((changes, wanted, is_short, text::language()), |(_, wanted, ..)| list(hall, wanted, is_short));
    let forecasts = use_forecasts(listed.clone(), |listed| {
        let forecast = |listed: &Listed| {
            hall.forecast((*deck).clone(), &[Prize::unlabelled(listed.pattern.clone())], GAMES_PER_PATTERN)
        };
        listed.iter().map(forecast).collect()
    });
    // The new pattern is at the top of the list.
    let on_saved = {
        let (search, search_input) = (search.clone(), search_input.clone());
        move |()| {
            search.clear();
            if let Some(input) = search_input.cast() {
                page::focus_on(&input);
                page::reveal(&input);
            }
        }
    };
    let earlier = match place {
        PrizePosition::Programme { game, prize } => game.of(hall.games()).and_then(|prizes| prizes.get(..prize.0)),
        PrizePosition::Now => None,
    };
    let earlier = earlier.unwrap_or_default();
    let choice = |(Listed { pattern, own }, forecast): (&Listed, &Forecast)| {
        let name = names::prize_name(layout, &prize_list::name_of_another(earlier, pattern));
        let picked = pattern.clone();
        html! {
            <li>
                <button class="pattern" onclick={desk.callback(move |desk, _| pick(desk, place, picked.clone()))}>
                    <PatternPicture {layout} pattern={pattern.rule.clone()} />
                    {&name}
                </button>
                <p class="hint">
                    if forecast.is_done() { {t!("about-calls", count = forecast.tallies()[0].percentile(50))} } else { {"…"} }
                </p>
                if let Some(own) = *own {
                    <button class="small" aria-label={format!("{}: {name}", t!("delete"))} onclick={desk.on_run(Command::ForgetPattern(own))}>
                        {t!("delete")}
                    </button>
                }
            </li>
        }
    };

    html! {
        <>
            if place == PrizePosition::Now && !hall.is_planned() { <HallRules /> }
            <TextField label={t!("search-patterns")} draft={search} hides_label=true input_ref={search_input} />
            <ul class="patterns">{for listed.iter().zip(forecasts.borrow().iter()).map(choice)}</ul>
            if listed.is_empty() { <p>{t!("nothing-found")}</p> }
            <p class="hint">{t!("lengths-for", count = deck.cards().len())}</p>
            if is_short {
                <button onclick={move |_| shows_all.set(true)}>{t!("show-all-patterns", count = layout.patterns().len())}</button>
            }
            <details>
                <summary>{t!("make-own")}</summary>
                <Sketchpad {on_saved} />
            </details>
        </>
    }
}

/// Outside the set-up, a prize of the programme is changed from the list of prizes, and the host goes back to that.
fn pick(desk: &Desk, place: PrizePosition, pattern: NamedPattern) {
    let is_from_the_list = place != PrizePosition::Now && !matches!(desk.part, HallRoute::Setup(_));
    if desk.run_made(|hall| hall.with_pattern(place, pattern)) {
        desk.view.dispatch(if is_from_the_list { Action::Open(Dialog::Prizes) } else { Action::Close });
    }
}

/// The host's own patterns and then the catalogue's, as far as their names have `wanted` in them.
fn list(hall: &Bingo, wanted: &str, is_short: bool) -> Vec<Listed> {
    let layout = hall.layout();
    let is_wanted = |text: &str| search_key(text).contains(wanted);
    let own = hall.own_patterns().iter().enumerate().filter(|(_, pattern)| is_wanted(&names::pattern(layout, pattern)));
    let entries = layout.patterns().iter().filter(|entry| entry.names(layout).any(is_wanted));
    let entries = entries.take(if is_short { FAVOURITES } else { usize::MAX });
    own.map(|(index, pattern)| Listed { pattern: pattern.clone(), own: Some(index) })
        .chain(entries.map(|entry| Listed { pattern: NamedPattern::listed(layout, entry), own: None }))
        .collect()
}
