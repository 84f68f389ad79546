//! The results of a night, for the console and for a spreadsheet.

use super::{names, night, t};
use crate::games::{
    ListIndex, PrizeIndex, Ruling,
    hall::{Bingo, Drawing, Entrant, Record, Win},
};
use crate::import::spreadsheet;
use crate::rules::Layout;
use std::collections::HashMap;

/// Most lines in the console's answer. The export has them all.
const MAX_LINES: usize = 5_000;

/// Each game with its number, and with a count after it where that number has been played before: `1 (2)`.
pub fn numbered(games: &[Record]) -> impl Iterator<Item = (String, &Record)> {
    let mut played: HashMap<usize, usize> = HashMap::new();
    games.iter().map(move |game| {
        let times = *played.entry(game.game).and_modify(|times| *times += 1).or_insert(1);
        (if times == 1 { game.game.to_string() } else { t!("played-again", game = game.game, times) }, game)
    })
}

/// One line of the results: a win, or a prize that nobody holds.
pub struct Row<'a> {
    pub prize: PrizeIndex,
    /// `None` for a prize that nobody holds.
    pub win: Option<&'a Win>,
    pub card: String,
    pub call: String,
    pub note: &'static str,
}

pub fn rows(game: &Record) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for prize in PrizeIndex::all(&game.prizes) {
        let wins = game.wins_of(prize);
        if wins.iter().all(|(_, ruling)| ruling.is_flagged()) {
            rows.push(Row { prize, win: None, card: String::new(), call: String::new(), note: t!("not-won") });
        }
        rows.extend(wins.into_iter().map(|(win, ruling)| Row {
            prize,
            win: Some(win),
            card: win.card.map(|card| card.to_string()).unwrap_or_default(),
            call: ruling.call().unwrap_or(win.call).to_string(),
            note: remark(ruling),
        }));
    }
    rows
}

/// All who were drawn, in order, with a note on those who were struck out.
pub fn raffle_rows(drawing: &Drawing) -> impl Iterator<Item = (Entrant, &'static str)> {
    let note = |winner| if drawing.struck_out.contains(winner) { t!("remark-struck-out") } else { "" };
    drawing.winners.iter().map(move |winner| (drawing.entrant(*winner), note(winner)))
}

pub fn lines(layout: &Layout, games: &[Record], raffles: &[Drawing]) -> String {
    let mut lines = Vec::new();
    let mut more = 0;
    for (number, game) in numbered(games) {
        for row in rows(game) {
            let prize = || names::prize(layout, &game.prizes[row.prize]);
            match row.win.map(names::winner) {
                _ if lines.len() == MAX_LINES => more += 1,
                None => lines.push(t!("result-not-won", game = number, prize = prize())),
                Some(winner) => {
                    let line = t!("result-line", game = number, prize = prize(), winner, call = row.call);
                    lines.push(names::joined([line, row.note.into()], " – "));
                }
            }
        }
    }
    lines.extend((more > 0).then(|| t!("more-results", count = more)));
    for drawing in raffles {
        let raffle = night::raffle(&drawing.label);
        lines.extend(raffle_rows(drawing).map(|(winner, note)| {
            names::joined([format!("{raffle}: {}", night::entrant(&winner)), note.into()], " – ")
        }));
    }
    lines.join("\n")
}

pub fn remark(ruling: Ruling) -> &'static str {
    match ruling {
        Ruling::Holds(_) => "",
        Ruling::Outdrawn(_) => t!("remark-outdrawn"),
        Ruling::Beaten(_) => t!("remark-beaten"),
        Ruling::Void => t!("remark-flagged"),
    }
}

fn headings() -> [&'static str; 11] {
    [
        t!("column-game"),
        t!("column-pattern"),
        t!("column-prize"),
        t!("column-winner"),
        t!("column-card"),
        t!("column-call-count"),
        t!("column-note"),
        t!("column-calls"),
        t!("column-book"),
        t!("column-title"),
        t!("column-date"),
    ]
}

/// Every row has the night's title and its `date`, so that the files of several nights can be put together.
/// Spreadsheets split cells at semicolons where the system's `decimal_mark` is a comma.
pub fn csv(hall: &Bingo, date: &str, decimal_mark: char) -> String {
    let layout = hall.layout();
    let mut table = vec![headings().map(String::from).to_vec()];
    let mut add =
        |cells: [String; 9]| table.push(cells.into_iter().chain([hall.title().into(), date.into()]).collect());
    for (number, game) in numbered(&hall.results()) {
        let calls = names::joined(game.calls.iter().map(|&ball| layout.pool().label(ball)), layout.pool().separator());
        for Row { prize, win, card, call, note } in rows(game) {
            let pattern = names::prize_name(layout, &game.prizes[prize].name());
            let label = game.prizes[prize].label.clone();
            let winner = win.filter(|win| win.book > 0 || !win.name.is_empty()).map(night::winner).unwrap_or_default();
            let book = win.filter(|win| win.book > 0).map(|win| win.book.to_string()).unwrap_or_default();
            add([number.clone(), pattern, label, winner, card, call, note.into(), calls.clone(), book]);
        }
    }
    for drawing in hall.raffles() {
        for (winner, note) in raffle_rows(drawing) {
            let book = if let Entrant::Book(book) = winner { book.to_string() } else { String::new() };
            let (label, winner, blank) = (drawing.label.clone(), night::entrant(&winner), String::new);
            add([t!("raffle").into(), blank(), label, winner, blank(), blank(), note.into(), blank(), book]);
        }
    }
    spreadsheet::write(&table, spreadsheet::delimiter_for(decimal_mark))
}
