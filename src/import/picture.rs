//! Which files are taken as pictures.

pub const MAX_MEGABYTES: u32 = 40;
/// Above the 108 of a phone's largest usual photo.
pub const MAX_MEGAPIXELS: u32 = 120;
/// Some systems know no media type for these.
const UNTYPED_ENDINGS: [&str; 7] = ["heic", "heif", "avif", "dng", "cr2", "nef", "jxl"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPicture {
    NotAPicture,
    /// It is damaged, or of a kind that this browser does not know.
    Unreadable,
    TooLarge,
    TooManyPixels,
    /// The list has it already.
    Repeat,
    ListFull,
}

pub fn is_named_as_one(name: &str, media_type: &str) -> bool {
    let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
    media_type.starts_with("image/") || UNTYPED_ENDINGS.contains(&ending.as_str())
}
