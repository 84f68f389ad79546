//! The results of a night, for the console and for a spreadsheet.

use super::{names, night, t};
use crate::formats::spreadsheet;
use crate::games::{
    ListIndex, PrizeIndex, Ruling,
    hall::{Drawing, Record},
};
use crate::rules::Layout;
use std::collections::HashMap;

/// Of the console's answer. The export has them all.
const MOST_LINES: usize = 5_000;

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
    pub name: &'a str,
    pub card: String,
    pub call: String,
    pub note: &'static str,
    /// `None` for a prize that nobody holds.
    winner: Option<String>,
}

pub fn rows(game: &Record) -> Vec<Row<'_>> {
    let mut rows = Vec::new();
    for prize in PrizeIndex::all(&game.prizes) {
        let wins = game.wins_of(prize);
        if wins.iter().all(|(_, ruling)| ruling.is_flagged()) {
            rows.push(Row {
                prize,
                name: "",
                card: String::new(),
                call: String::new(),
                note: t!("not-won"),
                winner: None,
            });
        }
        rows.extend(wins.into_iter().map(|(win, ruling)| Row {
            prize,
            name: &win.name,
            card: win.card.map(|card| card.to_string()).unwrap_or_default(),
            call: ruling.call().unwrap_or(win.call).to_string(),
            note: remark(ruling),
            winner: Some(names::winner(win)),
        }));
    }
    rows
}

pub fn lines(layout: Layout, games: &[Record], raffles: &[Drawing]) -> String {
    let mut lines = Vec::new();
    let mut more = 0;
    for (number, game) in numbered(games) {
        for row in rows(game) {
            let prize = || names::prize(layout, &game.prizes[row.prize]);
            match &row.winner {
                _ if lines.len() == MOST_LINES => more += 1,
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
        lines.extend(drawing.named_winners().map(|winner| format!("{raffle}: {}", night::entrant(&winner))));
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

pub fn headings() -> [&'static str; 8] {
    [
        t!("column-game"),
        t!("column-pattern"),
        t!("column-prize"),
        t!("column-winner"),
        t!("column-card"),
        t!("column-call-count"),
        t!("column-note"),
        t!("column-calls"),
    ]
}

/// Spreadsheets split cells at semicolons where the system's `decimal_mark` is a comma.
pub fn csv(layout: Layout, games: &[Record], raffles: &[Drawing], decimal_mark: char) -> String {
    let mut table = vec![headings().map(String::from).to_vec()];
    for (number, game) in numbered(games) {
        let calls = names::joined(game.calls.iter().map(|&ball| layout.pool().label(ball)), layout.pool().separator());
        table.extend(rows(game).into_iter().map(|Row { prize, name, card, call, note, .. }| {
            let pattern = names::pattern(layout, &game.prizes[prize].pattern);
            let label = &game.prizes[prize].label;
            vec![number.clone(), pattern, label.clone(), name.into(), card, call, note.into(), calls.clone()]
        }));
    }
    for drawing in raffles {
        table.extend(drawing.named_winners().map(|winner| {
            let mut row = vec![t!("raffle").into(), String::new(), drawing.label.clone(), night::entrant(&winner)];
            row.resize(headings().len(), String::new());
            row
        }));
    }
    spreadsheet::write(&table, spreadsheet::delimiter_for(decimal_mark))
}
