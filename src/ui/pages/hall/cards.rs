//! The cards closest to winning, or what to do in an empty Hall.

use super::{
    console::Input,
    desk::use_desk,
    paging::{ShowMore, use_pages},
    setup::people::DealOffer,
    view::Action,
};
use crate::games::{
    Game,
    hall::{Bingo, Claimant, Phase, Ranked},
};
use crate::links::route::{HallRoute, Step};
use crate::rules::{Card, CardNumber, Layout, Shape, Standing};
use crate::text::{names, t};
use crate::ui::{
    components::{
        art::HallArt,
        fields::{TextField, use_draft},
        icons,
        stage::Bill,
        word_card::CardView,
    },
    contexts::settings::use_language,
    hooks::use_stable,
};
use yew::prelude::*;

const PAGE: usize = 12;
/// A card that lacks no more than this has those numbers ringed.
const NEAR: usize = 2;
const EXAMPLE_LAYOUT: &Layout = Layout::BALLS_75;
const EXAMPLE: &str = "add person Ada\nadd person Çağrı\nadd person İpek\n\
    add card 1 to Ada\nadd card 42 to Çağrı\nadd card to İpek\nmark B10 I22 N34 G48";

#[component]
pub fn Closest() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let search = &AttrValue::from(draft.text());
    let pages = use_pages(search);
    let on_check = use_stable(desk.callback(|desk, card| desk.look_at(Claimant::Card(card, String::new()))));
    let hall = desk.hall();
    let register = hall.register();
    if hall.phase() != Phase::Game {
        return html! { <Agenda /> };
    }
    if desk.is_seen_by_the_room() {
        return html! { <p class="sheet">{t!("cards-are-hidden")}</p> };
    }
    if is_empty(&hall) {
        return html! { <Welcome /> };
    }

    let (closest, found) = hall.closest(search, *pages * PAGE);
    // Any card can be looked at, in play or not.
    let typed = search.parse().ok().map(|number| hall.ranked(hall.card(number)));
    let stranger = typed.as_ref().filter(|typed| closest.iter().all(|ranked| ranked.card != typed.card));
    let mini = |&Ranked { card, prize, standing }: &Ranked, holder: Option<&str>| {
        let page = || hall.page_of(card.number()).map(|page| t!("book-name", book = page.book));
        html! {
            <Mini layout={hall.layout()}
                key={card.number().get()}
                {card}
                marks={hall.round().marks(&card)}
                {standing}
                heading={holder.map(String::from).or_else(page)}
                prize={hall.are_prizes_together().then(|| names::prize_name(hall.layout(), &hall.prizes()[prize].name()))}
                has_begun={!hall.calls().is_empty()}
                on_check={&on_check}
            />
        }
    };
    let minis = stranger.map(|ranked| mini(ranked, Some(t!("not-in-play")))).into_iter();
    let minis = minis.chain(closest.iter().map(|ranked| mini(ranked, hall.holder_of(&ranked.card))));

    html! {
        <div class="stack">
            <DealOffer />
            <div class="spread">
                <div>
                    <h2>{if hall.calls().is_empty() { t!("cards-in-play") } else { t!("closest") }}</h2>
                    <p class="hint">{names::crowd(register.people().len(), hall.deck().cards().len())}</p>
                </div>
                <div class="search-cards"><TextField label={t!("find-person-or-card")} {draft} hides_label=true /></div>
            </div>
            <div class={classes!("minis", hall.layout().is_ticket().then_some("tickets"))}>{for minis}</div>
            if found == 0 && typed.is_none() && !search.is_empty() { <p>{t!("nothing-found")}</p> }
            <ShowMore {pages} hidden={found - closest.len()} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct MiniProps {
    layout: Layout,
    card: Card,
    marks: Shape,
    standing: Standing,
    heading: Option<String>,
    /// What it is nearest to, where several prizes are open.
    prize: Option<String>,
    has_begun: bool,
    on_check: Callback<CardNumber>,
}

#[component]
fn Mini(
    &MiniProps { ref layout, card, marks, standing, ref heading, ref prize, has_begun, ref on_check }: &MiniProps,
) -> Html {
    use_language();
    let number = card.number();
    let winning = if standing.away == 0 { standing.shape } else { Shape::EMPTY };
    let needed = if standing.away <= NEAR { standing.lacking } else { Shape::EMPTY };
    html! {
        <section class={classes!("sheet", "mini", card.grid().is_ticket().then_some("ticket"))}>
            <div class="seat-head">
                if let Some(heading) = heading { <h3>{heading}</h3> }
                <button class="quiet" aria-label={t!("look-at-card", card = number)} onclick={on_check.reform(move |_| number)}>
                    {number.get()}
                </button>
            </div>
            <CardView {layout} {card} {marks} {winning} {needed} />
            if has_begun { <p class="badge">{names::joined(prize.clone().into_iter().chain([names::needs(layout, &card, standing)]), " · ")}</p> }
        </section>
    }
}

#[component]
fn Welcome() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        if !hall.has_begun() && !hall.is_informal() {
            <section class="sheet welcome">
                <HallArt />
                <div class="stack">
                    <h2>{t!("welcome")}</h2>
                    <p>{t!("welcome-hint")}</p>
                    <a class="button" href={HallRoute::Setup(Step::Night).href()}>{icons::TICKET.with(t!("set-up-night"))}</a>
                </div>
            </section>
        }
    }
}

fn is_empty(hall: &Bingo) -> bool {
    let register = hall.register();
    register.holdings().is_empty()
        && register.people().is_empty()
        && hall.items().is_empty()
        && hall.layout().has_number_faces()
}

/// Only in an empty Hall.
#[component]
pub fn ExampleButton() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let onclick = desk.callback(|desk, _| {
        desk.view.dispatch(Action::Close);
        desk.feed(Input::Lines(EXAMPLE.into()));
    });
    html! { if is_empty(&hall) && hall.layout() == EXAMPLE_LAYOUT { <button {onclick}>{icons::LIST.with(t!("load-example"))}</button> } }
}

/// What is still to come, while no cards are in play.
#[component]
fn Agenda() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let items: Vec<_> = hall.items().into_iter().skip(hall.items_done() + 1).collect();
    html! {
        if !items.is_empty() {
            <section class="sheet stack"><h2>{t!("still-to-come")}</h2><Bill layout={hall.layout()} {items} /></section>
        }
    }
}
