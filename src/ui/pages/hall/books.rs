//! Printing the Hall's books, a part at a time.

use super::{desk::use_desk, setup::paper_choices::PaperChoices};
use crate::games::hall::{Bingo, Command};
use crate::import::fields;
use crate::links::route::{HallRoute, Step};
use crate::screens::sheets::{Paper, Printing, numbers_of};
use crate::text::{Phrase, names, night, t};
use crate::ui::{
    components::{
        choices::Checkbox,
        fields::{Form, TextField, use_draft},
        paper::{BookRun, BookSheets, SmallInBooks},
        picture_intake::PictureWarnings,
    },
    contexts::{pictures::use_pictures, settings::use_settings},
    rendering,
};
use std::{ops::RangeInclusive, rc::Rc};
use yew::prelude::*;

/// Some books of the run with that index.
type Part = (usize, RangeInclusive<u32>);

#[component]
pub fn BooksToPrint() -> Html {
    let paper = use_settings().paper;
    let desk = use_desk();
    // Laying out a part takes seconds, so until one is asked for there is only the first book.
    let wanted = use_state(|| vec![(0, 1..=1)]);
    let pictures = use_pictures();
    let number = use_draft("");
    let presses = use_state(|| 0);
    let hall = desk.hall();
    let sheets = wanted
        .iter()
        .filter_map(|(run, books)| Some(Rc::new(BookRun::of(&hall, hall.books().get(*run)?, paper, books))));
    let on_print = Callback::from({
        let (wanted, presses) = (wanted.clone(), presses.clone());
        move |parts| {
            wanted.set(parts);
            presses.set(*presses + 1);
        }
    });
    let print_one = desk.callback({
        let (number, on_print) = (number.clone(), on_print.clone());
        move |desk, ()| {
            let count = desk.hall().book_count();
            let book = fields::count(&number.text(), count as usize)
                .map_err(|_| Phrase::new(move || t!("no-such-book", count)));
            desk.alerts
                .accept(book)
                .into_iter()
                .for_each(|book| on_print.emit(parts_of_book(&desk.hall(), book.into())));
        }
    });
    use_effect_with(if pictures.are_ready() { *presses } else { 0 }, |&presses| {
        if presses > 0 {
            rendering::print_when_ready();
        }
    });

    let parts = parts(&hall, paper);
    html! {
        <>
            <div class="sheet stack narrow no-print">
                <div class="spread">
                    <h2>{t!("print-books")}</h2>
                    <div class="row">
                        <a class="button" href={HallRoute::Setup(Step::Cards).href()}>{t!("back")}</a>
                        <a class="button" href={HallRoute::Setup(Step::Door).href()}>{t!("next-named", step = t!("the-door"))}</a>
                    </div>
                </div>
                if let Some(fullest) = hall.books().iter().max_by_key(|books| books.tickets).cloned() {
                    <PaperChoices />
                    <PictureWarnings ids={hall.pictures()} />
                    <SmallInBooks layout={hall.layout()} look={hall.look().clone()} books={fullest} />
                    <ul class="people">for part in parts { <PartRow {paper} {part} on_print={on_print.reform(|part| vec![part])} /> }</ul>
                    <p class="hint">{t!("parts-hint")}</p>
                    <details>
                        <summary>{t!("print-one-book")}</summary>
                        <Form class="entry" on_submit={print_one}>
                            <TextField label={t!("book-to-print")} draft={number} is_numeric=true />
                            <button>{t!("print-this-book")}</button>
                        </Form>
                    </details>
                } else {
                    <p>{t!("no-books")}</p>
                }
            </div>
            for run in sheets { <BookSheets {run} /> }
        </>
    }
}

/// Pages that were added later are in a run of their own.
fn parts_of_book(hall: &Bingo, book: u32) -> Vec<Part> {
    hall.books()
        .iter()
        .enumerate()
        .filter(|(_, run)| run.numbers().contains(&book))
        .map(|(run, _)| (run, book..=book))
        .collect()
}

fn parts(hall: &Bingo, paper: Paper) -> Vec<Part> {
    let of_run = |(run, books)| {
        Printing { layout: hall.layout(), books, paper }.parts().into_iter().map(move |part| (run, part))
    };
    hall.books().iter().enumerate().flat_map(of_run).collect()
}

#[derive(PartialEq, Properties)]
struct PartProps {
    paper: Paper,
    part: Part,
    on_print: Callback<Part>,
}

#[component]
fn PartRow(PartProps { paper, part, on_print }: &PartProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let (run, numbers) = part.clone();
    let Some(books) = hall.books().get(run) else { return Html::default() };
    let printing = Printing { layout: hall.layout(), books, paper: *paper };
    let is_added = hall.books()[..run].iter().any(|earlier| earlier.numbers() == books.numbers());
    let name = names::joined(
        [night::books(&numbers), if is_added { night::games(&books.pages) } else { String::new() }],
        ", ",
    );
    let sheets = printing.sheets_in_a_book() * numbers.clone().count();
    let is_printed = printing.is_printed(&numbers);
    let tick = desk.callback(move |desk, is_printed| {
        desk.run(Command::TickPrinted { run, books: numbers_of(&numbers), is_printed });
    });
    let part = part.clone();
    html! {
        <li class="spread">
            <div class="grow"><b>{&name}</b><p class="hint">{t!("so-many-sheets", count = sheets)}</p></div>
            <button class={(!is_printed).then_some("main")} aria-label={format!("{}: {name}", t!("print"))} onclick={on_print.reform(move |_| part.clone())}>
                {t!("print")}
            </button>
            <div role="group" aria-label={name}>
                <Checkbox label={t!("printed")} checked={is_printed} disabled={desk.game.is_watching()} on_change={tick} />
            </div>
        </li>
    }
}
