//! The release archive, for the platform that this runs on.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use sha2::{Digest, Sha256};
use xshell::{Shell, cmd};

use crate::{SAMPLE, cargo, scratch, target_dir, version, web};

/// Windows opens a zip with no other program. Its own `tar` writes and reads one too.
const ARCHIVE_EXTENSION: &str = if cfg!(windows) { "zip" } else { "tar.gz" };

const COMPLETIONS: [(&str, &str); 5] = [
    ("bash", "robot.bash"),
    ("elvish", "robot.elv"),
    ("fish", "robot.fish"),
    ("powershell", "_robot.ps1"),
    ("zsh", "_robot"),
];

pub fn run(sh: &Shell) -> Result<()> {
    let host = cmd!(sh, "rustc --print host-tuple").read()?;
    let name = format!("robot-{}-{host}", version(sh)?);
    let stage = scratch(sh, "dist-stage")?;
    let root = sh.create_dir(stage.join(&name))?;

    sh.copy_file(web::run(sh)?, &root)?;
    let binary = static_binary(sh, &host)?;
    sh.copy_file(&binary, &root)?;
    if cfg!(windows) {
        sh.copy_file("xtask/test.bat", &root)?;
    }
    add_manuals(sh, &binary, &root)?;

    let file = format!("{name}.{ARCHIVE_EXTENSION}");
    let dist = scratch(sh, "dist")?;
    let archive = dist.join(&file);
    // Without the variable, macOS adds a `._` file beside each file.
    cmd!(sh, "tar -a -cf {archive} -C {stage} {name}").env("COPYFILE_DISABLE", "1").run()?;
    let digest = Sha256::digest(sh.read_binary_file(&archive)?);
    sh.write_file(dist.join(format!("{file}.sha256")), format!("{digest:x}  {file}\n"))?;

    try_archive(sh, &archive, &name)?;
    println!("{}", archive.display());
    Ok(())
}

/// Builds `robot` with the C runtime inside it, so that it needs no particular glibc on Linux and
/// no Visual C++ runtime on Windows. macOS has only its system library, and ignores the flag.
fn static_binary(sh: &Shell, host: &str) -> Result<PathBuf> {
    // Naming the target keeps the flag away from procedural macros, which cannot be static.
    cargo(sh, &format!("build --release --locked --package robot-cli --target {host}"))
        .env("RUSTFLAGS", "-C target-feature=+crt-static")
        .run()?;
    Ok(target_dir(sh).join(format!("{host}/release/robot{EXE_SUFFIX}")))
}

/// Adds the docs, the completion scripts and the man pages.
fn add_manuals(sh: &Shell, binary: &Path, root: &Path) -> Result<()> {
    for file in cmd!(sh, "git ls-files README.md CHANGELOG.md LICENSE-* docs").read()?.lines() {
        sh.write_file(root.join(file), sh.read_binary_file(file)?)?;
    }
    for (shell, file) in COMPLETIONS {
        let script = cmd!(sh, "{binary} completions {shell}").output()?.stdout;
        sh.write_file(root.join("completions").join(file), script)?;
    }
    let man = sh.create_dir(root.join("man"))?;
    cargo(sh, "run --quiet --locked --package robot-cli --example man --").arg(man).run()?;
    Ok(())
}

/// Unpacks the archive, and has its `robot` solve the sample and test a right program.
fn try_archive(sh: &Shell, archive: &Path, name: &str) -> Result<()> {
    let expected = sh.read_file("crates/robot-cli/tests/inputs/sample.out")?;
    let _elsewhere = sh.push_dir(scratch(sh, "dist-unpacked")?);
    cmd!(sh, "tar -xf {archive}").run()?;
    let robot = sh.current_dir().join(name).join(format!("robot{EXE_SUFFIX}"));

    let answers = cmd!(sh, "{robot} {name}/{SAMPLE}").read()?;
    ensure!(answers == expected.trim_end(), "the archive gets the sample wrong:\n{answers}");
    cmd!(sh, "{robot} test -- {robot}").run()?;
    Ok(())
}
