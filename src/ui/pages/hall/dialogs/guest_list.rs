//! The list of guests that waits for the host to have a look.

use crate::console::Question;
use crate::text::t;
use crate::ui::{
    components::guest_list::Preview,
    pages::hall::{console::Input, desk::use_desk},
};
use yew::prelude::*;

#[component]
pub fn ListInQuestion() -> Html {
    let desk = use_desk();
    let Some(Question { file, roster }) = desk.terminal.question() else { return Html::default() };
    let roster = roster.among(desk.hall().register().people().iter().map(|person| person.name.clone()).collect());
    let title = file.map_or(t!("check-list").into(), |file| t!("check-file", file));
    html! {
        // The key has the next list start afresh.
            <Preview
                key={title.clone()}
                title={title.clone()}
                {roster}
                has_cards=true
                on_add={desk.callback(|desk, roster| _ = desk.feed(Input::Answer(Some(roster))))}
                on_close={desk.callback(|desk, ()| _ = desk.feed(Input::Answer(None)))}
            />
    }
}
