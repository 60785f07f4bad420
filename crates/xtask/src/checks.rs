//! `cargo xtask test`: the quickest checks first.

use anyhow::Result;
use xshell::cmd;

use crate::tools::{Tools, WASM};

pub fn run(tools: &Tools) -> Result<()> {
    let sh = tools.sh;
    tools.add_chromium()?;
    tools.add_junit()?;

    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- -D warnings").run()?;
    cmd!(sh, "cargo clippy --locked -p clew-web --all-targets --target {WASM} -- -D warnings")
        .run()?;
    cmd!(sh, "cargo doc --locked --no-deps --lib -p clew-solver -p clew-formats -p clew-web")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    cmd!(sh, "cargo run --locked -p clew-bench -- lint").run()?;
    cmd!(sh, "cargo test --locked --workspace").run()?;
    cmd!(sh, "cargo test --locked -p clew-web --target {WASM} --test browser").run()?;
    crate::release::build(sh).map(drop)
}
