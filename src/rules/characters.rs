//! Kinds of character that every reader of typed text must tell apart.

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// An embedding, override or isolate. One that is left open reorders the text that follows it.
pub fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn without_accents(text: &str) -> String {
    // The browser has Unicode's tables already.
    #[cfg(target_arch = "wasm32")]
    let decomposed = String::from(js_sys::JsString::from(text).normalize("NFD"));
    #[cfg(not(target_arch = "wasm32"))]
    let decomposed = String::from_iter(unicode_normalization::UnicodeNormalization::nfd(text));
    decomposed.replace(|c| ('\u{300}'..='\u{36f}').contains(&c), "")
}
