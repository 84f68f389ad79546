//! Removing or replacing a wrong call.

use super::{
    fields::{self, Field},
    widgets::{block, button, hint, submit_button},
};
use crate::browser::page;
use crate::formats::calls;
use crate::rules::{Ball, Layout};
use crate::text::{inputs, names, t};
use yew::prelude::*;

const WRONG_FIELD: &str = "wrong-call";
const RIGHT_FIELD: &str = "right-call";

/// The wrong call and what replaces it, or why the form cannot be read.
pub type Correction = Result<(Ball, Option<Ball>), String>;

pub fn correction_form(layout: Layout, calls: &[Ball], consequence: &str, on: &Callback<Correction>) -> Html {
    fields::form(
        "stack",
        on.reform(move |()| typed(layout, true)),
        [
            hint(&format!("{}: {}", t!(CallsInOrder), names::calls(layout, calls))),
            Field { first: true, ..Field::new(WRONG_FIELD, t!(WrongCall)) }.html(),
            Field::new(RIGHT_FIELD, t!(RightCall)).html(),
            block(
                "row",
                [submit_button("main", t!(ReplaceIt)), button(t!(RemoveIt), on.reform(move |()| typed(layout, false)))],
            ),
            hint(consequence),
        ],
    )
}

fn typed(layout: Layout, replace: bool) -> Correction {
    let ball = |field| -> Result<Ball, String> {
        match calls::parse(&page::field_text(field), layout).map_err(|bad| inputs::call(&bad))?[..] {
            [ball] => Ok(ball),
            _ => Err(t!(OneCallOnly).into()),
        }
    };
    Ok((ball(WRONG_FIELD)?, replace.then(|| ball(RIGHT_FIELD)).transpose()?))
}
