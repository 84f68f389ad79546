//! The entry point of a guest's phone.

fn main() {
    #[cfg(target_arch = "wasm32")]
    bingo_hall::start_guest();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Bingo Hall runs in a browser. Start it with scripts/serve.");
}
