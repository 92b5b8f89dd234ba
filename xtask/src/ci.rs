//! All that must pass before a change lands. It needs only stable Rust, and compilers for C and C++.

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{SAMPLE, cargo, scratch, target_dir};

const PROOF: &str = "--manifest-path xtask/no-panic/Cargo.toml";
const PICTURE: &str = "docs/sample.svg";

pub fn run(sh: &Shell) -> Result<()> {
    cargo(sh, "fmt --all --check").run()?;
    cargo(sh, "clippy --locked --workspace --all-targets --all-features -- -D warnings").run()?;
    // In one build, the bench's dependencies are compiled while a core would wait for our crates.
    cargo(sh, "test --locked --workspace --all-features --tests --bench robot").run()?;
    cargo(sh, "test --locked --workspace --all-features --doc").run()?;
    cargo(sh, "doc --locked --workspace --all-features --no-deps")
        .env("RUSTDOCFLAGS", "-D warnings")
        .run()?;
    check_picture(sh)?;
    prove_no_panic(sh)
}

/// Runs the `robot` that the tests have built. `cargo run` would build it again, with fewer features.
fn check_picture(sh: &Shell) -> Result<()> {
    let robot = target_dir(sh).join("debug/robot");
    let fresh = scratch(sh, "picture")?.join("sample.svg");
    cmd!(sh, "{robot} show {SAMPLE} --lang en --svg {fresh}").ignore_stdout().run()?;
    let current = sh.read_file(fresh)? == sh.read_file(PICTURE)?;
    let remedy = format!("cargo run -- show {SAMPLE} --lang en --svg {PICTURE}");
    ensure!(current, "{PICTURE} is out of date: run `{remedy}`");
    Ok(())
}

/// See `xtask/no-panic/src/main.rs`.
fn prove_no_panic(sh: &Shell) -> Result<()> {
    let _apart = sh.push_env("CARGO_TARGET_DIR", target_dir(sh).join("no-panic"));
    cargo(sh, &format!("fmt {PROOF} --check")).run()?;
    cargo(sh, &format!("clippy {PROOF} --all-features -- -D warnings")).run()?;
    if cfg!(windows) {
        eprintln!("skipped the no-panic proof, which needs a Unix linker");
        return Ok(());
    }
    cargo(sh, &format!("build {PROOF} --release")).run()?;

    let planted = cargo(sh, &format!("build {PROOF} --release --features planted"))
        .ignore_status()
        .output()?;
    let caught = String::from_utf8_lossy(&planted.stderr).contains("robot_core_can_panic");
    ensure!(!planted.status.success() && caught, "the no-panic proof missed a planted panic");
    Ok(())
}
