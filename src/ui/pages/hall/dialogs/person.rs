//! One person's name and cards.

use crate::games::hall::{Command, PersonId, Who};
use crate::import::fields;
use crate::text::t;
use crate::ui::{
    components::fields::{Form, SavedField, TextField, use_draft},
    pages::hall::{desk::use_desk, view::Action},
};
use yew::prelude::*;

const MAX_CARDS_LISTED: usize = 60;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub id: PersonId,
}

#[component]
pub fn PersonForm(&Props { id }: &Props) -> Html {
    let desk = use_desk();
    let draft = use_draft("");
    let refused = use_mut_ref(String::new);
    let give = desk.callback({
        let (draft, refused) = (draft.clone(), refused.clone());
        move |desk, ()| {
            let typed = draft.text();
            let card = (!typed.trim().is_empty()).then(|| fields::card_number(&typed)).transpose();
            let is_given =
                desk.alerts.accept(card).and_then(|card| desk.run(Command::GiveCard(Who::Id(id), card))).is_some();
            if is_given {
                draft.clear();
            } else {
                refused.replace(typed);
            }
            is_given
        }
    });
    // A card that is still typed is given. One that is refused holds the dialog open only until that has been said.
    let finish = desk.callback({
        let (draft, give) = (draft.clone(), give.clone());
        move |desk, _| {
            let typed = draft.text();
            let is_settled = typed.trim().is_empty() || typed == *refused.borrow();
            if is_settled {
                desk.alerts.clear();
            }
            if is_settled || give.emit(()) {
                desk.view.dispatch(Action::Close);
            }
        }
    });

    let hall = desk.hall();
    let Some(person) = hall.register().person(id) else { return Html::default() };
    let hidden = person.cards.len().saturating_sub(MAX_CARDS_LISTED);
    html! {
        <>
            <SavedField
                label={t!("name")}
                value={person.name.clone()}
                on_save={desk.callback(move |desk, name| desk.run(Command::RenamePerson(Who::Id(id), name)).is_some())}
            />
            <div class="row">
                for &card in person.cards.iter().take(MAX_CARDS_LISTED) {
                    <button class="small" aria-label={t!("take-card", card)} onclick={desk.on_run(Command::RemoveCards(card.into()))}>
                        {format!("{card} ×")}
                    </button>
                }
            </div>
            if hidden > 0 { <p class="hint">{t!("more-warnings", count = hidden)}</p> }
            <Form class="entry" on_submit={move |()| _ = give.emit(())}>
                <TextField label={t!("give-which")} {draft} is_numeric=true />
                <button>{t!("give-card")}</button>
            </Form>
            <button class="main" onclick={finish}>{t!("finish")}</button>
        </>
    }
}
