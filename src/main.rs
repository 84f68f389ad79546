//! The app's entry point, and the places where a release's wasm is split.
//!
//! The split points are here and not in the library, where each guest's app would keep all that they lead to.

#[cfg(target_arch = "wasm32")]
fn main() {
    use bingo_hall::{Part, PartCode, pages};
    use wasm_split_helpers::SplitLoaderError;

    /// An async function that downloads the part. A debug build is not split, and has it at once.
    macro_rules! split_point {
        ($part:ident) => {
            #[cfg(not(debug_assertions))]
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $part() -> Result<PartCode, SplitLoaderError> {
                Ok(pages::$part())
            }
            #[cfg(debug_assertions)]
            async fn $part() -> Result<PartCode, SplitLoaderError> {
                Ok(pages::$part())
            }
        };
    }
    split_point!(library);
    split_point!(tombala);
    split_point!(hall);
    split_point!(cards);

    bingo_hall::start_games(|part| {
        Box::pin(async move {
            match part {
                Part::Bingo => Some(pages::bingo()),
                Part::Library => library().await.ok(),
                Part::Tombala => tombala().await.ok(),
                Part::Hall => hall().await.ok(),
                Part::Cards => cards().await.ok(),
            }
        })
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("Bingo Hall runs in a browser. Start it with scripts/serve.");
}
