//! A link as a QR code, and the public address that such a link needs.

use super::{
    fields::Field,
    widgets::{alert, block, hint},
};
use crate::formats::{
    link::{BadAddress, MOST_ADDRESS_BYTES, reachable},
    route::Route,
};
use crate::text::t;
use crate::ui::shell::Shell;
use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;
use yew::prelude::*;

const QUIET_ZONE: i32 = 4;

pub fn qr(link: &str) -> Html {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Medium) else { return Html::default() };
    let mut path = String::new();
    for y in 0..code.size() {
        let mut run = 0;
        for x in 0..=code.size() {
            if code.get_module(x, y) {
                run += 1;
            } else if run > 0 {
                let _ = write!(path, "M{} {}h{run}v1h-{run}z", x - run + QUIET_ZONE, y + QUIET_ZONE);
                run = 0;
            }
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg class="qr" viewBox={format!("0 0 {side} {side}")} role="img" aria-label={t!(QrCode)} data-link={link.to_owned()}>
            <path d={path} />
        </svg>
    }
}

/// Says why there can be no codes, if so, and lets the host mend it.
pub fn address_field(shell: &Shell) -> Html {
    let typed = &shell.settings.address;
    let problem = match reachable(typed) {
        Err(BadAddress::TooLong) => t!(LongAddress, MOST_ADDRESS_BYTES),
        Err(BadAddress::Unreachable) if !typed.is_empty() => t!(BadAddress).into(),
        _ if shell.public_link(&Route::Home).is_none() => t!(OnLocalhost).into(),
        _ => String::new(),
    };
    let changed = shell.clone();
    let on_change = Some(Callback::from(move |address: String| {
        changed.change(|settings| settings.address = address.trim().into())
    }));
    let field = Field {
        value: typed,
        example: "https://example.org/bingo/",
        on_change,
        ..Field::new("address", t!(PublicAddress))
    };
    block("stack", [alert(&problem), field.html(), hint(t!(AddressHint))])
}
