//! One quiet line about the sealed draw, which opens to say more.

use super::qr::Qr;
use crate::games::Sealed;
use crate::links::{link::CheckLink, route::Route};
use crate::rules::{Ball, Layout};
use crate::text::t;
use crate::ui::contexts::settings::use_settings;
use std::rc::Rc;
use yew::prelude::*;

/// Sixteen digits: few enough to jot down, and too many for a host to find two secrets that share them by luck.
pub fn short(seal: &str) -> String {
    let groups: Vec<&str> = (0..4).filter_map(|group| seal.get(group * 4..group * 4 + 4)).collect();
    groups.join(" ")
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub layout: Layout,
    pub sealed: Sealed,
    pub calls: Rc<[Ball]>,
    pub is_revealed: bool,
    /// The checker's link, for a draw that takes more than its calls to check.
    #[prop_or_default]
    pub link: Option<CheckLink>,
}

#[component]
pub fn SealLine(Props { layout, sealed, calls, is_revealed, link }: &Props) -> Html {
    let settings = use_settings();
    let seal = sealed.secret.seal();
    let shown_early = sealed.revealed_after.filter(|&count| !is_revealed || count < calls.len());
    let checker =
        is_revealed.then(|| Route::Check(link.clone().unwrap_or_else(|| CheckLink::new(layout, sealed, calls))));
    html! {
        <div class="seal" data-seal={seal.clone()}>
            <details>
                <summary>{t!("seal-short", seal = short(&seal))}</summary>
                <p class="hint">{t!("seal-hint")}</p>
                if let Some(count) = shown_early { <p class="hint">{t!("after-reveal", count)}</p> }
                if let Some(checker) = &checker {
                    <div class="stack">
                        <b>{t!("secret")}</b>
                        <code data-secret={sealed.secret.to_string()}>{sealed.secret.to_string()}</code>
                        if let Some(link) = settings.public_link(checker) {
                            <Qr {link} />
                        } else {
                            <p class="hint">{t!("no-code-on-localhost")}</p>
                        }
                    </div>
                }
            </details>
            if let Some(checker) = &checker { <a href={checker.to_string()}>{t!("check-draw")}</a> }
        </div>
    }
}
