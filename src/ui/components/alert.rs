//! The latest refusal or warning. It floats at the top of the window, so that it moves nothing.

use crate::text::t;
use crate::ui::contexts::{
    overlays::{use_alerts, use_overlays},
    settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Nothing outside an open dialog can be read or pressed, so then the alert goes inside.
    #[prop_or_default]
    pub in_dialog: bool,
}

#[component]
pub fn FloatingAlert(&Props { in_dialog }: &Props) -> Html {
    use_language();
    let overlays = use_overlays();
    let alerts = use_alerts();
    html! {
        if let Some(alert) = overlays.alert.as_ref().filter(|_| overlays.has_dialog() == in_dialog) {
            <div key={overlays.alerts_shown} class="floating no-print">
                <p class="alert" role="alert">{alert.to_string()}</p>
                <button type="button" aria-label={t!("hide-message")} onclick={move |_| alerts.clear()}>{"×"}</button>
            </div>
        }
    }
}
