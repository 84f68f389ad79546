//! Laying the table: its players and its rules.

use super::{GameProps, begin_set, offer::Offer, rules::RulesDialog};
use crate::games::{
    Limit, ListIndex, PhoneId, PrizeIndex, SeatIndex,
    tombala::{Change, Command, TableOption, Tombala},
};
use crate::import::roster::Roster;
use crate::text::{self, names, t};
use crate::ui::{
    components::{
        ball::hue,
        choices::{Checkbox, Segments, Select, options},
        fields::SavedField,
        guest_list::{NamesBox, Preview, use_list_paste},
    },
    contexts::settings::use_language,
    game::{GameHandle, Session},
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Tombala>,
    /// The button that opens the invitation.
    pub invite: Html,
    /// Those of the live room.
    pub phones: Vec<PhoneId>,
}

#[component]
pub fn Setup(Props { game, invite, phones }: &Props) -> Html {
    use_language();
    let is_rules_open = use_state(|| false);
    let open_rules = is_rules_open.setter().to_callback();
    let in_question = use_state(|| None::<Roster>);
    let seat_all = game.callback({
        let in_question = in_question.clone();
        move |session, roster: Roster| {
            if session.run(Command::Change(Change::SeatAll(roster.listing().names()))).is_some() {
                in_question.set(None);
            }
        }
    });
    let on_list = Callback::from({
        let (seat_all, in_question) = (seat_all.clone(), in_question.clone());
        move |roster: Roster| {
            let roster = roster.names_only();
            // The preview is also where a list that is too long is cut down.
            let is_plain = roster.is_plain() && !is_too_long(&roster);
            if is_plain { seat_all.emit(roster) } else { in_question.set(Some(roster)) }
        }
    });
    let controls = game.controls();
    let tombala = game.get();
    let table = tombala.table();
    let is_on_phone = |seat: SeatIndex| table.seats[seat].phone.as_ref().is_some_and(|phone| phones.contains(phone));
    // Whether the sixth player, who was refused, is a computer.
    let sixth = use_state_eq(|| None);
    let add_seat = |computer| {
        let sixth = sixth.clone();
        game.callback(move |session, _: MouseEvent| {
            sixth.set(session.game().table().is_small_and_full().then_some(computer));
            seat_one_more(session, computer);
        })
    };
    let enlarge = sixth.filter(|_| table.is_small_and_full()).map(|computer| {
        game.callback(move |session, _: MouseEvent| {
            session.run(Command::Change(Change::Set(TableOption::BigTable, true)));
            seat_one_more(session, computer);
        })
    });

    html! {
        <div class="setup">
            <section class="sheet stack">
                <div class="spread">
                    <h2>{t!("who-plays")}</h2>
                    <button class="small" onclick={open_rules.reform(|_| true)}>{t!("how-to-play")}</button>
                </div>
                <fieldset class="stack" disabled={controls.is_watching}>
                    <ol class="stack seats">
                        for seat in tombala.seats() {
                            <SeatRow key={seat.0} game={game.clone()} {seat} is_on_phone={is_on_phone(seat)} on_list={&on_list} />
                        }
                    </ol>
                    <div class="row">
                        if let Some(onclick) = enlarge {
                            <button class="main" {onclick}>{t!("make-big-table")}</button>
                        } else {
                            <button onclick={add_seat(false)}>{t!("add-player")}</button>
                            <button onclick={add_seat(true)}>{t!("add-computer")}</button>
                        }
                        {invite.clone()}
                    </div>
                    <Segments
                        label={t!("cinko-rule")}
                        options={options([t!("any-five"), t!("full-rows")])}
                        chosen={usize::from(table.has(TableOption::Rows))}
                        on_choose={game.command(|index| Command::Change(Change::Set(TableOption::Rows, index == 1)))}
                    />
                    <div>
                        {option(game, TableOption::Claims, t!("option-claims"))}
                        {option(game, TableOption::RealBag, t!("option-real-bag"))}
                    </div>
                    <button class="main" onclick={game.callback(|session, _| begin_set(session, Command::Start))}>
                        {t!("start")}
                    </button>
                    <details>
                        <summary>{t!("paste-list")}</summary>
                        <NamesBox people={table.seats.iter().filter(|seat| table.default_name_of(seat).is_none()).count()} is_asking={in_question.is_some()} {on_list} />
                    </details>
                    <Stakes game={game.clone()} />
                    <MoreOptions game={game.clone()} />
                    <div class="row">
                        <button data-rapid="" disabled={!controls.can_undo} onclick={controls.undo.reform(drop)}>{t!("undo")}</button>
                        <button data-rapid="" disabled={!controls.can_redo} onclick={controls.redo.reform(drop)}>{t!("redo")}</button>
                    </div>
                </fieldset>
            </section>
            <Offer game={game.clone()} />
            if let Some(roster) = &*in_question {
                <Preview
                    title={t!("check-list")}
                    roster={roster.clone().among(text::tombala::seat_names(table))}
                    warning={is_too_long(roster).then(|| t!("most-at-big-table", most = Limit::BigTable.max()))}
                    on_add={seat_all}
                    on_close={in_question.setter().to_callback().reform(|()| None)}
                />
            }
            if *is_rules_open { <RulesDialog table={table.clone()} on_close={open_rules.reform(|()| false)} /> }
        </div>
    }
}

fn is_too_long(roster: &Roster) -> bool {
    roster.listing().names().len() > Limit::BigTable.max()
}

fn seat_one_more(session: &mut Session<Tombala>, computer: bool) {
    let name = text::tombala::default_name(session.game().table().free_default_name(computer));
    session.run(Command::Change(Change::AddSeat { name, computer }));
}

fn option(game: &GameHandle<Tombala>, option: TableOption, label: &'static str) -> Html {
    let on_change = game.command(move |on| Command::Change(Change::Set(option, on)));
    html! { <Checkbox {label} checked={game.get().table().has(option)} {on_change} /> }
}

#[derive(PartialEq, Properties)]
struct SeatProps {
    game: GameHandle<Tombala>,
    seat: SeatIndex,
    is_on_phone: bool,
    on_list: Callback<Roster>,
}

#[component]
fn SeatRow(&SeatProps { ref game, seat, is_on_phone, ref on_list }: &SeatProps) -> Html {
    use_language();
    let input_ref = use_list_paste(on_list.clone());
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
                {input_ref}
                is_suggestion={tombala.table().default_name_of(player).is_some()}
                on_save={game.callback(move |session, name| session.run(Command::Change(Change::Rename(seat, name))).is_some())}
            />
            if player.computer { <span class="badge">{t!("computer")}</span> }
            if is_on_phone { <span class="badge">{t!("on-a-phone")}</span> }
            if let Some(card) = player.pick {
                <button class="small" onclick={game.command(move |_| Command::Change(Change::Release(seat)))}>
                    {t!("put-card-back", card = card + 1)}
                </button>
            }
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
fn Stakes(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    html! {
        <details>
            <summary>{t!("name-prizes")}</summary>
            <div class="stack">
                for prize in PrizeIndex::all(game.get().prizes()).map(Some).chain([None]) {
                    <SavedField
                        label={prize.map_or(t!("match-prize"), names::tombala_prize)}
                        value={tombala.table().stake(prize).to_owned()}
                        example={prize.is_none().then_some(t!("stake-example"))}
                        on_save={game.callback(move |session, name| session.run(Command::Change(Change::Stake(prize, name))).is_some())}
                    />
                }
            </div>
        </details>
    }
}

#[component]
fn MoreOptions(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let table = tombala.table();
    html! {
        <details>
            <summary>{t!("more-options")}</summary>
            {option(game, TableOption::OneSet, t!("option-one-set"))}
            {option(game, TableOption::BigTable, t!("option-big-table"))}
            {option(game, TableOption::FixedCaller, t!("option-fixed-caller"))}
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
