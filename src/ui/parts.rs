//! The parts of the app. A release downloads each by itself, so that a page waits only for the code that it needs.

use super::{at_most, contexts::overlays::Alerts};
use crate::browser::saves::saves;
use crate::links::route::Route;
use crate::saves::GameReader;
use futures::future::LocalBoxFuture;
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};
use yew::Html;

/// A database that does not answer must not keep the page blank.
const DATABASE_PATIENCE_MS: u32 = 2000;

/// Every set of parts that shares code costs a file, so there are few.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// Bingo and the race, which come with the app itself.
    Bingo,
    /// The home page and My games, which read saves of every kind.
    Library,
    /// The Tombala table.
    Tombala,
    /// The host's desk and the wall.
    Hall,
    /// Making lists, choosing what to play online, and printing, checking and holding cards.
    Cards,
}

/// What a part brings.
pub struct PartCode {
    pub(super) page: Page,
    /// The kinds of game that its pages open.
    pub(super) games: Vec<GameReader>,
    /// Puts this tab's live room back on the air, after a reload on a page of another part.
    pub(super) resume_room: Option<ResumeRoom>,
}

pub type Page = fn(Route) -> Html;

type ResumeRoom = fn(Alerts);

/// Gives `None` if the download fails.
pub type Download = fn(Part) -> LocalBoxFuture<'static, Option<PartCode>>;

impl Part {
    pub(super) const ALL: [Self; 5] = [Self::Bingo, Self::Library, Self::Tombala, Self::Hall, Self::Cards];

    /// `static/load.js` guesses the same, to ask for the part's files early.
    pub(super) fn of(route: &Route) -> Self {
        match route {
            Route::Bingo { .. } | Route::Race | Route::DailyRace(_) | Route::NotFound => Self::Bingo,
            Route::Home | Route::Games => Self::Library,
            Route::Tombala | Route::TombalaLobby | Route::TombalaScreen => Self::Tombala,
            Route::Hall(_) | Route::Call(_) | Route::Night | Route::Screen(_) => Self::Hall,
            Route::Words(_)
            | Route::Online(_)
            | Route::Lists
            | Route::Print(_)
            | Route::Check(_)
            | Route::Cards(_)
            | Route::Join(_) => Self::Cards,
        }
    }
}

/// The parts that have arrived, and the way to get the others.
#[derive(Clone)]
pub struct Parts {
    download: Download,
    pages: Rc<[Cell<Option<Page>>; Part::ALL.len()]>,
    rooms: Rc<RefCell<Vec<ResumeRoom>>>,
}

impl PartialEq for Parts {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.pages, &other.pages)
    }
}

impl Parts {
    pub fn new(download: Download) -> Self {
        Self { download, pages: Rc::default(), rooms: Rc::default() }
    }

    pub fn page(&self, part: Part) -> Option<Page> {
        self.pages[part as usize].get()
    }

    /// Downloads the part unless it is here, finds its saved games, and tells whether it is now ready.
    pub async fn load(&self, part: Part) -> bool {
        if self.page(part).is_none() {
            let Some(PartCode { page, games, resume_room }) = (self.download)(part).await else { return false };
            at_most(DATABASE_PATIENCE_MS, async move { saves().start_up(&games).await }).await;
            self.pages[part as usize].set(Some(page));
            self.rooms.borrow_mut().extend(resume_room);
        }
        true
    }

    /// Once for each part that has arrived.
    pub fn resume_rooms(&self, alerts: &Alerts) {
        self.rooms.take().into_iter().for_each(|resume| resume(alerts.clone()));
    }
}
