//! What the build refuses in a language's file, and that no message is left over.

#[path = "../build/messages.rs"]
mod messages;

use std::{fs, path::Path};

const ENGLISH: &str = "hello = Hello\ncards = { $count ->\n [one] a card\n *[other] { NUMBER($count) } cards\n}\n";

fn faults(translation: &str) -> Vec<String> {
    let (translated, mut faults) = messages::read(translation);
    faults.extend(messages::differences(&messages::read(ENGLISH).0, &translated));
    faults
}

#[test]
fn a_translation_may_have_other_plurals_and_nicknames() {
    assert_eq!(faults("hello = Merhaba\ncards = { $count } kart\nnickname-90-1 = Direk\n"), [""; 0]);
}

#[test]
fn each_fault_of_a_translation_is_named() {
    let cases = [
        ("", "cards is missing"),
        ("cards = { $count }\ncrads = x", "crads is not in en.ftl"),
        ("cards = { $cuont }", r#"cards has the arguments {"cuont"}, not {"count"}"#),
        ("cards = { $count }\nhello = Selam", "hello is there twice"),
        ("cards = { $count }\n  kart", "cards has a line break"),
        ("cards = { $count } { hello }", "cards has something else than $name or NUMBER($name) in braces"),
        ("cards = { $count }\n-brand = x", "-brand is a term, which the app does not read"),
        ("cards = { $count }\noops", "line 3: Expected a token starting with \"=\""),
    ];
    for (rest, fault) in cases {
        assert_eq!(faults(&format!("hello = Merhaba\n{rest}\n")), [fault]);
    }
}

fn rust_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| rust_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

#[test]
fn every_message_is_used() {
    // The code puts these ids together. `text::tests` checks that each one which it can ask for exists.
    const FAMILIES: [&str; 6] =
        ["catalogue-", "also-catalogue-", "encoding-", "nickname-", "placeholder-", "about-layout-"];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = rust_under(&root.join("src")) + &rust_under(&root.join("build"));
    let (english, _) = messages::read(&fs::read_to_string(root.join("languages/en.ftl")).unwrap());
    assert_eq!(english["language-name"].outline, "English");
    let is_used =
        |id: &String| code.contains(&format!("\"{id}\"")) || FAMILIES.iter().any(|family| id.starts_with(family));
    assert_eq!(english.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [""; 0]);
}
