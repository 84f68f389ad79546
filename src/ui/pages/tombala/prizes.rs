//! Choosing what a table plays for.

use super::GameProps;
use crate::games::{
    Limit, ListIndex, Prize, PrizeIndex, prize_list,
    tombala::{Change, Command, LAYOUT, Tombala, are_tombalas},
};
use crate::text::{Phrase, names, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Select},
        fields::SavedField,
        rules_choice::TableRulesChoice,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    game::{GameHandle, Session},
};
use yew::prelude::*;

/// Tells whether the change was taken.
fn change(session: &mut Session<Tombala>, change: impl FnOnce(&mut Vec<Prize>)) -> bool {
    let mut prizes = session.game().prizes().to_vec();
    change(&mut prizes);
    session.run(Command::Change(Change::Prizes(prizes))).is_some()
}

#[component]
pub fn TableRules(GameProps { game }: &GameProps) -> Html {
    let on_choose = game.callback(|session, rules| {
        let chosen = session.game().table().prizes_by(rules);
        change(session, |prizes| *prizes = chosen);
    });
    html! { <TableRulesChoice prizes={game.get().prizes().to_vec()} {on_choose} /> }
}

#[component]
pub fn PrizeEditor(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let prizes = tombala.prizes();
    let offer = tombala.table().patterns_on_offer();
    let options: Vec<String> = [t!("add-prize").into()]
        .into_iter()
        .chain(offer.iter().map(|pattern| names::prize_name(LAYOUT, &prize_list::name_of_another(prizes, pattern))))
        .collect();
    let add = game.callback(move |session, place: usize| {
        if let Some(pattern) = place.checked_sub(1).map(|place| offer[place].clone()) {
            let more = session.game().table().prizes_with(pattern);
            change(session, |prizes| *prizes = more);
        }
    });
    let set_together =
        game.callback(|session, is_on| _ = change(session, |prizes| *prizes = prize_list::set_together(prizes, is_on)));
    html! {
        <details>
            <summary>{t!("name-prizes")}</summary>
            <div class="stack">
                for prize in tombala.prize_indices() { <PrizeRow key={prize.0} game={game.clone()} {prize} /> }
                if prizes.len() < Limit::Prizes.max() { <Select label={t!("add-prize")} hides_label=true {options} chosen=0 on_choose={add} /> }
                if prizes.len() > 1 && !are_tombalas(prizes) {
                    <Checkbox label={t!("open-together")} checked={prize_list::are_together(prizes)} on_change={set_together} />
                }
                <SavedField
                    label={t!("match-prize")}
                    value={tombala.table().stake(None).to_owned()}
                    example={t!("stake-example")}
                    on_save={game.callback(|session, name| session.run(Command::Change(Change::MatchStake(name))).is_some())}
                />
            </div>
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    game: GameHandle<Tombala>,
    prize: PrizeIndex,
}

#[component]
fn PrizeRow(&RowProps { ref game, prize: index }: &RowProps) -> Html {
    use_language();
    let alerts = use_alerts();
    let tombala = game.get();
    let Some(prize) = index.of(tombala.prizes()) else { return Html::default() };
    let name = names::prize_name(LAYOUT, &prize.name());
    let set_points = game.callback(move |session, typed: String| {
        let points = alerts.accept(typed.trim().parse().map_err(|_| Phrase::new(|| t!("bad-points"))));
        points.is_some_and(|points| change(session, |prizes| prizes[index].points = points))
    });
    html! {
        <div class="table-prize" role="group" aria-label={t!("prize-for", pattern = name)}>
            <SavedField
                label={name.clone()}
                value={prize.label.clone()}
                on_save={game.callback(move |session, label| change(session, |prizes| prizes[index].label = label))}
            />
            <SavedField label={t!("points-column")} value={prize.points.to_string()} reverts=true is_suggestion=true on_save={set_points} />
            <button
                class="small"
                aria-label={t!("remove-named", name)}
                disabled={tombala.prizes().len() == 1}
                onclick={game.callback(move |session, _| _ = change(session, |prizes| _ = prizes.remove(index.0)))}
            >
                {"×"}
            </button>
        </div>
    }
}
