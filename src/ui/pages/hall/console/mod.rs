//! The console on the page: its panel, its log, and running what is typed or loaded.

mod history;
mod log;
mod panel;
mod terminal;

pub use panel::ConsolePanel;
pub use terminal::{Input, Terminal, use_terminal};
