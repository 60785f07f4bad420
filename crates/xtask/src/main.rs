//! `cargo xtask`: the project's commands. Each installs what it needs and is missing.

mod checks;
mod tools;

use std::path::Path;

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

use tools::Tools;

/// Serves, builds and tests Clew, installing what is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Command {
    /// Run the app on localhost
    Serve {
        /// The port to listen on
        #[arg(long, default_value = "8080")]
        port: u16,
    },
    /// Write the release site to dist/
    Build,
    /// Run every check
    Test,
    /// Time Clew against its peers
    Bench {
        /// Run only the jobs whose names hold this
        filter: Option<String>,
    },
}

fn main() -> Result<()> {
    let command = Command::parse();
    let sh = &Shell::new()?;
    sh.change_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."));
    let tools = Tools::for_building(sh)?;
    match command {
        Command::Serve { port } => {
            let port = port.to_string();
            // A served page has a script that reloads it, which must not end up in dist/.
            cmd!(sh, "trunk serve --port {port} --dist target/serve").run()?;
        }
        Command::Build => build(sh)?,
        Command::Bench { filter } => {
            cmd!(sh, "cargo run --locked --release -p clew-bench -- {filter...}").run()?;
        }
        Command::Test => checks::run(&tools)?,
    }
    Ok(())
}

fn build(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "trunk build --locked").run()?)
}
