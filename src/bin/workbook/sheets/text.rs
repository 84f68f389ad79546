//! One sheet as a spreadsheet would copy it: tabs between cells, and a line for each row.

use super::{BadWorkbook, MAX_TEXT};
use calamine::{Data, ExcelDateTime, Range};

/// As `BREAK_IN_CELL` in `import/source.rs`.
const BREAK_IN_CELL: &str = "\u{2028}";

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub name: String,
    pub text: String,
    /// The numbers of the hidden rows that hold anything, from 1.
    pub hidden: Vec<u32>,
    /// The row, from 1, and the column, from 0, of each cell that the sheet may show in another way.
    pub inexact: Vec<[u32; 2]>,
}

/// A cell's text.
pub enum Shown {
    Exact(String),
    /// Its value, without the format that the sheet gives it.
    Bare(String),
}

/// Takes the cells in reading order.
pub struct Writer<'a> {
    sheet: Sheet,
    /// Runs of rows, from 0 and in order.
    hidden: &'a [std::ops::Range<u32>],
    at: (u32, u32),
}

impl<'a> Writer<'a> {
    pub fn new(name: &str, hidden: &'a [std::ops::Range<u32>]) -> Self {
        Self { sheet: Sheet { name: name.into(), ..Sheet::default() }, hidden, at: (0, 0) }
    }

    pub fn push(&mut self, (row, column): (u32, u32), shown: Shown) -> Result<(), BadWorkbook> {
        let (Shown::Exact(value) | Shown::Bare(value)) = &shown;
        let value = as_cell(value);
        if value.is_empty() || (row, column) < self.at {
            return Ok(());
        }
        let Sheet { text, hidden, inexact, .. } = &mut self.sheet;
        let lines = (row - self.at.0) as usize;
        let tabs = (column - if lines > 0 { 0 } else { self.at.1 }) as usize;
        if text.len().saturating_add(lines).saturating_add(tabs).saturating_add(value.len()) > MAX_TEXT {
            return Err(BadWorkbook::TooLarge(MAX_TEXT));
        }
        let run = self.hidden.get(self.hidden.partition_point(|run| run.end <= row));
        if run.is_some_and(|run| run.contains(&row)) && hidden.last() != Some(&(row + 1)) {
            hidden.push(row + 1);
        }
        inexact.extend(matches!(shown, Shown::Bare(_)).then_some([row + 1, column]));
        text.extend(["\n".repeat(lines), "\t".repeat(tabs), value]);
        self.at = (row, column);
        Ok(())
    }

    /// `shown` is given each cell's row and column, and its value.
    pub fn push_all(
        mut self,
        cells: &Range<Data>,
        shown: impl Fn((u32, u32), &Data) -> Shown,
    ) -> Result<Sheet, BadWorkbook> {
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            let place = (top + row as u32, left + column as u32);
            self.push(place, shown(place, value))?;
        }
        Ok(self.finish())
    }

    pub fn finish(self) -> Sheet {
        self.sheet
    }
}

/// A value whose format is not known.
pub fn unformatted(value: &Data) -> Shown {
    match value {
        Data::String(text) => Shown::Exact(text.clone()),
        Data::Bool(answer) => Shown::Exact(answer.to_string().to_uppercase()),
        Data::DateTime(time) => Shown::Bare(iso_time(time)),
        other => Shown::Bare(other.to_string()),
    }
}

/// Without the part that is only the start of the calendar, or of the day.
fn iso_time(time: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = time.to_ymd_hms_milli();
    match time.as_f64() {
        ..1.0 => format!("{hour}:{minute:02}"),
        days if days.fract() == 0.0 => format!("{year}-{month:02}-{day:02}"),
        _ => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
    }
}

/// "204,102" could be two cards, so a whole number with nothing around it comes without its groups.
pub fn number(value: f64, shown: &str) -> Shown {
    let shown = shown.trim();
    let is_group_mark = |c: char| c.is_whitespace() || ",.'’".contains(c);
    let digits = shown.replace(is_group_mark, "");
    let plain = value.to_string();
    let is_grouped = value >= 1000.0
        && value.fract() == 0.0
        && digits.strip_prefix(&plain).is_some_and(|rest| rest.bytes().all(|digit| digit == b'0'));
    Shown::Exact(if is_grouped { plain } else { shown.into() })
}

fn as_cell(text: &str) -> String {
    let text = text.trim().replace("\r\n", "\n").replace('\n', BREAK_IN_CELL).replace(char::is_control, " ");
    if text.starts_with('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}
