//! The sheets of an `.xlsx`, `.ods` or `.xls` file, as text.
//!
//! calamine gives the values. It does not tell which rows are hidden, so each kind has a short look of its own for that.

mod ods;
#[cfg(test)]
mod tests;
mod text;
mod xls;
mod xlsx;

pub use text::Sheet;

use calamine::{SheetType, SheetVisible};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

const MAX_UNPACKED: usize = 32 << 20;
/// Most text in a sheet, as for any loaded file. One string can stand in any number of cells, so the limit above does
/// not cover this.
const MAX_TEXT: usize = 2 << 20;
/// Sheets after so much text are not read.
const MAX_TEXT_IN_ALL: usize = 8 << 20;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Debug, PartialEq, Eq)]
pub enum BadWorkbook {
    Unreadable,
    /// The limit in bytes.
    TooLarge(usize),
}

fn unreadable<E>(_: E) -> BadWorkbook {
    BadWorkbook::Unreadable
}

/// The visible sheets that hold anything.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadWorkbook> {
    if !bytes.starts_with(b"PK") {
        return xls::read(bytes);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    check_unpacked_size(&mut archive)?;
    match part(&mut archive, "content.xml") {
        Some(content) => ods::read(bytes, &content),
        None => xlsx::read(bytes, &mut archive),
    }
}

/// `read` is given a sheet's place and name. A later sheet that cannot be read must not cost the first.
fn visible_sheets(
    all: &[calamine::Sheet],
    mut read: impl FnMut(usize, &str) -> Result<Sheet, BadWorkbook>,
) -> Result<Vec<Sheet>, BadWorkbook> {
    let mut sheets = Vec::new();
    let mut length = 0;
    let is_shown =
        |sheet: &calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    for (place, sheet) in all.iter().enumerate().filter(|(_, sheet)| is_shown(sheet)) {
        match read(place, &sheet.name) {
            Ok(sheet) => {
                length += sheet.text.len();
                sheets.extend(Some(sheet).filter(|sheet| !sheet.text.is_empty()));
            }
            Err(bad) if sheets.is_empty() => return Err(bad),
            Err(_) => length += MAX_TEXT,
        }
        if length > MAX_TEXT_IN_ALL {
            break;
        }
    }
    Ok(sheets)
}

fn part(archive: &mut Archive, name: &str) -> Option<String> {
    io::read_to_string(archive.by_name(name).ok()?).ok()
}

fn attribute(element: &quick_xml::events::BytesStart, name: &str) -> Option<String> {
    let mut attributes = element.attributes().flatten();
    attributes.find(|attribute| attribute.key.local_name().as_ref() == name).map(|attribute| attribute.value.into())
}

/// Measures by unpacking, since the sizes that an archive states can be false.
fn check_unpacked_size(archive: &mut Archive) -> Result<(), BadWorkbook> {
    let mut room = MAX_UNPACKED as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(unreadable)?;
        let size = match part.size() {
            stated if stated > room => stated,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(unreadable)?,
        };
        room = room.checked_sub(size).ok_or(BadWorkbook::TooLarge(MAX_UNPACKED))?;
    }
    Ok(())
}
