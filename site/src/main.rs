//! Trunk's post-build step, which `scripts/post-build` runs: it makes Trunk's output into the site.

mod comments;
mod entries;
mod page;
mod release;
mod wasm;

use eyre::{Result, WrapErr};
use std::{env, fs, path::PathBuf};

fn main() -> Result<()> {
    let variable = |name: &str| env::var(name).wrap_err_with(|| format!("{name} is not set. Trunk sets it."));
    let source = PathBuf::from(variable("TRUNK_SOURCE_DIR")?);
    let site = PathBuf::from(variable("TRUNK_STAGING_DIR")?);
    let is_release = variable("TRUNK_PROFILE")? == "release";

    // From scripts/serve --live.
    if let Some(settings) = env::var("BINGO_HALL_LIVE").ok().filter(|settings| !settings.is_empty()) {
        fs::write(site.join("live.json"), settings)?;
    }
    let app = site.join("app");
    if is_release && !wasm::is_split(&app) {
        let target = env::var_os("CARGO_TARGET_DIR").map_or(source.join("target"), PathBuf::from);
        wasm::split(&source, &target, &app)?;
        wasm::optimise(&app)?;
    }
    release::finish(&source, &site, is_release)
}
