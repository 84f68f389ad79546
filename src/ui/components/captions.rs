//! Before a list with pictures goes to another device: the captions that it will show in their place.

use super::{face, fields::SavedField};
use crate::rules::{Ball, PictureId, Word, WordList};
use crate::text::{Phrase, t};
use crate::ui::contexts::{
    overlays::use_alerts,
    pictures::{PicturesProvider, use_pictures},
    settings::use_language,
};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` for number cards.
    pub list: Option<WordList>,
    /// Tells whether the caption was taken.
    pub on_caption: Callback<(Ball, String), bool>,
    /// The host has seen the captions before.
    #[prop_or_default]
    pub is_told: bool,
    /// So many of the first items are typed elsewhere, and only shown here.
    #[prop_or_default]
    pub fixed: usize,
    #[prop_or_default]
    pub on_agree: Callback<()>,
    /// The list itself is shared, and not its cards.
    #[prop_or_default]
    pub is_for_a_colleague: bool,
    /// What shares the list.
    pub children: Html,
}

#[component]
pub fn CaptionCheck(
    Props { list, on_caption, is_told, fixed, on_agree, is_for_a_colleague, children }: &Props,
) -> Html {
    use_language();
    let alerts = use_alerts();
    let ids: Vec<PictureId> = list.iter().flat_map(WordList::pictures).collect();
    // The pictures whose captions the host has agreed to.
    let agreed =
        use_state_eq(|| (*is_told && list.as_ref().is_none_or(|list| !list.lacks_captions())).then(|| ids.clone()));
    let Some(list) =
        list.as_ref().filter(|list| !ids.is_empty() && (agreed.as_ref() != Some(&ids) || list.lacks_captions()))
    else {
        return children.clone();
    };
    let count = list.items.iter().filter(|word| word.is_unnamed).count();
    let (seen, on_agree) = (ids.clone(), on_agree.clone());
    let agree = move |_| match count {
        0 => {
            alerts.clear();
            agreed.set(Some(seen.clone()));
            on_agree.emit(());
        }
        _ => alerts.show(Phrase::new(move || t!("captions-lacking", count))),
    };
    let tile = |(number, word): (u8, &Word)| {
        let (ball, id, on_caption) = (Ball::new(number)?, word.picture?, on_caption.clone());
        let caption = if word.is_unnamed { String::new() } else { word.answer.clone() };
        Some(
            html! { <Tile key={number} {number} {id} {caption} is_fixed={usize::from(number) <= *fixed} on_save={Callback::from(move |text| on_caption.emit((ball, text)))} /> },
        )
    };
    html! {
        <PicturesProvider {ids}>
            <section class="stack caption-check">
                <p>{t!("phones-show-captions")}</p>
                if *is_for_a_colleague { <p class="hint">{t!("pictures-go-by-export")}</p> }
                <ul class="picture-tiles">{for (1..).zip(&list.items).filter_map(tile)}</ul>
                <div class="spread dialog-foot">
                    <p class="grow" aria-live="polite">if count > 0 { {t!("captions-lacking", count)} }</p>
                    <button type="button" class="main" onclick={agree}>{t!("use-captions")}</button>
                </div>
            </section>
        </PicturesProvider>
    }
}

#[derive(PartialEq, Properties)]
struct TileProps {
    number: u8,
    id: PictureId,
    caption: AttrValue,
    is_fixed: bool,
    on_save: Callback<String, bool>,
}

#[component]
fn Tile(TileProps { number, id, caption, is_fixed, on_save }: &TileProps) -> Html {
    use_language();
    let pictures = use_pictures();
    html! {
        <li class={caption.is_empty().then_some("lacking")}>
            {face::photo(*id, "", &pictures)}
            if *is_fixed {
                <bdi>{caption}</bdi>
            } else {
                <SavedField label={t!("caption-of", number = *number)} hides_label=true example={t!("caption")} value={caption} reverts=true {on_save} />
            }
        </li>
    }
}
