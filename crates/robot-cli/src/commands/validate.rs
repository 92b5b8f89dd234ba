use std::io::{self, Write};
use std::path::{Path, PathBuf};

use robot_kit::error::Result;
use robot_kit::input;
use robot_kit::text::count;

use super::common::{self, AT_FAULT};
use crate::message::tell;
use crate::save::{Content, Destination};
use crate::{source, testlib};

const KATTIS_VALID: u8 = 42;
const KATTIS_INVALID: u8 = 43;

/// Check that input files follow the problem's format exactly
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot validate tests/*.in")]
pub struct Args {
    /// The files with the grids. With no file, or with `-`, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Exit with status 42 if the files are valid and 43 if not, as Kattis expects
    #[arg(long)]
    kattis: bool,
    #[command(flatten)]
    testlib: testlib::ValidatorArgs,
}

impl Args {
    pub fn run(self) -> u8 {
        if let Err(error) = self.write_overview() {
            return common::report(&error);
        }
        let statuses = common::or_stdin(&self.files)
            .map(|path| validate_file(path).unwrap_or_else(|error| common::report(&error)));
        match (statuses.max().unwrap_or(0), self.kattis) {
            (0, true) => KATTIS_VALID,
            (AT_FAULT, true) => KATTIS_INVALID,
            (status, _) => status,
        }
    }

    /// It is empty, as for a testlib validator that names no variables.
    fn write_overview(&self) -> Result<()> {
        let Some(path) = &self.testlib.overview else { return Ok(()) };
        Destination::new(path, Content::ValidatorLog, common::or_stdin(&self.files))?.write(b"")
    }
}

/// Prints what it finds, and gives the exit status.
fn validate_file(path: &Path) -> Result<u8> {
    let source = source::open_grids(path)?.source;
    let name = source.name.clone();
    let report = input::validate(source)?;
    if report.faults.is_empty() {
        writeln!(io::stdout(), "{name}: valid, {}", count(report.grids, "grid"))?;
        return Ok(0);
    }
    for fault in &report.faults {
        tell(format_args!("{fault}\n"));
    }
    tell(format_args!("{name}: invalid, {}", count(report.faults.len(), "fault")));
    Ok(AT_FAULT)
}
