//! Bingo, Tombala and a host's desk in one web page. `docs/architecture.md` is the map.

// Only the wasm build has the page that uses everything, so dead code is looked for there.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod browser;
mod console;
pub mod engine;
mod games;
mod import;
mod json;
mod languages;
mod links;
mod live;
mod rules;
mod saves;
mod screens;
#[cfg(test)]
mod simulation;
#[cfg(test)]
mod testing;
mod text;
#[cfg(any(target_arch = "wasm32", feature = "prerender"))]
mod ui;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();

#[cfg(feature = "prerender")]
#[doc(hidden)]
pub use ui::first_screen::write_first_screens;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use ui::{
    pages,
    parts::{Part, PartCode},
    start_games, start_guest, start_live_guest,
};
