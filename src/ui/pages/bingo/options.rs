//! Marking by hand, rivals, the odds, and a card of one's own choice.

use super::dealing::{deal, set_options};
use crate::games::{
    Game, Limit,
    solo::{Options, Solo},
};
use crate::import::fields;
use crate::text::t;
use crate::ui::{
    components::{
        choices::{self, Checkbox, Select},
        fields::{Form, TextField, use_draft},
        modal::Modal,
        settings::OddsCheckbox,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    game::GameHandle,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: GameHandle<Solo>,
    pub on_close: Callback<()>,
}

#[component]
pub fn OptionsDialog(Props { game, on_close }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    let draft = use_draft("");
    let solo = game.get();
    let options = solo.options();
    let on_submit = game.callback({
        let (draft, on_close) = (draft.clone(), on_close.clone());
        move |session, ()| {
            if let Some(number) = alerts.accept(fields::card_number(&draft.text())) {
                deal(session, Some(number), options);
                on_close.emit(());
            }
        }
    });

    html! {
        <Modal title={t!("options")} {on_close}>
            <Checkbox
                label={t!("mark-by-hand")}
                checked={options.marks_by_hand}
                on_change={game.callback(move |session, marks_by_hand| set_options(session, Options { marks_by_hand, ..options }))}
            />
            <Select
                label={t!("rivals")}
                options={choices::options((0..=Limit::Rivals.max()).map(|count| count.to_string()))}
                chosen={options.rivals}
                on_choose={game.callback(move |session, rivals| set_options(session, Options { rivals, ..options }))}
            />
            <OddsCheckbox label={t!("show-odds")} />
            <Form class="entry" {on_submit}>
                <TextField label={t!("card-number")} {draft} example="42" is_numeric=true />
                <button>{t!("play-card")}</button>
            </Form>
            <p class="hint">{t!("this-card", card = solo.card().number())}{" "}{t!("card-seed")}</p>
            if !solo.calls().is_empty() { <p class="hint">{t!("options-restart")}</p> }
        </Modal>
    }
}
