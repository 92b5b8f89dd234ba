//! The project's chores. Run them as `cargo xtask TASK`.

mod ci;
#[cfg(unix)]
mod compare;
mod dist;
mod fuzz;
mod release;
mod web;

use std::env;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use xshell::{Cmd, Shell};

const USAGE: &str = "usage: cargo xtask TASK

  ci                           format, lints, tests, docs, benches once, the no-panic proof
  fuzz [SECONDS]               run every fuzz target, for 60 seconds each by default
  compare                      time `robot` against C solvers, and `robot test` against a plain run
  web                          build the page, target/web/robot.html
  dist                         build this system's release archive, and try it
  release VERSION [--dry-run]  set the version, check, package, commit and tag";

const SAMPLE: &str = "docs/examples/sample.in";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<()> {
    let sh = &Shell::new()?;
    let here = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
    sh.change_dir(Path::new(&here).parent().context("xtask is in the workspace")?);
    let args: Vec<_> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["ci"] => ci::run(sh),
        ["fuzz"] => fuzz::run(sh, 60),
        ["fuzz", seconds] => fuzz::run(sh, seconds.parse().context("SECONDS is a whole number")?),
        #[cfg(unix)]
        ["compare"] => compare::run(sh),
        ["web"] => web::run(sh).map(drop),
        ["dist"] => dist::run(sh),
        ["release", version, "--dry-run"] | ["release", "--dry-run", version] => {
            release::run(sh, version, true)
        }
        ["release", version] => release::run(sh, version, false),
        [] | ["help" | "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("no such task\n\n{USAGE}"),
    }
}

/// The cargo that runs us, with some words.
fn cargo<'a>(sh: &'a Shell, words: &str) -> Cmd<'a> {
    eprintln!("$ cargo {words}");
    sh.cmd(env::var_os("CARGO").unwrap_or("cargo".into())).args(words.split(' ')).quiet()
}

fn target_dir(sh: &Shell) -> PathBuf {
    sh.current_dir().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Builds the optimised binary, and gives its path.
#[cfg(unix)]
fn release_binary(sh: &Shell) -> Result<PathBuf> {
    cargo(sh, "build --release --locked --package robot-cli").run()?;
    Ok(target_dir(sh).join("release/robot"))
}

/// The workspace's version.
fn version(sh: &Shell) -> Result<semver::Version> {
    let manifest: toml_edit::DocumentMut = sh.read_file("Cargo.toml")?.parse()?;
    let version = manifest["workspace"]["package"]["version"].as_str();
    Ok(version.context("Cargo.toml has no version")?.parse()?)
}

/// An empty folder under `target`.
fn scratch(sh: &Shell, name: &str) -> Result<PathBuf> {
    let folder = target_dir(sh).join(name);
    sh.remove_path(&folder)?;
    Ok(sh.create_dir(folder)?)
}
