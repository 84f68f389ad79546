//! The programme: the night's title, its games and their prizes.

use super::{desk::use_desk, view::Dialog};
use crate::games::{
    Game, GameIndex, ListIndex, PrizeIndex,
    hall::{Command, Declaring, Place, Prize},
};
use crate::rules::Layout;
use crate::text::{names, t};
use crate::ui::components::{
    choices::{Segments, Select, options, place_of},
    fields::SavedField,
    picture::Picture,
};
use yew::prelude::*;

const DECLARING: [Declaring; 3] = [Declaring::Named, Declaring::All, Declaring::None];

#[component]
pub fn ProgrammeTab() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let games = hall.programme().len();
    let disabled = desk.game.is_watching();
    html! {
        <div class="stack">
            if !hall.is_planned() {
                <fieldset class="sheet stack" {disabled}>
                    <h2>{t!("playing-for")}</h2>
                    <PrizeRow place={Place::Now} prize={hall.shown_prize().1.clone()} />
                    <p class="hint">{t!("open-prize-hint")}</p>
                </fieldset>
            }
            for game in GameIndex::all(hall.programme()) { <GameSheet key={game.0} {game} /> }
            <div class="row">
                <button class="main" {disabled} onclick={desk.on_open(Dialog::Pattern(Place::Programme { game: GameIndex(games), prize: PrizeIndex(0) }))}>
                    {t!("add-game")}
                </button>
                <button onclick={desk.on_open(Dialog::Planner)}>{t!("planner")}</button>
            </div>
            <fieldset class="sheet stack" {disabled}>
                <TitleAndLayout on_title={desk.callback(|desk, title| desk.run(Command::SetTitle(title)).is_some())} />
                <Select
                    label={t!("who-declares")}
                    options={options([t!("declare-named"), t!("declare-all"), t!("declare-none")])}
                    chosen={place_of(&DECLARING, &hall.declaring())}
                    on_choose={desk.callback(|desk, index: usize| _ = desk.run(Command::SetDeclaring(DECLARING[index])))}
                />
            </fieldset>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TitleProps {
    /// Tells whether the title was taken.
    pub on_title: Callback<String, bool>,
}

#[component]
pub fn TitleAndLayout(TitleProps { on_title }: &TitleProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    html! {
        <>
            <SavedField label={t!("event-title")} value={hall.title().to_owned()} on_save={on_title} />
            <div class="row">
                <Segments
                    label={t!("kind-of-game")}
                    hides_label=true
                    options={options(Layout::ALL.map(names::layout))}
                    chosen={place_of(&Layout::ALL, &hall.layout())}
                    on_choose={desk.callback(|desk, index: usize| _ = desk.run(Command::SetLayout(Layout::ALL[index])))}
                />
                <p class="hint">{names::about_layout(hall.layout())}</p>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct GameProps {
    game: GameIndex,
}

#[component]
fn GameSheet(&GameProps { game }: &GameProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let Some(prizes) = game.of(hall.programme()) else { return Html::default() };
    let name = t!("game-name", game = game.number());
    if game < hall.game_index() {
        return html! {
            <section class="sheet spread">
                <h2>{name}</h2>
                <p class="hint">{names::joined(prizes.iter().map(|prize| names::prize(hall.layout(), prize)), ", ")}</p>
                <span class="badge">{t!("played")}</span>
            </section>
        };
    }

    let mut actions = vec![(
        t!("add-prize"),
        desk.on_open(Dialog::Pattern(Place::Programme { game, prize: PrizeIndex(prizes.len()) })),
    )];
    if game.next().is_in(hall.programme()) {
        actions.push((t!("move-later"), desk.on_run(Command::MoveLater(game))));
    }
    html! {
        <section class="sheet">
            <fieldset class="stack" disabled={desk.game.is_watching()}>
                <div class="spread">
                    <div class="row">
                        <h2>{&name}</h2>
                        if game == hall.game_index() { <span class="badge">{t!("now")}</span> }
                    </div>
                    <div class="row">
                        for (label, onclick) in actions {
                            <button key={label} class="small" aria-label={format!("{label}: {name}")} {onclick}>{label}</button>
                        }
                    </div>
                </div>
                for (index, prize) in prizes.iter().enumerate() {
                    <PrizeRow key={index} place={Place::Programme { game, prize: PrizeIndex(index) }} prize={prize.clone()} />
                }
            </fieldset>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct PrizeProps {
    place: Place,
    prize: Prize,
}

#[component]
fn PrizeRow(&PrizeProps { place, ref prize }: &PrizeProps) -> Html {
    let desk = use_desk();
    let layout = desk.hall().layout();
    let pattern = names::pattern(layout, &prize.pattern);
    html! {
        <div class="row prize">
            <button class="pattern" onclick={desk.on_open(Dialog::Pattern(place))}>
                <Picture {layout} pattern={prize.pattern.rule.clone()} />
                {&pattern}
            </button>
            <SavedField
                label={t!("prize-for", pattern)}
                hides_label=true
                example={t!("prize-example")}
                value={prize.label.clone()}
                on_save={desk.callback(move |desk, label| desk.run_made(|hall| hall.with_label(place, label)))}
            />
            if let Place::Programme { game, prize: index } = place {
                <button
                    class="small"
                    aria-label={t!("remove-named", name = names::prize(layout, prize))}
                    onclick={desk.callback(move |desk, _| _ = desk.run_made(|hall| hall.without_prize(game, index)))}
                >
                    {"×"}
                </button>
            }
        </div>
    }
}
