//! A list on its way in, with what the user has said of how to read it.

use super::{EntryId, Role};
use crate::import::{
    source::{CellPlace, Edit, Source},
    table::Split,
};
use std::{collections::BTreeMap, rc::Rc};

/// What a guest is, whose name has come before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twin {
    Same,
    Another,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Sheet(usize),
    Split(Split),
    KeepMarkers(bool),
    /// One for each column.
    Roles(Vec<Role>),
    Tick(EntryId, bool),
    Twin(EntryId, Twin),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// A text, or each sheet of a workbook. There is at least one.
    sources: Rc<[Source]>,
    sheet: usize,
    /// `None` takes the proposed one.
    pub split: Option<Split>,
    /// Numbers and bullets are part of the items.
    pub keeps_markers: bool,
    pub roles: Option<Vec<Role>>,
    pub ticks: BTreeMap<EntryId, bool>,
    pub twins: BTreeMap<EntryId, Twin>,
}

impl Default for Draft {
    fn default() -> Self {
        Self::of_text("")
    }
}

impl Draft {
    pub fn new(mut sources: Vec<Source>) -> Self {
        sources.resize_with(sources.len().max(1), Source::default);
        Self::of_sheet(sources.into(), 0)
    }

    pub fn of_text(text: &str) -> Self {
        Self::new(vec![Source::of_text(text)])
    }

    fn of_sheet(sources: Rc<[Source]>, sheet: usize) -> Self {
        let (ticks, twins) = Default::default();
        Self { sources, sheet, split: None, keeps_markers: false, roles: None, ticks, twins }
    }

    pub fn source(&self) -> &Source {
        &self.sources[self.sheet]
    }

    pub fn sources(&self) -> &[Source] {
        &self.sources
    }

    pub fn sheet(&self) -> usize {
        self.sheet
    }

    /// The user's, if the table still has those columns.
    pub fn roles_or(&self, proposed: Vec<Role>) -> Vec<Role> {
        self.roles.clone().filter(|roles| roles.len() == proposed.len()).unwrap_or(proposed)
    }

    pub fn changed(&self, change: Change) -> Self {
        let mut draft = self.clone();
        match change {
            Change::Sheet(sheet) => draft = Self::of_sheet(draft.sources, sheet.min(self.sources.len() - 1)),
            // The rows and columns are others now.
            Change::Split(split) => {
                let afresh = Self::of_sheet(draft.sources, self.sheet);
                draft = Self { split: Some(split), keeps_markers: self.keeps_markers, ..afresh };
            }
            Change::KeepMarkers(on) => draft.keeps_markers = on,
            Change::Roles(roles) => draft.roles = Some(roles),
            Change::Tick(id, is_in) => _ = draft.ticks.insert(id, is_in),
            Change::Twin(id, twin) => _ = draft.twins.insert(id, twin),
        }
        draft
    }

    /// Whether so little of the text would be left that it is another list.
    pub fn is_replaced_by(&self, text: &str) -> bool {
        !self.source().text.is_empty() && Edit::between(&self.source().text, text).is_none()
    }

    /// With its text as the user has typed it. What was said of the lines that are still there holds, unless the whole
    /// list has been replaced.
    pub fn edited(&self, text: &str) -> Self {
        let before = self.source();
        let Some(edit) = Edit::between(&before.text, text) else { return Self::of_text(text) };
        let follow_cell = |cell: &CellPlace| Some(CellPlace { line: edit.follow(cell.line)?, ..*cell });
        let follow_tick =
            |(id, is_in): (&EntryId, &bool)| Some((EntryId { line: edit.follow(id.line)?, ..*id }, *is_in));
        let mut sources = self.sources.to_vec();
        sources[self.sheet] = Source {
            sheet: before.sheet.clone(),
            hidden: before.hidden.iter().filter_map(|&line| edit.follow(line)).collect(),
            inexact: before.inexact.iter().filter_map(follow_cell).collect(),
            ..Source::of_text(text)
        };
        Self { sources: sources.into(), ticks: self.ticks.iter().filter_map(follow_tick).collect(), ..self.clone() }
    }
}
