//! The games, with their prizes, in running order.

use super::{extras::ExtraFields, paper::PagesLacking};
use crate::browser::page;
use crate::games::{
    GameIndex, Prize, PrizeIndex,
    hall::{Activity, Bingo, Command, Item, Order, PrizePosition, Raffle, Source, SuggestionOptions},
};
use crate::screens::{desk::wants_suggested_games, sheets::Paper};
use crate::text::{names, night, t};
use crate::ui::{
    components::{
        fields::SavedField,
        paper::{BookRun, BookSheets},
        pattern_picture::PatternPicture,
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
                    <button onclick={desk.on_open(Dialog::Pattern(new_game))}>{t!("add-game")}</button>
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
                if let (Item::Game(_, prizes), Some(game)) = (item, game) {
                    for (index, prize) in prizes.iter().enumerate() {
                        <PrizeRow key={index} place={PrizePosition::Programme { game, prize: PrizeIndex(index) }} prize={prize.clone()} />
                    }
                } else if let Item::Extra(activity) = item {
                    <ExtraFields {place} activity={activity.clone()} />
                }
                <div class="row tools">
                    if let (Item::Game(_, prizes), Some(game)) = (item, game) {
                        {tool(t!("add-prize"), t!("add-prize"), true, desk.on_open(Dialog::Pattern(PrizePosition::Programme { game, prize: PrizeIndex(prizes.len()) })))}
                    }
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

#[derive(PartialEq, Properties)]
struct PrizeProps {
    place: PrizePosition,
    prize: Prize,
}

#[component]
fn PrizeRow(&PrizeProps { place, ref prize }: &PrizeProps) -> Html {
    let desk = use_desk();
    let layout = &desk.layout();
    let pattern = names::pattern(layout, &prize.pattern);
    let is_asked_for = use_state_eq(|| false);
    let sponsor_id = match place {
        PrizePosition::Now => "sponsor".into(),
        PrizePosition::Programme { game, prize } => format!("sponsor-{}-{}", game.0, prize.0),
    };
    let ask_for_sponsor = is_asked_for.setter().to_callback().reform({
        let id = sponsor_id.clone();
        move |_| {
            page::focus(&id);
            true
        }
    });
    html! {
        <div class="prize">
            <button class="pattern" onclick={desk.on_open(Dialog::Pattern(place))}>
                <PatternPicture {layout} pattern={prize.pattern.rule.clone()} />
                {&pattern}
            </button>
            <SavedField
                label={t!("prize-for", pattern)}
                hides_label=true
                example={t!("prize-example")}
                value={prize.label.clone()}
                on_save={desk.callback(move |desk, label| desk.run_made(|hall| hall.with_label(place, label)))}
            />
            if let PrizePosition::Programme { game, prize: index } = place && desk.hall().games().get(game.0).is_some_and(|prizes| prizes.len() > 1) {
                <button
                    class="small"
                    aria-label={t!("remove-named", name = names::prize(layout, prize))}
                    onclick={desk.callback(move |desk, _| _ = desk.run_made(|hall| hall.without_prize(game, index)))}
                >
                    {"×"}
                </button>
            }
            if *is_asked_for || !prize.sponsor.is_empty() {
                <div class="sponsor">
                    <SavedField
                        id={sponsor_id}
                        label={t!("sponsor-of", pattern)}
                        hides_label=true
                        example={t!("sponsor-example")}
                        value={prize.sponsor.clone()}
                        on_save={desk.callback(move |desk, sponsor| desk.run_made(|hall| hall.with_sponsor(place, sponsor)))}
                    />
                </div>
            } else if !prize.label.is_empty() {
                <div class="sponsor">
                    <button class="small quiet" aria-label={format!("{}: {pattern}", t!("add-sponsor"))} onclick={ask_for_sponsor}>{t!("add-sponsor")}</button>
                </div>
            }
        </div>
    }
}
