//! The home page's promise, which takes in working offline only once that is true.

use super::widgets::hint;
use crate::browser::{offline, subscription::Subscription};
use crate::formats::settings::Language;
use crate::text::{self, t};
use yew::prelude::*;

pub fn offline_hint() -> Html {
    html! { <OfflineHint language={text::language()} /> }
}

#[derive(Properties, PartialEq)]
struct Props {
    /// Has the words drawn again when it changes.
    language: Language,
}

struct OfflineHint {
    is_ready: bool,
    _watch: Subscription,
}

impl Component for OfflineHint {
    type Message = bool;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link().clone();
        let watch = offline::watch(Box::new(move |is_ready| link.send_message(is_ready)));
        Self { is_ready: offline::last_known(), _watch: watch }
    }

    fn update(&mut self, _: &Context<Self>, is_ready: bool) -> bool {
        std::mem::replace(&mut self.is_ready, is_ready) != is_ready
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <div class="promise">
                {hint(t!(HomeHint))}
                <p class="offline" data-offline={self.is_ready.then_some("ready")}>
                    {if self.is_ready { t!(WorksOffline) } else { "" }}
                </p>
            </div>
        }
    }
}
