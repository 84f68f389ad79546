//! Excel's workbooks, whose numbers are put in their formats.

use super::{
    Archive, BadWorkbook, Sheet, attribute, part,
    text::{self, Shown, Writer},
    unreadable, visible_sheets,
};
use calamine::{Data, NumberFormat, Reader, Xlsx};
use quick_xml::events::{BytesStart, Event};
use ssfmt::{DateSystem, FormatOptions};
use std::{io::Cursor, ops::Range};

pub fn read(bytes: &[u8], archive: &mut Archive) -> Result<Vec<Sheet>, BadWorkbook> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let date_system = if workbook.has_1904_epoch() { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let paths = sheet_paths(archive);
    let all = workbook.sheets_metadata().to_vec();
    visible_sheets(&all, |place, name| {
        let xml = paths.get(place).and_then(|path| part(archive, path)).unwrap_or_default();
        let hidden = if xml.contains("hidden") { hidden_rows(&xml) } else { Vec::new() };
        let mut writer = Writer::new(name, &hidden);
        // Cell by cell, since a whole range would take room for every empty cell between two far corners.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(unreadable)? {
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            writer.push(cell.get_position(), shown(&cell.get_value().clone().into(), format, &options))?;
        }
        Ok(writer.finish())
    })
}

fn shown(value: &Data, format: Option<&NumberFormat>, options: &FormatOptions) -> Shown {
    let number = match value {
        Data::Int(number) => *number as f64,
        Data::Float(number) => *number,
        Data::DateTime(time) => time.as_f64(),
        other => return text::unformatted(other),
    };
    let (id, code) = format.map_or((0, "General"), |format| (format.format_id.unwrap_or(0), &format.format_code));
    // With these built-in formats, the computer that opens the file chooses the currency or the order of a date.
    let is_regional = matches!(id, 5..=8 | 14 | 22..=36 | 42 | 44 | 50..=81);
    if is_regional {
        return text::unformatted(value);
    } else if code == "General" && number.fract() == 0.0 {
        // A long whole number would come as a power of ten.
        return Shown::Exact(number.to_string());
    }
    match ssfmt::format(number, code, options) {
        Ok(shown) if !shown.trim().is_empty() => text::number(number, &shown),
        _ => text::unformatted(value),
    }
}

/// Calls `visit` with each element of that name.
fn each_element(xml: &str, name: &str, mut visit: impl FnMut(&BytesStart)) {
    let mut reader = quick_xml::Reader::from_str(xml);
    loop {
        match reader.read_event() {
            Ok(Event::Start(element) | Event::Empty(element)) if element.local_name().as_ref() == name => {
                visit(&element)
            }
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
    }
}

/// Where each sheet is in the archive, in the workbook's order.
fn sheet_paths(archive: &mut Archive) -> Vec<String> {
    let mut targets = std::collections::HashMap::new();
    each_element(&part(archive, "xl/_rels/workbook.xml.rels").unwrap_or_default(), "Relationship", |element| {
        targets.extend(attribute(element, "Id").zip(attribute(element, "Target")));
    });
    let mut paths = Vec::new();
    each_element(&part(archive, "xl/workbook.xml").unwrap_or_default(), "sheet", |element| {
        let target = attribute(element, "id").and_then(|id| targets.get(&id)).map_or("", String::as_str);
        paths.push(target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), String::from));
    });
    paths
}

fn hidden_rows(xml: &str) -> Vec<Range<u32>> {
    let mut hidden = Vec::new();
    let mut number: u32 = 0;
    each_element(xml, "row", |element| {
        number = attribute(element, "r").and_then(|number| number.parse().ok()).unwrap_or(number.saturating_add(1));
        if attribute(element, "hidden").is_some_and(|on| on == "1" || on == "true") {
            hidden.push(number.saturating_sub(1)..number);
        }
    });
    hidden
}
