//! The pages of books, on their sheets.

use super::{size_of, title_of};
use crate::games::{
    GameIndex, ListIndex, Look, Prize, Theme,
    hall::{Bingo, Books},
};
use crate::rules::{Card, Layout};
use crate::screens::sheets::{Leaf, Paper, Printing};
use crate::text::{card_type::Cells, names, night, t};
use crate::ui::{
    components::{
        ball::hue,
        look::{Logo, ornaments},
        pattern_picture::PatternPicture,
        word_card::CardView,
    },
    contexts::{settings::use_language, theme::theme_class},
};
use std::{ops::RangeInclusive, rc::Rc};
use yew::prelude::*;

/// Prizes that are longer together are printed smaller, and from the second length smaller again.
const SHORT_PRIZES: usize = 70;
const LONG_PRIZES: usize = 200;
const MAX_PICTURES: usize = 3;

/// All that some books' sheets show, so that they are laid out again only when that changes.
#[derive(PartialEq)]
pub struct BookRun {
    layout: Layout,
    paper: Paper,
    title: String,
    look: Look,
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
            look: hall.look().clone(),
            games: GameIndex::all(hall.games()).map(game).collect(),
            cards_on_a_leaf: printing.cards_on_a_leaf(),
            sheets: printing.sheets(part),
        }
    }

    /// The first sheet of the Hall's latest books.
    pub fn first_sheet(hall: &Bingo, paper: Paper) -> Option<Self> {
        let books = hall.books().last()?;
        let first = *books.numbers().start();
        let mut run = Self::of(hall, books, paper, &(first..=first));
        run.sheets.truncate(1);
        Some(run)
    }
}

#[derive(PartialEq, Properties)]
pub struct BookProps {
    pub run: Rc<BookRun>,
    #[prop_or_default]
    pub is_preview: bool,
}

#[component]
pub fn BookSheets(BookProps { run, is_preview }: &BookProps) -> Html {
    use_language();
    let class = classes!(
        "papers",
        "books",
        if run.layout.is_ticket() { "of-tickets" } else { "of-grids" },
        format!("with{}", run.cards_on_a_leaf),
        run.paper.is_large_print.then_some("large-print"),
        size_of(run.paper.is_letter),
        theme_class(run.look.theme),
    );
    html! {
        <ContextProvider<Theme> context={run.look.theme}>
            <div {class}>
                for sheet in &run.sheets {
                    <div class="paper">{for sheet.iter().map(|one| leaf(run, one, *is_preview))}</div>
                }
            </div>
        </ContextProvider<Theme>>
    }
}

fn leaf(run: &BookRun, Leaf { page, cards }: &Leaf, is_preview: bool) -> Html {
    let layout = &run.layout;
    let game = page.game as usize;
    let prizes = run.games.iter().find(|(number, _)| *number == page.game).map_or(&[][..], |(_, prizes)| prizes);
    let named: Vec<String> = prizes.iter().map(|prize| names::prize(layout, prize)).collect();
    let mut sponsors: Vec<String> = prizes.iter().map(names::sponsor).filter(|sponsor| !sponsor.is_empty()).collect();
    sponsors.dedup();
    let [length, sponsors_length] = [&named, &sponsors].map(|texts| texts.concat().chars().count());
    let is_wordy = named.len() + sponsors_length.div_ceil(SHORT_PRIZES) > MAX_PICTURES || length > SHORT_PRIZES;
    html! {
        <div class={classes!("leaf", hue(night::hue_of(game)), is_wordy.then_some("wordy"), (length + sponsors_length > LONG_PRIZES).then_some("crammed"))}>
            {ornaments(run.look.theme)}
            <div class="leaf-head">
                <p class="leaf-game"><b>{t!("game-name", game)}</b>{night::colour(game)}</p>
                <ul>
                    for (prize, name) in prizes.iter().zip(named) {
                        <li>
                            if !is_wordy { <PatternPicture {layout} pattern={prize.pattern.rule.clone()} is_still=true /> }
                            {name}
                        </li>
                    }
                    if !sponsors.is_empty() { <li><small>{names::joined(sponsors, " · ")}</small></li> }
                </ul>
                <p class="leaf-book"><b>{t!("book-name", book = page.book)}</b><span dir="auto">{&run.title}</span></p>
                <Logo id={run.look.logo} />
            </div>
            <div class="leaf-cards">
                for card in cards.iter().map(|&number| Card::new(layout, number)) {
                    <div class="slip"><CardView {layout} {card} {is_preview} cells={Cells { is_signed: run.look.has_signing_lines, is_flat: false }} /><b>{names::card(&card)}</b></div>
                }
            </div>
        </div>
    }
}
