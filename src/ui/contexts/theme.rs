//! The theme of the cards below, and its fonts.

use crate::browser::fonts::Font;
use crate::games::Theme;
use std::rc::Rc;
use yew::{platform::spawn_local, prelude::*};

/// The classes of an element that is a `ContextProvider<Theme>`'s child.
pub fn theme_class(theme: Theme) -> Classes {
    theme.chosen_id().map(|id| classes!("themed", format!("theme-{id}"))).unwrap_or_default()
}

#[hook]
pub fn use_theme() -> Theme {
    use_context().unwrap_or_default()
}

#[derive(Clone, Copy)]
pub enum Typeface {
    Title,
    Text,
}

/// The component is drawn again when the font arrives. Without `is_needed`, nothing is fetched or measured.
#[hook]
pub fn use_ruler(theme: Theme, typeface: Typeface, is_needed: bool) -> Ruler {
    let class = match typeface {
        Typeface::Title => "title-type",
        Typeface::Text => "text-type",
    };
    let font = is_needed.then(|| Font::of_classes(format!("theme-{} {class}", theme.id())));
    let has_loaded = font.as_ref().is_none_or(|font| font.has_loaded());
    let ruler = Ruler { font, has_loaded };
    let redraw = use_force_update();
    use_effect_with(ruler.clone(), |ruler| {
        if let Some(font) = ruler.font.clone().filter(|_| !ruler.has_loaded) {
            spawn_local(async move {
                font.load().await;
                redraw.force_update();
            });
        }
    });
    ruler
}

/// Measures text. Two that are equal give the same widths.
#[derive(Clone)]
pub struct Ruler {
    font: Option<Rc<Font>>,
    has_loaded: bool,
}

impl Ruler {
    pub fn measure(&self) -> impl Fn(&str) -> f32 {
        |text| self.font.as_ref().map_or(0.0, |font| font.width(text))
    }
}

impl PartialEq for Ruler {
    fn eq(&self, other: &Self) -> bool {
        self.font.as_ref().map(Rc::as_ptr) == other.font.as_ref().map(Rc::as_ptr) && self.has_loaded == other.has_loaded
    }
}
