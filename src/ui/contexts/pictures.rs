//! The stored pictures that a page shows. A guest's pages have none, and show captions.

use crate::browser::pictures;
use crate::rules::{Face, Image, PictureId};
use futures::future::join_all;
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

/// Each picture's address, or `None` while it is read. One that this browser lacks has no entry.
#[derive(Clone, Default, PartialEq)]
pub struct Pictures(Rc<Vec<(PictureId, Option<AttrValue>)>>);

impl Pictures {
    pub fn url(&self, id: PictureId) -> Option<AttrValue> {
        self.0.iter().find(|(own, _)| *own == id)?.1.clone()
    }

    pub fn lacks(&self, id: PictureId) -> bool {
        self.0.iter().all(|(own, _)| *own != id)
    }

    pub fn are_ready(&self) -> bool {
        self.0.iter().all(|(_, url)| url.is_some())
    }

    /// The item's text stands in for a picture that is not here.
    pub fn or_text<'a>(&self, face: Face<'a>) -> Face<'a> {
        match face {
            Face::Picture { image: Image::Stored(id), text, .. } if self.lacks(id) => Face::Text(text),
            _ => face,
        }
    }
}

#[hook]
pub fn use_pictures() -> Pictures {
    use_context().unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub ids: Vec<PictureId>,
    pub children: Html,
}

#[component]
pub fn PicturesProvider(Props { ids, children }: &Props) -> Html {
    let tried = use_mut_ref(Vec::<PictureId>::new);
    let redraw = use_force_update();
    let entry = |&id: &PictureId| match pictures::known_url(id) {
        None if tried.borrow().contains(&id) => None,
        url => Some((id, url.map(AttrValue::Rc))),
    };
    let context = Pictures(Rc::new(ids.iter().filter_map(entry).collect()));
    let awaited: Vec<PictureId> = context.0.iter().filter(|(_, url)| url.is_none()).map(|&(id, _)| id).collect();
    use_effect_with(awaited, |awaited| {
        let awaited = awaited.clone();
        if !awaited.is_empty() {
            spawn_local(async move {
                join_all(awaited.iter().map(|&id| pictures::load(id))).await;
                tried.borrow_mut().extend(awaited);
                redraw.force_update();
            });
        }
    });
    html! { <ContextProvider<Pictures> {context}>{children.clone()}</ContextProvider<Pictures>> }
}
