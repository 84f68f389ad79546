//! Names the `app/` folder after the build's content, and writes the page and the service worker.
//!
//! Trunk's own file hashes would leave out wasm-bindgen's snippets, which a cache could then mix up.

use crate::comments::without_comment_lines;
use crate::entries::{self, APPS};
use crate::page::{self, Head};
use eyre::{OptionExt, Result};
use serde_json::json;
use sha2::{Digest, Sha256};
use std::{collections::BTreeMap, fs, path::Path};
use walkdir::WalkDir;

/// Each file's content, by its path with forward slashes.
type Files = BTreeMap<String, Vec<u8>>;

/// A release once served from this address would otherwise hide every debug build behind its cache.
const DEBUG_WORKER: &str = r#"self.addEventListener("install", () => void self.registration.unregister());"#;

pub fn finish(source: &Path, site: &Path, is_release: bool) -> Result<()> {
    let sources = files_in(&source.join("static"))?;
    let mut files = files_in(site)?;
    // A publisher may edit it afterwards, so it has no hash and is not kept offline.
    files.remove("live.json");
    let shipped = |source: String| if is_release { without_comment_lines(&source) } else { source };
    for (path, content) in files.iter_mut().filter(|(path, _)| path.ends_with(".js") || path.ends_with(".css")) {
        *content = shipped(String::from_utf8(std::mem::take(content))?).into();
        fs::write(site.join(path), content)?;
    }
    let release = name_of([&files, &sources, &files_in(&source.join("site/src"))?]);
    let app = format!("app-{release}");
    fs::rename(site.join("app"), site.join(&app))?;

    let mut imports = BTreeMap::new();
    for name in APPS {
        imports.insert(name, entries::imports(&format!("{name}.js"), |path| text(&files, &format!("app/{path}")))?);
    }
    let parts = entries::parts(files.keys().filter_map(|path| path.strip_prefix("app/")));
    let folder = json!(format!("./{app}/"));
    let imports = json!(imports);
    let mut load = format!("const APP = {folder};\nconst IMPORTS = {imports};\nconst PARTS = {};\n", json!(parts));
    for script in ["first-screen.js", "keep-offline.js", "load.js"] {
        load += &text(&sources, script)?;
    }
    let head = Head {
        styles: shipped(first_styles(&sources)?).replace("url(\"fonts/", &format!("url(\"{app}/fonts/")),
        scripts: vec![shipped(load), shipped(text(&sources, "start.js")?)],
        release: is_release.then(|| release.clone()),
    };
    fs::write(site.join("index.html"), page::complete(&text(&files, "index.html")?, &app, &head)?)?;

    let hashes = json!(hashes(&files, &app));
    let worker = format!("const RELEASE = \"{release}\";\nconst FILES = {hashes:#};\nconst IMPORTS = {imports};\n\n");
    let worker = if is_release { worker + &text(&sources, "sw.js")? } else { DEBUG_WORKER.into() };
    Ok(fs::write(site.join("sw.js"), worker)?)
}

fn files_in(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            files.insert(path, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Without carriage returns: a browser drops them from an inline script before it checks the hash.
fn text(files: &Files, path: &str) -> Result<String> {
    let bytes = files.get(path).ok_or_eyre(format!("{path} is missing"))?;
    Ok(str::from_utf8(bytes)?.replace('\r', ""))
}

/// It changes with any file's name or content.
fn name_of<'a>(folders: impl IntoIterator<Item = &'a Files>) -> String {
    let mut hash = Sha256::new();
    for (path, content) in folders.into_iter().flatten() {
        hash.update(format!("{path} {}\n", page::integrity(content)));
    }
    hash.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The stylesheets numbered below 20, which are all that the home page needs.
fn first_styles(sources: &Files) -> Result<String> {
    let paths = sources.keys().filter(|path| path.starts_with("css/0") || path.starts_with("css/1"));
    paths.map(|path| text(sources, path)).collect()
}

/// The hash of each file but the page, by the path that it is published under.
fn hashes(files: &Files, app: &str) -> BTreeMap<String, String> {
    let published = |path: &str| path.strip_prefix("app/").map_or(path.into(), |rest| format!("{app}/{rest}"));
    let kept = files.iter().filter(|(path, _)| *path != "index.html");
    kept.map(|(path, content)| (published(path), page::integrity(content))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(files: &[(&str, &str)]) -> Files {
        files.iter().map(|&(path, content)| (path.into(), content.into())).collect()
    }

    #[test]
    fn the_name_follows_every_files_name_and_content() {
        let name = |path, content| name_of([&files(&[("a.js", "1"), (path, content)])]);
        assert_eq!(name("b.js", "2"), name("b.js", "2"));
        assert_ne!(name("b.js", "2"), name("b.js", "3"));
        assert_ne!(name("b.js", "2"), name("c.js", "2"));
    }

    #[test]
    fn the_first_styles_are_joined_in_order_whatever_the_line_endings() {
        let sources = files(&[("css/20-c.css", "c"), ("css/18-b.css", "b\r\n"), ("css/00-a.css", "a\n"), ("1.js", "")]);
        assert_eq!(first_styles(&sources).unwrap(), "a\nb\n");
    }

    #[test]
    fn the_worker_knows_each_file_by_its_published_path() {
        let site = files(&[("app/guest.js", ""), ("icons/app/ball.svg", ""), ("index.html", "")]);
        assert_eq!(Vec::from_iter(hashes(&site, "app-1").into_keys()), ["app-1/guest.js", "icons/app/ball.svg"]);
    }
}
