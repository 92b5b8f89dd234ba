//! Links GCC's unwinder into the binary where it can. Loading it as a shared library takes a tenth
//! of a run on a small input.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let native =
        var("TARGET").is_ok_and(|it| it.ends_with("-linux-gnu")) && var("TARGET") == var("HOST");
    let already_static = var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|it| it.contains("crt-static"));
    if native
        && !already_static
        && let Ok(found) = Command::new("cc").arg("-print-file-name=libgcc_eh.a").output()
        && let Ok(archive) = str::from_utf8(found.stdout.trim_ascii())
        && Path::new(archive).is_absolute()
    {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,{archive},--no-whole-archive");
    }
}
