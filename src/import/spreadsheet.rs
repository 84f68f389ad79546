//! CSV, written as spreadsheets expect it.

use super::words::trim;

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
    use crate::testing::csv_rows;

    #[test]
    fn what_is_written_reads_back_and_formulas_are_disarmed() {
        let row = ["Çağrı \"C\", Jr; x", "=1+1", "@SUM(A1)", "-2", "12"].map(String::from).to_vec();
        let text = write(&[row], ',');
        let cells = &csv_rows(&text)[0];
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
