//! A guest's cards with no server behind them: from a personal link, or an open invitation.

use crate::browser::{offline, own_marks, sound::Sound, wake_lock};
use crate::games::{Theme, hall::is_unregistered};
use crate::links::{cards_link::CardsLink, link::BadLink, route::Route};
use crate::rules::{Card, Shape};
use crate::screens::phone::OwnCard;
use crate::text::{inputs, night, t};
use crate::ui::{
    components::{
        choices::{Select, options},
        look::ornaments,
        modal::Modal,
        own_cards::OwnCards,
        sounds::{SoundButton, Tally, use_sounds},
        stage::GameChip,
    },
    contexts::{settings::use_language, theme::theme_class},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BrokenProps {
    pub bad: BadLink,
}

#[component]
pub fn BrokenLink(BrokenProps { bad }: &BrokenProps) -> Html {
    use_language();
    use_effect_with(*bad == BadLink::NewerRoom, |&is_outdated| {
        if is_outdated {
            offline::load_newer_release();
        }
    });
    html! {
        <div class="sheet stack narrow">
            <h1 class="unseen">{t!("your-card")}</h1>
            <p class="alert" role="alert">{inputs::link(bad)}</p>
            <a class="button" href={Route::Home.to_string()}>{t!("go-home")}</a>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardsProps {
    pub link: CardsLink,
}

#[component]
pub fn Cards(CardsProps { link }: &CardsProps) -> Html {
    use_language();
    use_effect_with((), |()| wake_lock::keep_awake());
    let pages = link.pages();
    let page = use_state_eq(|| page_in_use(link, &pages));
    // What Clear removed, so that a slip of the thumb loses nothing. Setting it shows the stored marks anew.
    let cleared = use_state(Vec::<OwnCard>::new);
    let is_shouting = use_state_eq(|| false);
    let set_shouting = is_shouting.setter().to_callback();
    let cards = cards_for(link, pages.get(*page).copied());
    use_sounds(Sound::Ball, Tally { calls: 0, marks: cards.iter().map(|own| own.marks.len()).sum(), is_fresh: true });

    let set_cleared = cleared.setter().to_callback();
    let layout = link.layout.clone();
    let on_tap = set_cleared.reform(move |(card, slot): (Card, usize)| {
        own_marks::write(&layout, &card, own_marks::read(&layout, &card).toggled(slot));
        Vec::new()
    });
    let clear = set_cleared.reform({
        let (layout, cards) = (link.layout.clone(), cards.clone());
        move |_| {
            cards.iter().for_each(|own| own_marks::write(&layout, &own.card, Shape::EMPTY));
            cards.clone()
        }
    });
    let restore = set_cleared.reform({
        let (layout, cleared) = (link.layout.clone(), cleared.clone());
        move |_| {
            cleared.iter().for_each(|own| own_marks::write(&layout, &own.card, own.marks));
            Vec::new()
        }
    });
    let turn_to = Callback::from({
        let page = page.clone();
        move |index| {
            page.set(index);
            set_cleared.emit(Vec::new());
        }
    });
    let next = *page + 1;
    let is_open_invitation = link.cards.iter().any(|&card| is_unregistered(card));

    let page = html! {
        <div class={classes!("stack", "own-cards", theme_class(link.theme))}>
            {ornaments(link.theme)}
            if link.title.is_empty() && link.holder.is_empty() {
                <h1 class="unseen">{t!("your-card")}</h1>
            } else {
                <header class="guest-head">
                    <h1 dir="auto">{if link.title.is_empty() { t!("your-card") } else { &link.title }}</h1>
                    <bdi>{&link.holder}</bdi>
                </header>
            }
            if let Some(&game) = pages.get(*page) {
                <div class="entry book-pages">
                    <GameChip game={game as usize} />
                    <Select
                        label={t!("page-for")}
                        hides_label=true
                        options={options(pages.iter().map(|&game| format!("{} · {}", t!("game-name", game), night::colour(game as usize))))}
                        chosen={*page}
                        on_choose={&turn_to}
                    />
                    <button disabled={next == pages.len()} onclick={turn_to.reform(move |_| next)}>{t!("next-page")}</button>
                </div>
            }
            <OwnCards layout={&link.layout} cards={cards.clone()} {on_tap} />
            <div class="shout-bar"><button class="main" onclick={set_shouting.reform(|_| true)}>{t!("bingo-shout")}</button></div>
            <p class="hint">{if !link.layout.has_number_faces() { t!("phone-hint-words") } else { t!("phone-hint") }}</p>
            if is_open_invitation { <p class="hint">{t!("for-friends")}</p> }
            if cleared.is_empty() {
                <button disabled={cards.iter().all(|own| own.marks.is_empty())} onclick={clear}>{t!("clear-marks")}</button>
            } else {
                <button onclick={restore}>{t!("undo")}</button>
            }
            <SoundButton />
            if cards.iter().any(|own| own_marks::is_unsaved(&link.layout, &own.card)) {
                <p class="alert" role="alert">{t!("marks-not-saved")}</p>
            }
            if *is_shouting {
                <Modal title={t!("bingo-shout")} on_close={set_shouting.reform(|()| false)}>
                    <div class="stack centred" data-claim={if is_open_invitation { "unregistered" } else { "shown" }}>
                        <p>{t!("show-the-host", count = cards.len())}</p>
                        <ul class="card-numbers">for own in &cards { <li>{own.card.number().get()}</li> }</ul>
                        if !link.holder.is_empty() { <h3><bdi>{&link.holder}</bdi></h3> }
                        if is_open_invitation { <p class="hint">{t!("unregistered")}</p> }
                    </div>
                </Modal>
            }
        </div>
    };
    html! { <ContextProvider<Theme> context={link.theme}>{page}</ContextProvider<Theme>> }
}

fn cards_for(link: &CardsLink, game: Option<u32>) -> Vec<OwnCard> {
    let own = |card| OwnCard {
        card,
        marks: own_marks::read(&link.layout, &card),
        winning: Shape::EMPTY,
        needed: Shape::EMPTY,
    };
    link.cards_for(game).map(|number| own(Card::new(&link.layout, number))).collect()
}

/// The last with a mark on it, so that a reload finds the place again.
fn page_in_use(link: &CardsLink, pages: &[u32]) -> usize {
    pages.iter().rposition(|&game| cards_for(link, Some(game)).iter().any(|own| !own.marks.is_empty())).unwrap_or(0)
}
