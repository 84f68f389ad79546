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
    html! {
        <Segments
            label={t!("ready-rules")}
            options={options(RuleSet::ALL.map(names::rule_set))}
            chosen={place(chosen)}
            on_choose={on_choose.reform(|index| RuleSet::ALL[index])}
            {disabled}
        />
    }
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
    html! {
        <Segments
            label={t!("ready-rules")}
            options={options([t!("tombala")].into_iter().chain(RuleSet::ALL.map(names::rule_set)))}
            chosen={if are_tombalas(prizes) { 0 } else { place(RuleSet::of(prizes)) + 1 }}
            on_choose={on_choose.reform(|index: usize| index.checked_sub(1).map(|index| RuleSet::ALL[index]))}
        />
    }
}

/// Past the last, so that no button is pressed, for `None`.
fn place(chosen: Option<RuleSet>) -> usize {
    RuleSet::ALL.into_iter().take_while(|&rules| Some(rules) != chosen).count()
}
