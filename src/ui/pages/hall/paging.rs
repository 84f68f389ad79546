//! A long list that is shown a page at a time.

use crate::text::t;
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

/// Beyond this many, searching is the way to find somebody.
const MAX_PAGES: usize = 8;

/// How many pages are shown. Another search starts again with one.
#[hook]
pub fn use_pages(search: &AttrValue) -> UseStateHandle<usize> {
    let pages = use_state_eq(|| 1);
    let set_pages = pages.setter();
    use_effect_with(search.clone(), move |_| set_pages.set(1));
    pages
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub pages: UseStateHandle<usize>,
    pub hidden: usize,
}

#[component]
pub fn ShowMore(Props { pages, hidden }: &Props) -> Html {
    use_language();
    let next = **pages + 1;
    html! {
        if *hidden > 0 && next <= MAX_PAGES {
            <button onclick={pages.setter().to_callback().reform(move |_| next)}>{t!("show-more")}</button>
        } else if *hidden > 0 {
            <p class="hint">{t!("more-to-search", count = hidden)}</p>
        }
    }
}
