//! The events of format 1 that are written differently today. Each game's `upgrade` says what they become.

use crate::games::{hall, tombala};
use crate::json::{FromJson, Reader};
use crate::saves::schema::TablePrize;

/// Reads an event as `changed` does, or else as today's event of that name, if format 1 had it.
fn read<Old, New: FromJson>(
    reader: &mut Reader<'_>,
    unchanged: &str,
    same: fn(New) -> Old,
    changed: fn(&str, &mut Reader<'_>) -> Option<Old>,
) -> Option<Old> {
    let (name, _) = reader.fork().variant()?;
    if unchanged.split(' ').any(|known| known == name) {
        return New::from_json(reader).map(same);
    }
    let (_, is_list) = reader.variant()?;
    let event = changed(&name, reader)?;
    reader.end_variant(is_list).map(|()| event)
}

impl FromJson for hall::upgrade::OldEvent {
    fn from_json(reader: &mut Reader<'_>) -> Option<Self> {
        let unchanged = "layout title declaring join rename leave give batch take books pattern forget plan open call \
            correct win withdraw outdrawn end record round";
        read(reader, unchanged, Self::Same, |name, reader| match name {
            "file" => Some(Self::File),
            "late" => reader.part().map(Self::Late),
            _ => None,
        })
    }
}

impl FromJson for tombala::upgrade::OldEvent {
    fn from_json(reader: &mut Reader<'_>) -> Option<Self> {
        read(reader, "table set call cover", Self::Same, |name, reader| match name {
            "award" => Some(Self::Award(reader.part()?, reader.part::<TablePrize>()?.0)),
            "give_up" => Some(Self::GiveUp),
            _ => None,
        })
    }
}
