use std::num::NonZero;

use anyhow::{Context, Result};
use xshell::Shell;

use crate::cargo;

pub fn run(sh: &Shell, seconds: u32) -> Result<()> {
    // To libFuzzer, 0 means for ever.
    let seconds = NonZero::new(seconds).context("SECONDS is at least 1")?;
    let targets = cargo(sh, "fuzz list").ignore_stderr().read();
    let targets =
        targets.context("cargo-fuzz is missing: run `cargo install cargo-fuzz --locked`")?;
    // With LTO, the code of every library would be generated again for each target.
    let _no_lto = sh.push_env("CARGO_PROFILE_RELEASE_LTO", "false");
    for target in targets.lines() {
        // New finds go to the first folder, so the seeds stay as they are.
        sh.create_dir(format!("fuzz/corpus/{target}"))?;
        let options =
            format!("-max_total_time={seconds} -timeout=20 -verbosity=0 -print_final_stats=1");
        cargo(
            sh,
            &format!("fuzz run -s none {target} fuzz/corpus/{target} fuzz/seeds -- {options}"),
        )
        .run()?;
    }
    Ok(())
}
