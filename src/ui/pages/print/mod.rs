//! Sheets of cards to print. It reads the Hall for a title and names, and changes no game.

mod callers_sheet;

use super::words::dealing::Unsaved;
use crate::browser::{page, saves::saves, storage::values};
use crate::games::{
    Kind, Look, Play, Theme,
    hall::{Bingo, Occasion, Register},
};
use crate::links::{
    link::{BadLink, PrintLink},
    route::{HallRoute, Route},
    word_link::WordsLink,
};
use crate::rules::{CardList, EmptySquares, WordList};
use crate::saves::{Printout, id_of, lists::KeptList};
use crate::text::{self, Phrase, inputs, names, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Segments, options},
        fields::SavedField,
        icons,
        look::ThemePicker,
        paper::{
            LooseRun, LooseSheets, PerPage, SmallOnSheets, code_for, title_of, use_legibility, with_readable_size,
        },
        picture_intake::PictureWarnings,
        qr::AddressField,
    },
    contexts::{
        overlays::use_alerts,
        pictures::{PicturesProvider, use_pictures},
        settings::{use_language, use_settings},
    },
    rendering,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: Result<PrintLink, BadLink>,
}

/// Where the cards come from: the current Hall, or the link's own list.
#[derive(Default)]
struct Source {
    hall: Option<Play<Bingo>>,
    empty: Option<EmptySquares>,
}

impl Source {
    fn of(words: Option<&WordsLink>) -> Self {
        let Some(words) = words else { return Self { hall: saves().peek::<Bingo>(), empty: None } };
        let made = Unsaved::of(&KeptList::of_link(words).within_limits());
        made.map(|Unsaved { hall, empty, .. }| Self { hall: Some(hall), empty }).unwrap_or_default()
    }

    /// The link with the layout of its word cards.
    fn with_list(&self, link: &PrintLink) -> Result<PrintLink, String> {
        if link.layout.has_number_faces() {
            return Ok(link.clone());
        }
        let own = self
            .hall
            .as_ref()
            .map(|hall| hall.game().layout())
            .filter(|layout| layout.words().is_some_and(WordList::fills_a_card));
        let layout = self.empty.as_ref().map(|empty| &empty.layout).or(own);
        Ok(PrintLink { layout: layout.ok_or(t!("no-list-to-print"))?.clone(), ..link.clone() })
    }
}

#[component]
pub fn PrintPage(Props { link }: &Props) -> Html {
    let settings = use_settings();
    let words = link.as_ref().ok().and_then(|link| link.words.as_ref());
    let source = use_memo(link.clone(), |_| Source::of(words));
    let hall = source.hall.as_ref().map(Play::game);
    let link = link.as_ref().map_err(inputs::link).and_then(|link| source.with_list(link));
    let layout = link.as_ref().map(|link| link.layout.clone()).unwrap_or_default();
    let own_look = hall.map(Bingo::look).cloned().unwrap_or_default();
    let look = Look { theme: link.as_ref().ok().and_then(|link| link.theme).unwrap_or(own_look.theme), ..own_look };
    let (theme, ids) = (look.theme, look.pictures_with(&layout));
    let legibility = use_legibility(&layout, &look, link.as_ref().is_ok_and(|link| link.qr));

    let own_cards =
        link.as_ref().ok().zip(hall).filter(|_| words.is_none()).and_then(|(link, hall)| own_cards(hall, link));
    use_effect_with(link.clone().ok().filter(|_| own_cards.is_some()), |link| {
        if let Some((link, game)) = link.as_ref().zip(saves().current(Kind::Hall)) {
            Printout::keep(&values(), id_of(&game.key), link);
        }
    });

    let (back, back_label) = match (words, hall.and_then(|hall| Some((hall.occasion()?, HallRoute::of(hall))))) {
        (Some(words), _) if words.empty_squares > 0 => {
            let per_page = link.as_ref().ok().and_then(|link| link.per_page);
            (Route::Words(WordsLink { look: look.clone(), per_page, ..words.clone() }), t!("change-list"))
        }
        (Some(_), _) => (Route::Lists, t!("back-to-lists")),
        (_, Some((Occasion::Class, part))) => (Route::Hall(part), t!("on-to-calling")),
        (_, Some((Occasion::Party, part))) => (Route::Hall(part), t!("on-to-party")),
        (_, Some((Occasion::Night, _))) => (Route::Hall(HallRoute::Play), t!("on-to-play")),
        _ => (Route::Hall(HallRoute::Play), t!("back-to-hall")),
    };
    let (controls, sheets) = match &link {
        Err(bad) => (html! { <p class="alert" role="alert">{bad}</p> }, Html::default()),
        Ok(link) if link.is_too_long() => (html! { <Parts link={link.clone()} /> }, Html::default()),
        Ok(link) => {
            let sized = with_readable_size(link, &legibility, theme);
            let on_per_page = relink(link, |link, count| link.per_page = Some(count));
            let controls = html! {
                <Choices link={link.clone()} sized={sized.clone()} {theme} {own_cards} has_numbers={source.empty.is_none()}>
                    <PictureWarnings ids={ids.clone()} />
                    if !link.is_for_caller { <SmallOnSheets {legibility} {theme} per_page={sized.cards_on_a_page()} {on_per_page} /> }
                </Choices>
            };
            let sheets = html! {
                if link.is_for_caller {
                    <callers_sheet::CallersSheet
                        layout={hall.map_or(&layout, Bingo::layout)}
                        title={title_of(hall).to_owned()}
                        is_letter={link.letter_paper}
                    />
                } else {
                    <LooseSheets run={Rc::new(LooseRun::of(&sized, hall, source.empty.clone(), &settings))} />
                }
            };
            (controls, sheets)
        }
    };
    html! {
        <PicturesProvider {ids}>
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
        </PicturesProvider>
    }
}

/// The Hall's cards, in play or at the door, if the link starts with one of them.
fn own_cards(hall: &Bingo, link: &PrintLink) -> Option<CardList> {
    let in_play = hall.register().holdings().iter().map(|holding| holding.card.number());
    let own = CardList::sorted(in_play.chain(hall.paper().stock().into_iter().flat_map(CardList::iter)).collect());
    (*hall.layout() == link.layout && own.contains(link.cards.iter().next()?)).then_some(own)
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

#[derive(PartialEq, Properties)]
struct ChoicesProps {
    link: PrintLink,
    /// With its number of cards on a page.
    sized: PrintLink,
    theme: Theme,
    /// All the Hall's cards, if these are among them. It then chooses their theme, so that a reprint has the same.
    own_cards: Option<CardList>,
    /// Cards with empty squares have none.
    has_numbers: bool,
    /// What to know before printing.
    children: Html,
}

#[component]
fn Choices(
    &ChoicesProps { ref link, ref sized, theme, ref own_cards, has_numbers, ref children }: &ChoicesProps,
) -> Html {
    let settings = use_settings();
    let alerts = use_alerts();
    let pictures = use_pictures();
    let (cards, skipped) = Register::default().sift(&link.layout, &link.printed());
    let pages = cards.len().div_ceil(sized.cards_on_a_page());
    let can_have_codes = link.qr && settings.public_link(&Route::Home).is_some();
    let lacks_codes =
        can_have_codes && cards.iter().any(|card| code_for(&link.layout, theme, card, &settings).is_none());
    let list = link.layout.words();
    let set_cards = relink(link, |link, cards| link.cards = cards);
    let own = own_cards.clone();
    let on_cards = move |typed: String| {
        let cards = typed.parse::<CardList>().map_err(|bad| Phrase::new(move || inputs::card_list(&bad)));
        let cards =
            cards.and_then(|cards| match own.as_ref().and_then(|own| cards.iter().find(|&card| !own.contains(card))) {
                Some(card) => Err(Phrase::new(move || t!("not-among-the-cards", card))),
                None => Ok(cards),
            });
        alerts.accept(cards).map(|cards| set_cards.emit(cards)).is_some()
    };
    html! {
        <>
            if list.is_some() && link.words.as_ref().is_none_or(|words| !words.text.is_empty()) {
                <Segments
                    label={t!("what-to-print")}
                    hides_label=true
                    options={options([t!("cards"), t!("callers-sheet")])}
                    chosen={usize::from(link.is_for_caller)}
                    on_choose={relink(link, |link, index| link.is_for_caller = index == 1)}
                />
            }
            <div class="row">
                if !link.is_for_caller { <PerPage link={sized.clone()} on_change={relink(link, |link, changed| *link = changed)} /> }
                <Segments
                    label={t!("paper")}
                    options={options(["A4", "Letter"])}
                    chosen={usize::from(link.letter_paper)}
                    on_choose={relink(link, |link, index| link.letter_paper = index == 1)}
                />
            </div>
            if !link.is_for_caller && own_cards.is_none() {
                <ThemePicker chosen={theme} on_choose={relink(link, |link, theme| link.theme = Some(theme))} />
            }
            if !link.is_for_caller && has_numbers {
                <Checkbox label={t!("with-qr")} checked={link.qr} on_change={relink(link, |link, on| link.qr = on)} />
                if link.qr { <AddressField /> }
                if link.qr && list.is_some_and(WordList::lacks_captions) {
                    <p class="alert" role="alert">{t!("codes-need-captions")}</p>
                } else if lacks_codes {
                    <p class="alert" role="alert">{t!("too-long-for-paper")}</p>
                } else if let Some(list) = list.filter(|list| link.qr && list.pictures().next().is_some()) {
                    <p class="verdict">{t!("codes-show-captions", captions = names::joined(list.items.iter().map(|word| word.answer.clone()), ", "))}</p>
                }
                <details>
                    <summary>{t!("print-some-again")}</summary>
                    <SavedField label={t!("cards-to-print")} value={format!("{:#}", link.cards)} example="7" on_save={on_cards} />
                </details>
            }
            if !skipped.is_empty() { <p class="alert" role="alert">{text::hall::skipped(&skipped)}</p> }
            {children.clone()}
            <div class="row">
                <button class="main" disabled={!pictures.are_ready()} onclick={|_| rendering::print_when_ready()}>{icons::PRINTER.with(t!("print"))}</button>
                if !link.is_for_caller { <p class="hint">{t!("print-summary", count = cards.len(), pages, cards = names::cards(&cards))}</p> }
            </div>
        </>
    }
}
