//! A link to pass on: to copy, and as a QR code where one would scan.

use super::qr::Qr;
use crate::browser::{clock::Timeout, page};
use crate::links::{link::MAX_BYTES_ON_SCREEN, route::Route};
use crate::text::t;
use crate::ui::contexts::settings::{use_language, use_settings};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn Share(Props { route }: &Props) -> Html {
    let settings = use_settings();
    let link = settings.best_link(route);
    let field = use_node_ref();
    let share = page::can_share().then(|| {
        let link = link.clone();
        move |_| page::share(&link)
    });
    html! {
        <div class="stack">
            if link.len() > MAX_BYTES_ON_SCREEN {
                <p class="hint">{t!("too-long-for-code")}</p>
            } else if let Some(link) = settings.public_link(route) {
                <Qr {link} />
            }
            <div class="entry">
                <label class="field">
                    <span class="unseen">{t!("link")}</span>
                    <input ref={&field} readonly=true value={link.clone()} />
                </label>
                <CopyButton label={t!("copy-link")} {field} text={link} />
                if let Some(onclick) = share { <button {onclick}>{t!("share-link")}</button> }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub label: AttrValue,
    /// Over plain http a page can copy only what is selected.
    pub field: NodeRef,
    /// What stands in the field.
    pub text: AttrValue,
    /// It copies as soon as it is shown.
    #[prop_or_default]
    pub is_at_once: bool,
}

#[component]
pub fn CopyButton(CopyProps { label, field, text, is_at_once }: &CopyProps) -> Html {
    use_language();
    let copied = use_state_eq(|| None);
    let copy = Callback::from({
        let (field, copied, text) = (field.clone(), copied.clone(), text.clone());
        move |()| copied.set(field.cast().filter(page::copy).map(|_| text.clone()))
    });
    let onclick = copy.reform(drop);
    use_effect_with(*is_at_once, move |&is_at_once| {
        // After its dialog has opened, since nothing in a closed one can be selected.
        let timeout = is_at_once.then(|| Timeout::new(0, move || copy.emit(())));
        move || drop(timeout)
    });
    html! { <button {onclick} aria-live="polite">{if copied.as_ref() == Some(text) { t!("copied") } else { label }}</button> }
}
