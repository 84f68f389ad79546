//! The files of the ready lists: `static/lists/<language>/<shelf>/<name>.txt`, and their index.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Class,
    Party,
    Work,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ready {
    /// Under `static/lists/`.
    pub path: String,
    pub shelf: Shelf,
    pub title: String,
    pub examples: Vec<String>,
}

/// The lists in that language. `scripts/pre-build` writes a line for each file: its path and its first lines, with tabs between.
pub fn index(text: &str, language: &str) -> Vec<Ready> {
    let ready = |line: &str| {
        let mut cells = line.split('\t').map(str::trim).filter(|cell| !cell.is_empty()).map(String::from);
        let path = cells.next()?;
        let shelf = match path.strip_prefix(language)?.strip_prefix('/')?.split('/').next()? {
            "class" => Shelf::Class,
            "party" => Shelf::Party,
            "work" => Shelf::Work,
            _ => return None,
        };
        Some(Ready { path, shelf, title: cells.next()?, examples: cells.collect() })
    };
    text.lines().filter_map(ready).collect()
}

/// A file has its title on the first line, and then its list as a link would.
pub fn title_and_list(file: &str) -> (&str, &str) {
    let (title, list) = file.split_once('\n').unwrap_or_default();
    (title.trim(), list.trim())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::word_list::{draft_of_written, read};
    use crate::languages::Language;
    use std::fs;

    #[test]
    fn each_language_has_a_dozen_that_fill_a_card_with_nothing_left_out() {
        for language in Language::all().map(Language::code) {
            let folder = format!("{}/static/lists", env!("CARGO_MANIFEST_DIR"));
            let Ok(shelves) = fs::read_dir(format!("{folder}/{language}")) else { continue };
            let mut found = Vec::new();
            for file in shelves.flat_map(|shelf| fs::read_dir(shelf.unwrap().path()).unwrap()) {
                let path = file.unwrap().path().to_string_lossy()[folder.len() + 1..].replace('\\', "/");
                let text = fs::read_to_string(format!("{folder}/{path}")).unwrap();
                let (title, list) = title_and_list(&text);
                let reading = read(&draft_of_written(list), false);
                assert!(
                    reading.items.len() >= 10 && reading.entries.iter().all(|entry| !entry.is_left_out()),
                    "{path}"
                );
                found.extend(
                    index(&format!("{path}\t{title}"), language)
                        .pop()
                        .map(|ready| ready.shelf)
                        .or_else(|| panic!("{path}")),
                );
            }
            assert!(found.len() >= 12, "{language}");
            assert!([Shelf::Class, Shelf::Party, Shelf::Work].iter().all(|shelf| found.contains(shelf)));
        }
    }
}
