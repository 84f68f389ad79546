//! Ticking off books and cards as they are handed out.

use super::desk::use_desk;
use crate::games::hall::{Command, Handout, Handouts};
use crate::links::route::{HallRoute, Step};
use crate::text::{Phrase, inputs, t};
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    contexts::settings::use_language,
    hooks::use_stable,
};
use yew::prelude::*;

/// The others are typed.
const MAX_TILES: usize = 600;

#[component]
pub fn Door() -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let run = desk.callback({
        let draft = draft.clone();
        move |desk, command: fn(Handouts) -> Command| {
            let numbers = draft.text().parse().map_err(|bad| Phrase::new(move || inputs::card_list(&bad)));
            if desk.alerts.accept(numbers).and_then(|numbers| desk.run(command(Handouts::Typed(numbers)))).is_some() {
                draft.clear();
            }
        }
    });
    let on_tap = use_stable(desk.callback(|desk, (handout, is_out)| {
        let one = Handouts::One(handout);
        desk.run(if is_out { Command::TakeBack(one) } else { Command::HandOut(one) });
    }));

    let hall = desk.hall();
    let handouts = hall.handouts();
    if handouts.is_empty() {
        return html! {
            <div class="spread">
                <p class="grow">{t!("nothing-to-hand-out")}</p>
                <a class="button" href={HallRoute::Setup(Step::Cards).href()}>{t!("make-cards")}</a>
            </div>
        };
    }
    let count = handouts.iter().filter(|(_, is_out)| *is_out).count();
    let label = if hall.books().is_empty() { t!("card-numbers") } else { t!("book-numbers") };
    html! {
        <fieldset class="stack door" disabled={desk.game.is_watching()}>
            <p class="tally" aria-live="polite">{t!("handed-out", count, all = handouts.len())}</p>
            <p class="hint">{t!("door-hint")}</p>
            <Form class="entry" on_submit={run.reform(|()| Command::HandOut)}>
                <TextField {label} {draft} hides_label=true example="1-40, 45" />
                <button>{t!("hand-out")}</button>
                <button type="button" onclick={run.reform(|_| Command::TakeBack)}>{t!("take-back")}</button>
            </Form>
            <div class="handouts" data-grid="">
                for (index, &(handout, is_out)) in handouts.iter().take(MAX_TILES).enumerate() {
                    <Tile {handout} {is_out} is_first={index == 0} on_tap={&on_tap} />
                }
            </div>
            if handouts.len() > MAX_TILES { <p class="hint">{t!("type-the-rest", count = handouts.len() - MAX_TILES)}</p> }
            <div class="row">
                <button class="small" disabled={count == handouts.len()} onclick={desk.on_run(Command::HandOut(Handouts::All))}>
                    {t!("tick-all")}
                </button>
                <button class="small" disabled={count == 0} onclick={desk.on_run(Command::TakeBack(Handouts::All))}>{t!("tick-none")}</button>
            </div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    handout: Handout,
    is_out: bool,
    is_first: bool,
    on_tap: Callback<(Handout, bool)>,
}

#[component]
fn Tile(&TileProps { handout, is_out, is_first, ref on_tap }: &TileProps) -> Html {
    use_language();
    let (number, name) = match handout {
        Handout::Book(book) => (book, t!("book-name", book)),
        Handout::Card(card) => (card.get(), t!("card-name", card)),
    };
    html! {
        <button
            aria-label={name}
            aria-pressed={is_out.to_string()}
            tabindex={(!is_first).then_some("-1")}
            onclick={on_tap.reform(move |_| (handout, is_out))}
        >
            {number}
        </button>
    }
}
