//! The programme: the night's title, its games and their prizes.

use super::message::{Desk, Dialog, Msg, Target};
use crate::games::{
    Game,
    hall::{Bingo, Command, Declaring, NamedPattern, Prize},
};
use crate::rules::Layout;
use crate::text::{names, t};
use crate::ui::components::{
    fields::{Field, select},
    picture::picture,
    widgets::{Button, block, button, element, hint, list, main_button, row_button, segments, shown_if, text},
};
use yew::prelude::*;

const DECLARING: [Declaring; 3] = [Declaring::Named, Declaring::All, Declaring::None];

/// The command that puts a pattern where it was picked for. A label that is there stays.
pub fn place(hall: &Bingo, target: Target, pattern: NamedPattern) -> Command {
    let label = prize_at(hall, target)
        .filter(|_| target != Target::Now || hall.open_prize().is_some_and(|open| hall.winning_call(open).is_none()));
    set(hall, target, Prize { pattern, label: label.map(|prize| prize.label.clone()).unwrap_or_default() })
}

pub fn relabel(hall: &Bingo, target: Target, label: String) -> Command {
    let prize = prize_at(hall, target).unwrap_or(hall.shown_prize().1);
    set(hall, target, Prize { pattern: prize.pattern.clone(), label })
}

fn prize_at(hall: &Bingo, target: Target) -> Option<&Prize> {
    match target {
        Target::Now => Some(hall.shown_prize().1),
        Target::Programme(game, prize) => hall.programme().get(game)?.get(prize),
    }
}

fn set(hall: &Bingo, target: Target, prize: Prize) -> Command {
    let Target::Programme(game, index) = target else { return Command::PlayFor(prize) };
    let mut prizes = hall.programme().get(game).cloned().unwrap_or_default();
    match prizes.get_mut(index) {
        Some(old) => *old = prize,
        None => prizes.push(prize),
    }
    Command::Plan(game, prizes)
}

pub fn title_and_layout(desk: &Desk<'_>, id: &'static str) -> Html {
    let hall = desk.hall;
    let on_change = Some(desk.send.map(|title| Msg::LeaveField(Command::SetTitle(title))));
    let title = Field { value: hall.title(), on_change, ..Field::new(id, t!(EventTitle)) };
    let layouts = Layout::ALL.map(names::layout);
    let choose = desk.send.map(|index: usize| Msg::Run(Command::SetLayout(Layout::ALL[index])));
    let about = match hall.layout() {
        Layout::Balls75 => t!(About75),
        Layout::Balls90 => t!(About90),
        Layout::Balls30 => t!(About30),
    };
    block(
        "stack",
        [
            title.html(),
            block(
                "row",
                [
                    segments(t!(KindOfGame), &layouts.each_ref().map(String::as_str), hall.layout() as usize, &choose),
                    hint(about),
                ],
            ),
        ],
    )
}

pub fn programme(desk: &Desk<'_>) -> Html {
    let (hall, games) = (desk.hall, desk.hall.programme().len());
    let open = element(
        "section",
        "sheet stack",
        [
            text("h2", "", t!(PlayingFor)),
            prize(desk, Target::Now, hall.shown_prize().1, Html::default()),
            hint(t!(OpenPrizeHint)),
        ],
    );
    let modes = [t!(DeclareNamed), t!(DeclareAll), t!(DeclareNone)];
    let on_mode = desk.send.map(|index: usize| Msg::Run(Command::SetDeclaring(DECLARING[index % DECLARING.len()])));
    block(
        "stack",
        [
            shown_if(!hall.is_planned(), open),
            list("div", "stack", (0..games).map(|index| game(desk, index)).collect()),
            block(
                "row",
                [
                    main_button(t!(AddGame), desk.open(Dialog::Pattern(Target::Programme(games, 0)))),
                    button(t!(Planner), desk.open(Dialog::Planner)),
                ],
            ),
            block(
                "sheet stack",
                [
                    title_and_layout(desk, "title"),
                    select(t!(WhoDeclares), &modes.map(String::from), hall.declaring() as usize, on_mode),
                ],
            ),
        ],
    )
}

fn game(desk: &Desk<'_>, index: usize) -> Html {
    let (hall, prizes, name) = (desk.hall, &desk.hall.programme()[index], t!(GameName, index + 1));
    if index < hall.game_index() {
        let played = names::joined(prizes.iter().map(|prize| names::prize(hall.layout(), prize)), ", ");
        return element(
            "section",
            "sheet spread",
            [text("h2", "", &name), hint(&played), text("span", "badge", t!(Played))],
        );
    }
    let action = |label: &str, on| row_button(label, format!("{label}: {name}"), on);
    let row = |(place, shown): (usize, &Prize)| {
        let mut others = prizes.clone();
        others.remove(place);
        let remove = row_button(
            "×",
            t!(RemoveNamed, names::prize(hall.layout(), shown)),
            desk.run(Command::Plan(index, others)),
        );
        prize(desk, Target::Programme(index, place), shown, remove)
    };
    element(
        "section",
        "sheet stack",
        [
            block(
                "spread",
                [
                    block(
                        "row",
                        [text("h2", "", &name), shown_if(index == hall.game_index(), text("span", "badge", t!(Now)))],
                    ),
                    block(
                        "row",
                        [
                            action(t!(AddPrize), desk.open(Dialog::Pattern(Target::Programme(index, prizes.len())))),
                            shown_if(
                                index + 1 < hall.programme().len(),
                                action(t!(MoveLater), desk.run(Command::MoveLater(index))),
                            ),
                        ],
                    ),
                ],
            ),
            list("div", "stack", prizes.iter().enumerate().map(row).collect()),
        ],
    )
}

fn prize(desk: &Desk<'_>, target: Target, prize: &Prize, remove: Html) -> Html {
    let (layout, send) = (desk.hall.layout(), desk.send.clone());
    let name = names::pattern(layout, &prize.pattern);
    let on_change = Some(Callback::from(move |label| send.now(Msg::Label(target, label))));
    let label = Field {
        label: &t!(PrizeFor, name),
        bare: true,
        example: t!(PrizeExample),
        value: &prize.label,
        on_change,
        ..Field::default()
    };
    let pattern = Button {
        class: "pattern",
        picture: picture(layout, &prize.pattern.rule),
        ..Button::new(&name, desk.open(Dialog::Pattern(target)))
    };
    block("row prize", [pattern.html(), label.html(), remove])
}
