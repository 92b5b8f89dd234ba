//! An outcome as a line of output, and a whole input as its answers.

mod fast;
#[cfg(unix)]
mod parallel;

use std::fmt;
use std::io::{self, Write};

use robot_core::Outcome;

use crate::error::Result;
use crate::input::Reader;
use fast::{Fast, LOOKAHEAD};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Judge,
    Json,
}

impl Format {
    pub fn write_line(self, out: &mut impl Write, outcome: Outcome) -> io::Result<()> {
        match self {
            Self::Judge => writeln!(out, "{outcome}"),
            Self::Json => writeln!(out, "{{{}}}", JsonFields(outcome)),
        }
    }
}

/// An outcome's JSON fields without their braces, so that others can stand beside them.
pub struct JsonFields(pub Outcome);

impl fmt::Display for JsonFields {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Outcome::Exit { steps } => write!(f, r#""outcome":"exit","steps":{steps}"#),
            Outcome::Loop { before, length } => {
                write!(f, r#""outcome":"loop","before":{before},"length":{length}"#)
            }
        }
    }
}

/// Writes an answer for each grid, up to the end or the first fault.
pub fn solve(reader: &mut Reader<'_>, format: Format, out: &mut impl Write) -> Result<()> {
    // Made on first use, which a small input never comes to.
    let mut fast = None;
    while let Some(grid) = reader.next_grid(out)? {
        format.write_line(out, grid.outcome())?;
        let Some((input, crlf)) =
            reader.at_line_start().filter(|(input, _)| input.len() >= LOOKAHEAD)
        else {
            continue;
        };
        // Threads get one try. They would not pay if they had to start again at each odd grid.
        #[cfg(unix)]
        if fast.is_none()
            && let Some((file, offset)) = reader.source.file_at(input.len())
        {
            fast = Some(Fast::new(format));
            reader.skip(parallel::answer(file, offset, crlf, format, out)?)?;
            continue;
        }
        let (done, answers) = fast.get_or_insert_with(|| Fast::new(format)).answer(input, crlf);
        out.write_all(&answers)?;
        reader.skip(done)?;
    }
    Ok(())
}
