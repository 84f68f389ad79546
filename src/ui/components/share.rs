//! A link to pass on: to copy, and as a QR code where one would scan.

use super::qr::Qr;
use crate::browser::page;
use crate::formats::{link::MOST_BYTES_ON_SCREEN, route::Route};
use crate::text::t;
use crate::ui::contexts::settings::use_settings;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn Share(Props { route }: &Props) -> Html {
    let public = use_settings().public_link(route);
    let field = use_node_ref();
    let copied = use_state_eq(|| None);
    let link =
        public.clone().unwrap_or_else(|| format!("{}{route}", page::address().split('#').next().unwrap_or_default()));
    let copy = {
        let (field, copied, link) = (field.clone(), copied.clone(), link.clone());
        move |_| copied.set(field.cast().filter(page::copy).map(|_| link.clone()))
    };
    html! {
        <div class="stack">
            if link.len() > MOST_BYTES_ON_SCREEN {
                <p class="hint">{t!("too-long-for-code")}</p>
            } else if let Some(link) = public {
                <Qr {link} />
            }
            <div class="entry">
                <label class="field">
                    <span class="unseen">{t!("link")}</span>
                    <input ref={field} readonly=true value={link.clone()} />
                </label>
                <button onclick={copy} aria-live="polite">{if copied.as_ref() == Some(&link) { t!("copied") } else { t!("copy-link") }}</button>
            </div>
        </div>
    }
}
