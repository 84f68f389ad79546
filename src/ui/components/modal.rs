//! A dialog. The browser keeps the focus inside it, and closes it on Escape.

use super::alert::FloatingAlert;
use crate::browser::page;
use crate::text::t;
use crate::ui::contexts::{overlays::use_alerts, settings::use_language};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// The props of a dialog that needs to know only how to close.
#[derive(PartialEq, Properties)]
pub struct CloseProps {
    pub on_close: Callback<()>,
}

#[component]
pub fn Modal(Props { title, on_close, children }: &Props) -> Html {
    use_language();
    let dialog = use_node_ref();
    let alerts = use_alerts();
    use_effect_with(alerts.clone(), |alerts| alerts.clone().enter_dialog());
    use_effect_with(dialog.clone(), |dialog| {
        let shown = dialog.cast().map(|dialog| page::show_modal(&dialog));
        move || drop(shown)
    });
    // Whoever closes it has given up what was refused in it.
    let close = on_close.reform(move |()| alerts.clear());

    html! {
        <dialog ref={dialog} class="sheet" aria-label={title} onclose={close.reform(drop)}>
            <div class="spread">
                <h2>{title}</h2>
                <button class="small" aria-label={t!("close")} onclick={close.reform(drop)}>{"×"}</button>
            </div>
            <div class="stack">{children.clone()}</div>
            <FloatingAlert in_dialog=true />
        </dialog>
    }
}
