//! The checker for sealed draws.

use crate::browser::page;
use crate::formats::{
    check::{Checked, DrawVerdict},
    link::CheckLink,
    route::Route,
};
use crate::text::{inputs, names, t};
use crate::ui::{
    components::{
        fields::{Form, TextField, use_draft},
        seal,
    },
    contexts::settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub link: CheckLink,
}

#[component]
pub fn CheckPage(Props { link }: &Props) -> Html {
    use_language();
    let checked = use_memo(link.clone(), |link| (*link != CheckLink::default()).then(|| link.check()));
    let balls = use_draft(link.balls_or_usual());
    let secret = use_draft(&link.secret);
    let calls = use_draft(&link.calls);
    let on_submit = {
        let (link, balls, secret, calls) = (link.clone(), balls.clone(), secret.clone(), calls.clone());
        move |()| page::replace(&Route::Check(link.retyped(&balls.text(), &secret.text(), &calls.text())).to_string())
    };

    html! {
        <div class="sheet stack narrow">
            <h1>{t!("check-draw")}</h1>
            <p>{t!("check-intro")}</p>
            <div role="status">
                if let Some(Ok(checked)) = &*checked {
                    <Verdict checked={checked.clone()} />
                } else if let Some(Err(bad)) = &*checked {
                    <p class="alert" role="alert">{inputs::check(bad)}</p>
                }
            </div>
            <Form class="stack" {on_submit}>
                <TextField label={t!("balls-field")} draft={balls} is_numeric=true />
                <TextField label={t!("secret")} draft={secret} />
                <TextField label={t!("calls-in-order")} draft={calls} example="7 52 33" />
                <button class="main">{t!("check")}</button>
            </Form>
            <p class="hint">{t!("check-hint")}</p>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct VerdictProps {
    checked: Checked,
}

#[component]
fn Verdict(VerdictProps { checked: Checked { layout, seal, order, verdict } }: &VerdictProps) -> Html {
    use_language();
    let (class, words) = match *verdict {
        DrawVerdict::NoCalls => (None, t!("no-calls-to-check").into()),
        DrawVerdict::Follows(count) => (Some("win"), t!("calls-follow", count)),
        DrawVerdict::FirstFollow { count, all } => (None, t!("first-calls-follow", count, all)),
        DrawVerdict::Leaves { call, was, expected } => {
            let expected = expected.map_or("–".into(), |ball| layout.call_of(ball));
            (Some("no"), t!("calls-leave", count = call, call = layout.call_of(was), expected))
        }
    };
    html! {
        <div class="stack">
            <p class={classes!("verdict", class)}>{words}</p>
            if matches!(verdict, DrawVerdict::Leaves { .. }) { <p class="hint">{t!("why-leave")}</p> }
            <p>{t!("compare-seal")}</p>
            <p data-seal={seal.clone()}><b class="big-seal">{seal::short(seal)}</b><code>{seal}</code></p>
            <details>
                <summary>{t!("whole-order")}</summary>
                <p>{names::calls(*layout, order)}</p>
            </details>
        </div>
    }
}
