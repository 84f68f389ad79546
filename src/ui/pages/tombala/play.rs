//! The players' cards during a set.

use super::message::Msg;
use crate::games::tombala::{Command, Prize, Tombala};
use crate::rules::Shape;
use crate::text::{names, t};
use crate::ui::{
    components::{
        ball::hue,
        card::CardView,
        widgets::{Button, block, hint, list, shown_if, text},
    },
    sender::Sender,
};
use yew::prelude::*;

pub fn turn(game: &Tombala, is_paused: bool) -> String {
    let holder = &game.table().seats[game.bag_holder()];
    match game.is_set_over() {
        true if game.is_over() => t!(MatchOver).into(),
        true => t!(SetOver).into(),
        false if game.awaits_ties() => t!(AnyoneElse).into(),
        false if game.is_bag_empty() => t!(BagIsEmpty).into(),
        false if game.is_computers_draw() && is_paused => t!(ComputerPaused, holder.name),
        false if game.is_computers_draw() => t!(ComputerTurn, holder.name),
        false => t!(YourTurn, holder.name),
    }
}

/// The cards, and the score sheet in the place after them.
pub fn seats(game: &Tombala, send: &Sender<Msg>, score_sheet: Html) -> Html {
    let count = game.cards().len();
    let mut places: Vec<Html> = (0..count).map(|index| seat(game, index, send)).collect();
    places.push(score_sheet);
    list(
        "div",
        match count {
            ..=2 => "places few",
            3..=5 => "places",
            _ => "places many",
        },
        places,
    )
}

fn seat(game: &Tombala, index: usize, send: &Sender<Msg>) -> Html {
    let (name, card, marks) = (&game.table().seats[index].name, &game.cards()[index], game.marks(index));
    let won: Vec<Prize> = Prize::ALL
        .into_iter()
        .filter(|&prize| game.set().is_some_and(|set| set.winners(prize).contains(&index)))
        .collect();
    let by_hand = game.covers_by_hand(index);
    let face = CardView {
        winning: if won.contains(&Prize::Tombala) { marks } else { Shape::EMPTY },
        on_ball: (by_hand && !game.is_set_over())
            .then(|| send.at(index, |seat, ball| Msg::Run(Command::ToggleCover(seat, ball)))),
        ..CardView::new(card, marks)
    };
    let shout = |label: &str, command| {
        let name = Some(format!("{label} {name}"));
        // A second shout changes nothing, and is told that the first was heard.
        Button { class: "small", name, rapid: true, ..Button::new(label, send.on(Msg::Run(command))) }.html()
    };
    let shouts = block(
        "row",
        [shout(t!(CinkoShout), Command::ClaimCinko(index)), shout(t!(TombalaShout), Command::ClaimTombala(index))],
    );
    let has_bag = game.can_draw() && game.bag_holder() == index;
    html! {
        <section class={format!("sheet ticket {}{}", hue(index), if has_bag { " has-bag" } else { "" })} data-player={name.clone()} data-score={game.total(index).to_string()}>
            {block("seat-head", [
                text("h2", "", name),
                text("span", "badge", won.last().map_or("", |&prize| names::tombala_prize(prize))),
                shown_if(by_hand, shouts),
                shown_if(!by_hand, hint(&format!("{} / 15", card.balls(marks).len()))),
            ])}
            {face.html()}
        </section>
    }
}
