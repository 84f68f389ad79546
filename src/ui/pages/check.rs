//! The checker for sealed draws.

use crate::browser::page;
use crate::formats::{
    calls::{self, BadCall},
    link::CheckLink,
    route::Route,
};
use crate::rules::{Layout, Secret};
use crate::text::{inputs, names, t};
use crate::ui::components::{
    fields::{Field, form},
    seal,
    widgets::{alert, block, disclosure, hint, para, submit_button, text},
};
use yew::prelude::*;

const FIELDS: [&str; 3] = ["check-balls", "check-secret", "check-calls"];

pub fn check_page(link: &CheckLink) -> Html {
    let (of, linked_calls) = (link.of, link.calls.clone());
    let submit = Callback::from(move |()| {
        let [balls, secret, calls] = FIELDS.map(|id| page::field_text(id).trim().replace(char::is_whitespace, ","));
        let of = of.filter(|_| calls == linked_calls);
        page::replace(&Route::Check(CheckLink { balls, secret: secret.replace(',', ""), calls, of }).to_string());
    });
    let balls = if link.balls.is_empty() { "75" } else { &link.balls };
    let result = if *link == CheckLink::default() {
        Html::default()
    } else {
        verdict(balls, link).unwrap_or_else(|problem| alert(&problem))
    };
    block(
        "sheet stack narrow",
        [
            text("h1", "", t!(CheckDraw)),
            para(t!(CheckIntro)),
            html! { <div role="status">{result}</div> },
            form(
                "stack",
                submit,
                [
                    Field { value: balls, numeric: true, ..Field::new(FIELDS[0], t!(BallsField)) }.html(),
                    Field { value: &link.secret, ..Field::new(FIELDS[1], t!(Secret)) }.html(),
                    Field { value: &link.calls, example: "7 52 33", ..Field::new(FIELDS[2], t!(CallsInOrder)) }.html(),
                    submit_button("main", t!(Check)),
                ],
            ),
            hint(t!(CheckHint)),
        ],
    )
}

fn verdict(balls: &str, link: &CheckLink) -> Result<Html, String> {
    let layout = Layout::parse(balls).ok_or_else(|| t!(BadBalls, inputs::excerpt(balls)))?;
    let secret = Secret::parse(&link.secret).ok_or(t!(BadSecret))?;
    let calls = match calls::parse(&link.calls, layout) {
        Err(BadCall::Empty) => Vec::new(),
        calls => calls.map_err(|bad| inputs::call(&bad))?,
    };
    let (seal, order) = (secret.seal(), secret.order(layout));
    let (class, words) = match secret.first_departure(layout, &calls) {
        None if calls.is_empty() => ("verdict", t!(NoCallsToCheck).into()),
        None => match link.of.filter(|&all| all > calls.len()) {
            Some(all) => ("verdict", t!(FirstCallsFollow, calls.len(), all)),
            None => ("verdict win", t!(CallsFollow, calls.len())),
        },
        Some(index) => {
            let expected = order.get(index).map_or("–".into(), |&ball| layout.call_of(ball));
            ("verdict no", t!(CallsLeave, index + 1, layout.call_of(calls[index]), expected))
        }
    };
    Ok(block(
        "stack",
        [
            text("p", class, &words),
            hint(if class == "verdict no" { t!(WhyLeave) } else { "" }),
            para(t!(CompareSeal)),
            html! { <p data-seal={seal.clone()}>{text("b", "big-seal", &seal::short(&seal))}{text("code", "", &seal)}</p> },
            disclosure(t!(WholeOrder), para(&names::calls(layout, &order))),
        ],
    ))
}
