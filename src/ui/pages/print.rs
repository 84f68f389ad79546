//! Sheets of cards to print. It reads the Hall for a title and names, and changes no game.

use crate::browser::{page, saves};
use crate::formats::{
    link::{BadLink, CardsLink, PrintLink},
    route::Route,
};
use crate::games::{
    Game,
    hall::{Bingo, Room},
};
use crate::rules::{Card, CardList, CardNumber, Layout, Shape};
use crate::text::{self, inputs, names, t};
use crate::ui::{
    components::{
        card::CardView,
        fields::checkbox,
        qr::{address_field, qr},
        widgets::{alert, block, hint, link, list, main_button, segments, shown_if, text},
    },
    shell::Shell,
};
use yew::prelude::*;

/// A title and a name that are longer together are printed smaller.
const SHORT_LABEL: usize = 44;

pub fn print_page(shell: &Shell, asked: &Result<PrintLink, BadLink>) -> Html {
    let (controls, sheets) = match asked {
        Err(bad) => (alert(&inputs::link(bad)), Html::default()),
        Ok(link) if link.is_too_long() => (parts(link), Html::default()),
        Ok(link) => {
            let (cards, skipped) = Room::default().sift(link.layout, &link.printed());
            (controls(shell, link, &cards, &skipped), sheets(shell, link, &cards))
        }
    };
    let head = block("spread", [text("h1", "", t!(PrintCards)), link("button", t!(BackToHall), &Route::Hall)]);
    block("printing", [block("sheet stack narrow no-print", [head, controls]), sheets])
}

/// Too many for one go: links to parts that each fill whole pages.
fn parts(asked: &PrintLink) -> Html {
    const PART: usize = 492;
    let numbers: Vec<CardNumber> = asked.printed().iter().collect();
    let part = |(index, cards): (usize, &[CardNumber])| {
        let route = Route::Print(Ok(PrintLink { cards: cards.iter().copied().collect(), ..asked.clone() }));
        link("button", &t!(PrintPart, index + 1, cards.len()), &route)
    };
    let problem = t!(PrintInParts, PrintLink::MOST_AT_A_TIME, numbers.len());
    block("stack", [alert(&problem), list("div", "row", numbers.chunks(PART).enumerate().map(part).collect())])
}

fn per_page(link: &PrintLink) -> usize {
    if link.layout == Layout::Balls90 { 6 } else { link.per_page }
}

fn controls(shell: &Shell, link: &PrintLink, cards: &CardList, skipped: &CardList) -> Html {
    let change = |change: fn(&mut PrintLink, usize)| {
        let link = link.clone();
        Callback::from(move |choice| {
            let mut link = link.clone();
            change(&mut link, choice);
            page::replace(&Route::Print(Ok(link)).to_string());
        })
    };
    let sizes = [t!(OnePerPage), "2", "4", "6"];
    let size = PrintLink::PER_PAGE.iter().position(|&count| count == link.per_page).unwrap_or(0);
    let choice = |name: &str, labels: &[&str], chosen, on| {
        block("field", [text("span", "", name), segments(name, labels, chosen, &on)])
    };
    block(
        "stack",
        [
            block(
                "row",
                [
                    shown_if(
                        link.layout != Layout::Balls90,
                        choice(
                            t!(PerPage),
                            &sizes,
                            size,
                            change(|link, index| link.per_page = PrintLink::PER_PAGE[index]),
                        ),
                    ),
                    choice(
                        t!(Paper),
                        &["A4", "Letter"],
                        link.letter_paper.into(),
                        change(|link, index| link.letter_paper = index == 1),
                    ),
                ],
            ),
            checkbox(t!(WithQr), link.qr, change(|link, on| link.qr = on == 1).reform(usize::from)),
            shown_if(link.qr, address_field(shell)),
            shown_if(!skipped.is_empty(), alert(&text::hall::skipped(skipped))),
            block(
                "row",
                [
                    main_button(t!(Print), Callback::from(|()| page::print())),
                    hint(&t!(PrintSummary, cards.len(), cards.len().div_ceil(per_page(link)), names::cards(cards))),
                ],
            ),
        ],
    )
}

fn sheets(shell: &Shell, link: &PrintLink, cards: &CardList) -> Html {
    let saved = saves::peek::<Bingo>();
    let hall = saved.as_ref().map(|play| play.game());
    let title = hall.map(Bingo::title).filter(|title| !title.is_empty()).unwrap_or("Bingo Hall");
    let hall = hall.filter(|hall| hall.layout() == link.layout);
    let slip = |&number: &CardNumber| {
        let card = Card::new(link.layout, number);
        let book = hall.and_then(|hall| hall.page_of(number)).map(|page| t!(BookPage, page.book, page.game));
        let code = shell
            .public_link(&Route::Cards(Ok(CardsLink { layout: link.layout, cards: vec![number] })))
            .filter(|_| link.qr);
        // A strip is printed whole, though the Hall may hold only some of its tickets.
        let is_spare = |hall: &&Bingo| !link.cards.contains(number) && hall.room().holding(&card).is_none();
        let spare = hall.filter(is_spare).map(|_| t!(SpareTicket));
        let holder = hall.and_then(|hall| hall.holder_of(&card)).or(spare).unwrap_or_default();
        block(
            if title.chars().chain(holder.chars()).count() > SHORT_LABEL { "slip wordy" } else { "slip" },
            [
                block(
                    "slip-label",
                    [
                        block(
                            "",
                            [
                                text("p", "slip-title", title),
                                text("p", "", &book.unwrap_or_default()),
                                text("p", "", holder),
                                text("b", "", &names::card(&card)),
                            ],
                        ),
                        code.map(|code| qr(&code)).unwrap_or_default(),
                    ],
                ),
                CardView::new(&card, Shape::EMPTY).html(),
            ],
        )
    };
    let numbers: Vec<CardNumber> = cards.iter().collect();
    let pages = numbers.chunks(per_page(link)).map(|numbers| list("div", "paper", numbers.iter().map(slip).collect()));
    let arrangement = if link.layout == Layout::Balls90 { "strips".into() } else { format!("by{}", link.per_page) };
    html! { <div class={format!("papers {arrangement} {}", if link.letter_paper { "letter" } else { "a4" })}>{for pages}</div> }
}
