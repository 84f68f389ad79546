//! Choosing ready-made rules for 90-ball tickets.

use super::choices::{Segments, options};
use crate::games::{Prize, RuleSet, tombala::are_tombalas};
use crate::text::{names, t};
use crate::ui::contexts::settings::use_language;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` where the prizes are the host's own.
    pub chosen: Option<RuleSet>,
    pub on_choose: Callback<RuleSet>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn RulesChoice(&Props { chosen, ref on_choose, disabled }: &Props) -> Html {
    use_language();
    segments(
        options(RuleSet::ALL.map(names::rule_set)),
        place(chosen),
        on_choose.reform(|index| RuleSet::ALL[index]),
        disabled,
    )
}

#[derive(PartialEq, Properties)]
pub struct TableProps {
    pub prizes: Vec<Prize>,
    /// `None` stands for Tombala's own.
    pub on_choose: Callback<Option<RuleSet>>,
}

#[component]
pub fn TableRulesChoice(TableProps { prizes, on_choose }: &TableProps) -> Html {
    use_language();
    let options = options([t!("tombala")].into_iter().chain(RuleSet::ALL.map(names::rule_set)));
    let chosen = if are_tombalas(prizes) { 0 } else { place(RuleSet::of(prizes)) + 1 };
    segments(
        options,
        chosen,
        on_choose.reform(|index: usize| index.checked_sub(1).map(|index| RuleSet::ALL[index])),
        false,
    )
}

/// Pressing the chosen rules again must not take back what was changed in them.
fn segments(options: Vec<String>, chosen: usize, on_choose: Callback<usize>, disabled: bool) -> Html {
    let on_choose = move |index| {
        if index != chosen {
            on_choose.emit(index);
        }
    };
    html! { <Segments label={t!("ready-rules")} {options} {chosen} {on_choose} {disabled} /> }
}

/// Past the last, so that no button is pressed, for `None`.
fn place(chosen: Option<RuleSet>) -> usize {
    RuleSet::ALL.into_iter().take_while(|&rules| Some(rules) != chosen).count()
}
