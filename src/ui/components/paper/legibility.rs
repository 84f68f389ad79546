//! Whether a list's words can be read on the chosen paper, and the cure where they cannot.

use crate::games::{Look, Theme, hall::Books};
use crate::links::link::PrintLink;
use crate::rules::Layout;
use crate::screens::sheets::{Paper, Printing, card_width};
use crate::text::{
    card_type::{Cells, ItemSizes},
    names,
    reading::quoted,
    t,
};
use crate::ui::contexts::{
    settings::{use_language, use_settings},
    theme::{Typeface, use_ruler},
};
use std::rc::Rc;
use yew::prelude::*;

const MAX_NAMED: usize = 2;

/// Whether two cards on a page lie across it. A code needs the space beside a square card.
pub fn can_be_flat(layout: &Layout, has_codes: bool) -> bool {
    !has_codes && layout.words().is_some_and(|list| list.image_count() == 0)
}

#[derive(PartialEq)]
pub struct Legibility {
    square: ItemSizes,
    flat: Option<ItemSizes>,
}

impl Legibility {
    fn too_small(&self, per_page: usize, theme: Theme) -> Vec<&str> {
        match self.flat.as_ref().filter(|_| per_page == 2) {
            Some(flat) => flat.too_small_at(card_width(1, theme)),
            None => self.square.too_small_at(card_width(per_page, theme)),
        }
    }
}

#[hook]
pub fn use_legibility(layout: &Layout, look: &Look, has_codes: bool) -> Rc<Legibility> {
    let ruler = use_ruler(look.theme, Typeface::Text, !layout.has_number_faces());
    use_memo(
        (layout.clone(), look.has_signing_lines, has_codes, ruler),
        |&(ref layout, is_signed, has_codes, ref ruler)| {
            let sizes = |is_flat| ItemSizes::of(layout, Cells { is_signed, is_flat }, &ruler.measure());
            Legibility { square: sizes(false), flat: can_be_flat(layout, has_codes).then(|| sizes(true)) }
        },
    )
}

/// The most cards on a page, up to `most`, on which every item can be read.
fn readable_per_page(legibility: &Legibility, theme: Theme, most: usize) -> Option<usize> {
    PrintLink::PER_PAGE.into_iter().rfind(|&count| count <= most && legibility.too_small(count, theme).is_empty())
}

/// The link, with its number of cards on a page chosen unless the host has done so.
pub fn with_readable_size(link: &PrintLink, legibility: &Legibility, theme: Theme) -> PrintLink {
    let readable = || readable_per_page(legibility, theme, PrintLink::USUAL_PER_PAGE).unwrap_or(1);
    PrintLink { per_page: Some(link.per_page.unwrap_or_else(readable)), ..link.clone() }
}

fn warning(items: &[&str], cure: Html) -> Html {
    let items: Vec<String> = items.iter().map(|item| quoted(item)).collect();
    html! {
        if !items.is_empty() {
            <div class="alert too-small" role="alert">
                <p>{t!("too-small-to-read", items = names::first_of(&items, MAX_NAMED))}</p>
                {cure}
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub legibility: Rc<Legibility>,
    pub theme: Theme,
    pub per_page: usize,
    pub on_per_page: Callback<usize>,
}

#[component]
pub fn SmallOnSheets(&SheetProps { ref legibility, theme, per_page, ref on_per_page }: &SheetProps) -> Html {
    use_language();
    let cure = match readable_per_page(legibility, theme, per_page).or((per_page > 1).then_some(1)) {
        Some(count) => {
            html! { <button type="button" onclick={on_per_page.reform(move |_| count)}>{t!("print-so-many-a-page", count)}</button> }
        }
        None => html! { <p>{t!("shorten-or-smaller-grid")}</p> },
    };
    warning(&legibility.too_small(per_page, theme), cure)
}

#[derive(PartialEq, Properties)]
pub struct BookProps {
    pub layout: Layout,
    pub look: Look,
    pub books: Books,
}

#[component]
pub fn SmallInBooks(BookProps { layout, look, books }: &BookProps) -> Html {
    let settings = use_settings();
    let legibility = use_legibility(layout, look, false);
    let paper: Paper = settings.paper;
    let cure = html! {
        if paper.is_large_print {
            <p>{t!("shorten-or-smaller-grid")}</p>
        } else {
            <button type="button" onclick={settings.setter(|settings, _| settings.paper.is_large_print = true)}>{t!("use-large-print")}</button>
        }
    };
    warning(&legibility.square.too_small_at(Printing { layout, books, paper }.card_width(look.theme)), cure)
}
