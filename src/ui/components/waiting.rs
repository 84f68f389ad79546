//! What stands in for a page whose code is on its way, or could not be had.

use crate::browser::page;
use crate::text::t;
use crate::ui::{contexts::settings::use_language, hooks::use_stable};
use yew::prelude::*;

#[component]
pub fn Waiting() -> Html {
    html! { <div aria-busy="true"><Loading /></div> }
}

#[component]
pub fn Loading() -> Html {
    use_language();
    html! { <label class="waiting">{t!("loading")}<progress /></label> }
}

#[derive(PartialEq, Properties)]
pub struct NotLoadedProps {
    pub on_retry: Callback<()>,
}

#[component]
pub fn NotLoaded(NotLoadedProps { on_retry }: &NotLoadedProps) -> Html {
    use_language();
    let retry = use_stable(on_retry.clone());
    use_effect_with((), move |()| page::on_online(move || retry.emit(())));
    html! {
        <div class="sheet stack narrow">
            <h1>{t!("page-not-loaded")}</h1>
            <p role="alert">{t!("page-not-loaded-hint")}</p>
            <button class="main" onclick={on_retry.reform(drop)}>{t!("try-again")}</button>
        </div>
    }
}
