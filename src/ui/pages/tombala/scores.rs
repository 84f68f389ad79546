//! Prizes, scores and what comes after a set.

use super::{GameProps, begin_set, lay_table_again};
use crate::browser::page;
use crate::games::{
    Game,
    tombala::{Command, Tombala},
};
use crate::rules::Dice;
use crate::text::{self, names, prize_lines, t};
use crate::ui::{
    components::{prize_list::PrizeList, scores::standings, table::Table},
    contexts::settings::{use_language, use_settings},
};
use rand::SeedableRng;
use yew::prelude::*;

const SIMULATED_SETS: u32 = 2000;

/// Nothing while the set goes on.
#[component]
pub fn Summary(GameProps { game }: &GameProps) -> Html {
    use_language();
    let section = use_node_ref();
    let tombala = game.get();
    use_effect_with(tombala.is_set_over(), {
        let section = section.clone();
        move |&is_set_over| {
            // Not onto its button, which a Space too many would press.
            if let Some(section) = section.cast().filter(|_| is_set_over) {
                page::focus_on(&section);
                page::reveal(&section);
            }
        }
    });

    let Some(heading) = text::tombala::summary(&tombala) else { return Html::default() };
    html! {
        <section ref={section} class={classes!("sheet", "spread", "summary", (!tombala.is_set_over()).then_some("undecided"))} tabindex="-1">
            <div class="grow">
                <h2>{heading}</h2>
                if tombala.awaits_ties() {
                    <p class="hint">{t!("anyone-else-hint")}</p>
                } else if tombala.is_over() {
                    {standings(&tombala)}
                } else if tombala.is_set_over() {
                    <PrizeList class="in-a-row" lines={prize_lines::of_table(&tombala)} />
                }
            </div>
            <div class="row"><GoOn game={game.clone()} /></div>
        </section>
    }
}

/// Nothing between two sets, when the summary has them.
#[component]
pub fn SetPrizes(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    // Under the match's result, the last set's prizes must not read as the reason for it.
    let lead = tombala.is_over().then(|| t!("set-name", set = tombala.sets().len()));
    html! { if tombala.is_over() || !tombala.is_set_over() { <PrizeList class="in-a-row" lines={prize_lines::of_table(&tombala)} {lead} /> } }
}

/// The buttons that lead on when no stamp comes.
#[component]
pub fn GoOn(GameProps { game }: &GameProps) -> Html {
    use_language();
    let tombala = game.get();
    let disabled = game.is_watching();
    let rematch = game.callback(|session, _| {
        session.start_sequel(Tombala::new(session.game().table().clone()));
        begin_set(session, Command::Start);
    });
    html! {
        if tombala.is_over() {
            <button class="main" onclick={rematch}>{t!("rematch-same")}</button>
            <button onclick={game.callback(lay_table_again)}>{t!("rematch-new")}</button>
        } else if tombala.is_set_over() {
            <button class="main" {disabled} onclick={game.callback(|session, _| begin_set(session, Command::NextSet))}>{t!("next-set")}</button>
        } else if tombala.awaits_ties() || tombala.is_bag_empty() {
            <button {disabled} onclick={game.command(|_| Command::EndSet)}>{t!("end-set")}</button>
        }
    }
}

/// The scores, in the order of the standings.
#[component]
pub fn ScoreSheet(GameProps { game }: &GameProps) -> Html {
    let settings = use_settings();
    let tombala = game.get();
    let has_chances = settings.odds && !tombala.is_set_over();
    let awards = tombala.set().map(|set| set.awards.clone());
    let chances = use_memo((has_chances, awards, tombala.cards().to_vec(), tombala.calls().to_vec()), |(.., calls)| {
        // Seeded by what is on the table, so that the figures do not change on a reload.
        has_chances.then(|| tombala.chances(SIMULATED_SETS, &mut Dice::seed_from_u64(calls.len() as u64)))
    });
    let sets = tombala.table().set_count();
    let mut headings = vec![t!("scores").to_owned()];
    headings.extend((1..=sets).map(|set| t!("set-name", set)));
    headings.push(t!("total").into());
    headings.extend(has_chances.then(|| t!("chance").into()));
    let players = text::tombala::seat_names(tombala.table());
    let winners = if tombala.is_over() { tombala.leaders() } else { Vec::new() };

    // The totals are on the cards too, so at other times it gives way to them where there is no place to spare.
    let is_wanted = has_chances || tombala.is_over();
    html! {
        <div class={classes!("sheet", "scores", is_wanted.then_some("wanted"))}>
            <Table name={t!("scores")} {headings}>
                for seat in tombala.standings() {
                    <tr class={classes!(winners.contains(&seat).then_some("leader"))}>
                        <td>{&players[seat]}</td>
                        for set in 0..sets {
                            <td>if let Some(set) = tombala.sets().get(set) { {set.score(seat, tombala.prizes())} } else { {"–"} }</td>
                        }
                        <td>{tombala.total(seat)}</td>
                        if let Some(chances) = &*chances { <td>{names::estimate(chances[seat])}</td> }
                    </tr>
                }
            </Table>
            if has_chances { <p class="hint">{t!("chance-hint", prize = text::tombala::prize_name(&tombala, tombala.prize_in_prospect()))}</p> }
        </div>
    }
}
