//! How to play Tombala, by the rules of this table.

use crate::games::tombala::{Table, TableOption};
use crate::text::t;
use crate::ui::{components::modal::Modal, contexts::settings::use_language};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_close: Callback<()>,
}

#[component]
pub fn RulesDialog(Props { table, on_close }: &Props) -> Html {
    use_language();
    html! {
        <Modal title={t!("how-to-play")} {on_close}>
            <p>{t!("rules-stamps")}</p>
            <p>{if table.has(TableOption::Rows) { t!("rules-rows") } else { t!("rules-counts") }}</p>
            <p>{t!("rules-tombala")}</p>
            if table.has(TableOption::Claims) { <p>{t!("rules-claims")}</p> }
        </Modal>
    }
}
