//! Builds the page.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{cargo, scratch, target_dir};

const TARGET: &str = "wasm32-unknown-unknown";

pub fn run(sh: &Shell) -> Result<PathBuf> {
    let rustc = sh.var("RUSTC").unwrap_or("rustc".into());
    let library = cmd!(sh, "{rustc} --print target-libdir --target {TARGET}").read()?;
    ensure!(
        sh.path_exists(library),
        "Rust has no wasm target here: run `rustup target add {TARGET}`"
    );
    cargo(sh, &format!("build --locked --package robot-web --profile web --target {TARGET}"))
        .run()?;

    let module = target_dir(sh).join(TARGET).join("web/robot_web.wasm");
    // The types in this folder are what the script is checked against.
    let bindings = scratch(sh, "web-bindings")?;
    let page = target_dir(sh).join("web/robot.html");
    // `RUSTC` names a compiler for the wasm. Nothing else need be compiled again with it.
    cargo(sh, "run --quiet --locked --package xtask-web --")
        .args([&module, &bindings, &page])
        .env_remove("RUSTC")
        .run()?;
    Ok(page)
}
