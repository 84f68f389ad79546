//! The first sheet of an `.xlsx` file, as a spreadsheet would copy it: tabs between cells, and a line for each row.

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

const MAX_UNPACKED: usize = 32 << 20;
/// Most text in a sheet, as for any loaded file. One string can stand in any number of cells, so the limit above does
/// not cover this.
const MAX_TEXT: usize = 2 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum BadWorkbook {
    Unreadable,
    /// The limit in bytes.
    TooLarge(usize),
}

fn unreadable<E>(_: E) -> BadWorkbook {
    BadWorkbook::Unreadable
}

#[derive(Debug, PartialEq, Eq)]
pub struct Sheet {
    pub text: String,
    /// Its name, if the workbook has others.
    pub among_others: Option<String>,
}

pub fn first(bytes: &[u8]) -> Result<Sheet, BadWorkbook> {
    check_unpacked_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let is_shown =
        |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    let mut sheets = workbook.sheets_metadata().iter().filter(is_shown);
    let name = sheets.next().ok_or(BadWorkbook::Unreadable)?.name.clone();
    let among_others = sheets.next().map(|_| name.clone());
    // Cell by cell, since a whole range would take room for every empty cell between two far corners.
    let mut cells = workbook.worksheet_cells_reader(&name).map_err(unreadable)?;
    let mut text = String::new();
    let mut at = (0, 0);
    while let Some(cell) = cells.next_cell().map_err(unreadable)? {
        let value = as_text(cell.get_value());
        let (row, column) = cell.get_position();
        if value.is_empty() || (row, column) < at {
            continue;
        }
        let lines = (row - at.0) as usize;
        let tabs = (column - if lines > 0 { 0 } else { at.1 }) as usize;
        if text.len().saturating_add(lines).saturating_add(tabs).saturating_add(value.len()) > MAX_TEXT {
            return Err(BadWorkbook::TooLarge(MAX_TEXT));
        }
        text.extend(["\n".repeat(lines), "\t".repeat(tabs), value]);
        at = (row, column);
    }
    Ok(Sheet { text, among_others })
}

/// Measures by unpacking, since the sizes that an archive states can be false.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), BadWorkbook> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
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

fn as_text(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => as_cell(text),
        DataRef::SharedString(text) => as_cell(text),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(answer) => answer.to_string(),
        DataRef::DateTime(time) => {
            let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
        }
        DataRef::Error(_) | DataRef::Empty => String::new(),
    }
}

/// The text on one line, so that the lines keep the numbers of the rows.
fn as_cell(text: &str) -> String {
    let text = text.replace(char::is_control, " ");
    if text.starts_with('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::io::Write;
    use zip::{ZipWriter, write::SimpleFileOptions};

    const GUESTS: &[u8] = include_bytes!("../../../tests/data/workbooks/guests.xlsx");

    /// The sample, with other rows in its first visible sheet.
    fn with_rows(rows: &str) -> Vec<u8> {
        let mut sample = ZipArchive::new(Cursor::new(GUESTS)).unwrap();
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..sample.len() {
            let part = sample.by_index(index).unwrap();
            if part.name_raw() == b"xl/worksheets/sheet2.xml" {
                archive.start_file("xl/worksheets/sheet2.xml", SimpleFileOptions::default()).unwrap();
                write!(archive, "<worksheet><sheetData>{rows}</sheetData></worksheet>").unwrap();
            } else {
                archive.raw_copy_file(part).unwrap();
            }
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn the_first_visible_sheet_keeps_its_rows_and_columns() {
        let text = "Friday bingo\n\n\tFull name\tCard\tJoined\tPaid\n\tNora Vale\t101\t2026-11-02 09:14\ttrue\n\tÇağan Öz\t102\t\tfalse";
        assert_eq!(first(GUESTS), Ok(Sheet { text: text.into(), among_others: Some("Guests".into()) }));
    }

    #[test]
    fn what_unpacks_past_a_limit_is_refused() {
        assert_eq!(first(&with_rows(&" ".repeat(MAX_UNPACKED))), Err(BadWorkbook::TooLarge(MAX_UNPACKED)));
        let far: String = (1..200).map(|row| format!(r#"<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>"#)).collect();
        assert_eq!(first(&with_rows(&far)), Err(BadWorkbook::TooLarge(MAX_TEXT)));
    }

    #[test]
    fn a_false_size_does_not_get_a_huge_part_through() {
        let rows = " ".repeat(MAX_UNPACKED);
        let mut bytes = with_rows(&rows);
        let size = u32::try_from(rows.len() + "<worksheet><sheetData></sheetData></worksheet>".len()).unwrap();
        let places: Vec<usize> = (0..bytes.len() - 4).filter(|&at| bytes[at..at + 4] == size.to_le_bytes()).collect();
        assert_eq!(places.len(), 2);
        places.into_iter().for_each(|at| bytes[at..at + 4].copy_from_slice(&100_u32.to_le_bytes()));
        assert!(first(&bytes).is_err());
    }

    #[test]
    fn a_cut_file_is_refused_and_a_changed_one_causes_no_panic() {
        for at in (0..GUESTS.len()).step_by(37) {
            assert_eq!(first(&GUESTS[..at]), Err(BadWorkbook::Unreadable));
            let mut changed = GUESTS.to_vec();
            changed[at] ^= 0x55;
            _ = first(&changed);
        }
    }
}
