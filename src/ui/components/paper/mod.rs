//! Sheets as they are printed: loose cards, and the pages of books.

mod books;
mod legibility;
mod loose;
mod per_page;

pub use books::{BookRun, BookSheets};
pub use legibility::{SmallInBooks, SmallOnSheets, use_legibility, with_readable_size};
pub use loose::{LooseRun, LooseSheets, code_for};
pub use per_page::PerPage;

use crate::browser::storage::values;
use crate::games::hall::Bingo;
use crate::links::link::PrintLink;
use crate::rules::CardList;
use crate::saves::Printout;
use crate::text::t;

pub fn title_of(hall: Option<&Bingo>) -> &str {
    let untitled = if hall.is_some_and(|hall| hall.layout().words().is_some()) { t!("bingo") } else { "Bingo Hall" };
    hall.map(Bingo::title).filter(|title| !title.is_empty()).unwrap_or(untitled)
}

/// Cards of the Hall with that id, on the paper that it had last time.
pub fn reprint(id: &str, hall: &Bingo, cards: CardList) -> PrintLink {
    Printout::as_before(&values(), id, PrintLink::new(hall.layout(), cards))
}

fn size_of(is_letter: bool) -> &'static str {
    if is_letter { "letter" } else { "a4" }
}
