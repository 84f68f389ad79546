//! Renaming a game, and asking before games are deleted.

use crate::browser::{
    page,
    saves::library::{self, Listed},
};
use crate::games::name;
use crate::rules::Layout;
use crate::text::{Words, inputs, t};
use crate::ui::components::{
    fields::{Field, form},
    modal::modal,
    widgets::{alert, submit_button},
};
use yew::prelude::*;

const NAME_FIELD: &str = "game-name";

/// With the keys of the games that it is about.
#[derive(Clone, PartialEq)]
pub enum Question {
    Rename(String),
    Delete(Vec<String>),
}

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub game: Listed,
    pub on_close: Callback<()>,
}

#[component]
pub fn RenameDialog(RenameProps { game, on_close }: &RenameProps) -> Html {
    let problem = use_state(String::new);
    let rename = {
        let (game, on_close, problem) = (game.clone(), on_close.clone(), problem.clone());
        Callback::from(move |()| {
            let name = name::tidy(&page::field_text(NAME_FIELD)).map_err(|bad| bad.words(Layout::default()));
            match name.and_then(|name| library::rename(&game, name).map_err(|bad| inputs::save(&bad))) {
                Ok(()) => on_close.emit(()),
                Err(cause) => problem.set(cause),
            }
        })
    };
    let name = game.label.as_ref().map_or("", |label| &label.name);
    let field = Field { value: name, first: true, ..Field::new(NAME_FIELD, t!(Name)) };
    modal(
        t!(Rename),
        on_close.clone(),
        form("stack", rename, [field.html(), alert(&problem), submit_button("main", t!(Save))]),
    )
}

#[derive(PartialEq, Properties)]
pub struct DeleteProps {
    pub count: usize,
    /// The first few of the games, in words.
    pub examples: Vec<String>,
    pub on_delete: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn DeleteDialog(DeleteProps { count, examples, on_delete, on_close }: &DeleteProps) -> Html {
    let title = if *count == 1 { t!(DeleteQuestion).into() } else { t!(DeleteSeveral, count) };
    let content = html! {
        <div class="stack">
            for example in examples { <p>{example}</p> }
            if *count > examples.len() { <p>{t!(MoreWarnings, count - examples.len())}</p> }
            <p class="hint">{t!(DeleteHint)}</p>
            <div class="row">
                <button type="button" class="main" onclick={on_delete.reform(drop)}>{t!(Delete)}</button>
                <button type="button" onclick={on_close.reform(drop)}>{t!(Keep)}</button>
            </div>
        </div>
    };
    modal(&title, on_close.clone(), content)
}
