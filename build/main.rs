//! Checks the files in `languages/` against the English, and writes the tables of `src/languages.rs`.

mod messages;

use messages::Messages;
use std::{collections::BTreeMap, env, error::Error, fmt::Write, fs, path::Path};

/// Messages with these prefixes go into the app in every language, since what is typed may be in any of them.
const UNDERSTOOD: [(&str, &[&str]); 3] = [
    ("TYPED", &["typed-"]),
    ("PATTERN_NAMES", &["catalogue-", "also-catalogue-"]),
    ("DEFAULT_NAMES", &["default-name-"]),
];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" && env::var("PROFILE")? == "release" {
        // `site/` follows the relocations to find which code belongs to which part.
        println!("cargo::rustc-link-arg-bin=bingo-hall=--emit-relocs");
    }
    let english = read("en")?;
    let mut others = BTreeMap::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name();
        if let Some(code) = name.to_str().and_then(|name| name.strip_suffix(".ftl")).filter(|&code| code != "en") {
            let messages = read(code)?;
            report(code, messages::differences(&english, &messages));
            others.insert(code.to_owned(), messages);
        }
    }
    let languages: Vec<_> = [("en".to_owned(), english)].into_iter().chain(others).collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("languages.rs"), tables(&languages)?)?;
    Ok(())
}

fn read(code: &str) -> Result<Messages, Box<dyn Error>> {
    let (messages, faults) = messages::read(&fs::read_to_string(format!("languages/{code}.ftl"))?);
    report(code, faults);
    Ok(messages)
}

fn report(code: &str, faults: Vec<String>) {
    for fault in faults {
        println!("cargo::error=languages/{code}.ftl: {fault}");
    }
}

fn tables(languages: &[(String, Messages)]) -> Result<String, std::fmt::Error> {
    let mut rust = String::new();
    let names: Vec<_> = languages
        .iter()
        .map(|(code, messages)| (code, messages.get("language-name").map_or(code, |name| &name.outline)))
        .collect();
    writeln!(rust, "const LANGUAGES: &[(&str, &str)] = &{names:?};")?;

    let signatures = languages[0].1.iter().map(|(id, message)| (id, Vec::from_iter(&message.arguments)));
    write_table(&mut rust, "const SIGNATURES", signatures)?;

    for (table, prefixes) in UNDERSTOOD {
        let mut wordings: BTreeMap<&str, Vec<&String>> = BTreeMap::new();
        for (id, message) in languages.iter().flat_map(|(_, messages)| messages) {
            if prefixes.iter().any(|prefix| id.starts_with(prefix)) {
                wordings.entry(id.trim_start_matches("also-")).or_default().push(&message.outline);
            }
        }
        write_table(&mut rust, &format!("static {table}"), wordings)?;
    }
    Ok(rust)
}

fn write_table<'a>(
    rust: &mut String,
    declaration: &str,
    rows: impl IntoIterator<Item = (impl AsRef<str>, Vec<&'a String>)>,
) -> std::fmt::Result {
    writeln!(rust, "{declaration}: Table = &[")?;
    for (id, values) in rows {
        writeln!(rust, "    ({:?}, &{values:?}),", id.as_ref())?;
    }
    writeln!(rust, "];")
}
