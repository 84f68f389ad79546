//! The word maker's form, kept for this tab. The address holds only the list that was read from it.

use super::Values;
use crate::import::{
    reading::{Change, Draft, EntryId, Role},
    source::{CellPlace, Source},
    table::{Separator, Split},
    word_list::pictures::{Captioned, Pictures},
};
use crate::json::{self, Json, Reader, record, variants};

use crate::links::{link::Query, word_link::WordsLink};

const KEY: &str = "bingo-hall:words";

/// What the form has beyond its address.
#[derive(Clone, Debug, PartialEq)]
pub struct WordDraft {
    pub draft: Draft,
    pub pictures: Pictures,
    /// Whether the title is the user's own, and not one from the list.
    pub has_own_title: bool,
    /// The query of the link that the list was opened from, or last kept as.
    pub origin: String,
}

struct Stored {
    address: String,
    source: Source,
    split: Option<Split>,
    keeps_markers: bool,
    roles: Option<Vec<Role>>,
    ticked: Vec<EntryId>,
    unticked: Vec<EntryId>,
    has_own_title: bool,
    origin: String,
    pictures: Vec<Captioned>,
}

record!(Captioned: "id" id; "caption" caption, "is_for_a_word" is_for_a_word, "is_made_up" is_made_up);
record!(Stored: "address" address, "source" source; "split" split, "keeps_markers" keeps_markers, "roles" roles,
    "ticked" ticked, "unticked" unticked, "has_own_title" has_own_title, "origin" origin, "pictures" pictures);
record!(Source: "text" text; "sheet" sheet, "hidden" hidden, "inexact" inexact);
record!(CellPlace: "line" line, "column" column;);
record!(EntryId: "line" line; "piece" piece, "part" part);
variants!(Split: "lines" Lines, "columns" Columns(separator), "run" Run(separator), "alternate" Alternate,
    "written" Written,
    "addresses" Addresses, "chat" Chat, "contacts" Contacts, "spaced" Spaced);
variants!(Separator: "tab" Tab, "bar" Bar, "semicolon" Semicolon, "comma" Comma, "typed-comma" TypedComma,
    "bare-comma" BareComma, "hyphen" Hyphen, "bracket" Bracket, "bullet" Bullet, "numbering" Numbering,
    "equals" Equals, "dash" Dash, "colon" Colon, "gap" Gap, "space" Space);
variants!(Role: "unused" Unused, "answer" Answer, "more-answers" MoreAnswers, "clue" Clue, "more-clues" MoreClues,
    "key" Key, "name" Name, "more-names" MoreNames, "surname" Surname, "cards" Cards, "count" Count);

impl WordDraft {
    /// Of a workbook, only the sheet that is read is kept.
    pub fn keep(&self, values: &impl Values, address: &str) {
        let Self { draft, pictures, has_own_title, origin } = self;
        let ticks =
            |wanted: bool| draft.ticks.iter().filter(|&(_, &is_in)| is_in == wanted).map(|(&id, _)| id).collect();
        let stored = Stored {
            address: address.into(),
            source: draft.source().clone(),
            split: draft.split,
            keeps_markers: draft.keeps_markers,
            roles: draft.roles.clone(),
            ticked: ticks(true),
            unticked: ticks(false),
            has_own_title: *has_own_title,
            origin: origin.clone(),
            pictures: pictures.0.clone(),
        };
        values.set_tab_value(KEY, &json::to_text(&stored));
    }

    /// The address of a list that this tab has worked on, and left without saving it or making its cards.
    pub fn left_behind(values: &impl Values) -> Option<WordsLink> {
        let stored: Stored = json::from_text(&values.tab_value(KEY)?)?;
        let [link, origin] = [&stored.address, &stored.origin].map(|query| WordsLink::parse(&Query(query)));
        (!link.text.is_empty() && (&link.text, &link.pictures) != (&origin.text, &origin.pictures)).then_some(link)
    }

    /// The one that was kept with that address.
    pub fn kept(values: &impl Values, address: &str) -> Option<Self> {
        let stored = json::from_text(&values.tab_value(KEY)?).filter(|stored: &Stored| stored.address == address)?;
        let mut draft = Draft::new(vec![stored.source]).changed(Change::KeepMarkers(stored.keeps_markers));
        (draft.split, draft.roles) = (stored.split, stored.roles);
        draft.ticks.extend(stored.ticked.into_iter().map(|id| (id, true)));
        draft.ticks.extend(stored.unticked.into_iter().map(|id| (id, false)));
        Some(Self {
            draft,
            pictures: Pictures(stored.pictures),
            has_own_title: stored.has_own_title,
            origin: stored.origin,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::saves::memory::Browser;

    #[test]
    fn a_form_comes_back_whole_and_only_at_its_own_address() {
        let inexact = vec![CellPlace { line: 1, column: 1 }];
        let source = Source { text: "a,1\nb,2".into(), sheet: "Week 1".into(), hidden: vec![2], inexact };
        let id = |line| EntryId { line, piece: 0, part: 0 };
        let changes = [
            Change::Split(Split::Columns(Separator::Comma)),
            Change::Roles(vec![Role::Answer, Role::Clue]),
            Change::Tick(id(1), false),
            Change::Tick(id(2), true),
        ];
        let draft = changes.into_iter().fold(Draft::new(vec![source]), |draft, change| draft.changed(change));
        let form = WordDraft {
            pictures: Pictures(vec![Captioned::new(crate::rules::PictureId::of_content("cow"), "cow".into())]),
            draft,
            has_own_title: true,
            origin: "list=a".into(),
        };
        let tab = Browser::new().new_tab();
        form.keep(&tab, "#/words?list=b");
        assert_eq!(["#/words?list=b", "#/words"].map(|address| WordDraft::kept(&tab, address)), [Some(form), None]);
    }
}
