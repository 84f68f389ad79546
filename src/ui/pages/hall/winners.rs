//! The winners of the game being played, and the claims that have come to nothing.

use super::message::Desk;
use crate::games::{
    Game, Ruling,
    hall::{Bingo, Command, Prize},
};
use crate::text::{names, results, t};
use crate::ui::components::widgets::{block, button, element, hint, list, para, row_button, shown_if, text};
use yew::prelude::*;

const MOST_SHOWN: usize = 6;

/// The wins of the latest call.
pub fn announcement(hall: &Bingo) -> String {
    let named = hall.latest_wins().take(MOST_SHOWN).map(|win| t!(BingoFor, names::win(&hall.report(win))));
    let more = hall.latest_wins().count().saturating_sub(MOST_SHOWN);
    names::joined(named.chain((more > 0).then(|| t!(MoreWarnings, more))), ". ")
}

pub fn winners(desk: &Desk<'_>) -> Html {
    let hall = desk.hall;
    if hall.wins().is_empty() {
        return Html::default();
    }
    let after = match hall.open_prize() {
        Some(_) => "",
        None if hall.has_next_game() => t!(AllWon),
        None => t!(NightOver),
    };
    let (class, heading) = match hall.rulings().iter().any(|ruling| ruling.holds()) {
        true => ("sheet stack summary winners", t!(BingoShout)),
        false => ("sheet stack winners", t!(FlaggedClaims)),
    };
    let prizes = hall.prizes().iter().enumerate().map(|(index, won)| prize(desk, index, won));
    element("section", class, [text("h2", "", heading), list("div", "", prizes.collect()), hint(after)])
}

fn prize(desk: &Desk<'_>, index: usize, prize: &Prize) -> Html {
    let hall = desk.hall;
    let mut wins: Vec<usize> = (0..hall.wins().len()).filter(|&win| hall.wins()[win].prize == index).collect();
    wins.sort_by_key(|&win| (hall.rulings()[win].is_flagged(), hall.rulings()[win].call()));
    // Every claim, since one may need the host's eye; of the others, the first and those of the latest call.
    let mut latest = 0;
    let is_shown = |&(place, &win): &(usize, &usize)| {
        let win = &hall.wins()[win];
        let is_latest = win.told_on() == hall.calls().len();
        latest += usize::from(is_latest);
        win.claimed || place < MOST_SHOWN || (is_latest && latest <= 3 * MOST_SHOWN)
    };
    let shown: Vec<Html> = wins.iter().enumerate().filter(is_shown).map(|(_, &win)| winner(desk, win)).collect();
    let (more, tied) = (wins.len() - shown.len(), hall.tie(index).len());
    let tie = block("spread", [hint(&t!(Shared, tied)), button(t!(PickByLot), desk.run(Command::DrawTie(index)))]);
    shown_if(
        !wins.is_empty(),
        block(
            "",
            [
                text("h3", "", &names::prize(hall.layout(), prize)),
                list("ul", "", shown),
                shown_if(more > 0, hint(&t!(MoreWinners, more))),
                shown_if(tied > 0, tie),
                shown_if(hall.winning_call(index).is_none(), hint(t!(OpenAgain))),
            ],
        ),
    )
}

fn winner(desk: &Desk<'_>, index: usize) -> Html {
    let (win, ruling) = (&desk.hall.wins()[index], desk.hall.rulings()[index]);
    let report = desk.hall.report(win);
    let lacking =
        report.card.map(|(card, shape)| card.balls(shape - desk.hall.round().marks(&card))).unwrap_or_default();
    let detail = match ruling.call() {
        Some(call) => t!(WonOnCall, call),
        None if lacking.is_empty() => String::new(),
        None => t!(Needs, names::calls(report.layout, &lacking)),
    };
    let remark = names::joined([detail, results::remark(ruling).into()].into_iter(), " · ");
    let is_in_play = win.card.is_some_and(|card| desk.hall.room().holding(&desk.hall.card(card)).is_some());
    let words = [
        if ruling.is_flagged() { para(&names::winner(win)) } else { para(&names::win(&report)) },
        text("p", if ruling.is_flagged() { "flagged" } else { "hint" }, &remark),
        shown_if(win.kept && ruling.holds() && !is_in_play, hint(t!(HasLeftPlay))),
    ];
    let action =
        |label: &str, command| row_button(label, format!("{label}: {}", names::winner(win)), desk.run(command));
    let actions = [
        shown_if(matches!(ruling, Ruling::Beaten(_)), action(t!(AwardAnyway), Command::Award(index))),
        shown_if(!win.is_halls_own(), action(t!(Withdraw), Command::Withdraw(index))),
    ];
    element("li", "spread", [block("grow", words), block("row", actions)])
}
