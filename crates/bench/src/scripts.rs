//! Runs the programs that are not native Rust, and installs each one's tools when first needed.

use std::cell::Cell;
use std::path::PathBuf;

use anyhow::Result;
use clew_bench::{Batch, Case, Job};
use xshell::{Cmd, Shell, cmd};
use xtask::{cache, root};

use crate::measure::{Measure, PATIENCE, ROUNDS, SECONDS};

const GRAPHILLION: &[&str] = &["graphillion==2.1"];
const PYTHON_LINTERS: &[&str] = &["ruff==0.17.8", "mypy==2.5.0"];
const WASM: &str = "wasm32-unknown-unknown";

pub struct Scripts {
    sh: Shell,
    has_wasm: Cell<bool>,
}

impl Scripts {
    pub fn new() -> Result<Self> {
        let sh = Shell::new()?;
        cache::enter_copy(&sh, &root().join("crates/bench/scripts"), "bench")?;
        Ok(Self { sh, has_wasm: Cell::new(false) })
    }

    pub fn lint(&self) -> Result<()> {
        let python = self.python("venv-lint", PYTHON_LINTERS)?;
        let sh = &self.sh;
        cmd!(sh, "{python} -m ruff check count.py").run()?;
        cmd!(sh, "{python} -m ruff format --check count.py").run()?;
        cmd!(sh, "{python} -m mypy --strict count.py").run()?;
        cache::add_node_packages(sh)?;
        cmd!(sh, "npm run --silent lint").run()?;
        Ok(())
    }

    pub fn graphillion(&self, batch: &Batch) -> Result<Measure> {
        let python = self.python("venv-peer", GRAPHILLION)?;
        measure(cmd!(self.sh, "{python} count.py").env("OMP_NUM_THREADS", "1"), batch)
    }

    pub fn pathfinding_js(&self, batch: &Batch) -> Result<Measure> {
        cache::add_node_packages(&self.sh)?;
        measure(cmd!(self.sh, "node --max-old-space-size=4096 time.js PathFinding.js"), batch)
    }

    /// Clew, compiled as the site is.
    pub fn wasm(&self, job: Job, batch: &Batch) -> Result<Measure> {
        let (sh, job) = (&self.sh, format!("{job:?}"));
        if !self.has_wasm.replace(true) {
            let (manifest, target) = (root().join("Cargo.toml"), root().join("target"));
            cmd!(sh, "cargo build -q --manifest-path {manifest} --target-dir {target}")
                .args(["-p", "clew-bench", "--lib", "--profile", "web", "--target", WASM])
                .run()?;
            let built = target.join(WASM).join("web/clew_bench.wasm");
            cmd!(sh, "wasm-bindgen --target web --out-dir wasm {built}").run()?;
        }
        measure(cmd!(sh, "node time.js {job}"), batch)
    }

    /// The interpreter of an environment that holds `packages`. Its folder lies beside the script,
    /// so `name` must not be a module's.
    fn python(&self, name: &str, packages: &[&str]) -> Result<PathBuf> {
        let (sh, python) = (&self.sh, self.sh.current_dir().join(name).join("bin/python"));
        cache::install(sh, name, &packages.join(" "), || {
            cmd!(sh, "python3 -m venv {name}").run()?;
            cmd!(sh, "{python} -m pip install -q --disable-pip-version-check {packages...}").run()
        })?;
        Ok(python)
    }
}

/// A script reads the batch and the rules for repeating a job, and writes a [`Measure`].
fn measure(script: Cmd<'_>, batch: &Batch) -> Result<Measure> {
    let cases: Vec<_> = batch.0.iter().map(Case::from).collect();
    let request = serde_json::json!({ "cases": cases, "seconds": SECONDS, "rounds": ROUNDS, "patience": PATIENCE });
    Ok(serde_json::from_str(&script.stdin(request.to_string()).read()?)?)
}
