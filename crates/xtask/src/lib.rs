//! What `cargo xtask` shares with the benchmarks and the end-to-end tests.

pub mod cache;
pub mod site;

use std::path::Path;

/// The top of the checkout.
pub fn root() -> &'static Path {
    let xtask = Path::new(env!("CARGO_MANIFEST_DIR"));
    xtask.ancestors().nth(2).expect("this crate is in crates/xtask")
}
