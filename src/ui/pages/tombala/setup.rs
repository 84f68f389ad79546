//! Laying the table: its players and its rules.

use super::{
    begin_set,
    offer::Offer,
    paper,
    prizes::{PrizeEditor, TableRules},
    rules::RulesDialog,
};
use crate::games::{
    Limit, ListIndex, PhoneId, SeatIndex,
    tombala::{Change, Command, TableOption, Tombala, tombala_rank},
};
use crate::import::roster::Roster;
use crate::text::{self, t};
use crate::ui::{
    components::{
        ball::hue,
        choices::{Checkbox, Segments, Select, options},
        fields::SavedField,
        guest_list::{NamesBox, Preview, use_list_paste},
        icons,
    },
    contexts::settings::use_language,
    game::GameHandle,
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
            let seated = session.run(Command::Change(Change::SeatAll(roster.listing().names())));
            seated.inspect(|_| in_question.set(None)).is_some()
        }
    });
    let on_list = Callback::from({
        let (seat_all, in_question) = (seat_all.clone(), in_question.clone());
        move |roster: Roster| {
            let roster = roster.names_only();
            // The preview is also where a list that is too long is cut down.
            let is_plain = roster.is_plain() && !is_too_long(&roster);
            if is_plain {
                return seat_all.emit(roster);
            }
            in_question.set(Some(roster));
            false
        }
    });
    let on_pasted = Callback::from({
        let on_list = on_list.clone();
        move |roster| _ = on_list.emit(roster)
    });
    let controls = game.controls();
    let tombala = game.get();
    let table = tombala.table();
    let is_on_phone = |seat: SeatIndex| table.seats[seat].phone.as_ref().is_some_and(|phone| phones.contains(phone));
    let add_seat = |computer| {
        game.callback(move |session, _: MouseEvent| {
            let name = text::tombala::default_name(session.game().table().free_default_name(computer));
            session.run(Command::Change(Change::AddSeat { name, computer }));
        })
    };
    let has_cinkos = tombala.prizes().iter().any(|prize| matches!(tombala_rank(&prize.pattern.name), Some(1 | 2)));
    let is_as_at_home = table.is_as_at_home();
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
                            <SeatRow key={seat.0} game={game.clone()} {seat} is_on_phone={is_on_phone(seat)} on_list={&on_pasted} />
                        }
                    </ol>
                    <div class="row">
                        <button onclick={add_seat(false)}>{t!("add-player")}</button>
                        <button onclick={add_seat(true)}>{t!("add-computer")}</button>
                        {invite.clone()}
                        {paper::print_button(&tombala, None)}
                    </div>
                    <TableRules game={game.clone()} />
                    <div class="at-home">
                        <button aria-pressed={is_as_at_home.to_string()} onclick={game.command(move |_| Command::Change(Change::AsAtHome(!is_as_at_home)))}>
                            {icons::HOME.with(t!("as-at-home"))}
                        </button>
                        <p class="hint">{t!("as-at-home-hint")}</p>
                    </div>
                    if has_cinkos {
                        <Segments
                            label={t!("cinko-rule")}
                            options={options([t!("any-five"), t!("full-rows")])}
                            chosen={usize::from(table.has(TableOption::Rows))}
                            on_choose={game.command(|index| Command::Change(Change::Set(TableOption::Rows, index == 1)))}
                        />
                    }
                    <div>
                        {option(game, TableOption::Claims, if has_cinkos { t!("option-claims") } else { t!("option-own-claims") })}
                        {option(game, TableOption::RealBag, t!("option-real-bag"))}
                    </div>
                    if table.has(TableOption::FixedCaller) {
                        <Select
                            label={t!("who-calls")}
                            options={text::tombala::seat_names(table)}
                            chosen={table.caller.0}
                            on_choose={game.command(|seat| Command::Change(Change::Caller(SeatIndex(seat))))}
                        />
                    }
                    <button class="main start" data-goes-on="" onclick={game.callback(|session, _| begin_set(session, Command::Start))}>
                        {t!("start")}
                    </button>
                    <details>
                        <summary>{t!("paste-list")}</summary>
                        <NamesBox people={table.seats.iter().filter(|seat| table.default_name_of(seat).is_none()).count()} is_asking={in_question.is_some()} disabled={controls.is_watching} {on_list} />
                    </details>
                    <PrizeEditor game={game.clone()} />
                    <details>
                        <summary>{t!("more-options")}</summary>
                        {option(game, TableOption::OneSet, t!("option-one-set"))}
                        {option(game, TableOption::FixedCaller, t!("option-fixed-caller"))}
                    </details>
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
                    warning={is_too_long(roster).then(|| t!("most-seats", most = Limit::Seats.max()))}
                    on_add={move |roster| _ = seat_all.emit(roster)}
                    on_close={in_question.setter().to_callback().reform(|()| None)}
                />
            }
            if *is_rules_open { <RulesDialog table={table.clone()} on_close={open_rules.reform(|()| false)} /> }
        </div>
    }
}

fn is_too_long(roster: &Roster) -> bool {
    roster.listing().names().len() > Limit::Seats.max()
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
    let has_paper = player.has_paper;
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
            if !player.computer && !is_on_phone {
                <button class="small" aria-pressed={has_paper.to_string()} aria-label={format!("{}: {name}", t!("on-paper"))} onclick={game.command(move |_| Command::Change(Change::Paper(seat, !has_paper)))}>
                    {t!("on-paper")}
                </button>
            }
            if let Some(card) = player.pick.filter(|_| !has_paper) {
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
