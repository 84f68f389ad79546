//! Which copy of a game survives: the one in this tab, the one in localStorage, or the one in IndexedDB.
//!
//! `T` is a save's text. It is only compared, so the browser need not hand it over.

#[cfg(test)]
mod tests;

use super::save_file::Label;

/// Tells one write of a game from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct WriteId {
    pub revision: u64,
    pub saved: u64,
}

/// What a store has under the game's key.
#[derive(Clone, Debug)]
pub enum Found<T> {
    Nothing,
    Game(WriteId, T),
    Damaged,
    /// A later release wrote it, and can read it.
    Newer,
}

/// The copy that this tab has open.
#[derive(Clone, Debug)]
pub struct Ours<T> {
    pub text: T,
    pub write_id: WriteId,
    /// The write ids that it had before, from the one that was read from a store.
    pub earlier: Vec<WriteId>,
    /// It has moves that were made here, since another tab last had the game.
    pub has_moved: bool,
    /// All of it has reached a store.
    pub is_stored: bool,
    /// A move is about to be made.
    pub will_move: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Held,
    /// Another tab plays the game, or this one only wants to look.
    NotHeld,
    /// Over plain http, where any tab may write.
    Unavailable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Ours,
    Local,
    Database,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The copy to go on from. If it cannot be read, it is the one to report.
    pub survivor: Option<Source>,
    /// Copies with moves that the survivor lacks. Each becomes a game of its own.
    pub set_aside: Vec<Source>,
    pub then: Then,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Nothing,
    /// localStorage lacks the survivor.
    Write,
    /// What cannot be read is never written over, so the survivor moves to a new key.
    WriteElsewhere,
    /// Another tab is playing, and no lock says so.
    StepBack,
}

pub fn choose<T: PartialEq>(ours: Option<&Ours<T>>, local: &Found<T>, database: &Found<T>, lock: Lock) -> Choice {
    let may_write = lock != Lock::NotHeld;
    let (survivor, set_aside, then) = match (ours, local, database) {
        (None, Found::Newer, _) => (Source::Local, vec![], Then::Nothing),
        (None, _, Found::Newer) => (Source::Database, vec![], Then::Nothing),
        (None, Found::Damaged, Found::Game(..)) => (Source::Database, vec![], Then::WriteElsewhere),
        (None, Found::Nothing, Found::Nothing) => {
            return Choice { survivor: None, set_aside: vec![], then: Then::Nothing };
        }
        (None, Found::Nothing, _) => (Source::Database, vec![], Then::Nothing),
        (None, Found::Game(own, _), Found::Game(other, _)) if other.revision > own.revision => {
            (Source::Database, vec![], Then::Nothing)
        }
        (None, ..) => (Source::Local, vec![], Then::Nothing),
        (Some(ours), Found::Damaged | Found::Newer, _) | (Some(ours), _, Found::Newer) => {
            // A later release has gone on from our copy, so that needs a place of its own only once it differs.
            let is_needed = matches!(local, Found::Damaged) || ours.will_move || !ours.is_stored;
            (Source::Ours, vec![], if may_write && is_needed { Then::WriteElsewhere } else { Then::Nothing })
        }
        (Some(ours), ..) => {
            let (survivor, set_aside) = among_readable(ours, local, database, may_write);
            let is_in_local = survivor == Source::Local || matches!(local, Found::Game(_, text) if *text == ours.text);
            let then = match survivor {
                Source::Local if lock == Lock::Unavailable => Then::StepBack,
                Source::Ours if may_write && !is_in_local => Then::Write,
                Source::Database if may_write => Then::Write,
                _ => Then::Nothing,
            };
            (survivor, set_aside, then)
        }
    };
    Choice { survivor: Some(survivor), set_aside, then }
}

fn among_readable<T: PartialEq>(
    ours: &Ours<T>,
    local: &Found<T>,
    database: &Found<T>,
    may_write: bool,
) -> (Source, Vec<Source>) {
    let local = ours.rival(local);
    let database = ours.rival(database);
    let revision = ours.write_id.revision;
    // A late answer from the database must not take back moves that the audience has just seen.
    let is_database_ahead = |ahead: u64| ahead > revision.max(local.unwrap_or(0)) && !(ours.has_moved && may_write);
    let (survivor, its_revision) = match (local, database) {
        (_, Some(ahead)) if is_database_ahead(ahead) => (Source::Database, ahead),
        (Some(ahead), _) if ahead >= revision => (Source::Local, ahead),
        _ => (Source::Ours, revision),
    };
    let mut set_aside = Vec::new();
    if survivor != Source::Ours && (!ours.is_stored || (ours.has_moved && its_revision == revision)) {
        set_aside.push(Source::Ours);
    }
    // Only the tab that is about to write over a copy needs to save it.
    if survivor == Source::Ours && may_write {
        set_aside.extend(local.map(|_| Source::Local));
        set_aside.extend(database.filter(|&other| ours.has_moved && Some(other) != local).map(|_| Source::Database));
    }
    (survivor, set_aside)
}

impl<T: PartialEq> Ours<T> {
    /// A copy that was just read from a store.
    pub fn read(text: T, write_id: WriteId) -> Self {
        Self { text, write_id, earlier: Vec::new(), has_moved: false, is_stored: true, will_move: false }
    }

    pub fn moved_on(&mut self, text: T, write_id: WriteId) {
        self.earlier.push(self.write_id);
        (self.text, self.write_id, self.has_moved) = (text, write_id, true);
    }

    /// The revision of a stored game that is neither ours nor an earlier state of ours.
    fn rival(&self, found: &Found<T>) -> Option<u64> {
        let Found::Game(write_id, text) = found else { return None };
        let first = self.earlier.first().unwrap_or(&self.write_id);
        let is_earlier = write_id.revision < first.revision || self.earlier.contains(write_id);
        (*text != self.text && !is_earlier).then_some(write_id.revision)
    }
}

impl From<&Label> for WriteId {
    fn from(label: &Label) -> Self {
        Self { revision: label.revision, saved: label.saved }
    }
}
