//! A QR code for each guest's cards.

use crate::formats::{
    link::{CardsLink, MOST_BYTES_ON_SCREEN},
    route::Route,
};
use crate::games::{Game, hall::Guest};
use crate::rules::Layout;
use crate::text::{self, t};
use crate::ui::{
    components::{qr::AddressField, share::Share},
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{desk::use_desk, view::Dialog},
};
use yew::prelude::*;

fn route_to(layout: Layout, guest: &Guest) -> Route {
    Route::Cards(Ok(CardsLink { layout, cards: guest.cards.iter().copied().take(CardsLink::MOST_CARDS).collect() }))
}

/// `None` if no phone could scan or open it.
pub fn link_to(layout: Layout, guest: &Guest, settings: &SettingsHandle) -> Option<String> {
    settings.public_link(&route_to(layout, guest)).filter(|link| link.len() <= MOST_BYTES_ON_SCREEN)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub guest: usize,
}

#[component]
pub fn PhoneCode(&Props { guest: index }: &Props) -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let guests = desk.hall().guests();
    let Some(guest) = guests.get(index) else { return Html::default() };
    if settings.public_link(&Route::Home).is_none() {
        return html! { <AddressField /> };
    }
    let layout = desk.hall().layout();
    html! {
        <div class="stack centred">
            <h3>{text::hall::guest(&guest.name)}</h3>
            <Share route={route_to(layout, guest)} />
            if guest.cards.len() > CardsLink::MOST_CARDS { <p class="hint">{t!("first-cards-only", most = CardsLink::MOST_CARDS)}</p> }
            <div class="spread">
                <button disabled={index == 0} onclick={desk.on_open(Dialog::Phones { guest: index.saturating_sub(1) })}>
                    {t!("previous")}
                </button>
                <p class="hint">{format!("{} / {}", index + 1, guests.len())}</p>
                <button disabled={index + 1 == guests.len()} onclick={desk.on_open(Dialog::Phones { guest: index + 1 })}>
                    {t!("next")}
                </button>
            </div>
            if link_to(layout, guest, &settings).is_some() { <p class="hint">{t!("also-on-screen")}</p> }
            <details>
                <summary>{t!("public-address")}</summary>
                <AddressField />
            </details>
        </div>
    }
}
