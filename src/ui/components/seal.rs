//! One quiet line about the sealed draw, which opens to say more.

use super::{
    qr::qr,
    widgets::{block, hint, link, text},
};
use crate::formats::{link::CheckLink, route::Route};
use crate::games::Sealed;
use crate::rules::{Ball, Layout};
use crate::text::t;
use crate::ui::shell::Shell;
use yew::prelude::*;

/// Sixteen digits: few enough to jot down, and too many for a host to find two secrets that share them by luck.
pub fn short(seal: &str) -> String {
    let groups: Vec<&str> = (0..4).filter_map(|group| seal.get(group * 4..group * 4 + 4)).collect();
    groups.join(" ")
}

/// The checker, with the calls that the seal can vouch for.
pub fn check_route(layout: Layout, sealed: &Sealed, calls: &[Ball]) -> Route {
    Route::Check(CheckLink::new(layout, sealed, calls))
}

pub fn seal_line(shell: &Shell, layout: Layout, sealed: Option<&Sealed>, calls: &[Ball], is_revealed: bool) -> Html {
    let Some(sealed) = sealed else { return Html::default() };
    let seal = sealed.secret.seal();
    let after_reveal = match sealed.revealed_after {
        Some(count) if !is_revealed || count < calls.len() => t!(AfterReveal, count),
        _ => String::new(),
    };
    let (check, more) = if is_revealed {
        let route = check_route(layout, sealed, calls);
        let secret = html! { <code data-secret={sealed.secret.to_string()}>{sealed.secret.to_string()}</code> };
        let code = shell.public_link(&route).map_or_else(|| hint(t!(NoCodeOnLocalhost)), |link| qr(&link));
        (link("", t!(CheckDraw), &route), block("stack", [text("b", "", t!(Secret)), secret, code]))
    } else {
        Default::default()
    };
    html! {
        <div class="seal" data-seal={seal.clone()}>
            <details>
                <summary>{t!(SealShort, short(&seal))}</summary>
                {hint(t!(SealHint))}
                {hint(&after_reveal)}
                {more}
            </details>
            {check}
        </div>
    }
}
