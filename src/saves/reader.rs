//! Replaying a save of any kind, without every page having to download every game's rules.

use super::save_file::{self, BadSave, Label, Storable};
use crate::games::{Kind, Play, hall::Bingo, race::Race, solo::Solo, tombala::Tombala};

/// Replays the saves of one kind. A page hands `Saves` the readers of the games whose code it has.
#[derive(Clone, Copy)]
pub struct GameReader {
    pub kind: Kind,
    pub read: fn(&str) -> Result<Box<dyn Replayed>, BadSave>,
}

/// A saved game that the rules have accepted.
pub trait Replayed {
    fn is_finished(&self) -> bool;

    fn write(&self, label: &Label) -> String;
}

impl GameReader {
    pub const ALL: [Self; 4] = [Self::of::<Solo>(), Self::of::<Tombala>(), Self::of::<Bingo>(), Self::of::<Race>()];

    pub const fn of<G: Storable>() -> Self {
        Self { kind: G::KIND, read: |text| Ok(Box::new(save_file::read::<G>(text, || [0; 32])?.1)) }
    }
}

impl<G: Storable> Replayed for Play<G> {
    fn is_finished(&self) -> bool {
        (G::IS_FINISHED)(self.game())
    }

    fn write(&self, label: &Label) -> String {
        save_file::write(label, self)
    }
}
