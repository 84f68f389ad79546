//! Sheets of cards to print. It reads the Hall for a title and names, and changes no game.

mod callers_sheet;

use crate::browser::{page, saves::saves};
use crate::games::{
    Game, Play,
    hall::{Bingo, Occasion, Register},
};
use crate::links::{
    link::{BadLink, PrintLink},
    route::{HallRoute, Route},
};
use crate::saves::lists::KeptList;
use crate::text::{self, inputs, names, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Segments, options},
        icons,
        paper::{code_for, loose_sheets, title_of},
        per_page::PerPage,
        qr::AddressField,
    },
    contexts::settings::{use_language, use_settings},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<PrintLink, BadLink>,
}

#[component]
pub fn PrintPage(Props { link }: &Props) -> Html {
    let settings = use_settings();
    let words = link.as_ref().ok().and_then(|link| link.words.as_ref());
    let saved = use_memo(link.clone(), |_| {
        words.map_or_else(|| saves().peek::<Bingo>(), |words| KeptList::of_link(words).unsaved_hall())
    });
    let hall = Option::as_ref(&saved).map(Play::game);
    let (back, back_label) = match hall.and_then(|hall| Some((hall.occasion()?, HallRoute::of(hall)))) {
        _ if words.is_some() => (Route::Lists, t!("back-to-lists")),
        Some((Occasion::Class, part)) => (Route::Hall(part), t!("on-to-calling")),
        Some((Occasion::Party, part)) => (Route::Hall(part), t!("on-to-party")),
        Some((Occasion::Night, _)) => (Route::Hall(HallRoute::Play), t!("on-to-play")),
        _ => (Route::Hall(HallRoute::Play), t!("back-to-hall")),
    };
    let link = &link.as_ref().map_err(inputs::link).and_then(|link| with_list(link, hall));
    let sheets = link.as_ref().ok().filter(|link| !link.is_too_long()).map(|link| if link.is_for_caller { html! { <callers_sheet::CallersSheet layout={&link.layout} title={title_of(hall).to_owned()} is_letter={link.letter_paper} /> } } else { loose_sheets(link, hall, &settings, false) });
    let controls = match link {
        Err(bad) => html! { <p class="alert" role="alert">{bad}</p> },
        Ok(link) if link.is_too_long() => html! { <Parts link={link.clone()} /> },
        Ok(link) => html! { <Choices link={link.clone()} /> },
    };
    html! {
        <div class="printing">
            <div class="sheet stack narrow no-print">
                <div class="spread">
                    <h1>{t!("print-cards")}</h1>
                    <a class="button" href={back.to_string()}>{back_label}</a>
                </div>
                {controls}
            </div>
            {sheets}
        </div>
    }
}

/// Word cards are those of the Hall.
fn with_list(link: &PrintLink, hall: Option<&Bingo>) -> Result<PrintLink, String> {
    if link.layout.has_number_faces() {
        return Ok(link.clone());
    }
    let layout = hall.map(Game::layout).filter(|layout| layout.words().is_some_and(|list| list.fills_a_card()));
    Ok(PrintLink { layout: layout.ok_or(t!("no-list-to-print"))?.clone(), ..link.clone() })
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
                {t!("print-in-parts", most = PrintLink::MAX_AT_A_TIME, count = link.printed().len())}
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
    let settings = use_settings();
    let (cards, skipped) = Register::default().sift(&link.layout, &link.printed());
    let pages = cards.len().div_ceil(link.cards_on_a_page());
    let can_have_codes = link.qr && settings.public_link(&Route::Home).is_some();
    let lacks_codes = can_have_codes && cards.iter().any(|card| code_for(&link.layout, card, &settings).is_none());
    html! {
        <>
            if !link.layout.has_number_faces() {
                <Segments
                    label={t!("what-to-print")}
                    hides_label=true
                    options={options([t!("cards"), t!("callers-sheet")])}
                    chosen={usize::from(link.is_for_caller)}
                    on_choose={relink(link, |link, index| link.is_for_caller = index == 1)}
                />
            }
            <div class="row">
                if !link.is_for_caller { <PerPage link={link.clone()} on_change={relink(link, |link, changed| *link = changed)} /> }
                <Segments
                    label={t!("paper")}
                    options={options(["A4", "Letter"])}
                    chosen={usize::from(link.letter_paper)}
                    on_choose={relink(link, |link, index| link.letter_paper = index == 1)}
                />
            </div>
            if !link.is_for_caller {
                <Checkbox label={t!("with-qr")} checked={link.qr} on_change={relink(link, |link, on| link.qr = on)} />
                if link.qr { <AddressField /> }
                if lacks_codes { <p class="alert" role="alert">{t!("too-long-for-paper")}</p> }
            }
            if !skipped.is_empty() { <p class="alert" role="alert">{text::hall::skipped(&skipped)}</p> }
            <div class="row">
                <button class="main" onclick={|_| page::print()}>{icons::PRINTER.with(t!("print"))}</button>
                if !link.is_for_caller { <p class="hint">{t!("print-summary", count = cards.len(), pages, cards = names::cards(&cards))}</p> }
            </div>
        </>
    }
}
