//! OpenDocument's workbooks. They keep the text that each number shows, which calamine passes over.

use super::{
    BadWorkbook, MAX_TEXT, Sheet, attribute,
    text::{self, Shown, Writer},
    unreadable, visible_sheets,
};
use calamine::{Data, Ods, Reader};
use quick_xml::events::{BytesStart, Event};
use std::{collections::HashMap, io::Cursor, ops::Range, rc::Rc};

/// calamine takes room for every cell up to the far corner of every sheet, and a few bytes can repeat one a million times.
const MAX_CELLS: u64 = 2_000_000;

#[derive(Default)]
struct Looks {
    hidden: Vec<Range<u32>>,
    /// By row and column, for the cells that are no strings.
    shown: HashMap<(u32, u32), Rc<str>>,
    /// The rows and columns up to the last that hold anything.
    extent: (u32, u32),
}

pub fn read(bytes: &[u8], content: &str) -> Result<Vec<Sheet>, BadWorkbook> {
    let looks = looks(content)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let all = workbook.sheets_metadata().to_vec();
    visible_sheets(&all, |place, name| {
        let Looks { hidden, shown, .. } = looks.get(place).ok_or(BadWorkbook::Unreadable)?;
        let cells = workbook.worksheet_range(name).map_err(unreadable)?;
        Writer::new(name, hidden).push_all(&cells, |place, value| match (shown.get(&place), value) {
            (Some(shown), &Data::Float(number)) => text::number(number, shown),
            (Some(shown), _) => Shown::Exact(shown.to_string()),
            (None, _) => text::unformatted(value),
        })
    })
}

/// One for each sheet.
fn looks(content: &str) -> Result<Vec<Looks>, BadWorkbook> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut sheets: Vec<Looks> = Vec::new();
    let (mut rows, mut column) = (0..0, 0);
    let mut cells_before = 0;
    let area = |(rows, columns): (u32, u32)| u64::from(rows) * u64::from(columns);
    loop {
        let element = match reader.read_event().map_err(unreadable)? {
            Event::Start(element) => element,
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        match (element.name().as_ref(), sheets.last_mut()) {
            ("table:table", last) => {
                cells_before += last.map_or(0, |sheet| area(sheet.extent));
                sheets.push(Looks::default());
                rows = 0..0;
            }
            ("table:table-row", Some(sheet)) => {
                (rows, column) = (run(&element, "number-rows-repeated", rows.end), 0);
                sheet
                    .hidden
                    .extend(attribute(&element, "visibility").filter(|how| how != "visible").map(|_| rows.clone()));
            }
            ("table:table-cell" | "table:covered-table-cell", Some(sheet)) => {
                let columns = run(&element, "number-columns-repeated", column);
                column = columns.end;
                let Some(kind) = attribute(&element, "value-type") else { continue };
                sheet.extent = (rows.end, sheet.extent.1.max(columns.end));
                if cells_before.saturating_add(area(sheet.extent)) > MAX_CELLS {
                    return Err(BadWorkbook::TooLarge(MAX_TEXT));
                }
                let inside = reader.read_text(element.name()).map_err(unreadable)?;
                if let Some(shown) = paragraph(&inside).filter(|_| kind != "string").map(Rc::<str>::from) {
                    let places = rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
                    sheet.shown.extend(places.map(|place| (place, shown.clone())));
                }
            }
            _ => {}
        }
    }
}

/// The rows or columns that an element stands for.
fn run(element: &BytesStart, repeats: &str, start: u32) -> Range<u32> {
    start..start.saturating_add(attribute(element, repeats).and_then(|count| count.parse().ok()).unwrap_or(1))
}

/// The text of a cell's last paragraph, which comes after those of a comment. `None` if it has markup in it.
fn paragraph(xml: &str) -> Option<String> {
    let (_, rest) = xml.rsplit_once("<text:p>")?;
    let text = rest.trim_end().strip_suffix("</text:p>")?.replace("<text:s/>", " ");
    quick_xml::escape::unescape(&text).ok().filter(|_| !text.contains('<')).map(String::from)
}
