//! Sheets as they are printed: loose cards, and the pages of books.

use super::{ball::hue, card::CardView, picture::Picture, qr::Qr};
use crate::games::{
    GameIndex, ListIndex, Prize,
    hall::{Bingo, Books, Register},
};
use crate::links::{
    cards_link::CardsLink,
    link::{MAX_BYTES_ON_PAPER, PrintLink},
    route::Route,
};
use crate::rules::{Card, CardNumber, Layout};
use crate::screens::sheets::{Leaf, Paper, Printing};
use crate::text::{names, night, t};
use crate::ui::contexts::settings::{SettingsHandle, use_language};
use std::{ops::RangeInclusive, rc::Rc};
use yew::prelude::*;

/// A title and a name that are longer together are printed smaller.
const SHORT_LABEL: usize = 44;
/// The same for a page's prizes.
const SHORT_PRIZES: usize = 70;
const MAX_PICTURES: usize = 3;

pub fn title_of(hall: Option<&Bingo>) -> &str {
    hall.map(Bingo::title).filter(|title| !title.is_empty()).unwrap_or("Bingo Hall")
}

fn size_of(is_letter: bool) -> &'static str {
    if is_letter { "letter" } else { "a4" }
}

/// The link to a card on a phone, if there is one that would scan from paper.
pub fn code_for(layout: &Layout, card: CardNumber, settings: &SettingsHandle) -> Option<String> {
    let link = settings.public_link(&Route::Cards(Ok(CardsLink::new(layout, vec![card]))));
    link.filter(|link| link.len() <= MAX_BYTES_ON_PAPER)
}

/// Sheets of loose cards, with the title and the names of that Hall.
pub fn loose_sheets(link: &PrintLink, hall: Option<&Bingo>, settings: &SettingsHandle, is_picture: bool) -> Html {
    let title = title_of(hall);
    let hall = hall.filter(|hall| *hall.layout() == link.layout && !is_picture);
    let slip = |&number: &CardNumber| {
        let card = Card::new(&link.layout, number);
        // A strip is printed whole, though the Hall may hold only some of its tickets.
        let is_spare =
            hall.is_some_and(|hall| !link.cards.contains(number) && hall.register().holding(&card).is_none());
        let holder = hall.and_then(|hall| hall.holder_of(&card)).or(is_spare.then(|| t!("spare-ticket")));
        let is_wordy = title.chars().chain(holder.unwrap_or_default().chars()).count() > SHORT_LABEL;
        html! {
            <div class={classes!("slip", is_wordy.then_some("wordy"))}>
                <div class="slip-label">
                    <div>
                        <p class="slip-title">{title}</p>
                        if let Some(page) = hall.and_then(|hall| hall.page_of(number)) {
                            <p>{t!("book-page", book = page.book, game = page.game)}</p>
                        }
                        if let Some(holder) = holder { <p>{holder}</p> }
                        <b>{names::card(&card)}</b>
                    </div>
                    if let Some(link) = link.qr.then(|| code_for(&link.layout, number, settings)).flatten() { <Qr {link} /> }
                </div>
                <CardView layout={&link.layout} {card} {is_picture} />
            </div>
        }
    };
    let numbers: Vec<CardNumber> = Register::default().sift(&link.layout, &link.printed()).0.iter().collect();
    let arrangement = match (link.large, PrintLink::per_strip(&link.layout)) {
        (Some(count), _) => format!("large{count}"),
        (None, Some(_)) => "strips".into(),
        (None, None) => format!("by{}", link.per_page),
    };
    html! {
        <div class={classes!("papers", arrangement, size_of(link.letter_paper))}>
            for page in numbers.chunks(link.cards_on_a_page()) { <div class="paper">{for page.iter().map(slip)}</div> }
        </div>
    }
}

/// All that some books' sheets show, so that they are laid out again only when that changes.
#[derive(PartialEq)]
pub struct BookRun {
    layout: Layout,
    paper: Paper,
    title: String,
    /// Each game's number and prizes.
    games: Vec<(u32, Vec<Prize>)>,
    cards_on_a_leaf: usize,
    sheets: Vec<Vec<Leaf>>,
}

impl BookRun {
    pub fn of(hall: &Bingo, books: &Books, paper: Paper, part: &RangeInclusive<u32>) -> Self {
        let printing = Printing { layout: hall.layout(), books, paper };
        let game = |game: GameIndex| (hall.number_of(game).into(), hall.games()[game].clone());
        Self {
            layout: hall.layout().clone(),
            paper,
            title: title_of(Some(hall)).into(),
            games: GameIndex::all(hall.games()).map(game).collect(),
            cards_on_a_leaf: printing.cards_on_a_leaf(),
            sheets: printing.sheets(part),
        }
    }

    /// A preview of books that have yet to be made.
    pub fn first_sheet(hall: &Bingo, books: &Books, paper: Paper) -> Self {
        let first = *books.numbers().start();
        let mut run = Self::of(hall, &Books { count: 1, ..books.clone() }, paper, &(first..=first));
        run.sheets.truncate(1);
        run
    }
}

#[derive(PartialEq, Properties)]
pub struct BookProps {
    pub run: Rc<BookRun>,
    #[prop_or_default]
    pub is_picture: bool,
}

#[component]
pub fn BookSheets(BookProps { run, is_picture }: &BookProps) -> Html {
    use_language();
    let class = classes!(
        "papers",
        "books",
        if run.layout.is_ticket() { "of-tickets" } else { "of-grids" },
        format!("with{}", run.cards_on_a_leaf),
        run.paper.is_large_print.then_some("large-print"),
        size_of(run.paper.is_letter),
    );
    html! {
        <div {class}>
            for sheet in &run.sheets { <div class="paper">{for sheet.iter().map(|one| leaf(run, one, *is_picture))}</div> }
        </div>
    }
}

fn leaf(run: &BookRun, Leaf { page, cards }: &Leaf, is_picture: bool) -> Html {
    let layout = &run.layout;
    let game = page.game as usize;
    let prizes = run.games.iter().find(|(number, _)| *number == page.game).map_or(&[][..], |(_, prizes)| prizes);
    let named: Vec<String> = prizes.iter().map(|prize| names::prize(layout, prize)).collect();
    let is_wordy = named.len() > MAX_PICTURES || named.concat().chars().count() > SHORT_PRIZES;
    html! {
        <div class={classes!("leaf", hue(night::hue_of(game)), is_wordy.then_some("wordy"))}>
            <div class="leaf-head">
                <p class="leaf-game"><b>{t!("game-name", game)}</b>{night::colour(game)}</p>
                <ul>
                    for (prize, name) in prizes.iter().zip(named) {
                        <li>
                            if !is_wordy { <Picture {layout} pattern={prize.pattern.rule.clone()} is_still=true /> }
                            {name}
                        </li>
                    }
                </ul>
                <p class="leaf-book"><b>{t!("book-name", book = page.book)}</b><span>{&run.title}</span></p>
            </div>
            <div class="leaf-cards">
                for card in cards.iter().map(|&number| Card::new(layout, number)) {
                    <div class="slip"><CardView {layout} {card} {is_picture} /><b>{names::card(&card)}</b></div>
                }
            </div>
        </div>
    }
}
