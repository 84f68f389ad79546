//! The entry point of a phone in a live room. Its keys and messages would make every guest's card a larger download.

fn main() {
    #[cfg(target_arch = "wasm32")]
    bingo_hall::start_live_guest();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Bingo Hall runs in a browser. Start it with scripts/serve.");
}
