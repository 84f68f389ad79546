use super::*;
use std::io::Write;
use zip::{ZipWriter, write::SimpleFileOptions};

const GUESTS: &[u8] = include_bytes!("../../../../tests/data/workbooks/guests.xlsx");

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

fn sample(name: &str) -> Vec<Sheet> {
    read(&std::fs::read(format!("{}/tests/data/workbooks/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()).unwrap()
}

#[test]
fn visible_sheets_keep_their_rows_and_columns() {
    let sheets = read(GUESTS).unwrap();
    let text = "Friday bingo\n\n\tFull\u{2028}name\tCard\tJoined\tPaid\n\tNora Vale\t101\t02/11/26 09:14\tTRUE\n\tÇağan Öz\t102\t\tFALSE";
    assert_eq!((sheets.len(), sheets[0].name.as_str(), sheets[0].text.as_str()), (2, "Guests", text));
}

#[test]
fn a_number_comes_as_the_sheet_shows_it_or_with_a_warning() {
    let shown =
        "time\t1:30\nshare\t50%\nprice\t£1.50\nfraction\t3/4\ncard\t204102\nsum\t0.3\nhidden\t7\ntwo\u{2028}lines\tend";
    for name in ["formats.xlsx", "formats.ods"] {
        let sheets = sample(name);
        assert_eq!((sheets[0].text.as_str(), &sheets[0].inexact[..]), (shown, &[][..]), "{name}");
    }
    let sheets = sample("formats.xls");
    assert!(sheets[0].text.starts_with("time\t1:30\nshare\t0.5\nprice\t1.5\n"));
    assert_eq!(sheets[0].inexact, Vec::from_iter((1..=7).map(|row| [row, 1])));
}

#[test]
fn each_kind_of_workbook_tells_its_sheets_and_their_hidden_rows() {
    for name in ["formats.xlsx", "formats.ods", "formats.xls"] {
        let sheets: Vec<_> = sample(name).into_iter().map(|sheet| (sheet.name, sheet.hidden)).collect();
        assert_eq!(sheets, [("Shown".into(), vec![7]), ("Second".into(), vec![1])], "{name}");
    }
}

#[test]
fn a_cell_that_is_repeated_without_end_is_refused() {
    let cell = r#"<table:table-cell office:value-type="float" table:number-columns-repeated="9999"/>"#;
    let row = format!(r#"<table:table-row table:number-rows-repeated="999999">{cell}</table:table-row>"#);
    assert_eq!(ods::read(&[], &format!("<table:table>{row}</table:table>")), Err(BadWorkbook::TooLarge(MAX_TEXT)));
}

#[test]
fn what_unpacks_past_a_limit_is_refused() {
    assert_eq!(read(&with_rows(&" ".repeat(MAX_UNPACKED))), Err(BadWorkbook::TooLarge(MAX_UNPACKED)));
    let far: String = (1..200).map(|row| format!(r#"<row r="{row}"><c r="XFD{row}"><v>1</v></c></row>"#)).collect();
    assert_eq!(read(&with_rows(&far)), Err(BadWorkbook::TooLarge(MAX_TEXT)));
}

#[test]
fn a_false_size_does_not_get_a_huge_part_through() {
    let rows = " ".repeat(MAX_UNPACKED);
    let mut bytes = with_rows(&rows);
    let size = u32::try_from(rows.len() + "<worksheet><sheetData></sheetData></worksheet>".len()).unwrap();
    let places: Vec<usize> = (0..bytes.len() - 4).filter(|&at| bytes[at..at + 4] == size.to_le_bytes()).collect();
    assert_eq!(places.len(), 2);
    places.into_iter().for_each(|at| bytes[at..at + 4].copy_from_slice(&100_u32.to_le_bytes()));
    assert!(read(&bytes).is_err());
}

#[test]
fn a_cut_file_is_refused_and_a_changed_one_causes_no_panic() {
    for at in (0..GUESTS.len()).step_by(37) {
        assert_eq!(read(&GUESTS[..at]), Err(BadWorkbook::Unreadable));
        let mut changed = GUESTS.to_vec();
        changed[at] ^= 0x55;
        _ = read(&changed);
    }
}
