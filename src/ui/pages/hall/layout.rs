//! Where the parts of the Hall page go.

use super::{
    cards, claims,
    message::{Desk, Dialog, Msg, Tab, Target},
    people, phones, picker, planner, printing, programme, results, winners,
};
use crate::games::{Game, hall::Command};
use crate::text::{names, t};
use crate::ui::components::{
    corrections::{Correction, correction_form},
    fields::Field,
    modal::modal,
    picture::playing_for,
    seal::seal_line,
    widgets::{Button, alert, block, button, hint, main_button, segments, shown_if},
};
use yew::prelude::*;

pub const TABS: [Tab; 4] = [Tab::Cards, Tab::People, Tab::Programme, Tab::Results];

pub fn goal(desk: &Desk<'_>) -> Html {
    let (hall, prize) = (desk.hall, desk.hall.shown_prize().1);
    let name = names::prize(hall.layout(), prize);
    let name = if hall.is_planned() { t!(GameAndPattern, hall.game_number(), name) } else { name };
    let picture = playing_for(hall.layout(), &prize.pattern.rule, &name);
    Button { class: "plain", picture, ..Button::new("", desk.open(Dialog::Pattern(Target::Now))) }.html()
}

pub fn foot(desk: &Desk<'_>) -> Html {
    let hall = desk.hall;
    let quiet = |label: &str, enabled, on| Button { class: "quiet", enabled, ..Button::new(label, on) }.html();
    block(
        "stack",
        [
            claims::form(desk),
            block(
                "row",
                [
                    button(t!(BigScreen), desk.open(Dialog::Screen)),
                    button(t!(PrintCards), desk.open(Dialog::Print(0))),
                    // Beside Next game it is easily taken for that, so there it steps back.
                    Button {
                        class: if hall.has_next_game() { "quiet last" } else { "" },
                        ..Button::new(t!(NewGame), desk.run(Command::NewGame))
                    }
                    .html(),
                    next_game(desk),
                ],
            ),
            block(
                "row",
                [
                    quiet(t!(ShopCard), true, desk.open(Dialog::ShopCard)),
                    quiet(t!(CorrectCall), !hall.calls().is_empty(), desk.open(Dialog::Correct)),
                    quiet(t!(EndGame), !hall.calls().is_empty() && !hall.is_revealed(), desk.run(Command::EndGame)),
                    seal_line(desk.shell, hall.layout(), desk.play.sealed(), hall.calls(), hall.is_revealed()),
                ],
            ),
        ],
    )
}

pub fn mirror_foot(desk: &Desk<'_>, claim: Html) -> Html {
    let leave = button(t!(LeaveMirror), desk.send.on(Msg::Mirror(false)));
    block("row", [claims::form(desk), claim, shown_if(desk.hall.open_prize().is_none(), next_game(desk)), leave])
}

fn next_game(desk: &Desk<'_>) -> Html {
    let class = if desk.hall.open_prize().is_none() { "main" } else { "" };
    shown_if(
        desk.hall.has_next_game(),
        Button { class, ..Button::new(t!(NextGame), desk.run(Command::NextGame)) }.html(),
    )
}

pub fn table(desk: &Desk<'_>, tab: Tab, claim: Html, console: Html) -> Html {
    let labels = [t!(Cards), t!(People), t!(Programme), t!(Results)];
    let search = Field {
        bare: true,
        on_input: Some(desk.send.map(Msg::Search)),
        value: desk.search,
        ..Field::new("search", t!(FindPersonOrCard))
    };
    let content = match tab {
        Tab::Cards => cards::cards(desk),
        Tab::People => people::people(desk),
        Tab::Programme => programme::programme(desk),
        Tab::Results => results::results(desk),
    };
    let tabs = block(
        "toolbar no-print",
        [
            segments(t!(Sections), &labels, tab as usize, &desk.send.map(Msg::Tab)),
            shown_if(matches!(tab, Tab::Cards | Tab::People), search.html()),
        ],
    );
    html! {
        <div class="table">
            {tabs}
            <div class="pane" tabindex="0" role="group" aria-label={labels[tab as usize]}>
                {block("stack no-print", [claim, shown_if(tab != Tab::Results, winners::winners(desk))])}
                // Another tab gets new fields, rather than those of the last with their text.
                {block("", [html! { <div key={tab as usize}>{content}</div> }])}
            </div>
            {console}
        </div>
    }
}

pub fn dialog(desk: &Desk<'_>, dialog: Dialog, problem: &str) -> Html {
    let (title, content) = match dialog {
        Dialog::Person(id) => (t!(Person), people::person(desk, id)),
        Dialog::Print(way) => (t!(PrintCards), printing::printing(desk, way)),
        Dialog::Screen => (t!(BigScreen), screen_choice(desk)),
        Dialog::Correct => (t!(CorrectCall), correction(desk)),
        Dialog::ShopCard => (t!(ShopCard), claims::shop_form(desk)),
        Dialog::Phones(guest) => (t!(CodesForPhones), phones::phones(desk, guest)),
        Dialog::Pattern(_) => (t!(ChoosePattern), picker::picker(desk)),
        Dialog::Planner => (t!(Planner), planner::planner(desk)),
    };
    modal(title, desk.send.on(Msg::Open(None)), block("stack", [alert(problem), content]))
}

fn correction(desk: &Desk<'_>) -> Html {
    let on = desk.send.map(|typed: Correction| match typed {
        Ok((wrong, right)) => Msg::Finish(Command::Correct(wrong, right)),
        Err(problem) => Msg::Refuse(problem),
    });
    correction_form(desk.hall.layout(), desk.hall.calls(), t!(CorrectHint), &on)
}

fn screen_choice(desk: &Desk<'_>) -> Html {
    block(
        "stack",
        [
            main_button(t!(SecondWindow), desk.send.on(Msg::OpenScreen)),
            hint(t!(SecondWindowHint)),
            button(t!(FillWindow), desk.send.on(Msg::Mirror(true))),
            hint(t!(FillWindowHint)),
        ],
    )
}
