//! Making cards or books to print, and saying which printed cards are in play.

use crate::browser::page;
use crate::formats::{fields, link::PrintLink, route::Route};
use crate::games::{
    Game, Limit,
    hall::{Command, Notice},
};
use crate::rules::CardList;
use crate::text::{Phrase, inputs, names, t};
use crate::ui::{
    components::{
        choices::{Segments, options, place_of},
        fields::{Form, TextField, use_draft},
    },
    pages::hall::{
        desk::{Desk, use_desk},
        programme::TitleAndLayout,
        view::{Action, Dialog, PrintWay},
    },
};
use yew::prelude::*;

const WAYS: [PrintWay; 3] = [PrintWay::NewCards, PrintWay::Books, PrintWay::AlreadyPrinted];
const USUAL_COUNT: &str = "40";
const USUAL_GAMES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub way: PrintWay,
}

#[component]
pub fn Printing(&Props { way }: &Props) -> Html {
    let desk = use_desk();
    // A title that was refused is still in its field, and the cards must not be made without it.
    let refused_title = use_mut_ref(|| None);
    let on_title = desk.callback({
        let refused_title = refused_title.clone();
        move |desk, title: String| {
            let is_taken = desk.run(Command::SetTitle(title.clone())).is_some();
            refused_title.replace((!is_taken).then_some(title));
            is_taken
        }
    });
    let on_make = desk.callback({
        let on_title = on_title.clone();
        move |desk, command| {
            if refused_title.take().is_none_or(|title| on_title.emit(title)) {
                make_and_print(desk, command);
            }
        }
    });
    let on_choose = desk.callback(|desk, index: usize| {
        desk.alerts.clear();
        desk.view.dispatch(Action::Open(Dialog::Print(WAYS[index])));
    });
    let form = match way {
        PrintWay::NewCards => html! { <BatchForm {on_make} /> },
        PrintWay::Books => html! { <BooksForm {on_make} /> },
        PrintWay::AlreadyPrinted => html! { <PrintedForm /> },
    };
    let hall = desk.hall();
    let cards = hall.cards_to_print();

    html! {
        <>
            <Segments
                label={t!("print-cards")}
                hides_label=true
                options={options([t!("new-cards"), t!("books"), t!("already-printed")])}
                chosen={place_of(&WAYS, &way)}
                {on_choose}
            />
            <TitleAndLayout {on_title} />
            {form}
            if !cards.is_empty() {
                <a class="button" href={Route::Print(Ok(PrintLink::new(hall.layout(), cards.clone()))).to_string()}>
                    {t!("print-existing", count = cards.len())}
                </a>
            }
        </>
    }
}

fn make_and_print(desk: &Desk, command: Command) {
    for notice in desk.run(command).unwrap_or_default() {
        if let Notice::InPlay(cards) = notice {
            page::go(&Route::Print(Ok(PrintLink::new(desk.hall().layout(), cards))).to_string());
        }
    }
}

#[derive(PartialEq, Properties)]
struct MakeProps {
    on_make: Callback<Command>,
}

#[component]
fn BatchForm(MakeProps { on_make }: &MakeProps) -> Html {
    let desk = use_desk();
    let draft = use_draft(USUAL_COUNT);
    let on_submit = desk.callback({
        let (draft, on_make) = (draft.clone(), on_make.clone());
        move |desk, ()| {
            if let Some(count) = desk.alerts.accept(fields::count(&draft.text(), PrintLink::MOST_AT_A_TIME)) {
                on_make.emit(Command::DealBatch(count.into()));
            }
        }
    });
    html! {
        <Form class="stack" {on_submit}>
            <TextField label={t!("how-many-cards")} {draft} is_numeric=true />
            if PrintLink::per_strip(desk.hall().layout()).is_some() { <p class="hint">{t!("whole-strips")}</p> }
            <button class="main">{t!("make-batch")}</button>
            <p class="hint">{t!("batch-hint")}</p>
        </Form>
    }
}

#[component]
fn BooksForm(MakeProps { on_make }: &MakeProps) -> Html {
    let desk = use_desk();
    let planned = desk.hall().programme().len();
    let books = use_draft(USUAL_COUNT);
    let games = use_draft(&if planned == 0 { USUAL_GAMES } else { planned }.to_string());
    let on_submit = desk.callback({
        let (books, games, on_make) = (books.clone(), games.clone(), on_make.clone());
        move |desk, ()| {
            let command = fields::count(&books.text(), Limit::BookCards.most()).and_then(|count| {
                Ok(Command::DealBooks { count, games: fields::count(&games.text(), Limit::Games.most())? })
            });
            if let Some(command) = desk.alerts.accept(command) {
                on_make.emit(command);
            }
        }
    });
    html! {
        <Form class="stack" {on_submit}>
            <div class="entry">
                <TextField label={t!("how-many-books")} draft={books} is_numeric=true />
                <TextField label={t!("games-per-book")} draft={games} is_numeric=true />
            </div>
            <button class="main">{t!("make-books")}</button>
            <p class="hint">{t!("books-hint")}</p>
        </Form>
    }
}

#[component]
fn PrintedForm() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let run = desk.callback({
        let draft = draft.clone();
        move |desk, command: fn(CardList) -> Command| {
            let cards = draft.text().parse().map_err(|bad| Phrase::new(move || inputs::card_list(&bad)));
            if desk.alerts.accept(cards).and_then(|cards| desk.run(command(cards))).is_some() {
                draft.clear();
            }
        }
    });
    let button = |label: &'static str, command: fn(CardList) -> Command| {
        html! { <button type="button" onclick={run.reform(move |_| command)}>{label}</button> }
    };
    let hall = desk.hall();
    let unnamed = hall.unnamed_cards();
    html! {
        <Form class="stack" on_submit={run.reform(|()| Command::AddBatch)}>
            <p>if unnamed.is_empty() { {t!("printed-hint")} } else { {t!("unnamed-cards", cards = names::cards(&unnamed))} }</p>
            <TextField label={t!("numbers-or-ranges")} {draft} example="1-40, 45" />
            <div class="row">
                <button class="main">{t!("put-in-play")}</button>
                if !unnamed.is_empty() { {button(t!("only-these"), Command::KeepCards)} }
                if hall.books().is_some() { {button(t!("only-these-books"), Command::KeepBooks)} }
                if !unnamed.is_empty() { {button(t!("take-out"), Command::RemoveCards)} }
            </div>
        </Form>
    }
}
