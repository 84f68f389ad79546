//! A list's rows: what each adds, or why it is left out.

use crate::import::reading::{Change, Entry, EntryId, Twin};
use crate::text::{
    reading::{self, ListKind},
    t,
};
use crate::ui::{
    components::choices::{Segments, options, place_of},
    contexts::settings::use_language,
};
use std::{collections::HashSet, rc::Rc};
use yew::prelude::*;

/// So many rows are shown, beside the squares and those that need a look.
const FIRST_ROWS: usize = 50;
const MORE_ROWS: usize = 500;
/// A cell can hold a whole book.
const LONGEST_TEXT: usize = 400;
const TWINS: [Twin; 2] = [Twin::Same, Twin::Another];

#[derive(Clone, PartialEq)]
pub struct RowView {
    pub id: EntryId,
    /// The clue or the name, or the whole row if it is no square or guest.
    pub lead: String,
    /// The answer, or the guest's cards.
    pub beside: String,
    pub remarks: Vec<String>,
    pub is_ticked: bool,
    pub can_tick: bool,
    pub is_left_out: bool,
    pub is_in_doubt: bool,
    /// The text on the card and its first clue, if this is the first row with it.
    pub square: Option<(String, Option<String>)>,
    pub twin: Option<Twin>,
    /// At the end of the row.
    pub tools: Option<Html>,
}

impl RowView {
    /// `sides` are what the entry adds, if it can add anything.
    pub fn of<T>(kind: ListKind, entry: &Entry<T>, sides: Option<[String; 2]>) -> Self {
        let can_tick = sides.is_some();
        let is_other_thing = !entry.is_in && entry.remark.is_some();
        let sides = sides.filter(|_| !is_other_thing).unwrap_or_else(|| [entry.text.clone(), String::new()]);
        let [lead, beside] = sides.map(|text| text.chars().take(LONGEST_TEXT).collect());
        Self {
            id: entry.id,
            lead,
            beside,
            remarks: Vec::from_iter(entry.remark.map(|remark| reading::remark(kind, remark))),
            is_ticked: entry.is_in,
            can_tick,
            is_left_out: entry.is_left_out(),
            is_in_doubt: entry.is_in_doubt,
            square: None,
            twin: None,
            tools: None,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub rows: Rc<Vec<RowView>>,
    pub sides: Option<[&'static str; 2]>,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Rows(Props { rows, sides, on_change }: &Props) -> Html {
    use_language();
    let first = use_state_eq(|| FIRST_ROWS);
    // A row that was shown for a doubt stays, once the user has settled that.
    let noted = use_mut_ref(HashSet::new);
    let needs_a_look = |row: &&RowView| row.is_in_doubt || row.is_left_out || !row.remarks.is_empty();
    noted.borrow_mut().extend(rows.iter().filter(needs_a_look).take(MORE_ROWS).map(|row| row.id));
    let is_shown =
        |&(place, row): &(usize, &RowView)| place < *first || row.square.is_some() || noted.borrow().contains(&row.id);
    let (shown, hidden): (Vec<_>, Vec<_>) = rows.iter().enumerate().partition(is_shown);
    let next = &hidden[..hidden.len().min(MORE_ROWS)];
    let show_up_to = |last: usize| first.setter().to_callback().reform(move |_| last + 1);
    html! {
        <div class={classes!("list-rows", sides.is_some().then_some("two-sided"))}>
            if let Some([lead, beside]) = *sides { <p class="sides" aria-hidden="true"><span>{lead}</span><span>{beside}</span></p> }
            <ul>for (_, row) in shown { <Row row={row.clone()} {on_change} /> }</ul>
            if let Some(&(last, _)) = next.last() {
                <button type="button" class="quiet" onclick={show_up_to(last)}>{t!("show-more-rows", count = next.len())}</button>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    row: RowView,
    on_change: Callback<Change>,
}

#[component]
fn Row(RowProps { row, on_change }: &RowProps) -> Html {
    use_language();
    let RowView { id, is_ticked, .. } = *row;
    let (item, clue) = row.square.clone().unzip();
    html! {
        <li
            class={classes!(row.is_in_doubt.then_some("in-doubt"))}
            data-item={item}
            data-clue={clue.flatten()}
            data-left-out={row.is_left_out.then_some("")}
        >
            <label class="check">
                <input type="checkbox" checked={is_ticked} disabled={!row.can_tick} onchange={on_change.reform(move |_| Change::Tick(id, !is_ticked))} />
                <bdi>{&row.lead}</bdi>
            </label>
            if !row.beside.is_empty() { <bdi class="beside">{&row.beside}</bdi> }
            if let Some(tools) = row.tools.clone() { <span class="row-tools">{tools}</span> }
            if !row.remarks.is_empty() { <p class="hint">{row.remarks.join(" ")}</p> }
            if let Some(twin) = row.twin {
                <Segments
                    label={t!("name-again", line = id.line)}
                    options={options([t!("same-person"), t!("another-person")])}
                    chosen={place_of(&TWINS, &twin)}
                    on_choose={on_change.reform(move |chosen: usize| Change::Twin(id, TWINS[chosen]))}
                />
            }
        </li>
    }
}
