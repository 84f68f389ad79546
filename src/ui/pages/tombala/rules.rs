//! How to play Tombala, by the rules of this table.

use crate::games::{
    prize_list,
    tombala::{LAYOUT, Table, TableOption, are_tombalas},
};
use crate::text::{names, t};
use crate::ui::{
    components::{modal::Modal, pattern_picture::PatternPicture},
    contexts::settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_close: Callback<()>,
}

#[component]
pub fn RulesDialog(Props { table, on_close }: &Props) -> Html {
    use_language();
    let prizes = table.prizes();
    let is_usual = table.chosen_prizes.is_empty();
    html! {
        <Modal title={t!("how-to-play")} {on_close}>
            <p>{t!("rules-stamps")}</p>
            if is_usual {
                <p>{if table.has(TableOption::Rows) { t!("rules-rows") } else { t!("rules-counts") }}</p>
                <p>{t!("rules-tombala")}</p>
            } else {
                <p>{if prize_list::are_together(&prizes) { t!("rules-any-order") } else { t!("rules-in-order") }}</p>
                <ul class="pictured">
                    for prize in &prizes {
                        <li>
                            <PatternPicture layout={LAYOUT} pattern={prize.pattern.rule.clone()} />
                            <b>{names::prize(LAYOUT, prize)}</b>
                            {t!("so-many-points", count = prize.points)}
                        </li>
                    }
                </ul>
                <p>{t!("rules-set-end")}</p>
            }
            if table.has(TableOption::Claims) { <p>{if are_tombalas(&prizes) { t!("rules-claims") } else { t!("rules-claim-any") }}</p> }
            if table.seats.iter().any(|seat| seat.has_paper) { <p>{t!("rules-paper")}</p> }
        </Modal>
    }
}
