//! An outcome as a line of output.

use std::io::{self, Write};

use robot_core::Outcome;
use robot_kit::json;

/// Lines are kept for walks of fewer cells than this.
const KEPT_CELLS: usize = 128;

/// Room for any line that is kept, in either format.
const LINE_BYTES: usize = 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The statement's answer line.
    Text,
    Json,
}

impl Format {
    pub fn write_line(self, out: &mut impl Write, outcome: Outcome) -> io::Result<()> {
        match self {
            Self::Text => writeln!(out, "{outcome}"),
            Self::Json => json::write_outcome(out, outcome),
        }
    }
}

/// How a short walk ends, in the form that finds its line most quickly.
#[derive(Clone, Copy, Default)]
pub struct WalkEnd {
    /// How many cells the robot stood on: fewer than [`KEPT_CELLS`].
    pub visited: u8,
    /// Which of those it came back to, counted from 1, or [`Self::EXIT`].
    pub revisited: u8,
}

impl WalkEnd {
    /// No kept walk has a cell of this number.
    pub const EXIT: u8 = KEPT_CELLS as u8;

    fn of(outcome: Outcome) -> Option<Self> {
        let revisited = match outcome {
            Outcome::Exit { .. } => Self::EXIT,
            Outcome::Loop { before, .. } => u8::try_from(before + 1).ok()?,
        };
        let visited = outcome.visited();
        (visited < KEPT_CELLS).then_some(Self { visited: visited as u8, revisited })
    }

    fn outcome(self) -> Outcome {
        let visited = usize::from(self.visited);
        if self.revisited == Self::EXIT {
            return Outcome::Exit { steps: visited };
        }
        let before = usize::from(self.revisited - 1);
        Outcome::Loop { before, length: visited - before }
    }
}

#[derive(Clone)]
struct KeptLine {
    bytes: [u8; LINE_BYTES],
    len: usize,
}

/// The lines that have been needed so far. Formatting one takes longer than answering its grid.
pub struct AnswerLines {
    format: Format,
    by_ending: Vec<Option<Box<KeptLine>>>,
}

impl AnswerLines {
    pub fn new(format: Format) -> Self {
        Self { format, by_ending: vec![None; (KEPT_CELLS + 1) * KEPT_CELLS] }
    }

    pub fn write(&mut self, outcome: Outcome, out: &mut impl Write) -> io::Result<()> {
        match WalkEnd::of(outcome) {
            Some(ending) => {
                let line = self.line(ending);
                out.write_all(&line.bytes[..line.len])
            }
            None => self.format.write_line(out, outcome),
        }
    }

    #[inline]
    pub fn push(&mut self, ending: WalkEnd, text: &mut Vec<u8>) {
        let line = self.line(ending);
        let end = text.len() + line.len;
        // A copy of fixed length takes a few instructions, where any other takes a call.
        text.extend_from_slice(&line.bytes);
        text.truncate(end);
    }

    #[inline]
    fn line(&mut self, ending: WalkEnd) -> &KeptLine {
        let index = usize::from(ending.revisited) * KEPT_CELLS + usize::from(ending.visited);
        self.by_ending[index].get_or_insert_with(|| Box::new(make_line(self.format, ending)))
    }
}

#[cold]
fn make_line(format: Format, ending: WalkEnd) -> KeptLine {
    let mut bytes = [0; LINE_BYTES];
    let mut free = &mut bytes[..];
    format.write_line(&mut free, ending.outcome()).expect("there is room for any kept line");
    let len = LINE_BYTES - free.len();
    KeptLine { bytes, len }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kept_line_is_the_line_that_would_be_formatted() {
        for format in [Format::Text, Format::Json] {
            let mut lines = AnswerLines::new(format);
            for visited in 1..300 {
                let loops =
                    (0..visited).map(|before| Outcome::Loop { before, length: visited - before });
                for outcome in loops.chain([Outcome::Exit { steps: visited }]) {
                    let (mut kept, mut formatted) = (Vec::new(), Vec::new());
                    lines.write(outcome, &mut kept).unwrap();
                    format.write_line(&mut formatted, outcome).unwrap();
                    assert_eq!(kept, formatted, "{outcome}");
                }
            }
        }
    }
}
