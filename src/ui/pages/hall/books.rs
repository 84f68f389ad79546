//! Printing the Hall's books, a part at a time.

use super::{desk::use_desk, setup::paper_choices::PaperChoices};
use crate::browser::page;
use crate::games::hall::{Bingo, Command};
use crate::links::route::{HallRoute, Step};
use crate::screens::sheets::{Paper, Printing, numbers_of};
use crate::text::{names, night, t};
use crate::ui::{
    components::{
        choices::Checkbox,
        paper::{BookRun, BookSheets},
    },
    contexts::settings::use_settings,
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
    let wanted = use_state(|| None::<Part>);
    let presses = use_state(|| 0);
    let hall = desk.hall();
    let (run, books) = Option::clone(&wanted).unwrap_or((0, 1..=1));
    let sheets = hall.books().get(run).map(|one| BookRun::of(&hall, one, paper, &books)).map(Rc::new);
    let on_print = Callback::from({
        let (wanted, presses) = (wanted.clone(), presses.clone());
        move |part| {
            wanted.set(Some(part));
            presses.set(*presses + 1);
        }
    });
    use_effect_with(*presses, |&presses| {
        if presses > 0 {
            page::print_when_ready();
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
                if parts.is_empty() {
                    <p>{t!("no-books")}</p>
                } else {
                    <PaperChoices />
                    <ul class="people">for part in parts { <PartRow {paper} {part} on_print={&on_print} /> }</ul>
                    <p class="hint">{t!("parts-hint")}</p>
                }
            </div>
            if let Some(run) = sheets { <BookSheets {run} /> }
        </>
    }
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
