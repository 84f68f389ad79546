//! Which files each app and each part needs, for `static/load.js` to ask for early and `static/sw.js` to keep.

use crate::wasm::PARTS;
use eyre::{OptionExt, Result};
use std::collections::{BTreeMap, BTreeSet};

/// The binaries that a page can start.
pub const APPS: [&str; 3] = ["bingo-hall", "guest", "live-guest"];

/// The modules that one imports, however indirectly. `read` takes a path in the app's folder, as these are too.
pub fn imports(module: &str, read: impl Fn(&str) -> Result<String>) -> Result<BTreeSet<String>> {
    let mut found = BTreeSet::new();
    let mut unread = vec![module.to_owned()];
    while let Some(path) = unread.pop() {
        let folder = path.trim_end_matches(|letter| letter != '/');
        for line in read(&path)?.lines().filter(|line| line.starts_with("import ")) {
            let import = line.split(['"', '\'']).nth(1).and_then(|name| name.strip_prefix("./"));
            let import = import.ok_or_eyre(format!("{path} has an import that does not start with ./: {line}"))?;
            let import = format!("{folder}{import}");
            if import != module && found.insert(import.clone()) {
                unread.push(import);
            }
        }
    }
    Ok(found)
}

/// The files of each part, among the paths in the app's folder.
pub fn parts<'a>(paths: impl IntoIterator<Item = &'a str>) -> BTreeMap<&'a str, Vec<&'a str>> {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for path in paths {
        let name = path.strip_prefix(PARTS).and_then(|rest| rest.strip_prefix('/')?.strip_suffix(".wasm"));
        for part in name.into_iter().flat_map(|name| name.split('-')) {
            parts.entry(part).or_default().push(path);
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn imports_are_followed_through_other_modules_and_round_a_circle() {
        let read = |path: &str| {
            Ok(String::from(match path {
                "app.js" => {
                    "import { a } from './snippets/a.js';\nimport * as b from \"./parts.js\"\nlet c = './not.js';"
                }
                "parts.js" => "import { init } from './app.js';",
                "snippets/a.js" => "import { b } from './b.js';",
                _ => "",
            }))
        };
        assert_eq!(Vec::from_iter(imports("app.js", read).unwrap()), ["parts.js", "snippets/a.js", "snippets/b.js"]);
    }

    #[test]
    fn an_import_that_cannot_be_followed_stops_the_build() {
        assert!(imports("app.js", |_| Ok("import { a } from '../a.js';".into())).is_err());
    }

    #[test]
    fn a_shared_file_belongs_to_each_of_its_parts() {
        let parts = parts(["parts.js", "parts/cards-hall.wasm", "parts/hall.wasm", "guest_bg.wasm"]);
        let hall = vec!["parts/cards-hall.wasm", "parts/hall.wasm"];
        assert_eq!(parts, [("cards", vec!["parts/cards-hall.wasm"]), ("hall", hall)].into());
    }
}
