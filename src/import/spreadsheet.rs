//! CSV, read and written as spreadsheets do.

use super::words::trim;
use csv_core::{ReadFieldResult, ReaderBuilder};

#[derive(Debug, PartialEq)]
pub struct Row {
    /// Where the row starts, from 1.
    pub line: usize,
    /// Trimmed, and without the empty ones at the end.
    pub cells: Vec<String>,
}

impl Row {
    pub fn of<'a>(line: usize, cells: impl IntoIterator<Item = &'a str>) -> Self {
        Self { line, cells: cells.into_iter().map(|cell| trim(cell).into()).collect() }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

/// The rows that hold anything, or the line of a quote that is never closed. Lines end in `\n`.
pub fn read(text: &str, delimiter: u8) -> Result<Vec<Row>, usize> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let text = format!("{text}\n");
    let mut input = text.as_bytes();
    let mut field = vec![0; text.len()];
    let mut rows = Vec::new();
    let mut cells = Vec::new();
    let mut line = 1;
    let mut start = 1;
    loop {
        if cells.is_empty() {
            let blank = input.iter().take_while(|&&byte| byte == b'\n').count();
            (input, line) = (&input[blank..], line + blank);
            start = line;
            if input.is_empty() {
                return Ok(rows);
            }
        }
        let (result, read, written) = reader.read_field(input, &mut field);
        let ReadFieldResult::Field { record_end } = result else { return Err(start) };
        line += input[..read].iter().filter(|&&byte| byte == b'\n').count();
        input = &input[read..];
        cells.push(trim(&String::from_utf8_lossy(&field[..written])).to_owned());
        if record_end {
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
            if !cells.is_empty() {
                rows.push(Row { line: start, cells: std::mem::take(&mut cells) });
            }
        }
    }
}

/// Excel goes by the system's decimal mark.
pub fn delimiter_for(decimal_mark: char) -> char {
    if decimal_mark == ',' { ';' } else { ',' }
}

/// Writes a CSV with the BOM that makes Excel read UTF-8, and with no cell that could run as a formula.
pub fn write(rows: &[Vec<String>], delimiter: char) -> String {
    let mut text = String::from('\u{feff}');
    for row in rows {
        for (index, cell) in row.iter().enumerate() {
            if index > 0 {
                text.push(delimiter);
            }
            text.push('"');
            text.push_str(&disarmed(cell).replace('"', "\"\""));
            text.push('"');
        }
        text.push_str("\r\n");
    }
    text
}

/// A spreadsheet that expects another separator splits a quoted cell at that, so every part is made text.
fn disarmed(cell: &str) -> String {
    let is_formula = |part: &str| {
        trim(part).trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
    };
    let parts = cell.split_inclusive([';', ',', '\t', '\n', '\r']);
    parts.map(|part| if is_formula(part) { format!("'{part}") } else { part.into() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_know_their_line() {
        let rows = read("a;b\n\n;;\n\"two\nlines\"; c ;\nlast", b';').unwrap();
        let rows: Vec<_> = rows.iter().map(|row| (row.line, row.cells.join("|"))).collect();
        assert_eq!(rows, [(1, "a|b".into()), (4, "two\nlines|c".into()), (6, "last".into())]);
        assert_eq!(read("a\nb,\"open\nc", b',').err(), Some(2));
    }

    #[test]
    fn what_is_written_reads_back_and_formulas_are_disarmed() {
        let row = ["Çağrı \"C\", Jr; x", "=1+1", "@SUM(A1)", "-2", "12"].map(String::from).to_vec();
        let text = write(&[row], ',');
        let cells = &read(&text[3..].replace('\r', ""), b',').unwrap()[0].cells;
        assert_eq!(cells, &["Çağrı \"C\", Jr; x", "'=1+1", "'@SUM(A1)", "'-2", "12"]);
    }

    #[test]
    fn no_formula_appears_when_a_cell_is_split_at_another_separator() {
        let row = ["x;=5+5", "x,+1", "x\t@A1", "x; -1", "x;\"=1"].map(String::from).to_vec();
        for delimiter in [',', ';'] {
            let text = write(std::slice::from_ref(&row), delimiter);
            for cell in text.split([',', ';', '\t']) {
                assert!(!cell.trim_start_matches(['"', ' ']).starts_with(['=', '+', '-', '@']), "{cell}");
            }
        }
    }
}
