//! The cards that the players pick from.

use super::GameProps;
use crate::games::tombala::{Command, LAYOUT};
use crate::rules::{Card, CardNumber};
use crate::text::{self, Phrase, t};
use crate::ui::{
    components::{
        ball::hue,
        card::NumberCard,
        fields::{Form, TextField, use_draft},
    },
    contexts::{overlays::use_alerts, settings::use_language},
};
use yew::prelude::*;

#[component]
pub fn Offer(GameProps { game }: &GameProps) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft("");
    let tombala = game.get();
    let table = tombala.table();
    let players = text::tombala::seat_names(table);
    let picker = table.next_to_pick();
    let prompt = picker.map_or(t!("all-picked").into(), |seat| t!("pick-prompt", name = players[seat]));

    let on_submit = game.callback({
        let draft = draft.clone();
        move |session, ()| {
            let pick = session.game().table().typed_pick(&draft.text()).ok_or(Phrase::new(|| t!("bad-pick")));
            if alerts.accept(pick).and_then(|pick| session.run(Command::Change(pick))).is_some() {
                draft.clear();
            }
        }
    });
    let ticket = |(index, &number): (usize, &CardNumber)| {
        let holder = table.holder_of(index);
        let name = t!("card-name", card = index + 1);
        let onclick = table.tap(index).map(|change| game.command(move |_| Command::Change(change.clone())));
        html! {
            <li class={classes!("sheet", "ticket", holder.map(|seat| hue(seat.0)))}>
                <button aria-pressed={holder.is_some().to_string()} disabled={onclick.is_none()} {onclick}>
                    {holder.map_or_else(|| name.clone(), |seat| format!("{name}: {}", players[seat]))}
                </button>
                <NumberCard layout={LAYOUT} card={Card::new(LAYOUT, number)} />
            </li>
        }
    };

    html! {
        <fieldset class="stack" disabled={game.is_watching()}>
            <div class="spread picking">
                <div class="grow">
                    <h2>{&prompt}</h2>
                    <p class="hint">{if picker.is_some() { t!("pick-hint") } else { t!("change-pick") }}</p>
                </div>
                if picker.is_some() {
                    <Form class="entry short" {on_submit}>
                        <TextField label={t!("card-number")} {draft} hides_label=true example="1-10" is_numeric=true />
                        <button>{t!("pick")}</button>
                    </Form>
                }
            </div>
            <p class="unseen" role="status">{&prompt}</p>
            <ul class="offer">{for table.offered.iter().enumerate().map(ticket)}</ul>
        </fieldset>
    }
}
