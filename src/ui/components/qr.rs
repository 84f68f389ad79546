//! A link as a QR code, and the public address that such a link needs.

use super::fields::SavedField;
use crate::links::{
    link::{BadAddress, MAX_ADDRESS_BYTES, reachable},
    route::Route,
};
use crate::text::t;
use crate::ui::contexts::settings::{use_language, use_settings};
use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

const QUIET_ZONE: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: AttrValue,
}

#[component]
pub fn Qr(Props { link }: &Props) -> Html {
    use_language();
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium) else { return Html::default() };
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={t!("qr-code")} data-link={link}>
            <path d={dark_runs(&code)} />
        </svg>
    }
}

/// For latecomers, on a screen that the guests see.
#[component]
pub fn JoinCode(Props { link }: &Props) -> Html {
    use_language();
    html! { <div class="join-code"><Qr {link} /><p>{t!("scan-to-join")}</p></div> }
}

fn dark_runs(code: &QrCode) -> String {
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                path += &format!("M{} {}h{run}v1h-{run}z", x - run + QUIET_ZONE, y + QUIET_ZONE);
                run = 0;
            }
        }
    }
    path
}

#[derive(PartialEq, Properties)]
pub struct AddressProps {
    /// The host has been told already that this page is on localhost.
    #[prop_or_default]
    pub is_warned: bool,
}

/// Says why there can be no codes, if so, and lets the host mend it.
#[component]
pub fn AddressField(&AddressProps { is_warned }: &AddressProps) -> Html {
    let settings = use_settings();
    let problem = match reachable(&settings.address) {
        Err(BadAddress::TooLong) => Some(t!("long-address", most = MAX_ADDRESS_BYTES)),
        Err(BadAddress::Unreachable) if !settings.address.is_empty() => Some(t!("bad-address").into()),
        _ => (!is_warned && settings.public_link(&Route::Home).is_none()).then(|| t!("on-localhost").into()),
    };
    let value = settings.address.clone();
    let on_save = move |address: String| {
        settings.change(|settings| settings.address = address.trim().into());
        true
    };
    html! {
        <div class="stack">
            <SavedField label={t!("public-address")} {value} example="https://example.org/bingo/" {on_save} />
            <p class="hint">{t!("address-hint")}</p>
            if let Some(problem) = problem { <p class="alert" role="alert">{problem}</p> }
        </div>
    }
}
