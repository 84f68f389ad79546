//! The results of the night.

use super::message::{Desk, Msg};
use crate::browser::page;
use crate::games::{Game, hall::Record};
use crate::text::{self, names, results, t};
use crate::ui::components::{
    seal::seal_line,
    widgets::{block, button, button_if, element, hint, list, para, row, shown_if, table, text},
};
use yew::prelude::*;

const PAGE: usize = 50;
const MOST_WINNERS: usize = 40;

pub fn results(desk: &Desk<'_>) -> Html {
    let (hall, games) = (desk.hall, desk.hall.results());
    let section =
        |(index, (number, record)): (usize, (String, _))| game(desk, &number, record, index < desk.pages * PAGE);
    block(
        "stack results",
        [
            text("h2", "", &names::joined([t!(Results), hall.title()].map(String::from).into_iter(), " · ")),
            shown_if(games.is_empty(), para(t!(NoResults))),
            shown_if(
                !games.is_empty(),
                hint(&page::format_time(desk.last_played as f64, text::language().code(), true)),
            ),
            list("div", "stack", results::numbered(&games).enumerate().map(section).collect()),
            block(
                "row no-print",
                [
                    shown_if(games.len() > desk.pages * PAGE, button(t!(ShowMore), desk.send.on(Msg::ShowMore))),
                    button_if(!games.is_empty(), t!(ExportCsv), desk.send.on(Msg::ExportResults)),
                    button_if(!games.is_empty(), t!(PrintResults), Callback::from(|()| page::print())),
                    button(t!(RunAgain), desk.send.on(Msg::NewHall { again: true })),
                    button(t!(NewHall), desk.send.on(Msg::NewHall { again: false })),
                ],
            ),
        ],
    )
}

/// A game beyond those on screen is there for the printer.
fn game(desk: &Desk<'_>, number: &str, record: &Record, is_on_screen: bool) -> Html {
    let (layout, name) = (desk.hall.layout(), t!(ResultsOfGame, number));
    let all = results::rows(record);
    // Each prize has its own limit, so that a crowded one hides no other.
    let shown: Vec<&results::Row<'_>> =
        all.chunk_by(|one, other| one.prize == other.prize).flat_map(|rows| rows.iter().take(MOST_WINNERS)).collect();
    let rows = shown.iter().map(|won| {
        let who = if won.name.is_empty() && !won.card.is_empty() { t!(CardName, won.card) } else { won.name.into() };
        let winner = names::joined([who, won.note.into()].into_iter(), " · ");
        row("", &[&names::prize(layout, &record.prizes[won.prize]), &winner, &won.card, &won.call])
    });
    // The present game's seal is on the caller's panel.
    let sealed =
        desk.play.secrets().get(record.round).filter(|_| is_on_screen && record.round < desk.hall.round_index());
    element(
        "section",
        if is_on_screen { "sheet stack" } else { "sheet stack print-only" },
        [
            text("h3", "", &name),
            table(&name, &[t!(ColumnPrize), t!(ColumnWinner), t!(ColumnCard), t!(ColumnCallCount)], rows.collect()),
            shown_if(all.len() > shown.len(), hint(&t!(MoreResults, all.len() - shown.len()))),
            hint(&format!("{}: {}", t!(CallsInOrder), names::calls(layout, &record.calls))),
            block("no-print", [seal_line(desk.shell, layout, sealed, &record.calls, true)]),
        ],
    )
}
