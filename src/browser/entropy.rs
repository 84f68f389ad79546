//! Randomness that nobody can foresee.

use crate::rules::Dice;
use rand::SeedableRng;

/// Where the build renders a page it is all zeros, so that one source always gives one release.
pub fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    if cfg!(target_arch = "wasm32") {
        assert!(getrandom::fill(&mut bytes).is_ok(), "every browser with WebAssembly has crypto.getRandomValues");
    }
    bytes
}

pub fn dice() -> Dice {
    Dice::from_seed(entropy())
}
