//! A list as its people would be added, and the ways to read it otherwise.

use super::rows::Rows;
use crate::browser::files;
use crate::import::{
    decode::Encoding,
    roster::{Change, Doubt, Role, Roster, Twin},
};
use crate::text::{self, Phrase, inputs, t};
use crate::ui::{
    components::{
        choices::{Checkbox, Select, options, place_of},
        modal::Modal,
    },
    contexts::{overlays::use_alerts, settings::use_language},
};
use std::rc::Rc;
use yew::prelude::*;

const ROLES: [Role; 5] = [Role::Unused, Role::Name, Role::Surname, Role::Cards, Role::Count];
const ROLES_OF_NAMES: usize = 3;
const EXAMPLES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub roster: Roster,
    /// Whether the list can give cards too.
    pub has_cards: bool,
    /// Why the list may be refused as it stands.
    #[prop_or_default]
    pub warning: Option<AttrValue>,
    pub on_add: Callback<Roster>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(Props { title, roster, has_cards, warning, on_add, on_close }: &Props) -> Html {
    use_language();
    let alerts = use_alerts();
    // They stay while the host answers them, so that nothing moves.
    let doubts = use_memo((), |()| roster.doubts(&roster.lines()));
    let roster = use_state(|| roster.clone());
    let lines = use_memo((*roster).clone(), Roster::lines);
    let on_change = Callback::from({
        let roster = roster.clone();
        move |change| {
            let refusal = |bad| Phrase::new(move || inputs::file(t!("pasted-text"), &bad));
            if let Some(changed) = alerts.accept(roster.changed(change, files::decode).map_err(refusal)) {
                roster.set(changed);
            }
        }
    });
    let count = lines.iter().filter(|line| line.is_in && line.twin != Some(Twin::Same)).count();
    let has_cards_to_give =
        lines.iter().filter(|line| line.is_in).flat_map(|line| &line.guest).any(|guest| !guest.has_no_cards());
    let is_about_columns =
        |doubt: &Doubt| matches!(doubt, Doubt::Names | Doubt::OtherNames | Doubt::Heading | Doubt::Commas);
    let reading = ReadingProps {
        roster: (*roster).clone(),
        has_cards: *has_cards,
        doubts: doubts.clone(),
        on_change: on_change.clone(),
    };
    // The simple questions are answered where they are asked.
    let question = |&doubt: &Doubt| {
        html! {
            <li>
                <p>{text::roster::doubt(&roster, doubt)}</p>
                if let Doubt::Numbers(column) = doubt { {column_choice(&reading, column)} }
                if doubt == Doubt::Encoding { {encoding_choice(&reading)} }
            </li>
        }
    };
    let add = on_add.reform({
        let roster = roster.clone();
        move |_| (*roster).clone()
    });

    html! {
        <Modal {title} {on_close}>
            // The focus starts on no button, where typing on would press it.
            <div tabindex="-1" data-first="" class="quiet-focus">
                if doubts.is_empty() && warning.is_none() {
                    <p class="hint">{t!("list-as-read")}</p>
                } else {
                    <ul class="doubts">
                        if let Some(warning) = warning { <li>{warning}</li> }
                        {for doubts.iter().map(question)}
                    </ul>
                }
            </div>
            <Rows {lines} has_cards={*has_cards} {on_change} />
            <details open={doubts.iter().any(is_about_columns)}>
                <summary>{t!("change-reading")}</summary>
                <Reading ..reading.clone() />
            </details>
            <div class="spread dialog-foot">
                <p aria-live="polite">{if count == 0 { t!("nobody-to-add").into() } else { t!("so-many-guests", count) }}</p>
                <button class="main" disabled={count == 0 && !has_cards_to_give} onclick={add}>{t!("add-these-guests")}</button>
            </div>
        </Modal>
    }
}

#[derive(Clone, PartialEq, Properties)]
struct ReadingProps {
    roster: Roster,
    has_cards: bool,
    doubts: Rc<Vec<Doubt>>,
    on_change: Callback<Change>,
}

fn column_choice(ReadingProps { roster, has_cards, doubts, on_change }: &ReadingProps, column: usize) -> Html {
    let roles = if *has_cards { &ROLES[..] } else { &ROLES[..ROLES_OF_NAMES] };
    let examples = roster.examples(column, EXAMPLES);
    html! {
        if let Some(role) = roster.roles().get(column).filter(|_| !examples.is_empty()) {
            <div class="column">
                <Select
                    label={text::roster::column(&roster.column_name(column))}
                    hides_label={doubts.contains(&Doubt::Numbers(column))}
                    options={options(roles.iter().copied().map(text::roster::role))}
                    chosen={place_of(roles, role)}
                    on_choose={on_change.reform(move |chosen: usize| Change::Role(column, ROLES[chosen]))}
                />
                <p class="hint">{inputs::excerpt(&examples.join(" · "))}</p>
            </div>
        }
    }
}

fn encoding_choice(ReadingProps { roster, doubts, on_change, .. }: &ReadingProps) -> Html {
    html! {
        if let Some(encoding) = roster.encoding() {
            <Select
                label={t!("file-encoding")}
                hides_label={doubts.contains(&Doubt::Encoding)}
                options={options(Encoding::all().map(text::roster::encoding))}
                chosen={place_of(&Encoding::all(), &encoding)}
                on_choose={on_change.reform(|chosen: usize| Change::Encoding(Encoding::all()[chosen]))}
            />
        }
    }
}

/// All that no question above it has.
#[component]
fn Reading(props: &ReadingProps) -> Html {
    use_language();
    let ReadingProps { roster, doubts, on_change, .. } = props;
    let columns = (0..roster.roles().len()).filter(|&column| !doubts.contains(&Doubt::Numbers(column)));
    html! {
        <div class="stack">
            <div class="columns">{for columns.map(|column| column_choice(props, column))}</div>
            if !doubts.contains(&Doubt::Encoding) { {encoding_choice(props)} }
            <div>
                <Checkbox label={t!("first-row-heading")} checked={roster.has_heading()} on_change={on_change.reform(Change::Heading)} />
                if let Some(checked) = roster.commas() {
                    <Checkbox label={t!("commas-between-people")} {checked} on_change={on_change.reform(Change::Commas)} />
                }
            </div>
        </div>
    }
}
