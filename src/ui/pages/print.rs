//! Sheets of cards to print. It reads the Hall for a title and names, and changes no game.

use crate::browser::{page, saves};
use crate::formats::{
    link::{BadLink, CardsLink, PrintLink},
    route::Route,
};
use crate::games::{
    Game, Play,
    hall::{Bingo, Room},
};
use crate::rules::{Card, CardNumber};
use crate::text::{self, inputs, names, t};
use crate::ui::{
    components::{
        card::CardView,
        choices::{Checkbox, Segments, options, place_of},
        qr::{AddressField, Qr},
    },
    contexts::settings::{use_language, use_settings},
};
use yew::prelude::*;

/// A title and a name that are longer together are printed smaller.
const SHORT_LABEL: usize = 44;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<PrintLink, BadLink>,
}

#[component]
pub fn PrintPage(Props { link }: &Props) -> Html {
    use_language();
    let controls = match link {
        Err(bad) => html! { <p class="alert" role="alert">{inputs::link(bad)}</p> },
        Ok(link) if link.is_too_long() => html! { <Parts link={link.clone()} /> },
        Ok(link) => html! { <Choices link={link.clone()} /> },
    };
    html! {
        <div class="printing">
            <div class="sheet stack narrow no-print">
                <div class="spread">
                    <h1>{t!("print-cards")}</h1>
                    <a class="button" href={Route::Hall.to_string()}>{t!("back-to-hall")}</a>
                </div>
                {controls}
            </div>
            if let Some(link) = link.as_ref().ok().filter(|link| !link.is_too_long()) { <Sheets link={link.clone()} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct LinkProps {
    link: PrintLink,
}

#[component]
fn Parts(LinkProps { link }: &LinkProps) -> Html {
    use_language();
    html! {
        <>
            <p class="alert" role="alert">
                {t!("print-in-parts", most = PrintLink::MOST_AT_A_TIME, count = link.printed().len())}
            </p>
            <div class="row">
                for (number, part) in (1..).zip(link.parts()) {
                    <a class="button" href={Route::Print(Ok(part.clone())).to_string()}>
                        {t!("print-part", part = number, count = part.cards.len())}
                    </a>
                }
            </div>
        </>
    }
}

/// A callback that changes the address, which is all the state that this page has.
fn relink<T>(link: &PrintLink, change: impl Fn(&mut PrintLink, T) + 'static) -> Callback<T> {
    let link = link.clone();
    Callback::from(move |choice| {
        let mut link = link.clone();
        change(&mut link, choice);
        page::replace(&Route::Print(Ok(link)).to_string());
    })
}

#[component]
fn Choices(LinkProps { link }: &LinkProps) -> Html {
    use_language();
    let (cards, skipped) = Room::default().sift(link.layout, &link.printed());
    let pages = cards.len().div_ceil(link.cards_on_a_page());
    html! {
        <>
            <div class="row">
                if PrintLink::per_strip(link.layout).is_none() {
                    <Segments
                        label={t!("per-page")}
                        options={options([t!("one-per-page"), "2", "4", "6"])}
                        chosen={place_of(&PrintLink::PER_PAGE, &link.per_page)}
                        on_choose={relink(link, |link, index: usize| link.per_page = PrintLink::PER_PAGE[index])}
                    />
                }
                <Segments
                    label={t!("paper")}
                    options={options(["A4", "Letter"])}
                    chosen={usize::from(link.letter_paper)}
                    on_choose={relink(link, |link, index| link.letter_paper = index == 1)}
                />
            </div>
            <Checkbox label={t!("with-qr")} checked={link.qr} on_change={relink(link, |link, on| link.qr = on)} />
            if link.qr { <AddressField /> }
            if !skipped.is_empty() { <p class="alert" role="alert">{text::hall::skipped(&skipped)}</p> }
            <div class="row">
                <button class="main" onclick={|_| page::print()}>{t!("print")}</button>
                <p class="hint">{t!("print-summary", count = cards.len(), pages, cards = names::cards(&cards))}</p>
            </div>
        </>
    }
}

#[component]
fn Sheets(LinkProps { link }: &LinkProps) -> Html {
    let settings = use_settings();
    let saved = use_memo(link.clone(), |_| saves::peek::<Bingo>());
    let hall = Option::as_ref(&saved).map(Play::game);
    let title = hall.map(Bingo::title).filter(|title| !title.is_empty()).unwrap_or("Bingo Hall");
    let hall = hall.filter(|hall| hall.layout() == link.layout);

    let slip = |&number: &CardNumber| {
        let card = Card::new(link.layout, number);
        let on_phone = Route::Cards(Ok(CardsLink { layout: link.layout, cards: vec![number] }));
        // A strip is printed whole, though the Hall may hold only some of its tickets.
        let is_spare = hall.is_some_and(|hall| !link.cards.contains(number) && hall.room().holding(&card).is_none());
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
                    if let Some(link) = settings.public_link(&on_phone).filter(|_| link.qr) { <Qr {link} /> }
                </div>
                <CardView {card} />
            </div>
        }
    };
    let numbers: Vec<CardNumber> = Room::default().sift(link.layout, &link.printed()).0.iter().collect();
    let arrangement =
        PrintLink::per_strip(link.layout).map_or_else(|| format!("by{}", link.per_page), |_| "strips".into());
    html! {
        <div class={classes!("papers", arrangement, if link.letter_paper { "letter" } else { "a4" })}>
            for page in numbers.chunks(link.cards_on_a_page()) { <div class="paper">{for page.iter().map(slip)}</div> }
        </div>
    }
}
