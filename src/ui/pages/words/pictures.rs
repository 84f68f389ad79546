//! The list's pictures, each with its caption.

use super::form::{Handle, changing};
use crate::browser::{page, saves::saves};
use crate::import::word_list::pictures::Captioned;
use crate::rules::{PictureId, WordList};
use crate::text::t;
use crate::ui::{
    components::{face::photo, icons},
    contexts::{pictures::use_pictures, settings::use_language},
};
use web_sys::HtmlInputElement;
use yew::{platform::spawn_local, prelude::*};

/// Taking pictures off the list, and putting the latest of them back.
#[derive(Clone, PartialEq)]
pub struct Removal {
    form: Handle,
    /// Each with the place that it had.
    removed: UseStateHandle<Vec<(usize, Captioned)>>,
}

#[hook]
pub fn use_removal(form: &Handle) -> Removal {
    Removal { form: form.clone(), removed: use_state(Vec::new) }
}

impl Removal {
    pub fn on_remove<IN>(&self, ids: Vec<PictureId>) -> Callback<IN> {
        let Self { form, removed } = self.clone();
        Callback::from(move |_| {
            removed.set(
                form.list
                    .pictures
                    .0
                    .iter()
                    .cloned()
                    .enumerate()
                    .filter(|(_, picture)| ids.contains(&picture.id))
                    .collect(),
            );
            changing(&form, |form, ids: Vec<PictureId>| ids.into_iter().for_each(|id| form.list.pictures.remove(id)))
                .emit(ids.clone());
            let ids = ids.clone();
            spawn_local(async move { saves().release_pictures(ids).await });
        })
    }

    fn on_put_back<IN>(&self) -> Callback<IN> {
        let Self { form, removed } = self.clone();
        Callback::from(move |_| {
            let pictures = Vec::clone(&removed);
            let put_back = changing(&form, |form, pictures: Vec<_>| {
                pictures.into_iter().for_each(|(place, picture)| form.list.pictures.put_back(place, picture))
            });
            removed.set(Vec::new());
            spawn_local(async move {
                saves().hold_pictures(pictures.iter().map(|(_, picture)| picture.id)).await;
                put_back.emit(pictures);
            });
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub form: Handle,
    pub list: WordList,
    /// So many of its first items are typed.
    pub typed: usize,
    pub removal: Removal,
}

#[component]
pub fn PictureTiles(Props { form, list, typed, removal }: &Props) -> Html {
    use_language();
    let pictures = use_pictures();
    let own: Vec<&Captioned> = form.list.pictures.0.iter().filter(|picture| !picture.is_for_a_word).collect();
    let others = &list.items[*typed..];
    let tile = |(number, &&Captioned { id, ref caption, .. }): (usize, &&Captioned)| {
        let oninput = changing(form, |form, (id, caption)| form.list.pictures.set_caption(id, caption)).reform(
            move |event: InputEvent| (id, page::normalised(&event.target_unchecked_into::<HtmlInputElement>().value())),
        );
        let word = others.iter().find(|word| word.picture == Some(id));
        html! {
            <li key={id.to_string()} data-item={word.map(|word| word.answer.clone())}>
                {photo(id, "", &pictures)}
                <input dir="auto" autocomplete="off" aria-label={t!("caption-of", number)} placeholder={t!("caption")} value={caption.clone()} {oninput} />
                <button type="button" class="icon-only" aria-label={t!("remove-picture", number)} onclick={removal.on_remove(vec![id])}>
                    {icons::REMOVE.html()}
                </button>
            </li>
        }
    };
    html! {
        <>
            if !own.is_empty() { <ul class="picture-tiles">{for (1..).zip(&own).map(tile)}</ul> }
            if own.len() > 1 || !removal.removed.is_empty() {
                <div class="spread">
                    <div>
                        if !removal.removed.is_empty() {
                            <button type="button" class="small" onclick={removal.on_put_back()}>{t!("put-pictures-back", count = removal.removed.len())}</button>
                        }
                    </div>
                    if own.len() > 1 {
                        <button type="button" class="small quiet" onclick={removal.on_remove(own.iter().map(|picture| picture.id).collect())}>
                            {t!("remove-all-pictures")}
                        </button>
                    }
                </div>
            }
        </>
    }
}
