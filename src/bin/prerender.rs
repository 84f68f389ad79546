//! Writes what the page shows before any wasm has arrived. `scripts/pre-build` runs it.

fn main() -> std::io::Result<()> {
    bingo_hall::write_first_screens("languages".as_ref(), "target".as_ref())
}
