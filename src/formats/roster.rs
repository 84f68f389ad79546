//! A list of names, or a table of names and card numbers.

use super::{
    decode::BadFile,
    spreadsheet::{self, Row},
    words::{is_blank, unquoted},
};
use crate::games::name;
use crate::languages::typed_words;
use crate::rules::{BadCardList, CardList, characters::is_letter};
use std::sync::LazyLock;

const DELIMITERS: [u8; 4] = *b"\t;,|";
/// Splits nothing, since files with control characters never get this far.
const NO_DELIMITER: u8 = 0x1f;
/// How far down a title may push the header.
const HEADER_ROWS: usize = 20;
/// The same, for a header that names only one column.
const MOST_TITLE_ROWS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRow {
    NoName,
    NumberAsName(String),
    TooManyCells,
    Total,
    /// `204,102` could be one card or two.
    Grouped(String),
    Cards(BadCardList),
}

/// A line number, and the person on it with their cards.
pub type Entry = (usize, Result<(String, CardList), BadRow>);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Column {
    Name,
    Surname,
    Card,
    /// Could be the card, or just the row's number.
    Number,
    Other,
}

/// The entries of a file that has a header row, or `None` if it has none.
pub fn with_header(text: &str) -> Option<Result<Vec<Entry>, BadFile>> {
    let top = text.lines().filter(|line| !line.trim().is_empty()).take(HEADER_ROWS);
    // The best header is the one that names most columns, since a title can look like a poor one.
    let mut best: Option<(usize, u8, Vec<String>)> = None;
    for (place, line) in top.enumerate() {
        for delimiter in
            DELIMITERS.into_iter().filter(|&delimiter| line.contains(char::from(delimiter))).chain([NO_DELIMITER])
        {
            let Some(row) = spreadsheet::read(line, delimiter).ok().and_then(|mut rows| rows.pop()) else { continue };
            let columns = columns_of(&row.cells);
            let score = columns.iter().filter(|&&column| column != Column::Other).count();
            let names_people = columns.contains(&Column::Name) || columns.contains(&Column::Surname);
            // Lines above a header are passed over, so "Adi" or "Guest" in a list of people must not be taken for one.
            let is_surely_header =
                score > 1 || place == 0 || (place <= MOST_TITLE_ROWS && row.cells.iter().any(|cell| says_name(cell)));
            let has_number = row.cells.iter().any(|cell| cell.parse::<u32>().is_ok());
            if names_people && is_surely_header && !has_number && best.as_ref().is_none_or(|best| score > best.0) {
                best = Some((score, delimiter, row.cells));
            }
        }
    }
    let (_, delimiter, header) = best?;
    Some(under_header(text, delimiter, &header))
}

fn under_header(text: &str, delimiter: u8, header: &[String]) -> Result<Vec<Entry>, BadFile> {
    let columns = columns_of(header);
    let second_name = (0..columns.len()).filter(|&at| columns[at] == Column::Name).nth(1);
    let bare_number =
        columns.iter().position(|&column| column == Column::Number).filter(|_| !columns.contains(&Column::Card));
    if let Some(unclear) = second_name.or(bare_number) {
        return Err(BadFile::UnclearColumn(header[unclear].clone()));
    }
    let rows = spreadsheet::read(text, delimiter).map_err(BadFile::UnclosedQuote)?;
    let below = rows.iter().skip_while(|row| row.cells != header).filter(|row| row.cells != header && !is_comment(row));
    Ok(below.map(|row| (row.line, entry(&row.cells, &columns))).collect())
}

/// Without a header, only a column of names, alone or beside a column of cards, is beyond doubt.
pub fn without_header(text: &str) -> Result<Vec<Entry>, BadFile> {
    let lines_with = |delimiter: u8| text.lines().filter(|line| line.contains(char::from(delimiter))).count();
    let delimiter = DELIMITERS.into_iter().rev().max_by_key(|&delimiter| lines_with(delimiter)).unwrap_or(NO_DELIMITER);
    let mut rows = spreadsheet::read(text, delimiter).map_err(BadFile::UnclosedQuote)?;
    rows.retain(|row| !is_comment(row) && !row.cells[0].starts_with("sep="));
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells_of = |at: usize| rows.iter().filter_map(move |row| row.cells.get(at)).filter(|cell| !cell.is_empty());
    let unclear = BadFile::NoHeader(rows.iter().find(|row| row.cells.len() == width).map_or(1, |row| row.line));
    if width > 2 * HEADER_ROWS {
        return Err(unclear);
    }
    let column = |at| match cells_of(at)
        .map(|cell| if has_letter(cell) { 1_isize } else { -1 })
        .reduce(|sum, vote| sum + vote)
    {
        None => Column::Other,
        Some(1..) => Column::Name,
        Some(_) => Column::Card,
    };
    let columns: Vec<Column> = (0..width).map(column).collect();
    let counts_rows =
        || (1..).zip(cells_of(0)).all(|(number, cell): (u32, _)| cell.trim_end_matches('.').parse() == Ok(number));
    match columns.iter().copied().filter(|&column| column != Column::Other).collect::<Vec<_>>()[..] {
        [Column::Card, Column::Name] if rows.len() > 1 && counts_rows() => Err(unclear),
        [] | [Column::Name] | [Column::Name, Column::Card] | [Column::Card, Column::Name] => {
            Ok(rows.iter().map(|row| (row.line, entry(&row.cells, &columns))).collect())
        }
        _ => Err(unclear),
    }
}

/// `#42` in the first column is a card.
fn is_comment(row: &Row) -> bool {
    let first = &row.cells[0];
    !first.is_empty() && is_blank(first) && (row.cells.len() == 1 || has_letter(first))
}

fn says_name(cell: &str) -> bool {
    let key = name::search_key(cell);
    typed_words("typed-in-heading").any(|word| key.contains(&name::search_key(word)))
}

fn is_total(cell: &str) -> bool {
    let key = name::key(cell.trim_end_matches(':'));
    typed_words("typed-total").any(|word| name::key(word) == key)
}

fn has_letter(cell: &str) -> bool {
    cell.contains(is_letter)
}

fn columns_of(header: &[String]) -> Vec<Column> {
    const HEADINGS: [(Column, &str); 4] = [
        (Column::Name, "typed-heading-name"),
        (Column::Surname, "typed-heading-surname"),
        (Column::Card, "typed-heading-card"),
        (Column::Number, "typed-heading-number"),
    ];
    fn letters_of(text: &str) -> String {
        name::search_key(text).chars().filter(|&c| is_letter(c)).collect()
    }
    static KNOWN: LazyLock<Vec<(String, Column)>> = LazyLock::new(|| {
        let known = |(column, id)| typed_words(id).map(move |word| (letters_of(word), column));
        HEADINGS.into_iter().flat_map(known).collect()
    });
    let column = |cell: &String| {
        let word = letters_of(cell.split('(').next().unwrap_or(cell));
        let found = KNOWN.iter().find(|(known, _)| *known == word).map_or(Column::Other, |&(_, column)| column);
        // "Card 2" is a header, but "Player 2" is somebody's name.
        if found != Column::Card && cell.contains(|c: char| c.is_ascii_digit()) { Column::Other } else { found }
    };
    header.iter().map(column).collect()
}

fn entry(cells: &[String], columns: &[Column]) -> Result<(String, CardList), BadRow> {
    if cells.len() > columns.len() {
        return Err(BadRow::TooManyCells);
    }
    let under = |wanted| {
        cells
            .iter()
            .zip(columns)
            .filter(move |(cell, column)| **column == wanted && !cell.is_empty())
            .map(|(cell, _)| unquoted(cell))
    };
    let person = under(Column::Name).chain(under(Column::Surname)).collect::<Vec<_>>().join(" ");
    if person.is_empty() {
        return Err(BadRow::NoName);
    } else if !has_letter(&person) {
        return Err(BadRow::NumberAsName(person));
    } else if is_total(&person) {
        return Err(BadRow::Total);
    }
    let numbers = under(Column::Card).map(plain_numbers).collect::<Result<Vec<_>, _>>()?;
    match numbers.join(",").parse() {
        Err(BadCardList::Empty) => Ok((person, CardList::default())),
        cards => Ok((person, cards.map_err(BadRow::Cards)?)),
    }
}

/// Undoes what a spreadsheet does to a number: `'042`, `="042"`, `42.00`, a dash for none.
fn plain_numbers(cell: &str) -> Result<&str, BadRow> {
    let cell = unquoted(cell.trim_start_matches(['=', '\'']));
    let groups: Vec<&str> = cell.split([',', '.', ' ', '\u{a0}', '\u{202f}', '\'', '’']).collect();
    match groups[..] {
        ["-" | "–" | "—"] => Ok(""),
        [whole, "0" | "00"] => Ok(whole),
        [first, ref rest @ ..]
            if (1..=3).contains(&first.len())
                && !cell.contains('#')
                && !rest.is_empty()
                && rest.iter().all(|group| group.len() == 3) =>
        {
            Err(BadRow::Grouped(cell.into()))
        }
        _ => Ok(cell),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<String, BadFile> {
        let describe = |(line, entry): &Entry| match entry {
            Ok((name, cards)) => format!("{name}={cards}"),
            Err(bad) => format!("{line}:{bad:?}"),
        };
        let entries = with_header(text).unwrap_or_else(|| without_header(text))?;
        Ok(entries.iter().map(describe).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn tables_are_read_however_they_are_laid_out() {
        let files = [
            "name,card\nAda Li,1\nBo,42",
            "Players\n\nNo;KART NO;İSİM;Not\n1;1;Ada Li;\"a;\nb\"\n;;;\n2;#42;Bo;",
            "sep=;\nFirst name;Surname;Card #\nAda;Li;1,0\nFirst name;Surname;Card #\nBo;;'042",
            "Ada Li\t1\n# late\nBo\t42",
            "1, \"Ada Li\"\n42, Bo",
            ",,\n,Card,Name\n,1,Ada Li\n,42,Bo",
        ];
        for text in files {
            assert_eq!(read(text).as_deref(), Ok("Ada Li=1 Bo=42"), "{text}");
        }
        assert_eq!(read("Name\nLi, Ada\nPlayer 2").as_deref(), Ok("Li, Ada= Player 2="));
        assert_eq!(read("Name,Card\nAda,#11 #12 #13").as_deref(), Ok("Ada=11,12,13"));
        assert_eq!(read("Name,Card 1,Card 2\nAda,1 2,5-7").as_deref(), Ok("Ada=1,2,5-7"));
    }

    #[test]
    fn a_person_is_not_taken_for_a_header() {
        assert_eq!(read("Ada\nAdi\nGuest (of Bo)\nEve").as_deref(), Ok("Ada= Adi= Guest (of Bo)= Eve="));
        assert_eq!(read("Adi,7\nEve,9").as_deref(), Ok("Adi=7 Eve=9"));
        assert_eq!(read("Friday night\nName\nEve").as_deref(), Ok("Eve="));
    }

    #[test]
    fn doubt_is_reported_and_never_guessed() {
        assert_eq!(read("Li, Ada\nBo, Bob"), Err(BadFile::NoHeader(1)));
        assert_eq!(read("1,Ada\n2,Bo"), Err(BadFile::NoHeader(1)));
        assert_eq!(read("Name,Number\nAda,1"), Err(BadFile::UnclearColumn("Number".into())));
        assert_eq!(read("name,card\nAda,\"1\nBo,2"), Err(BadFile::UnclosedQuote(2)));
        let rows = read("name;card\nAda;204,102\n;5\n7;8\nLi;Ada;9\nTotal;3").unwrap();
        assert_eq!(rows, r#"2:Grouped("204,102") 3:NoName 4:NumberAsName("7") 5:TooManyCells 6:Total"#);
    }
}
