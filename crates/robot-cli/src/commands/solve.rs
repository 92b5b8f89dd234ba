use std::io::Write;
use std::path::PathBuf;

use robot_kit::error::Result;
use robot_kit::{message, text};

use super::common;
use crate::guard;
use crate::message::{Lang, advise};
use crate::solve::{Format, SharedFile, solve};
use crate::source::{self, Opened};

/// Print the answer for each grid
#[derive(clap::Args)]
#[command(after_help = "Example:\n  robot solve grids.in --json")]
pub struct Args {
    /// The files with the grids. With no file, or with `-`, standard input is read
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print one line of JSON for each grid
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lang: Lang,
}

impl Args {
    pub fn run(self) -> u8 {
        self.lang.apply();
        let status = self.solve().map_or_else(|error| common::report(&error), |()| 0);
        // Even after answers: a source may have the sample in a comment.
        let is_source = |path: &&PathBuf| robot_tester::is_source(&path.to_string_lossy());
        if let Some(source) = self.files.iter().find(is_source) {
            advise(&message!("run-meant-test", file = text::path(source)));
        }
        status
    }

    fn solve(&self) -> Result<()> {
        let format = if self.json { Format::Json } else { Format::Text };
        guard::apart(guard::STREAM.as_ref(), &self.files)?;
        let mut out = common::plain_stdout();
        for path in common::or_stdin(&self.files) {
            let Opened { source, file } = source::open_grids(path)?;
            let shared = file.as_deref().and_then(SharedFile::new);
            solve(&mut source::tolerant(source), shared, format, &mut out)?;
        }
        out.flush()?;
        Ok(())
    }
}
