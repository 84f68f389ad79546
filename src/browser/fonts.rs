//! Fetching a theme's fonts, and measuring text in them.

use super::page;
use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    rc::Rc,
};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

/// Large enough that no letter's width is rounded.
const MEASURED_PIXELS: u8 = 200;
/// A letter from each of a font's two files.
const SAMPLE: &str = "ağ";

pub struct Font {
    classes: String,
    /// As CSS has it.
    shorthand: String,
    has_loaded: Cell<bool>,
    widths: RefCell<HashMap<String, f32>>,
}

thread_local! {
    static FONTS: RefCell<Vec<Rc<Font>>> = RefCell::default();
    static CANVAS: OnceCell<Option<CanvasRenderingContext2d>> = const { OnceCell::new() };
}

impl Font {
    /// The font that the stylesheet gives to an element with these classes, so that only it names any.
    pub fn of_classes(classes: String) -> Rc<Self> {
        FONTS.with_borrow_mut(|fonts| {
            fonts.iter().find(|font| font.classes == classes).cloned().unwrap_or_else(|| {
                let shorthand = shorthand_of(&classes).unwrap_or_default();
                fonts
                    .push_mut(Rc::new(Self {
                        classes,
                        shorthand,
                        has_loaded: Cell::default(),
                        widths: RefCell::default(),
                    }))
                    .clone()
            })
        })
    }

    /// Until then, the widths are those of the font that stands in for it.
    pub fn has_loaded(&self) -> bool {
        self.has_loaded.get()
    }

    /// It also ends if the font cannot be fetched.
    pub async fn load(&self) {
        let Some(document) = page::document() else { return };
        _ = JsFuture::from(document.fonts().load_with_text(&self.shorthand, SAMPLE)).await;
        if !self.has_loaded.replace(true) {
            self.widths.take();
        }
    }

    /// In ems.
    pub fn width(&self, text: &str) -> f32 {
        if let Some(&known) = self.widths.borrow().get(text) {
            return known;
        }
        let pixels = CANVAS.with(|canvas| {
            let canvas = canvas.get_or_init(new_canvas).as_ref()?;
            // A canvas keeps the font that it has found for a shorthand, even one that only stood in.
            canvas.set_font("1px serif");
            canvas.set_font(&self.shorthand);
            Some(canvas.measure_text(text).ok()?.width())
        });
        let width = pixels.unwrap_or_default() as f32 / f32::from(MEASURED_PIXELS);
        self.widths.borrow_mut().insert(text.into(), width);
        width
    }
}

fn new_canvas() -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = page::document()?.create_element("canvas").ok()?.unchecked_into();
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn shorthand_of(classes: &str) -> Option<String> {
    let probe = page::document()?.create_element("i").ok()?;
    probe.set_class_name(classes);
    page::body()?.append_child(&probe).ok()?;
    let style = page::window()?.get_computed_style(&probe).ok()??;
    let [weight, family] =
        ["font-weight", "font-family"].map(|name| style.get_property_value(name).unwrap_or_default());
    probe.remove();
    Some(format!("{weight} {MEASURED_PIXELS}px {family}"))
}
