//! Prints the part of the page that shows before any wasm has arrived. `scripts/pre-build` runs it.

fn main() -> std::io::Result<()> {
    println!("{}", bingo_hall::first_screens()?);
    Ok(())
}
