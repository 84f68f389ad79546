//! A list as its people would be added, and the ways to read it otherwise.

use super::rows::Rows;
use crate::browser::files;
use crate::formats::{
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
    /// Tells whether somebody of that name is there already.
    pub is_known: Callback<String, bool>,
    pub on_add: Callback<Roster>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(Props { title, roster, has_cards, is_known, on_add, on_close }: &Props) -> Html {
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
    let is_about_columns = |doubt: &Doubt| !matches!(doubt, Doubt::Rows | Doubt::Twins);
    let add = on_add.reform({
        let roster = roster.clone();
        move |_| (*roster).clone()
    });

    html! {
        <Modal {title} {on_close}>
            if !doubts.is_empty() {
                <ul class="doubts">for &doubt in doubts.iter() { <li>{text::roster::doubt(&roster, doubt)}</li> }</ul>
            }
            <details class="reading" open={doubts.iter().any(is_about_columns)}>
                <summary>{t!("change-reading")}</summary>
                <Reading roster={(*roster).clone()} has_cards={*has_cards} on_change={&on_change} />
            </details>
            <Rows {lines} has_cards={*has_cards} {is_known} {on_change} />
            <div class="spread dialog-foot">
                <p aria-live="polite">{if count == 0 { t!("nobody-to-add").into() } else { t!("so-many-guests", count) }}</p>
                <button class="main" data-first="" disabled={count == 0} onclick={add}>{t!("add-these-guests")}</button>
            </div>
        </Modal>
    }
}

#[derive(PartialEq, Properties)]
struct ReadingProps {
    roster: Roster,
    has_cards: bool,
    on_change: Callback<Change>,
}

#[component]
fn Reading(ReadingProps { roster, has_cards, on_change }: &ReadingProps) -> Html {
    use_language();
    let roles = if *has_cards { &ROLES[..] } else { &ROLES[..ROLES_OF_NAMES] };
    let column = |(index, role): (usize, &Role)| {
        let examples = roster.examples(index, EXAMPLES);
        html! {
            if !examples.is_empty() {
                <li>
                    <Select
                        label={text::roster::column(&roster.column_name(index))}
                        options={options(roles.iter().copied().map(text::roster::role))}
                        chosen={place_of(roles, role)}
                        on_choose={on_change.reform(move |chosen: usize| Change::Role(index, ROLES[chosen]))}
                    />
                    <p class="hint">{inputs::excerpt(&examples.join(" · "))}</p>
                </li>
            }
        }
    };
    html! {
        <div class="stack">
            if let Some(encoding) = roster.encoding() {
                <Select
                    label={t!("file-encoding")}
                    options={options(Encoding::all().map(text::roster::encoding))}
                    chosen={place_of(&Encoding::all(), &encoding)}
                    on_choose={on_change.reform(|chosen: usize| Change::Encoding(Encoding::all()[chosen]))}
                />
            }
            <ul class="columns">{for roster.roles().iter().enumerate().map(column)}</ul>
            <div>
                <Checkbox label={t!("first-row-heading")} checked={roster.has_heading()} on_change={on_change.reform(Change::Heading)} />
                if let Some(checked) = roster.commas() {
                    <Checkbox label={t!("commas-between-people")} {checked} on_change={on_change.reform(Change::Commas)} />
                }
            </div>
        </div>
    }
}
