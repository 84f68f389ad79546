//! Sheets of loose cards.

use super::{legibility::can_be_flat, size_of, title_of};
use crate::games::{
    Look, Theme,
    hall::{Bingo, Page, Register},
};
use crate::links::{
    cards_link::CardsLink,
    link::{MAX_BYTES_ON_PAPER, PrintLink},
    route::Route,
};
use crate::rules::{Card, CardNumber, EmptySquares, Layout, WordList};
use crate::text::{
    card_type::Cells,
    fit::{self, Area},
    names, t,
};
use crate::ui::{
    components::{
        face::hyphenated,
        look::{Logo, ornaments},
        qr::Qr,
        word_card::CardView,
    },
    contexts::{
        settings::{SettingsHandle, use_language},
        theme::{Ruler, Typeface, theme_class, use_ruler},
    },
};
use std::rc::Rc;
use yew::prelude::*;

/// A holder's name that is longer is printed smaller.
const SHORT_NAME: usize = 24;

/// In quarters of its width.
const LARGEST_TITLE: f32 = 0.6;

/// All that the sheets show.
#[derive(PartialEq)]
pub struct LooseRun {
    link: PrintLink,
    title: String,
    look: Look,
    empty: Option<EmptySquares>,
    slips: Vec<Slip>,
}

#[derive(PartialEq)]
struct Slip {
    card: Card,
    holder: Option<String>,
    page: Option<Page>,
    code: Option<String>,
}

/// The link to a card on a phone, if there is one that would scan from paper and that a phone could show.
pub fn code_for(layout: &Layout, theme: Theme, card: CardNumber, settings: &SettingsHandle) -> Option<String> {
    let link = settings.public_link(&Route::Cards(Ok(CardsLink { theme, ..CardsLink::new(layout, vec![card]) })));
    link.filter(|link| link.len() <= MAX_BYTES_ON_PAPER && !layout.words().is_some_and(WordList::lacks_captions))
}

impl LooseRun {
    /// With the title, the look and the names of that Hall.
    pub fn of(link: &PrintLink, hall: Option<&Bingo>, empty: Option<EmptySquares>, settings: &SettingsHandle) -> Self {
        let look = hall.map(Bingo::look).cloned().unwrap_or_default();
        let look = Look { theme: link.theme.unwrap_or(look.theme), ..look };
        let title = title_of(hall).into();
        let hall = hall.filter(|hall| *hall.layout() == link.layout);
        let slip = |number: CardNumber| {
            let card = Card::new(&link.layout, number);
            // A strip is printed whole, though the Hall may hold only some of its tickets.
            let is_spare =
                hall.is_some_and(|hall| !link.cards.contains(number) && hall.register().holding(&card).is_none());
            Slip {
                holder: hall
                    .and_then(|hall| hall.holder_of(&card))
                    .or(is_spare.then(|| t!("spare-ticket")))
                    .map(String::from),
                page: hall.and_then(|hall| hall.page_of(number)),
                code: (link.qr && empty.is_none())
                    .then(|| code_for(&link.layout, look.theme, number, settings))
                    .flatten(),
                card,
            }
        };
        let slips = Register::default().sift(&link.layout, &link.printed()).0.iter().map(slip).collect();
        Self { link: link.clone(), title, look, empty, slips }
    }

    pub fn first_sheet(mut self) -> Self {
        self.slips.truncate(self.link.cards_on_a_page());

        self
    }

    fn is_flat(&self) -> bool {
        self.link.cards_on_a_page() == 2 && can_be_flat(&self.link.layout, self.link.qr)
    }

    /// Its class; and in quarters of their width, the heights of the title's box and the instructions', and the latter's
    /// largest size.
    fn arrangement(&self) -> (String, [f32; 3]) {
        let has_codes = self.slips.iter().any(|slip| slip.code.is_some());
        match (self.link.large, PrintLink::per_strip(&self.link.layout), self.link.cards_on_a_page()) {
            (Some(count), ..) => (format!("large{count}"), [0.3, 0.12, 0.09]),
            (None, Some(_), _) => ("strips".into(), [0.95, 0.6, 0.24]),
            (.., 2) if self.is_flat() => ("by2-flat".into(), [0.27, 0.11, 0.09]),
            (.., 2) => ("by2".into(), [1.6, 0.9, 0.26]),
            (.., 6) => ("by6".into(), [3.0, 2.4, 0.46]),
            (.., count) => (format!("by{count}"), if has_codes { [1.1, 0.55, 0.26] } else { [0.64, 0.32, 0.18] }),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub run: Rc<LooseRun>,
    #[prop_or_default]
    pub is_preview: bool,
}

#[component]
pub fn LooseSheets(&Props { ref run, is_preview }: &Props) -> Html {
    use_language();
    let LooseRun { link, title, look, empty, slips } = &**run;
    let (arrangement, [title_height, instructions_height, largest]) = run.arrangement();
    let title = fitted(
        "slip-title title-type",
        title,
        title_height,
        LARGEST_TITLE,
        &use_ruler(look.theme, Typeface::Title, true),
    );
    let ruler = use_ruler(look.theme, Typeface::Text, !look.instructions.is_empty());
    let instructions = fitted("instructions text-type", &look.instructions, instructions_height, largest, &ruler);
    let cells = Cells { is_signed: look.has_signing_lines, is_flat: run.is_flat() };

    let slip = |&Slip { card, ref holder, page, ref code }: &Slip| {
        html! {
            <div class="slip">
                {ornaments(look.theme)}
                <div class="slip-head">
                    <Logo id={look.logo} />
                    <div>{title.clone()}{instructions.clone()}</div>
                    if let Some(link) = code.clone() { <Qr {link} /> }
                </div>
                <CardView
                    layout={&link.layout}
                    {card}
                    {cells}
                    is_preview={is_preview || empty.is_some()}
                    empty={empty.as_ref().map(|empty| empty.on(&card)).unwrap_or_default()}
                />
                <div class="slip-foot">
                    if let Some(holder) = holder {
                        <p class={(holder.chars().count() > SHORT_NAME).then_some("wordy")}><bdi>{holder}</bdi></p>
                    } else if look.has_name_line {
                        <p class="name-line">{t!("name")}</p>
                    }
                    if let Some(page) = page { <span>{t!("book-page", book = page.book, game = page.game)}</span> }
                    if empty.is_none() { <b>{names::card(&card)}</b> }
                </div>
            </div>
        }
    };
    let class = classes!(
        "papers",
        "loose",
        arrangement,
        size_of(link.letter_paper),
        theme_class(look.theme),
        look.logo.map(|_| "with-logo"),
        slips.iter().any(|slip| slip.code.is_some()).then_some("with-codes"),
    );
    html! {
        <ContextProvider<Theme> context={look.theme}>
            <div {class}>
                for page in slips.chunks(link.cards_on_a_page()) { <div class="paper">{for page.iter().map(slip)}</div> }
            </div>
        </ContextProvider<Theme>>
    }
}

fn fitted(class: &'static str, text: &str, height: f32, largest: f32, ruler: &Ruler) -> Html {
    let area = Area { width: 3.85, height, largest, smallest_whole: largest / 4.0 };
    let measure = &ruler.measure();
    let size = fit::size(text, area, measure);
    html! {
        if !text.is_empty() { <p class={classes!(class, size.class())} dir="auto">{hyphenated(text, area.width / size.get(), measure)}</p> }
    }
}
