//! Lines that each hold several rows: `cat, dog, owl`.

use super::{Line, Lines, QUOTES, Row, Separator, is_filled, markers, without_last_separator};
use crate::languages::typed_words;

/// Each piece is a row. If the pieces are pairs, it has two cells.
pub fn rows(lines: &Lines, separator: Separator) -> Vec<Row> {
    let pieces = |line| pieces_of_run(line, separator, lines.has_markers);
    let all: Vec<(&Line, &str)> =
        lines.content().flat_map(|line| pieces(&line.text).into_iter().map(move |piece| (line, piece))).collect();
    let count = |inner: Separator| all.iter().filter(|(_, piece)| inner.count_cells(piece) > 1).count();
    let common = [Separator::Tab, Separator::Dash, Separator::Colon, Separator::TypedComma];
    let inner = common.into_iter().find(|&inner| count(inner) * 4 > all.len() * 3).unwrap_or(Separator::Equals);
    let mut rows: Vec<Row> = Vec::new();
    for (line, piece) in all {
        let is_first = rows.last().is_none_or(|row| row.line != line.number);
        // "Animals: cat, dog"
        let label = piece.split_once(": ").filter(|_| is_first && inner != Separator::Colon && !piece.contains(QUOTES));
        rows.extend(label.map(|(label, _)| Row::of_line(line, vec![format!("{label}:")])));
        let row = Row::of_line(line, inner.cells(label.map_or(piece, |(_, rest)| rest)));
        rows.push(Row { follows_gap: row.follows_gap && is_first, ..row });
    }
    if separator == Separator::TypedComma {
        end_sentence(&mut rows);
    }
    rows
}

fn pieces_of_run(text: &str, separator: Separator, has_markers: bool) -> Vec<&str> {
    let pieces = separator.pieces(text).into_iter().filter(|piece| is_filled(piece));
    pieces
        .map(|piece| if has_markers { without_last_separator(markers::without_plain_marker(piece)) } else { piece })
        .collect()
}

/// A list of single words may end as a sentence does: "owl and duck."
fn end_sentence(rows: &mut Vec<Row>) {
    let [others @ .., last] = &mut rows[..] else { return };
    let has = |sign: char| others.iter().filter(|row| row.cell(0).contains(sign)).count() * 4 > others.len();
    let [cell] = &mut last.cells[..] else { return };
    if others.len() < 2 || has('.') {
        return;
    }
    let text = cell.strip_suffix('.').filter(|rest| !rest.contains('.') && is_filled(rest)).unwrap_or(cell).to_owned();
    let around = |and: &str| {
        let after_comma = text.strip_prefix(and).and_then(|rest| rest.strip_prefix(' ')).map(|rest| (rest, None));
        after_comma.or_else(|| {
            text.split_once(&format!(" {and} ")).filter(|_| !has(' ')).map(|(one, other)| (one, Some(other)))
        })
    };
    let (one, other) = typed_words("typed-and").find_map(around).unwrap_or((&text, None));
    *cell = one.into();
    let line = last.line;
    rows.extend(other.map(|other| Row::of(line, [other])));
}
