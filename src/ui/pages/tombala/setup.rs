//! Laying the table: its players and its rules.

use super::{GameProps, begin_set, offer::Offer, rules::RulesDialog};
use crate::games::{
    ListIndex, SeatIndex,
    tombala::{Change, Command, TableOption, Tombala},
};
use crate::text::{self, t};
use crate::ui::{
    components::{
        ball::hue,
        choices::{Checkbox, Segments, Select, options},
        fields::SavedField,
    },
    contexts::settings::use_language,
    game::GameHandle,
};
use yew::prelude::*;

#[component]
pub fn Setup(GameProps { game }: &GameProps) -> Html {
    use_language();
    let is_rules_open = use_state(|| false);
    let open_rules = is_rules_open.setter().to_callback();
    let controls = game.controls();
    let tombala = game.get();
    let table = tombala.table();
    let add_seat = |computer| {
        game.callback(move |session, _: MouseEvent| {
            let name = text::tombala::default_name(session.game().table().free_default_name(computer));
            session.run(Command::Change(Change::AddSeat { name, computer }));
        })
    };

    html! {
        <div class="setup">
            <section class="sheet stack">
                <div class="spread">
                    <h2>{t!("who-plays")}</h2>
                    <button class="small" onclick={open_rules.reform(|_| true)}>{t!("how-to-play")}</button>
                </div>
                <fieldset class="stack" disabled={controls.is_watching}>
                    <ol class="stack seats">
                        for seat in tombala.seats() { <SeatRow key={seat.0} game={game.clone()} {seat} /> }
                    </ol>
                    <div class="row">
                        <button onclick={add_seat(false)}>{t!("add-player")}</button>
                        <button onclick={add_seat(true)}>{t!("add-computer")}</button>
                    </div>
                    <Segments
                        label={t!("cinko-rule")}
                        options={options([t!("any-five"), t!("full-rows")])}
                        chosen={usize::from(table.has(TableOption::Rows))}
                        on_choose={game.command(|index| Command::Change(Change::Set(TableOption::Rows, index == 1)))}
                    />
                    <button class="main" onclick={game.callback(|session, _| begin_set(session, Command::Start))}>
                        {t!("start")}
                    </button>
                    <MoreOptions game={game.clone()} />
                    <div class="row">
                        <button data-rapid="" disabled={!controls.can_undo} onclick={controls.undo.reform(drop)}>{t!("undo")}</button>
                        <button data-rapid="" disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{t!("redo")}</button>
                    </div>
                </fieldset>
            </section>
            <Offer game={game.clone()} />
            if *is_rules_open { <RulesDialog table={table.clone()} on_close={open_rules.reform(|()| false)} /> }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    game: GameHandle<Tombala>,
    seat: SeatIndex,
}

#[component]
fn SeatRow(&SeatProps { ref game, seat }: &SeatProps) -> Html {
    use_language();
    let tombala = game.get();
    let Some(player) = seat.of(&tombala.table().seats) else { return Html::default() };
    let name = text::tombala::seat_name(tombala.table(), player);
    html! {
        <li class={classes!("entry", hue(seat.0))}>
            <SavedField
                id={format!("seat{}", seat.0)}
                label={t!("seat-name", number = seat.number())}
                hides_label=true
                value={name.clone()}
                reverts=true
                on_save={game.callback(move |session, name| session.run(Command::Change(Change::Rename(seat, name))).is_some())}
            />
            if player.computer { <span class="badge">{t!("computer")}</span> }
            if let Some(card) = player.pick { <span class="badge">{t!("card-name", card = card + 1)}</span> }
            <button
                class="small"
                aria-label={t!("remove-named", name)}
                onclick={game.command(move |_| Command::Change(Change::RemoveSeat(seat)))}
            >
                {"×"}
            </button>
        </li>
    }
}

#[component]
fn MoreOptions(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let table = tombala.table();
    let choices = [
        (TableOption::Claims, t!("option-claims")),
        (TableOption::RealBag, t!("option-real-bag")),
        (TableOption::OneSet, t!("option-one-set")),
        (TableOption::BigTable, t!("option-big-table")),
        (TableOption::FixedCaller, t!("option-fixed-caller")),
    ];
    html! {
        <details>
            <summary>{t!("more-options")}</summary>
            for (option, label) in choices {
                <Checkbox {label} checked={table.has(option)} on_change={game.command(move |on| Command::Change(Change::Set(option, on)))} />
            }
            if table.has(TableOption::FixedCaller) {
                <Select
                    label={t!("who-calls")}
                    options={text::tombala::seat_names(table)}
                    chosen={table.caller.0}
                    on_choose={game.command(|seat| Command::Change(Change::Caller(SeatIndex(seat))))}
                />
            }
        </details>
    }
}
