use std::io::{self, Write};

use robot_kit::error::Result;

/// Print a script that lets the Tab key complete robot's commands
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  robot completions fish > ~/.config/fish/completions/robot.fish"
)]
pub struct Args {
    /// The shell that you use
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, mut cli: clap::Command) -> Result<u8> {
        // Into memory first, since `generate` panics if a write fails.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut cli, "robot", &mut script);
        io::stdout().write_all(&script)?;
        Ok(0)
    }
}
