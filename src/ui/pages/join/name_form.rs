//! Asking a guest for their name.

use crate::games::name;
use crate::rules::Layout;
use crate::text::{Words, t};
use crate::ui::{
    components::fields::{Form, TextField, use_draft},
    contexts::settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The name may be left out.
    #[prop_or_default]
    pub is_optional: bool,
    /// What the field begins with.
    #[prop_or_default]
    pub name: AttrValue,
    /// Why the host did not take the last one.
    #[prop_or_default]
    pub refusal: Option<AttrValue>,
    #[prop_or_default]
    pub is_waiting: bool,
    pub on_join: Callback<String>,
    pub children: Html,
}

#[component]
pub fn NameForm(props: &Props) -> Html {
    use_language();
    let draft = use_draft(&props.name);
    let bad_name = use_state_eq(|| None);
    let on_submit = {
        let (draft, bad_name, on_join) = (draft.clone(), bad_name.clone(), props.on_join.clone());
        let read = if props.is_optional { name::tidy } else { name::visible };
        move |()| bad_name.set(read(&draft.text()).map(|name| on_join.emit(name)).err())
    };
    let refusal = bad_name.as_ref().map(|bad| bad.words(Layout::BALLS_75).into()).or_else(|| props.refusal.clone());
    html! {
        <Form class="sheet stack" {on_submit}>
            <p>{t!("join-hint")}</p>
            <TextField label={t!("your-name")} {draft} />
            <button class="main" disabled={props.is_waiting}>{t!("join")}</button>
            if let Some(refusal) = refusal { <p class="alert" role="alert">{refusal}</p> }
            {props.children.clone()}
        </Form>
    }
}
