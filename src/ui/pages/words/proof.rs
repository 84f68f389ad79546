//! The first page as it will print, and the choices that show on it at once.

use super::{
    dealing,
    form::{Handle, changing},
    options::field,
};
use crate::links::link::PrintLink;
use crate::saves::lists::KeptList;
use crate::text::t;
use crate::ui::{
    components::{
        look::ThemePicker,
        paper::{LooseRun, LooseSheets, PerPage, SmallOnSheets, use_legibility, with_readable_size},
    },
    contexts::settings::use_settings,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    pub kept: KeptList,
}

#[component]
pub fn Proof(Props { form, kept }: &Props) -> Html {
    let settings = use_settings();
    let on_title = changing(form, |form, title| (form.options.title, form.list.has_own_title) = (title, true));
    // One page's cards are enough, and a title that is too long has its own message.
    let sample = KeptList { players: kept.players.clamp(1, PrintLink::MOST_PER_PAGE as u16), ..kept.clone() };
    let made = use_memo(sample, |sample| dealing::Unsaved::of(&sample.within_limits()));
    let layout = made.as_ref().as_ref().map(|made| made.link.layout.clone()).unwrap_or_default();
    let legibility = use_legibility(&layout, &kept.look, false);
    let theme = kept.look.theme;
    let on_per_page = changing(form, |form, count| form.options.per_page = count);
    let page = made.as_ref().as_ref().map(|made| {
        let link = with_readable_size(&made.link, &legibility, theme);
        let run = LooseRun::of(&link, Some(made.hall.game()), made.empty.clone(), &settings).first_sheet();
        (link, Rc::new(run))
    });
    html! {
        <div class="sheet stack word-proof">
            {field(t!("list-title"), &kept.title, false, on_title)}
            <ThemePicker chosen={theme} on_choose={changing(form, |form, theme| form.options.look.theme = theme)} />
            if let Some((link, run)) = page {
                <SmallOnSheets {legibility} {theme} per_page={link.cards_on_a_page()} on_per_page={on_per_page.reform(Some)} />
                <div class="word-preview" role="img" aria-label={t!("card-preview")}><LooseSheets {run} is_preview=true /></div>
                <PerPage {link} on_change={on_per_page.reform(|link: PrintLink| link.per_page)} />
            } else {
                <p class="word-preview none hint">{t!("preview-waits")}</p>
            }
        </div>
    }
}
