//! Splits the app's wasm into its parts, and makes each wasm file smaller. Trunk has no step for splitting.

use eyre::{OptionExt, Result, WrapErr, ensure};
use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    process::Command,
    thread,
};
use wasm_split_cli_support::{Options, transform};

/// The folder of the parts' files, each named after the parts that need it: `hall.wasm`, `cards-hall.wasm`.
pub const PARTS: &str = "parts";

const WASM_OPT_FLAGS: &[&str] = &[
    "-Oz",
    // What rustc emits.
    "--enable-bulk-memory",
    "--enable-nontrapping-float-to-int",
    "--enable-sign-ext",
    "--enable-reference-types",
    "--enable-multivalue",
    "--enable-mutable-globals",
    // These make the gzipped file smaller.
    "--one-caller-inline-max-function-size=30",
    "--reorder-functions-by-name",
    "--low-memory-unused",
    "--zero-filled-memory",
    "--skip-pass=local-cse",
    "--strip-producers",
    "--strip-target-features",
];

pub fn is_split(app: &Path) -> bool {
    app.join(PARTS).is_dir()
}

/// Replaces what Trunk made of the app's wasm with its main file, its parts, and `parts.js`, which loads them.
pub fn split(source: &Path, target: &Path, app: &Path) -> Result<()> {
    let linked = fs::read(target.join("wasm32-unknown-unknown/release/bingo-hall.wasm"))?;
    let scratch = target.join("wasm-split");
    let main = scratch.join("bingo-hall.wasm");
    let mut options = Options::new(&linked);
    options.output_dir = &scratch;
    options.main_out_path = &main;
    options.link_name = "./parts.js";
    let files_by_part = transform(options)?.prefetch_map;

    fs::create_dir(app.join(PARTS))?;
    for file in files_by_part.values().flatten() {
        let name = name_of(file, &files_by_part);
        fs::copy(scratch.join(format!("{file}.wasm")), app.join(format!("{PARTS}/{name}.wasm")))?;
    }
    let loader = fs::read_to_string(source.join("static/parts.js"))?;
    fs::write(app.join("parts.js"), loader + &exports(&files_by_part))?;

    // The parts import from the main file by the linker's own names.
    let flags = ["--target=web", "--keep-lld-exports", "--no-demangle", "--no-typescript", "--out-dir"];
    run(Command::new("wasm-bindgen").args(flags).arg(app).arg(main))
}

fn name_of(file: &String, files_by_part: &HashMap<String, Vec<String>>) -> String {
    let parts = files_by_part.iter().filter(|(_, files)| files.contains(file));
    let mut parts: Vec<&str> = parts.map(|(part, _)| part.as_str()).collect();
    parts.sort_unstable();
    parts.join("-")
}

/// The function that the wasm imports for each part. Its own file comes last, after those that it shares.
fn exports(files_by_part: &HashMap<String, Vec<String>>) -> String {
    let export = |(part, files): (&String, &Vec<String>)| {
        let names: Vec<String> = files.iter().map(|file| name_of(file, files_by_part)).collect();
        format!("export const __wasm_split_load_{part} = loaderOf({names:?});\n")
    };
    let mut lines: Vec<String> = files_by_part.iter().map(export).collect();
    lines.sort();
    lines.concat()
}

/// Runs wasm-opt on the three apps and the parts. Trunk has done the workbook reader.
pub fn optimise(app: &Path) -> Result<()> {
    let parts = fs::read_dir(app.join(PARTS))?.map(|entry| Ok(entry?.path()));
    let apps = crate::entries::APPS.map(|name| Ok(app.join(format!("{name}_bg.wasm"))));
    let files = parts.chain(apps).collect::<Result<Vec<PathBuf>>>()?;
    let optimise = |file: &PathBuf| run(Command::new("wasm-opt").args(WASM_OPT_FLAGS).arg(file).arg("-o").arg(file));
    thread::scope(|scope| {
        let runs: Vec<_> = files.iter().map(|file| scope.spawn(move || optimise(file))).collect();
        runs.into_iter().try_for_each(|run| run.join().ok().ok_or_eyre("wasm-opt could not be run")?)
    })
}

/// Shows the tool's output only if it fails: wasm-opt warns of a debug section in each part, which it then drops.
fn run(command: &mut Command) -> Result<()> {
    let output = command.output().wrap_err_with(|| format!("could not start {:?}", command.get_program()))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trunk_allows_the_workbook_reader_the_same_features() {
        let features =
            |flags: Vec<&'static str>| Vec::from_iter(flags.into_iter().filter(|flag| flag.starts_with("--enable-")));
        assert_eq!(
            features(include_str!("../../index.html").split([' ', '"']).collect()),
            features(WASM_OPT_FLAGS.into())
        );
    }

    #[test]
    fn a_file_is_named_after_the_parts_that_need_it() {
        let files = [("tombala", vec!["chunk_7", "tombala"]), ("hall", vec!["chunk_7", "hall"])];
        let files = files.map(|(part, files)| (part.into(), files.into_iter().map(String::from).collect()));
        assert_eq!(
            exports(&files.into()).lines().collect::<Vec<_>>(),
            [
                r#"export const __wasm_split_load_hall = loaderOf(["hall-tombala", "hall"]);"#,
                r#"export const __wasm_split_load_tombala = loaderOf(["hall-tombala", "tombala"]);"#,
            ]
        );
    }
}
