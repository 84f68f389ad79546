//! Pictures in from files, and out to the page.

use super::{files::File, saves::saves};
use crate::import::picture::{BadPicture, MAX_MEGABYTES, MAX_MEGAPIXELS};
use crate::rules::PictureId;
use crate::saves::SaveText;
use base64::{Engine, prelude::BASE64_STANDARD};
use js_sys::{Array, Uint8Array};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, BlobPropertyBag, Url};

#[wasm_bindgen(module = "/src/browser/pictures.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn shrink(file: &web_sys::File, max_pixels: u32) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// One address for each picture, so that the browser decodes it once for all the cards.
    static URLS: RefCell<BTreeMap<PictureId, Rc<str>>> = RefCell::default();
}

/// Scales the file's picture down, stores it, and gives it its `known_url`.
pub async fn add(file: &File) -> Result<PictureId, BadPicture> {
    let unless_misnamed = |bad| if file.is_named_as_a_picture() { bad } else { BadPicture::NotAPicture };
    if file.size() > f64::from(MAX_MEGABYTES) * 1e6 {
        return Err(unless_misnamed(BadPicture::TooLarge));
    }
    let jpeg =
        shrink(&file.0, MAX_MEGAPIXELS * 1_000_000).await.map_err(|_| unless_misnamed(BadPicture::Unreadable))?;
    let jpeg: Uint8Array = jpeg.dyn_into().map_err(|_| BadPicture::TooManyPixels)?;
    let id = saves().add_picture(BASE64_STANDARD.encode(jpeg.to_vec())).await;
    load(id).await;
    Ok(id)
}

pub fn known_url(id: PictureId) -> Option<Rc<str>> {
    URLS.with_borrow(|urls| urls.get(&id).cloned())
}

/// Gives the picture its `known_url`, if this browser has it.
pub async fn load(id: PictureId) -> Option<()> {
    let jpeg = BASE64_STANDARD.decode(saves().picture(id).await?.read()).ok()?;
    if known_url(id).is_none() {
        let options = BlobPropertyBag::new();
        options.set_type("image/jpeg");
        let blob =
            Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(&jpeg[..])), &options).ok()?;
        let url = Url::create_object_url_with_blob(&blob).ok()?;
        URLS.with_borrow_mut(|urls| urls.insert(id, url.into()));
    }
    Some(())
}
