//! What stands in for a page whose code is on its way, or could not be had.

use crate::text::t;
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[component]
pub fn Waiting() -> Html {
    use_language();
    html! { <div aria-busy="true"><progress class="waiting" aria-label={t!("loading")} /></div> }
}

#[derive(PartialEq, Properties)]
pub struct NotLoadedProps {
    pub on_retry: Callback<()>,
}

#[component]
pub fn NotLoaded(NotLoadedProps { on_retry }: &NotLoadedProps) -> Html {
    use_language();
    html! {
        <div class="sheet stack narrow">
            <h1>{t!("page-not-loaded")}</h1>
            <p role="alert">{t!("page-not-loaded-hint")}</p>
            <button class="main" onclick={on_retry.reform(drop)}>{t!("try-again")}</button>
        </div>
    }
}
