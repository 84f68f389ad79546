//! A QR code for each guest's cards.

use crate::formats::{link::CardsLink, route::Route};
use crate::games::{Game, hall::Guest};
use crate::rules::Layout;
use crate::text::{self, t};
use crate::ui::{
    components::qr::{AddressField, Qr},
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{desk::use_desk, view::Dialog},
};
use yew::prelude::*;

pub fn link_to(layout: Layout, guest: &Guest, settings: &SettingsHandle) -> Option<String> {
    let cards = guest.cards.iter().copied().take(CardsLink::MOST_CARDS).collect();
    settings.public_link(&Route::Cards(Ok(CardsLink { layout, cards })))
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
    let Some(link) = link_to(desk.hall().layout(), guest, &settings) else { return html! { <AddressField /> } };
    html! {
        <div class="stack centred">
            <h3>{text::hall::guest(&guest.name)}</h3>
            <Qr link={link.clone()} />
            <code>{link}</code>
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
            <p class="hint">{t!("also-on-screen")}</p>
            <details>
                <summary>{t!("public-address")}</summary>
                <AddressField />
            </details>
        </div>
    }
}
