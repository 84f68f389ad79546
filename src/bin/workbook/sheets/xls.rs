//! Excel's workbooks from before 2007. calamine does not give their formats, so every number comes with a warning.

use super::{
    BadWorkbook, Sheet,
    text::{self, Writer},
    unreadable, visible_sheets,
};
use calamine::{Reader, Xls};
use std::{
    io::{Cursor, Read},
    ops::Range,
};

// Kinds of record, from the specification MS-XLS.
const BOUND_SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;
const END: u16 = 0x000a;
/// In a row's byte of flags.
const ZERO_HEIGHT: u8 = 0x20;

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, BadWorkbook> {
    let mut workbook = Xls::new(Cursor::new(bytes)).map_err(unreadable)?;
    let stream = stream(bytes).unwrap_or_default();
    let starts: Vec<usize> = records(&stream, BOUND_SHEET)
        .filter_map(|sheet| Some(u32::from_le_bytes(*sheet.first_chunk()?) as usize))
        .collect();
    let all = workbook.sheets_metadata().to_vec();
    visible_sheets(&all, |place, name| {
        let hidden = hidden_rows(starts.get(place).and_then(|&start| stream.get(start..)).unwrap_or_default());
        let cells = workbook.worksheet_range(name).map_err(unreadable)?;
        Writer::new(name, &hidden).push_all(&cells, |_, value| text::unformatted(value))
    })
}

fn stream(bytes: &[u8]) -> Option<Vec<u8>> {
    let mut stream = Vec::new();
    cfb::CompoundFile::open(Cursor::new(bytes)).ok()?.open_stream("/Workbook").ok()?.read_to_end(&mut stream).ok()?;
    Some(stream)
}

/// The contents of the records of that kind, up to the end of the part that the stream starts with.
fn records(mut stream: &[u8], wanted: u16) -> impl Iterator<Item = &[u8]> {
    let next = move || {
        let (&[kind_low, kind_high, length_low, length_high], rest) = stream.split_first_chunk()?;
        let content;
        (content, stream) = rest.split_at_checked(u16::from_le_bytes([length_low, length_high]).into())?;
        Some((u16::from_le_bytes([kind_low, kind_high]), content)).filter(|&(kind, _)| kind != END)
    };
    std::iter::from_fn(next).filter(move |&(kind, _)| kind == wanted).map(|(_, content)| content)
}

fn hidden_rows(sheet: &[u8]) -> Vec<Range<u32>> {
    let hidden = records(sheet, ROW).filter(|row| row.get(12).is_some_and(|flags| flags & ZERO_HEIGHT != 0));
    hidden.map(|row| u32::from(u16::from_le_bytes([row[0], row[1]]))).map(|row| row..row + 1).collect()
}
