//! A QR code for each guest's cards.

use crate::games::hall::{Bingo, Guest};
use crate::links::{cards_link::CardsLink, link::MAX_BYTES_ON_SCREEN, route::Route};

use crate::text::{self, t};
use crate::ui::{
    components::{qr::AddressField, share::Share},
    contexts::settings::{SettingsHandle, use_settings},
    pages::hall::{desk::use_desk, view::Dialog},
};
use yew::prelude::*;

/// `None` if no phone could scan or open it.
pub fn link_to(hall: &Bingo, guest: &Guest, settings: &SettingsHandle) -> Option<String> {
    settings.public_link(&Route::Cards(Ok(CardsLink::of(hall, guest)))).filter(|link| link.len() <= MAX_BYTES_ON_SCREEN)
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
    let hall = desk.hall();
    let link = CardsLink::of(&hall, guest);
    let most = link.cards.len();
    html! {
        <div class="stack centred">
            <h3>{text::hall::guest(&guest.name)}</h3>
            <Share route={Route::Cards(Ok(link))} />
            if guest.cards.len() > most { <p class="hint">{t!("first-cards-only", most)}</p> }
            <div class="spread">
                <button disabled={index == 0} onclick={desk.on_open(Dialog::Phones { guest: index.saturating_sub(1) })}>
                    {t!("previous")}
                </button>
                <p class="hint">{format!("{} / {}", index + 1, guests.len())}</p>
                <button disabled={index + 1 == guests.len()} onclick={desk.on_open(Dialog::Phones { guest: index + 1 })}>
                    {t!("next")}
                </button>
            </div>
            if link_to(&hall, guest, &settings).is_some() { <p class="hint">{t!("code-on-screen")}</p> }
            <details>
                <summary>{t!("public-address")}</summary>
                <AddressField />
            </details>
        </div>
    }
}
