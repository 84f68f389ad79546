//! Which files each app and each part needs, for `static/load.js` to ask for early and `static/sw.js` to keep.

use crate::wasm::PARTS;
use std::collections::{BTreeMap, BTreeSet};

/// The binaries that a page can start.
pub const APPS: [&str; 3] = ["bingo-hall", "guest", "live-guest"];

/// The modules that an app's JavaScript imports, as paths in the app's folder.
pub fn imports(module: &str) -> BTreeSet<String> {
    let imports = module.lines().filter(|line| line.starts_with("import "));
    let paths = imports.filter_map(|line| line.split(['"', '\'']).nth(1)?.strip_prefix("./"));
    paths.map(String::from).collect()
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
    fn imports_are_found_in_either_kind_of_quotes_and_only_once() {
        let module = "import { a } from './snippets/a.js';\nimport * as b from \"./parts.js\"\n\
                      import * as c from \"./parts.js\"\nconst imports = { './not.js': b };";
        assert_eq!(Vec::from_iter(imports(module)), ["parts.js", "snippets/a.js"]);
    }

    #[test]
    fn a_shared_file_belongs_to_each_of_its_parts() {
        let parts = parts(["parts.js", "parts/cards-hall.wasm", "parts/hall.wasm", "guest_bg.wasm"]);
        let hall = vec!["parts/cards-hall.wasm", "parts/hall.wasm"];
        assert_eq!(parts, [("cards", vec!["parts/cards-hall.wasm"]), ("hall", hall)].into());
    }
}
