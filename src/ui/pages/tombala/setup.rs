//! Laying the table: players, rules and cards.

use super::message::{CARD_FIELD, Dialog, Msg, SEAT_FIELDS, change};
use crate::games::{
    Play,
    tombala::{Change, Command, LAYOUT, Table, TableOption, Tombala},
};
use crate::rules::{Card, Shape};
use crate::text::t;
use crate::ui::{
    components::{
        ball::hue,
        caller::Press,
        card::CardView,
        fields::{Field, checkbox, form, select},
        widgets::{
            Button, alert, block, button, button_if, disclosure, element, hint, list, main_button, para, row_button,
            segments, shown_if, status, submit_button, text,
        },
    },
    sender::Sender,
};
use yew::prelude::*;

const OPTIONS: [TableOption; 5] =
    [TableOption::Claims, TableOption::RealBag, TableOption::OneSet, TableOption::BigTable, TableOption::FixedCaller];

pub fn setup(play: &Play<Tombala>, problem: &str, send: &Sender<Msg>) -> Html {
    let table = play.game().table();
    let rule_names = [t!(AnyFive), t!(FullRows)];
    let on_rule = send.map(|index| change(Change::Set(TableOption::Rows, index == 1)));
    let seats = (0..table.seats.len())
        .map(|seat| html! { <li key={seat} class={hue(seat)}>{seat_row(table, seat, send)}</li> });
    block(
        "setup",
        [
            element(
                "section",
                "sheet stack",
                [
                    block(
                        "spread",
                        [
                            text("h2", "", t!(WhoPlays)),
                            row_button(t!(HowToPlay), t!(HowToPlay).into(), send.on(Msg::Open(Some(Dialog::Rules)))),
                        ],
                    ),
                    list("ol", "stack seats", seats.collect()),
                    block(
                        "row",
                        [
                            button(t!(AddPlayer), send.on(Msg::AddSeat { computer: false })),
                            button(t!(AddComputer), send.on(Msg::AddSeat { computer: true })),
                        ],
                    ),
                    block(
                        "field",
                        [
                            text("span", "", t!(CinkoRule)),
                            segments(t!(CinkoRule), &rule_names, table.has(TableOption::Rows).into(), &on_rule),
                        ],
                    ),
                    main_button(t!(Start), send.on(Msg::Run(Command::Start))),
                    disclosure(t!(MoreOptions), options(table, send)),
                    block(
                        "row",
                        [
                            button_if(play.history().can_undo(), t!(Undo), send.on(Msg::Press(Press::Undo))),
                            button_if(play.history().can_redo(), t!(Redo), send.on(Msg::Press(Press::Redo))),
                        ],
                    ),
                ],
            ),
            offer(table, send),
            // Afloat, so that it is seen wherever the page is scrolled to, and moves no button.
            block("afloat", [alert(problem)]),
        ],
    )
}

fn seat_row(table: &Table, index: usize, send: &Sender<Msg>) -> Html {
    let seat = &table.seats[index];
    let label = t!(SeatName, index + 1);
    let name = Field {
        bare: true,
        value: &seat.name,
        on_change: Some(send.at(index, Msg::Rename)),
        ..Field::new(SEAT_FIELDS[index], &label)
    };
    block(
        "entry",
        [
            name.html(),
            shown_if(seat.computer, text("span", "badge", t!(Computer))),
            text("span", "badge", &seat.pick.map(|card| t!(CardName, card + 1)).unwrap_or_default()),
            row_button("×", t!(RemoveNamed, seat.name), send.on(change(Change::RemoveSeat(index)))),
        ],
    )
}

fn options(table: &Table, send: &Sender<Msg>) -> Html {
    let labels = [t!(OptionClaims), t!(OptionRealBag), t!(OptionOneSet), t!(OptionBigTable), t!(OptionFixedCaller)];
    let option = |index: usize| {
        checkbox(
            labels[index],
            table.has(OPTIONS[index]),
            send.at(index, |index, on| change(Change::Set(OPTIONS[index], on))),
        )
    };
    let players: Vec<String> = table.seats.iter().map(|seat| seat.name.clone()).collect();
    let caller = select(t!(WhoCalls), &players, table.caller, send.map(|seat| change(Change::Caller(seat))));
    block(
        "",
        [
            list("div", "", (0..OPTIONS.len()).map(option).collect()),
            shown_if(table.has(TableOption::FixedCaller), caller),
        ],
    )
}

fn offer(table: &Table, send: &Sender<Msg>) -> Html {
    let picker = table.next_to_pick();
    let prompt = picker.map_or(t!(AllPicked).into(), |seat| t!(PickPrompt, table.seats[seat].name));
    let by_number = Field { bare: true, numeric: true, example: "1-10", ..Field::new(CARD_FIELD, t!(CardNumber)) };
    let ticket = |(index, &number): (usize, _)| {
        let (holder, name) = (table.holder_of(index), t!(CardName, index + 1));
        let (label, message) = match holder {
            Some(seat) => (format!("{name}: {}", table.seats[seat].name), Change::Release(seat)),
            None => (name, Change::Pick { seat: picker.unwrap_or(0), card: index }),
        };
        // While somebody is picking, a card that is taken is refused rather than freed by a stray tap.
        let message = picker.filter(|_| holder.is_some()).map_or(message, |seat| Change::Pick { seat, card: index });
        let pick = Button {
            pressed: Some(holder.is_some()),
            enabled: holder.or(picker).is_some(),
            ..Button::new(&label, send.on(change(message)))
        };
        let face = CardView::new(&Card::new(LAYOUT, number), Shape::EMPTY).html();
        html! { <li class={format!("sheet ticket {}", holder.map_or("", hue))}>{pick.html()}{face}</li> }
    };
    element(
        "section",
        "stack",
        [
            block(
                "spread",
                [
                    block("grow", [text("h2", "", &prompt), hint(picker.map_or(t!(ChangePick), |_| t!(PickHint)))]),
                    shown_if(
                        picker.is_some(),
                        form("entry short", send.on(Msg::PickTyped), [by_number.html(), submit_button("", t!(Pick))]),
                    ),
                ],
            ),
            status(&prompt),
            list("ul", "offer", table.offered.iter().enumerate().map(ticket).collect()),
        ],
    )
}

pub fn rules(table: &Table) -> Html {
    let cinko = if table.has(TableOption::Rows) { t!(RulesRows) } else { t!(RulesCounts) };
    block(
        "stack",
        [
            para(t!(RulesStamps)),
            para(cinko),
            para(t!(RulesTombala)),
            shown_if(table.has(TableOption::Claims), para(t!(RulesClaims))),
        ],
    )
}
