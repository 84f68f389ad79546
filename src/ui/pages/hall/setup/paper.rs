//! Making books or single cards, with a look at them first.

use super::{look::LookChoices, paper_choices::PaperChoices, printed::PrintedForm};
use crate::browser::page;
use crate::games::{
    Limit,
    hall::{Bingo, Books, Command, Notice, Order},
};
use crate::import::fields;
use crate::links::{
    link::PrintLink,
    route::{HallRoute, Route},
};
use crate::rules::CardList;
use crate::screens::sheets::Printing;
use crate::text::{Phrase, night, t};
use crate::ui::{
    components::{
        choices::{Segments, options, place_of},
        fields::{Form, TextField, use_draft},
        paper::{
            BookRun, BookSheets, LooseRun, LooseSheets, PerPage, SmallInBooks, SmallOnSheets, reprint, use_legibility,
            with_readable_size,
        },
    },
    contexts::settings::{use_language, use_settings},
    pages::hall::{
        desk::{Desk, use_desk},
        view::Dialog,
    },
};
use std::rc::Rc;
use yew::{html::ChildrenProps, prelude::*};

const USUAL_GAMES: u16 = 3;
const USUAL_TICKETS_PER_GAME: u8 = 1;
const USUAL_LATECOMERS: u16 = 10;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Books,
    Single,
    AlreadyPrinted,
}

/// The one that takes the least paper comes first.
const WAYS: [Way; 3] = [Way::Single, Way::Books, Way::AlreadyPrinted];

#[component]
pub fn Cards() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let has_books = !hall.books().is_empty();
    let way = use_state_eq(|| if has_books { Way::Books } else { Way::Single });
    let on_choose = desk.callback({
        let way = way.clone();
        move |desk, index: usize| {
            desk.alerts.clear();
            way.set(WAYS[index]);
        }
    });
    let head = html! {
        <>
            <h2>{t!("cards")}</h2>
            <Segments
                label={t!("print-cards")}
                hides_label=true
                options={options([t!("new-cards"), t!("books"), t!("already-printed")])}
                chosen={place_of(&WAYS, &way)}
                {on_choose}
            />
            if !has_books && *way != Way::AlreadyPrinted { <PaperCosts /> }
        </>
    };
    let form = match *way {
        Way::Books => html! { <BooksForm>{head}</BooksForm> },
        Way::Single => html! { <BatchForm>{head}</BatchForm> },
        Way::AlreadyPrinted => html! { <div class="sheet stack">{head}<PrintedForm /><LookChoices /></div> },
    };
    html! { <div class="stack"><Made />{form}</div> }
}

fn usual_games(hall: &Bingo) -> u16 {
    if hall.games().is_empty() { USUAL_GAMES } else { hall.games().len() as u16 }
}

/// Both ways, as their forms begin, so that a host can compare them.
#[component]
fn PaperCosts() -> Html {
    let desk = use_desk();
    let paper = use_settings().paper;
    let hall = desk.hall();
    let (layout, count) = (hall.layout(), hall.expected_guests());
    let games = usual_games(&hall);
    let Ok(books) = &hall.books_for(Order { count, games, tickets: USUAL_TICKETS_PER_GAME }) else {
        return Html::default();
    };
    let single = usize::from(count).div_ceil(PrintLink::new(layout, CardList::default()).cards_on_a_page());
    let [single, books] =
        [single, Printing { layout, books, paper }.sheet_count()].map(|count| t!("sheets-in-a-sentence", count));
    html! { <p>{t!("paper-costs", count, single, books)}</p> }
}

/// What there is already.
#[component]
fn Made() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let loose: CardList = hall.cards_to_print().iter().filter(|&card| hall.page_of(card).is_none()).collect();
    if hall.books().is_empty() && loose.is_empty() {
        return Html::default();
    }
    html! {
        <div class="sheet stack">
            <PagesLacking />
            <div class="row">
                if !hall.books().is_empty() {
                    <a class="button" href={HallRoute::Books.href()}>{t!("print-made-books", count = hall.book_count())}</a>
                }
                if !loose.is_empty() {
                    <a class="button" href={Route::Print(Ok(reprint(desk.game.session().id(), &hall, loose.clone()))).to_string()}>
                        {t!("print-existing", count = loose.len())}
                    </a>
                }
                <button onclick={desk.on_open(Dialog::Phones { guest: 0 })}>{t!("codes-for-phones")}</button>
                if !hall.books().is_empty() {
                    <button class="quiet" disabled={desk.game.is_watching()} onclick={desk.on_run(Command::RemoveBooks)}>{t!("remove-books")}</button>
                }
            </div>
        </div>
    }
}

/// Warns of games that the books have no page for, and offers those.
#[component]
pub fn PagesLacking() -> Html {
    let desk = use_desk();
    let games = desk.hall().games_without_pages();
    let onclick = desk.callback(|desk, _| {
        if desk.run(Command::DealPages).is_some() {
            page::go(&HallRoute::Books.href());
        }
    });
    html! {
        if !games.is_empty() {
            <div class="spread alert">
                <p class="grow">{night::pages_lacking(&games)}</p>
                <button disabled={desk.game.is_watching()} {onclick}>{t!("make-pages")}</button>
            </div>
        }
    }
}

/// The Hall as the form's button would leave it, so that the preview has the very cards that will print.
#[hook]
fn use_rehearsal(desk: &Desk, command: Option<Command>) -> Rc<Option<(Bingo, Vec<Notice>)>> {
    let session = desk.game.session();
    use_memo((command, session.id().to_owned(), session.play().changes()), |(command, ..)| {
        session.play().rehearse(command.clone()?)
    })
}

fn dealt(notices: &[Notice]) -> Option<CardList> {
    notices.iter().find_map(|notice| if let Notice::InPlay(cards) = notice { Some(cards.clone()) } else { None })
}

#[component]
fn BooksForm(ChildrenProps { children }: &ChildrenProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let layout = hall.layout();
    let planned = hall.games().len();
    let earlier = hall.books().first().map(|books| books.cards_on_a_page(layout));
    let count = use_draft(&if earlier.is_some() { USUAL_LATECOMERS } else { hall.expected_guests() }.to_string());
    let games = use_draft(&usual_games(&hall).to_string());
    let paper = use_settings().paper;
    let chosen = use_state_eq(|| None);
    let tickets = chosen.unwrap_or(earlier.unwrap_or(USUAL_TICKETS_PER_GAME.into()) as u8);

    let order = fields::count(&count.text(), Limit::Books.max())
        .and_then(|count| Ok(Order { count, games: fields::count(&games.text(), Limit::Games.max())?, tickets }))
        .map_err(Phrase::from);
    let books = order.clone().and_then(|order| hall.books_for(order).map_err(|bad| Phrase::of(layout, bad)));
    let rehearsal =
        use_rehearsal(&desk, order.clone().ok().map(|order| Command::DealBooks(Order { count: 1, ..order })));
    let sheet =
        Option::as_ref(&rehearsal).filter(|_| books.is_ok()).and_then(|(hall, _)| BookRun::first_sheet(hall, paper));
    let on_submit = desk.callback({
        move |desk, ()| {
            if desk.alerts.accept(order.clone()).and_then(|order| desk.run(Command::DealBooks(order))).is_some() {
                page::go(&HallRoute::Books.href());
            }
        }
    });
    let summary = books.as_ref().map(|books| {
        let printing = Printing { layout, books, paper };
        t!(
            "books-summary",
            count = printing.sheets_in_a_book(),
            sheets = t!("so-many-sheets", count = printing.sheet_count())
        )
    });

    html! {
        <div class="with-preview">
            <Form class="sheet stack" {on_submit}>
                {children.clone()}
                <p class="hint">{t!("books-hint")}</p>
                <div class="entry">
                    <TextField label={if earlier.is_some() { t!("how-many-more-books") } else { t!("how-many-books") }} draft={count} is_numeric=true />
                    if planned == 0 { <TextField label={t!("games-per-book")} draft={games} is_numeric=true /> }
                </div>
                <Segments
                    label={t!("tickets-per-game")}
                    options={options(Books::TICKETS.map(|each| each.to_string()))}
                    chosen={place_of(&Books::TICKETS, &tickets)}
                    on_choose={chosen.setter().to_callback().reform(|index: usize| Some(Books::TICKETS[index]))}
                />
                <PaperChoices />
                if let Ok(books) = books.clone() { <SmallInBooks {layout} look={hall.look().clone()} {books} /> }
                <Outcome summary={summary.map_err(ToString::to_string)} />
                <button class="main" disabled={desk.game.is_watching()}>{t!("make-books")}</button>
            </Form>
            <Preview has_lines=false>
                if let Some(sheet) = sheet { <BookSheets run={Rc::new(sheet)} is_preview=true /> }
            </Preview>
        </div>
    }
}

#[component]
fn BatchForm(ChildrenProps { children }: &ChildrenProps) -> Html {
    let desk = use_desk();
    let settings = use_settings();
    let hall = desk.hall();
    let layout = hall.layout();
    let draft = use_draft(&usize::from(hall.usual_batch()).min(PrintLink::MAX_AT_A_TIME).to_string());
    let chosen = use_state_eq(|| reprint(desk.game.session().id(), &hall, CardList::default()));
    let (theme, legibility) = (hall.look().theme, use_legibility(layout, hall.look(), chosen.qr));
    let link = PrintLink {
        layout: layout.clone(),
        letter_paper: chosen.letter_paper || settings.paper.is_letter,
        ..PrintLink::clone(&chosen)
    };
    let link = with_readable_size(&link, &legibility, theme);
    let on_per_page = chosen.setter().to_callback().reform({
        let link = link.clone();
        move |count| PrintLink { per_page: Some(count), ..link.clone() }
    });
    let count = fields::count(&draft.text(), PrintLink::MAX_AT_A_TIME).map_err(Phrase::from);
    let summary = count.as_ref().map_err(ToString::to_string).map(|&count| {
        let cards = usize::from(count).next_multiple_of(layout.strip() as usize);
        format!(
            "{} · {}",
            t!("so-many-cards", count = cards),
            t!("so-many-sheets", count = cards.div_ceil(link.cards_on_a_page()))
        )
    });
    let rehearsal = use_rehearsal(&desk, count.clone().ok().map(|count| Command::DealBatch(count.into())));
    let on_submit = desk.callback({
        let link = link.clone();
        move |desk, ()| {
            let notices =
                desk.alerts.accept(count.clone()).and_then(|count| desk.run(Command::DealBatch(count.into())));
            if let Some(cards) = notices.as_deref().and_then(dealt) {
                page::go(&Route::Print(Ok(PrintLink { cards, ..link.clone() })).to_string());
            }
        }
    });
    let sheet = Option::as_ref(&rehearsal).and_then(|(hall, notices)| {
        let cards = dealt(notices)?.iter().take(link.cards_on_a_page()).collect();
        Some(LooseRun::of(&PrintLink { cards, ..link.clone() }, Some(hall), None, &settings).first_sheet())
    });

    html! {
        <div class="with-preview">
            <Form class="sheet stack" {on_submit}>
                {children.clone()}
                <p class="hint">{t!("batch-hint")}</p>
                <TextField label={t!("how-many-cards")} {draft} is_numeric=true />
                if PrintLink::per_strip(layout).is_some() { <p class="hint">{t!("whole-strips")}</p> }
                <PerPage link={link.clone()} on_change={chosen.setter().to_callback()} />
                <SmallOnSheets {legibility} {theme} per_page={link.cards_on_a_page()} {on_per_page} />
                <Outcome {summary} />
                // Back from the printing page lands here, and one more press would double the cards.
                if hall.unnamed_cards().is_empty() {
                    <button class="main" disabled={desk.game.is_watching()}>{t!("make-batch")}</button>
                } else {
                    <p class="hint">{t!("cards-made-already", count = hall.unnamed_cards().len())}</p>
                    <button disabled={desk.game.is_watching()}>{t!("make-more-cards")}</button>
                }
            </Form>
            <Preview has_lines=true>
                if let Some(sheet) = sheet { <LooseSheets run={Rc::new(sheet)} is_preview=true /> }
            </Preview>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OutcomeProps {
    summary: Result<String, String>,
}

/// How much paper it takes, or why it cannot be made.
#[component]
fn Outcome(OutcomeProps { summary }: &OutcomeProps) -> Html {
    let (Ok(words) | Err(words)) = summary;
    html! { <p class={classes!("verdict", summary.is_err().then_some("no"))} aria-live="polite">{words}</p> }
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    has_lines: bool,
    children: Html,
}

#[component]
fn Preview(&PreviewProps { has_lines, ref children }: &PreviewProps) -> Html {
    use_language();
    html! {
        <div class="stack previewing">
            <figure class="preview">
                <figcaption class="hint">{t!("sheet-preview")}</figcaption>
                <div aria-hidden="true">{children.clone()}</div>
            </figure>
            <LookChoices {has_lines} />
        </div>
    }
}
