use std::io::Write;
use std::path::PathBuf;

use robot_core::{JUDGE_MAX_SIDE, TERMINATOR};
use robot_kit::error::Result;
use robot_kit::{draw, message};

use super::common;
use crate::message::{Lang, warn};
use crate::source;

/// Print an input again, in the exact format that a judge uses
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot fmt pasted.txt | ./solution")]
pub struct Args {
    /// The file with the grids, or `-` for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    lang: Lang,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        self.lang.apply();
        let mut reader = source::reader(&self.file)?;
        let mut out = common::plain_stdout();
        let mut all_fit = true;
        while let Some(grid) = reader.next_grid(&mut out)? {
            all_fit &= draw::fits(grid, JUDGE_MAX_SIDE);
            write!(out, "{grid}")?;
        }
        write!(out, "{TERMINATOR}")?;
        out.flush()?;
        if !all_fit {
            warn(&message!("input-over-limit", side = JUDGE_MAX_SIDE));
        }
        Ok(0)
    }
}
