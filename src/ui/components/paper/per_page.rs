//! How many loose cards go on a page.

use crate::links::link::PrintLink;
use crate::text::t;
use crate::ui::components::choices::{Segments, options, place_of};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

const LARGE: [Option<usize>; 3] = [Some(1), Some(2), None];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: PrintLink,
    pub on_change: Callback<PrintLink>,
}

#[component]
pub fn PerPage(Props { link, on_change }: &Props) -> Html {
    use_language();
    let has_strips = PrintLink::per_strip(&link.layout).is_some();
    let (labels, chosen) = if has_strips {
        (options([t!("one-per-page"), t!("two-per-page"), t!("strip-per-page")]), place_of(&LARGE, &link.large))
    } else {
        (options([t!("one-per-page"), "2", "4", "6"]), place_of(&PrintLink::PER_PAGE, &link.cards_on_a_page()))
    };
    let link = link.clone();
    let on_choose = on_change.reform(move |index: usize| match has_strips {
        true => PrintLink { large: LARGE[index], ..link.clone() },
        false => PrintLink { per_page: Some(PrintLink::PER_PAGE[index]), ..link.clone() },
    });
    html! { <Segments label={t!("per-page")} options={labels} {chosen} {on_choose} /> }
}
