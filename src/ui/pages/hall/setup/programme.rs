//! The games, with their prizes, in running order.

use super::{
    extras::ExtraFields,
    paper::PagesLacking,
    prizes::{AddPrize, GamePrizes, HallRules, PrizeRow},
};
use crate::browser::page;
use crate::games::{
    GameIndex, PrizeIndex,
    hall::{Activity, Bingo, Command, Item, Order, PrizePosition, Raffle, Source, SuggestionOptions},
};
use crate::screens::{desk::wants_suggested_games, sheets::Paper};
use crate::text::{names, night, t};
use crate::ui::{
    components::{
        paper::{BookRun, BookSheets},
        stage::GameChip,
    },
    contexts::settings::use_settings,
    pages::hall::{
        desk::{Desk, use_desk},
        view::Dialog,
    },
};
use std::rc::Rc;
use yew::prelude::*;

#[component]
pub fn Programme() -> Html {
    let desk = use_desk();
    let looked_at = use_state_eq(|| None);
    use_suggested_games(&desk);
    let hall = desk.hall();
    let items = hall.items();
    let new_game = PrizePosition::Programme { game: GameIndex(hall.games().len()), prize: PrizeIndex(0) };
    let add_game = match hall.prizes_by_the_rules() {
        Some(prizes) => desk.on_run(Command::Plan(GameIndex(hall.games().len()), prizes.clone())),
        None => desk.on_open(Dialog::Pattern(new_game)),
    };
    let add = |activity: Activity| {
        desk.callback(move |desk, _| {
            let place = desk.hall().usual_place_for(&activity);
            if desk.run(Command::AddExtra(place, activity.clone())).is_some() {
                page::focus(&first_field(place));
            }
        })
    };
    let game =
        looked_at.filter(|&game| hall.game_numbered(game).is_some()).unwrap_or(hall.number_of(hall.game_index()));

    html! {
        <div class="with-preview">
            <fieldset class="sheet stack" disabled={desk.game.is_watching()}>
                <div class="spread">
                    <h2>{t!("games")}</h2>
                    <button class={items.is_empty().then_some("main")} onclick={desk.on_open(Dialog::Suggestion)}>{t!("suggest")}</button>
                </div>
                <HallRules />
                <PagesLacking />
                if hall.games().is_empty() {
                    <p class="hint">{t!("open-prize-hint")}</p>
                    <PrizeRow place={PrizePosition::Now} prize={hall.shown_prize().1.clone()} />
                }
                <ol class="stack items">
                    for (place, item) in items.iter().enumerate() {
                        <ItemRow key={place} {place} item={item.clone()} is_last={place + 1 == items.len()} on_game={looked_at.setter()} />
                    }
                </ol>
                <div class="row">
                    <button onclick={add_game}>{t!("add-game")}</button>
                    <button onclick={add(Activity::usual_interval())}>{t!("add-interval")}</button>
                    <button onclick={add(Activity::Raffle(Raffle { source: Source::Automatic, prizes: 1, label: String::new() }))}>{t!("add-raffle")}</button>
                    <button class="quiet" onclick={desk.on_open(Dialog::Planner)}>{t!("planner")}</button>
                </div>
                if !hall.books().is_empty() { <p class="hint">{t!("numbers-are-fixed")}</p> }
            </fieldset>
            if hall.is_planned() { <GamePreview {game} /> }
        </div>
    }
}

/// So that a host who only presses Next has one.
#[hook]
fn use_suggested_games(desk: &Desk) {
    let (desk, pace) = (desk.clone(), use_settings().pace);
    use_effect_with((), move |()| {
        let is_wanted = wants_suggested_games(desk.game.session().play()) && !desk.game.is_watching();
        if is_wanted {
            desk.run_made(|hall| Command::ReplaceRest(hall.stopwatch(pace).suggest(&SuggestionOptions::default())));
        }
    });
}

pub fn first_field(place: usize) -> String {
    format!("item-{place}-field")
}

#[derive(PartialEq, Properties)]
struct PreviewProps {
    game: u16,
}

#[component]
fn GamePreview(&PreviewProps { game }: &PreviewProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let Ok(mut books) = Bingo::new(hall.layout().clone()).books_for(Order { count: 1, games: 1, tickets: 1 }) else {
        return Html::default();
    };
    books.pages = vec![game];
    let run = Rc::new(BookRun::of(&hall, &books, Paper::default(), &(1..=1)));
    html! {
        <figure class="preview one-leaf">
            <figcaption class="hint">{t!("page-preview", game)}</figcaption>
            <div aria-hidden="true"><BookSheets {run} is_preview=true /></div>
        </figure>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    place: usize,
    item: Item,
    is_last: bool,
    on_game: UseStateSetter<Option<u16>>,
}

#[component]
fn ItemRow(&ItemProps { place, ref item, is_last, ref on_game }: &ItemProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let (what, stake) = night::item(hall.layout(), item);
    let number = if let Item::Game(number, _) = item { Some(*number) } else { None };
    let name = number.map_or(what.clone(), |game| t!("game-name", game));
    let chip = html! { if let Some(game) = number { <GameChip game={usize::from(game)} /> } };
    let game = number.and_then(|number| hall.game_numbered(number));
    let can_move = place >= hall.items_begun();
    if place < hall.items_done() || (game.is_none() && !can_move) {
        return html! {
            <li class="item">
                {chip}
                <p class="grow hint">{names::joined([what, stake], " · ")}</p>
                <span class="badge">{if place < hall.items_done() { t!("played") } else { t!("now") }}</span>
            </li>
        };
    }

    let tool = |label: &str, sign: &'static str, enabled: bool, onclick: Callback<MouseEvent>| {
        let label = format!("{label}: {name}");
        html! { <button id={tool_id(place, sign)} class="small" aria-label={label.clone()} title={label} disabled={!enabled} {onclick}>{sign}</button> }
    };
    let on_game = on_game.clone();
    html! {
        <li class={classes!("item", game.is_none().then_some("extra"))} onfocusin={move |_| _ = number.map(|_| on_game.set(number))}>
            {chip}
            <div class="stack grow">
                if let Some(game) = game {
                    <GamePrizes {game} />
                } else if let Item::Extra(activity) = item {
                    <ExtraFields {place} activity={activity.clone()} />
                }
                <div class="row tools">
                    if let Some(game) = game { <AddPrize {game} /> }
                    {tool(t!("duplicate"), t!("duplicate"), true, desk.on_run(Command::CopyItem(place)))}
                    {tool(t!("move-earlier"), "↑", place > hall.items_begun(), shift(&desk, place, place.saturating_sub(1), "↑"))}
                    {tool(t!("move-later"), "↓", can_move && !is_last, shift(&desk, place, place + 1, "↓"))}
                    {tool(t!("remove"), t!("remove"), true, desk.on_run(Command::RemoveItem(place)))}
                    if !can_move { <span class="badge">{t!("now")}</span> }
                </div>
            </div>
        </li>
    }
}

fn tool_id(place: usize, sign: &str) -> String {
    format!("item-{place}-{}", sign.replace(' ', "-"))
}

/// The focus goes along, so that the same key moves it further.
fn shift(desk: &Desk, from: usize, to: usize, sign: &'static str) -> Callback<MouseEvent> {
    desk.callback(move |desk, _| {
        if desk.run(Command::MoveItem { from, to }).is_some() {
            page::focus(&tool_id(to, sign));
        }
    })
}
