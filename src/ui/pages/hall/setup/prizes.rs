//! The prizes of one game: ready-made rules, and a row for each prize.

use crate::browser::page;
use crate::games::{
    GameIndex, ListIndex, Prize, PrizeIndex, RuleSet,
    hall::{Command, PrizePosition},
    prize_list,
};
use crate::text::{names, t};
use crate::ui::{
    components::{choices::Checkbox, fields::SavedField, pattern_picture::PatternPicture, rules_choice::RulesChoice},
    pages::hall::{
        desk::use_desk,
        view::{Action, Dialog},
    },
};
use yew::prelude::*;

/// Nothing, unless the cards are 90-ball tickets.
#[component]
pub fn HallRules() -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let is_too_late = !hall.can_change_rules();
    let on_choose = desk.callback(|desk, rules| {
        if desk.run(Command::SetRules(rules)).is_some() && desk.view.dialog.is_some() {
            desk.view.dispatch(Action::Open(Dialog::Prizes));
        }
    });
    html! {
        if hall.layout() == RuleSet::LAYOUT {
            <RulesChoice chosen={hall.rule_set()} {on_choose} disabled={is_too_late} />
            if is_too_late { <p class="hint">{t!("rules-have-winners")}</p> }
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub game: GameIndex,
}

#[component]
pub fn GamePrizes(&GameProps { game }: &GameProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let Some(prizes) = game.of(hall.games()) else { return Html::default() };
    let on_change = desk.callback(move |desk, is_on| _ = desk.run_made(|hall| hall.with_prizes_together(game, is_on)));
    html! {
        <>
            for prize in PrizeIndex::all(prizes) {
                <PrizeRow key={prize.0} place={PrizePosition::Programme { game, prize }} prize={prizes[prize].clone()} />
            }
            if prizes.len() > 1 { <Checkbox label={t!("open-together")} checked={prize_list::are_together(prizes)} disabled={hall.prizes_fixed(game) > 1} {on_change} /> }
        </>
    }
}

#[component]
pub fn AddPrize(&GameProps { game }: &GameProps) -> Html {
    let desk = use_desk();
    let hall = desk.hall();
    let place = PrizePosition::Programme { game, prize: PrizeIndex(game.of(hall.games()).map_or(0, Vec::len)) };
    let label = format!("{}: {}", t!("add-prize"), t!("game-name", game = hall.number_of(game)));
    html! {
        <button class="small" aria-label={desk.view.dialog.is_none().then_some(label)} onclick={desk.on_open(Dialog::Pattern(place))}>{t!("add-prize")}</button>
    }
}

#[derive(PartialEq, Properties)]
pub struct PrizeProps {
    pub place: PrizePosition,
    pub prize: Prize,
}

#[component]
pub fn PrizeRow(&PrizeProps { place, ref prize }: &PrizeProps) -> Html {
    let desk = use_desk();
    let layout = &desk.layout();
    let pattern = names::prize_name(layout, &prize.name());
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
            if let PrizePosition::Programme { game, prize: index } = place && desk.hall().games().get(game.0).is_some_and(|prizes| prizes.len() > 1)
                && index.0 >= desk.hall().prizes_fixed(game) {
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
