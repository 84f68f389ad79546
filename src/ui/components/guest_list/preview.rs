//! A list of guests that waits for a look before it is added.

use crate::import::{
    reading::Twin,
    roster::{GuestEntry, Roster},
};
use crate::text::{self, Phrase, inputs, reading::ListKind, t};
use crate::ui::{
    components::{
        list_preview::{ListPreview, RowView},
        modal::Modal,
    },
    contexts::{overlays::use_alerts, settings::use_language},
    hooks::use_stable,
};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub roster: Roster,
    /// Why the list may be refused as it stands.
    #[prop_or_default]
    pub warning: Option<AttrValue>,
    pub on_add: Callback<Roster>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Preview(Props { title, roster, warning, on_add, on_close }: &Props) -> Html {
    let language = use_language();
    let alerts = use_alerts();
    let roster = use_state(|| roster.clone());
    let read = use_memo(((*roster).clone(), language), |(roster, _)| {
        (Rc::new(roster.outline()), Rc::new(roster.entries().iter().map(row).collect::<Vec<_>>()))
    });
    let (outline, rows) = &*read;
    let on_change = use_stable(Callback::from({
        let roster = roster.clone();
        move |change| {
            if let Some(changed) =
                alerts.accept(roster.changed(change).map_err(|bad| Phrase::new(move || inputs::cause(&bad))))
            {
                roster.set(changed);
            }
        }
    }));
    let guests = || roster.entries().iter().filter(|entry| entry.is_in).flat_map(|entry| &entry.item);
    let count = guests().filter(|guest| guest.twin != Some(Twin::Same)).count();
    let has_cards_to_give = guests().any(|guest| !guest.has_no_cards());
    let left_out = rows.iter().filter(|row| row.is_left_out).count();
    let add = on_add.reform({
        let roster = roster.clone();
        move |_| (*roster).clone()
    });

    html! {
        <Modal {title} {on_close}>
            // The focus starts on no button, where typing on would press it.
            <div tabindex="-1" data-first="" class="quiet-focus">
                if let Some(warning) = warning { <p class="alert">{warning}</p> } else { <p class="hint">{t!("list-as-read")}</p> }
            </div>
            <ListPreview kind={ListKind::Guests} {outline} {rows} {on_change} />
            <div class="spread dialog-foot">
                <div aria-live="polite">
                    <p>{if count == 0 { t!("nobody-to-add").into() } else { t!("so-many-guests", count) }}</p>
                    if left_out > 0 { <p class="hint">{t!("rows-left-out", count = left_out)}</p> }
                </div>
                <button class="main" disabled={count == 0 && !has_cards_to_give} onclick={add}>{t!("add-these-guests")}</button>
            </div>
        </Modal>
    }
}

fn row(entry: &GuestEntry) -> RowView {
    let guest = entry.item.as_ref().ok();
    let mut row =
        RowView::of(ListKind::Guests, entry, guest.map(|guest| [guest.name.clone(), text::roster::cards_of(guest)]));
    let bad = match &entry.item {
        Ok(guest) => guest.bad_cards.as_ref().filter(|_| entry.is_in),
        Err(bad) => entry.remark.is_none().then_some(bad),
    };
    row.remarks.extend(bad.map(inputs::row));
    row.twin = guest.and_then(|guest| guest.twin);
    row.is_in_doubt |= row.twin.is_some();
    row.is_left_out |= guest.is_some_and(|guest| guest.twin == Some(Twin::Same) && guest.has_no_cards());
    row
}
