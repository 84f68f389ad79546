//! Words for themes and pictures.

use super::{inputs, t};
use crate::games::Theme;
use crate::import::picture::{self, BadPicture};
use crate::rules::{OnTheWall, WordList};

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Plain => t!("theme-plain"),
        Theme::School => t!("theme-school"),
        Theme::Meadow => t!("theme-meadow"),
        Theme::Party => t!("theme-party"),
        Theme::Wedding => t!("theme-wedding"),
        Theme::Baby => t!("theme-baby"),
        Theme::Gala => t!("theme-gala"),
        Theme::Christmas => t!("theme-christmas"),
        Theme::Halloween => t!("theme-halloween"),
        Theme::Bayram => t!("theme-bayram"),
    }
}

pub fn on_the_wall(shown: OnTheWall) -> &'static str {
    match shown {
        OnTheWall::Picture => t!("wall-picture"),
        OnTheWall::Word => t!("wall-word"),
        OnTheWall::Both => t!("wall-both"),
    }
}

pub fn refused(file: &str, bad: BadPicture) -> String {
    let file = inputs::excerpt(file);
    match bad {
        BadPicture::NotAPicture => t!("not-a-picture", file),
        BadPicture::Unreadable => t!("picture-unreadable", file),
        BadPicture::TooLarge => t!("picture-too-large", file, most = picture::MAX_MEGABYTES),
        BadPicture::TooManyPixels => t!("picture-too-many-pixels", file, most = picture::MAX_MEGAPIXELS),
        BadPicture::Repeat => t!("picture-repeated", file),
        BadPicture::ListFull => t!("picture-list-full", file, most = WordList::MAX_ITEMS),
    }
}
