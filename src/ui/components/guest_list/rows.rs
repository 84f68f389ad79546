//! The first rows of a list, and all that need a look.

use crate::import::roster::{Change, Line, Twin};
use crate::text::{self, inputs, t};
use crate::ui::{
    components::choices::{Checkbox, Segments, options, place_of},
    contexts::settings::use_language,
};
use std::{collections::HashSet, rc::Rc};
use yew::prelude::*;

const FIRST_ROWS: usize = 6;
const MORE_ROWS: usize = 200;
const TWINS: [Twin; 2] = [Twin::Same, Twin::Another];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lines: Rc<Vec<Line>>,
    pub has_cards: bool,
    pub on_change: Callback<Change>,
}

#[component]
pub fn Rows(props: &Props) -> Html {
    use_language();
    let first = use_state_eq(|| FIRST_ROWS);
    // A row that was shown for a doubt stays, once the host has settled that.
    let noted = use_mut_ref(HashSet::new);
    let needs_a_look = |line: &&Line| {
        line.is_in_doubt() || !line.is_in || line.guest.as_ref().is_ok_and(|guest| guest.bad_cards.is_some())
    };
    noted.borrow_mut().extend(props.lines.iter().filter(needs_a_look).take(MORE_ROWS).map(|line| line.id));
    let is_shown = |(place, line): &(usize, &Line)| *place < *first || noted.borrow().contains(&line.id);
    let shown: Vec<&Line> = props.lines.iter().enumerate().filter(is_shown).map(|(_, line)| line).collect();
    let next: Vec<usize> =
        props.lines.iter().enumerate().filter(|row| !is_shown(row)).map(|(place, _)| place).take(MORE_ROWS).collect();
    let show_up_to = |last: usize| first.setter().to_callback().reform(move |_| last + 1);
    html! {
        <>
            <ul class="guest-rows">{for shown.into_iter().map(|line| row(line, props))}</ul>
            if let Some(&last) = next.last() {
                <button class="quiet" onclick={show_up_to(last)}>{t!("show-more-rows", count = next.len())}</button>
            }
        </>
    }
}

fn row(line: &Line, Props { has_cards, on_change, .. }: &Props) -> Html {
    let id = line.id;
    let guest = match &line.guest {
        Ok(guest) => guest,
        Err(bad) => {
            return html! { <li class="hint">{t!("at-line", line = line.number, cause = inputs::row(bad))}</li> };
        }
    };
    let remarks = [
        line.oddity.map(|oddity| text::roster::oddity(oddity).into()),
        guest.bad_cards.as_ref().filter(|_| *has_cards).map(inputs::row),
    ];
    html! {
        <li class={classes!(line.is_in_doubt().then_some("in-doubt"), (!line.is_in).then_some("left-out"))}>
            <div class="spread">
                <Checkbox label={inputs::excerpt(&guest.name)} checked={line.is_in} on_change={on_change.reform(move |is_in| Change::Tick(id, is_in))} />
                if *has_cards { <span class="hint">{text::roster::cards_of(guest)}</span> }
            </div>
            for remark in remarks.into_iter().flatten() { <p class="hint">{remark}</p> }
            if let Some(twin) = line.twin {
                <Segments
                    label={t!("name-again", line = line.number)}
                    options={options([t!("same-person"), t!("another-person")])}
                    chosen={place_of(&TWINS, &twin)}
                    on_choose={on_change.reform(move |chosen: usize| Change::Twin(id, TWINS[chosen]))}
                />
            }
        </li>
    }
}
