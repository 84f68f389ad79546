//! The list of guests, or the file, that waits for the host's answer.

use crate::console::Question;
use crate::text::t;
use crate::ui::{
    components::{guest_list::Preview, list_preview::encoding::EncodingQuestion},
    pages::hall::{console::Input, desk::use_desk},
};
use yew::prelude::*;

/// The keys have the next question start afresh.
#[component]
pub fn ListInQuestion() -> Html {
    let desk = use_desk();
    let on_close = desk.callback(|desk, ()| _ = desk.feed(Input::DropQuestion));
    match desk.terminal.question() {
        None => Html::default(),
        Some(Question::Encoding(file, bytes)) => {
            let on_text = desk.callback(|desk, text| _ = desk.feed(Input::Decoded(text)));
            html! { <EncodingQuestion key={file.clone()} file={file.clone()} {bytes} {on_text} {on_close} /> }
        }
        Some(Question::List(file, roster)) => {
            let roster =
                roster.among(desk.hall().register().people().iter().map(|person| person.name.clone()).collect());
            let title = file.map_or(t!("check-list").into(), |file| t!("check-file", file));
            let on_add = desk.callback(|desk, roster| _ = desk.feed(Input::Checked(roster)));
            html! { <Preview key={title.clone()} title={title.clone()} {roster} {on_add} {on_close} /> }
        }
    }
}
