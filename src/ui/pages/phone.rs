//! A guest's own cards, to mark by tapping.

use crate::browser::{own_marks, sound::Sound, wake_lock};
use crate::formats::{
    link::{BadLink, CardsLink},
    route::Route,
};
use crate::rules::{Card, Shape};
use crate::text::{inputs, names, t};
use crate::ui::{
    components::{
        card::CardView,
        sounds::{SoundButton, Tally, use_sounds},
    },
    contexts::settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<CardsLink, BadLink>,
}

#[component]
pub fn PhonePage(Props { link }: &Props) -> Html {
    use_language();
    use_effect_with((), |()| wake_lock::keep_awake());
    // What Clear removed, so that a slip of the thumb loses nothing. Setting it shows the stored marks anew.
    let cleared = use_state(Vec::<(Card, Shape)>::new);
    let tapped = use_state_eq(String::new);
    let cards = link.iter().flat_map(|link| link.cards.iter().map(|&number| Card::new(link.layout, number)));
    let marked: Vec<(Card, Shape)> = cards.map(|card| (card, own_marks::read(&card))).collect();
    use_sounds(
        Sound::Ball,
        Tally { calls: 0, marks: marked.iter().map(|(_, marks)| marks.len()).sum(), is_fresh: true },
    );
    if let Err(bad) = link {
        return html! {
            <div class="sheet stack narrow">
                <h1 class="unseen">{t!("your-card")}</h1>
                <p class="alert" role="alert">{inputs::link(bad)}</p>
                <a class="button" href={Route::Home.to_string()}>{t!("go-home")}</a>
            </div>
        };
    }

    let has_words = marked.iter().any(|(card, _)| card.layout().words().is_some());
    let toggle = |card: Card| {
        let (cleared, tapped) = (cleared.clone(), tapped.clone());
        Callback::from(move |ball| {
            tapped.set(card.layout().call_of(ball));
            if let Some(slot) = card.slot_of(ball) {
                own_marks::write(&card, own_marks::read(&card).toggled(slot));
            }
            cleared.set(Vec::new());
        })
    };
    let clear = {
        let (cleared, marked) = (cleared.clone(), marked.clone());
        move |_| {
            marked.iter().for_each(|(card, _)| own_marks::write(card, Shape::EMPTY));
            cleared.set(marked.clone());
        }
    };
    let restore = {
        let cleared = cleared.clone();
        move |_| {
            cleared.iter().for_each(|(card, marks)| own_marks::write(card, *marks));
            cleared.set(Vec::new());
        }
    };

    html! {
        <div class="stack own-cards">
            <h1 class="unseen">{t!("your-card")}</h1>
            // A long phrase is small in its cell.
            if has_words {
                <p class="sheet tapped" dir="auto">
                    if tapped.is_empty() { <span class="hint">{t!("tap-to-read")}</span> } else { {&*tapped} }
                </p>
            }
            for &(card, marks) in &marked {
                <section key={card.number().get()} class={classes!("sheet", card.layout().is_ticket().then_some("ticket"))}>
                    <h2>{names::card(&card)}</h2>
                    <CardView {card} {marks} on_ball={toggle(card)} />
                </section>
            }
            <p class="hint">{if has_words { t!("phone-hint-words") } else { t!("phone-hint") }}</p>
            if cleared.is_empty() {
                <button disabled={marked.iter().all(|(_, marks)| marks.is_empty())} onclick={clear}>{t!("clear-marks")}</button>
            } else {
                <button onclick={restore}>{t!("undo")}</button>
            }
            <SoundButton />
            if marked.iter().any(|(card, _)| own_marks::is_unsaved(card)) {
                <p class="alert" role="alert">{t!("marks-not-saved")}</p>
            }
        </div>
    }
}
