//! What has been typed and chosen in the word maker, kept so that a reload loses nothing.

use crate::browser::{clock::Timeout, page, storage::values};
use crate::import::{
    reading::Draft,
    word_list::{
        self, Reading,
        pictures::{Combined, Pictures},
        written,
    },
};
use crate::links::{
    link::Query,
    route::Route,
    word_link::{PlacedPicture, WordsLink},
};
use crate::rules::Word;
use crate::saves::{Printout, lists::KeptList, word_draft::WordDraft};
use crate::text::t;
use std::rc::Rc;
use yew::prelude::*;

/// Safari refuses more than a few changes of address a second.
const MS_UNTIL_KEPT: u32 = 400;

#[derive(Clone, PartialEq)]
pub struct Form {
    /// Its `text` and `pictures` are not used.
    pub options: WordsLink,
    pub list: WordDraft,
    pub players: String,
}

pub type Handle = UseReducerHandle<Form>;
type Change = Box<dyn FnOnce(&mut Form)>;

impl Reducible for Form {
    type Action = Change;

    fn reduce(self: Rc<Self>, change: Change) -> Rc<Self> {
        let mut form = Self::clone(&self);
        change(&mut form);
        Rc::new(form)
    }
}

impl Form {
    pub fn of_link(link: &WordsLink) -> Self {
        let (mut text, mut pictures) = (page::normalised(&link.text), Pictures::default());
        if !link.pictures.is_empty() {
            let (typed, own) = Pictures::split(&link.list(word_list::written_items(&text)).items);
            (text, pictures) = (written::write(&typed), own);
        }
        let draft = if text.is_empty() { Draft::default() } else { word_list::draft_of_written(&text) };
        Self {
            options: WordsLink { text: String::new(), pictures: Vec::new(), ..link.clone() },
            list: WordDraft { draft, pictures, has_own_title: !link.title.is_empty(), origin: link.to_string() },
            players: link.players.unwrap_or(KeptList::USUAL_PLAYERS).to_string(),
        }
    }

    /// The list as it was typed, if this tab wrote the link.
    fn opened(link: &WordsLink) -> Self {
        let mut form = Self::of_link(link);
        // The cards of a Hall are previewed as they were last printed.
        form.options.per_page = Printout::per_page(&values(), &link.edit).or(link.per_page);
        if let Some(list) = WordDraft::kept(&values(), &link.to_string()).filter(|_| !link.is_cut_short) {
            form.list = list;
            // A title that was found in the list goes when that line does.
            if !form.read().title.is_empty() {
                form.options.title.clear();
            }
        }
        form
    }

    pub fn type_text(&mut self, text: &str) {
        let has_pictures = !self.list.pictures.0.is_empty();
        let before = has_pictures.then(|| self.read().items);
        if !has_pictures
            && self.list.draft.is_replaced_by(text)
            && (!self.list.has_own_title || self.options.title.is_empty())
        {
            // Nothing says that it is the same list.
            (self.options.title, self.list.origin) = Default::default();
        }
        self.list.draft = word_list::edited(&self.list.draft, text);
        if let Some(before) = before {
            self.list.pictures.follow(&before, &self.read().items);
        }
        self.options.is_cut_short = false;
    }

    pub fn text(&self) -> &str {
        &self.list.draft.source().text
    }

    pub fn read(&self) -> Reading {
        word_list::read(&self.list.draft, !self.list.has_own_title)
    }

    pub fn is_empty(&self) -> bool {
        self.text().trim().is_empty() && self.list.pictures.0.is_empty()
    }

    /// The items that were read, with the pictures.
    pub fn combined(&self, reading: &Reading) -> Combined {
        self.list.pictures.with(&reading.items, |number| t!("picture-number", number))
    }

    /// With the list that was read.
    pub fn link(&self, reading: &Reading, items: &[Word]) -> WordsLink {
        WordsLink {
            text: written::write(items),
            pictures: PlacedPicture::all_of(items),
            title: if reading.title.is_empty() { &self.options.title } else { &reading.title }.clone(),
            players: self.players.trim().parse().ok().filter(|&count| count != KeptList::USUAL_PLAYERS),
            is_cut_short: false,
            ..self.options.clone()
        }
    }

    /// The list that this one began as.
    pub fn origin(&self) -> KeptList {
        KeptList::of_link(&WordsLink::parse(&Query(&self.list.origin)))
    }

    /// Puts the link in the address bar, and keeps the rest for a reload or for the way back.
    pub fn keep_at(&self, link: &WordsLink) {
        self.list.keep(&values(), &link.to_string());
        page::replace(&Route::Words(link.clone()).to_string());
    }
}

pub fn changing<T: 'static>(form: &Handle, change: fn(&mut Form, T)) -> Callback<T> {
    let form = form.dispatcher();
    Callback::from(move |input| form.dispatch(Box::new(move |form| change(form, input))))
}

/// The form, and how its list reads.
#[hook]
pub fn use_form(link: &WordsLink) -> (Handle, Rc<Reading>) {
    let form = use_reducer_eq(|| Form::opened(link));
    let reading = use_memo((form.list.draft.clone(), form.list.has_own_title), |_| form.read());
    // The address, and the form that it stands for.
    let kept = use_mut_ref(|| (link.clone(), Form::clone(&form)));
    use_effect_with(link.clone(), {
        let (form, kept) = (form.dispatcher(), kept.clone());
        move |link| {
            if kept.borrow().0 != *link {
                let opened = Form::opened(link);
                kept.replace((link.clone(), opened.clone()));
                form.dispatch(Box::new(|form| *form = opened));
            }
        }
    });
    use_effect_with(Form::clone(&form), {
        let reading = reading.clone();
        move |form| {
            let form = form.clone();
            let timeout = Timeout::new(MS_UNTIL_KEPT, move || {
                if kept.borrow().1 != form {
                    let link = form.link(&reading, &form.combined(&reading).items);
                    form.keep_at(&link);
                    kept.replace((link, form));
                }
            });
            move || drop(timeout)
        }
    });
    (form, reading)
}
