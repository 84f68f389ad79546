//! The checker for sealed draws.

use crate::browser::page;
use crate::links::{
    check::{Checked, DrawVerdict},
    link::CheckLink,
    route::Route,
};
use crate::text::{inputs, t};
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
    let skip = use_draft(&link.skip);
    let entrants = use_draft(&link.entrants);
    let on_submit = {
        let (link, drafts) = (link.clone(), [&balls, &secret, &calls, &skip, &entrants].map(Clone::clone));
        move |()| {
            let [balls, secret, calls, skip, entrants] = drafts.each_ref().map(|draft| draft.text());
            let typed = CheckLink { balls, secret, calls, skip, entrants, of: None };
            page::replace(&Route::Check(link.retyped(&typed)).to_string());
        }
    };

    let has_words = link.balls.starts_with(crate::rules::Grid::WORDS_ID);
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
            if has_words { <p>{t!("check-words-hint")}</p> }
            <Form class="stack" {on_submit}>
                if link.entrants.is_empty() {
                    <TextField label={if has_words { t!("kind-of-list") } else { t!("balls-field") }} draft={balls} is_numeric={!has_words} />
                    <TextField label={t!("skip-field")} draft={skip} />
                } else {
                    <TextField label={t!("entrants-field")} draft={entrants} />
                }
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
fn Verdict(VerdictProps { checked: Checked { seal, order, verdict } }: &VerdictProps) -> Html {
    use_language();
    let (class, words) = match verdict {
        DrawVerdict::NoCalls => (None, t!("no-calls-to-check").into()),
        DrawVerdict::Follows(count) => (Some("win"), t!("calls-follow", count)),
        DrawVerdict::FirstFollow { count, all } => (None, t!("first-calls-follow", count, all)),
        DrawVerdict::Leaves { call, was, expected } => {
            let expected = expected.as_deref().unwrap_or("–");
            (Some("no"), t!("calls-leave", count = call, call = was, expected))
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
                <p>{order.join(" ")}</p>
            </details>
        </div>
    }
}
