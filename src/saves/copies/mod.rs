//! Which copy of a game survives: the one in this tab, the one in localStorage, or the one in IndexedDB.
//!
//! `T` is a save's text. It is only compared, so the browser need not hand it over.

#[cfg(test)]
mod tests;

use super::save_file::Label;

/// Tells one write of a game from the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamp {
    pub revision: u64,
    pub saved: u64,
}

/// What a store has under the game's key.
#[derive(Clone, Debug)]
pub enum Found<T> {
    Nothing,
    Game(Stamp, T),
    Damaged,
    /// From a later release, which can read it.
    Newer,
}

/// The copy that this tab has open.
#[derive(Clone, Debug)]
pub struct Ours<T> {
    pub text: T,
    pub stamp: Stamp,
    /// The stamps that it had before, from the one that was read from a store.
    pub earlier: Vec<Stamp>,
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
pub enum Place {
    Ours,
    Local,
    Mirror,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The copy to go on from. If it cannot be read, it is the one to report.
    pub survivor: Option<Place>,
    /// Copies with moves that the survivor lacks. Each becomes a game of its own.
    pub set_aside: Vec<Place>,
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

pub fn choose<T: PartialEq>(ours: Option<&Ours<T>>, local: &Found<T>, mirror: &Found<T>, lock: Lock) -> Choice {
    let may_write = lock != Lock::NotHeld;
    let (survivor, set_aside, then) = match (ours, local, mirror) {
        (None, Found::Newer, _) => (Place::Local, vec![], Then::Nothing),
        (None, _, Found::Newer) => (Place::Mirror, vec![], Then::Nothing),
        (None, Found::Damaged, Found::Game(..)) => (Place::Mirror, vec![], Then::WriteElsewhere),
        (None, Found::Nothing, Found::Nothing) => {
            return Choice { survivor: None, set_aside: vec![], then: Then::Nothing };
        }
        (None, Found::Nothing, _) => (Place::Mirror, vec![], Then::Nothing),
        (None, Found::Game(own, _), Found::Game(other, _)) if other.revision > own.revision => {
            (Place::Mirror, vec![], Then::Nothing)
        }
        (None, ..) => (Place::Local, vec![], Then::Nothing),
        (Some(ours), Found::Damaged | Found::Newer, _) | (Some(ours), _, Found::Newer) => {
            // A later release has gone on from our copy, so that needs a place of its own only once it differs.
            let is_needed = matches!(local, Found::Damaged) || ours.will_move || !ours.is_stored;
            (Place::Ours, vec![], if may_write && is_needed { Then::WriteElsewhere } else { Then::Nothing })
        }
        (Some(ours), ..) => {
            let (survivor, set_aside) = among_readable(ours, local, mirror, may_write);
            let is_in_local = survivor == Place::Local || matches!(local, Found::Game(_, text) if *text == ours.text);
            let then = match survivor {
                Place::Local if lock == Lock::Unavailable => Then::StepBack,
                Place::Ours if may_write && !is_in_local => Then::Write,
                Place::Mirror if may_write => Then::Write,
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
    mirror: &Found<T>,
    may_write: bool,
) -> (Place, Vec<Place>) {
    let local = ours.rival(local);
    let mirror = ours.rival(mirror);
    let revision = ours.stamp.revision;
    // A late mirror must not take back moves that the room has just seen.
    let is_mirror_ahead = |ahead: u64| ahead > revision.max(local.unwrap_or(0)) && !(ours.has_moved && may_write);
    let (survivor, its_revision) = match (local, mirror) {
        (_, Some(ahead)) if is_mirror_ahead(ahead) => (Place::Mirror, ahead),
        (Some(ahead), _) if ahead >= revision => (Place::Local, ahead),
        _ => (Place::Ours, revision),
    };
    let mut set_aside = Vec::new();
    if survivor != Place::Ours && (!ours.is_stored || (ours.has_moved && its_revision == revision)) {
        set_aside.push(Place::Ours);
    }
    // Only the tab that is about to write over a copy needs to save it.
    if survivor == Place::Ours && may_write {
        set_aside.extend(local.map(|_| Place::Local));
        set_aside.extend(mirror.filter(|&other| ours.has_moved && Some(other) != local).map(|_| Place::Mirror));
    }
    (survivor, set_aside)
}

impl<T: PartialEq> Ours<T> {
    /// As it was just read from a store.
    pub fn read(text: T, stamp: Stamp) -> Self {
        Self { text, stamp, earlier: Vec::new(), has_moved: false, is_stored: true, will_move: false }
    }

    pub fn moved_on(&mut self, text: T, stamp: Stamp) {
        self.earlier.push(self.stamp);
        (self.text, self.stamp, self.has_moved) = (text, stamp, true);
    }

    /// The revision of a stored game that is neither ours nor an earlier state of ours.
    fn rival(&self, found: &Found<T>) -> Option<u64> {
        let Found::Game(stamp, text) = found else { return None };
        let first = self.earlier.first().unwrap_or(&self.stamp);
        let is_earlier = stamp.revision < first.revision || self.earlier.contains(stamp);
        (*text != self.text && !is_earlier).then_some(stamp.revision)
    }
}

impl From<&Label> for Stamp {
    fn from(label: &Label) -> Self {
        Self { revision: label.revision, saved: label.saved }
    }
}
