//! Whether an output is right for its grids.

use std::fmt::{self, Write};
use std::io::{self, BufRead, Read};

use robot_core::{Grid, GridBuf, Outcome};

use crate::draw::Walk;
use crate::draw::terminal::{self, Charset};
use crate::input;
use crate::locale::Locale;
use crate::text::{self, BAD, GOOD, count};

/// The most bytes from the end of one answer to the end of the next. The output may be endless.
const MAX_GAP: u64 = 1 << 20;
/// How many lines after the last answer are counted.
const MAX_EXTRA_LINES: u64 = 1000;
/// How many bytes of a wrong line are kept.
const KEPT: usize = 4096;
const BOM: &[u8] = "\u{feff}".as_bytes();

/// Where an output comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Straight from a program, so a judge would see every byte.
    Printed,
    /// Through a file, which an editor or a shell may have given a byte order mark or saved as
    /// UTF-16. A [`Checker`] reads it through a [`Source`](input::Source), which decodes it.
    Saved,
}

/// How an output is wrong, the milder way first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    /// The right numbers, in other wording or spacing.
    Presentation,
    Wrong,
}

/// The answer that a line of the output should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expected {
    /// The grid's number, counted from 1.
    pub grid: u64,
    outcome: Outcome,
    /// Drawn at once, since the grid may be too large to copy.
    picture: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrongLine {
    flaw: Flaw,
    /// The line of the output, counted from 1.
    line: u64,
    /// `None` for a line after the last answer.
    pub expected: Option<Expected>,
    /// `None` if the output had ended.
    actual: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comparison {
    grids: u64,
    /// Grids whose line is missing or not right.
    wrong: u64,
    /// Lines after the last answer, up to [`MAX_EXTRA_LINES`].
    extra: u64,
    /// Whether reading stopped at [`MAX_GAP`].
    overran: bool,
    /// The first wrong line of the worst kind.
    pub first: Option<WrongLine>,
}

/// Takes grids one by one, and a line of the output for each.
pub struct Checker<R> {
    output: R,
    origin: Origin,
    /// How many lines have been read, and the last of them.
    lines: u64,
    line: Vec<u8>,
    /// The right line, kept only for its storage.
    answer: String,
    comparison: Comparison,
}

impl<R: BufRead> Checker<R> {
    pub fn new(output: R, origin: Origin) -> Self {
        let (line, answer, comparison) = Default::default();
        Self { output, origin, lines: 0, line, answer, comparison }
    }

    pub fn expect(&mut self, grid: Grid<'_>) -> io::Result<()> {
        self.comparison.grids += 1;
        self.answer.clear();
        write!(self.answer, "{}", grid.outcome()).expect("a string takes any text");

        let due = self.lines + 1;
        if !self.next_text()? {
            self.note(Flaw::Wrong, due, Some(grid), None);
        } else if self.comparison.overran || self.line != self.answer.as_bytes() {
            let same = numbers(&String::from_utf8_lossy(&self.line)) == numbers(&self.answer);
            let mild = same && !self.comparison.overran;
            let flaw = if mild { Flaw::Presentation } else { Flaw::Wrong };
            self.note(flaw, self.lines, Some(grid), Some(self.kept_line()));
        } else if self.lines > due {
            self.note(Flaw::Presentation, due, Some(grid), Some(String::new()));
        }
        Ok(())
    }

    pub fn finish(mut self) -> io::Result<Comparison> {
        while self.comparison.extra < MAX_EXTRA_LINES && self.next_text()? {
            self.comparison.extra += 1;
            self.note(Flaw::Wrong, self.lines, None, Some(self.kept_line()));
        }
        Ok(self.comparison)
    }

    fn note(&mut self, flaw: Flaw, line: u64, grid: Option<Grid<'_>>, actual: Option<String>) {
        self.comparison.wrong += u64::from(grid.is_some());
        if Some(flaw) > self.comparison.flaw() {
            let expected = grid.map(|grid| Expected::new(self.comparison.grids, grid));
            self.comparison.first = Some(WrongLine { flaw, line, expected, actual });
        }
    }

    fn kept_line(&self) -> String {
        let cut = if self.line.len() > KEPT { "..." } else { "" };
        String::from_utf8_lossy(&self.line[..self.line.len().min(KEPT)]).into_owned() + cut
    }

    /// Reads up to a line that is not blank, or to [`MAX_GAP`]. False at the end of the output.
    fn next_text(&mut self) -> io::Result<bool> {
        let mut room = MAX_GAP;
        while !self.comparison.overran {
            self.line.clear();
            let len = self.output.by_ref().take(room).read_until(b'\n', &mut self.line)?;
            if len == 0 {
                break;
            }
            room -= len as u64;
            self.lines += 1;
            self.comparison.overran = room == 0;
            self.tidy_line();
            if !self.line.is_empty() || self.comparison.overran {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Takes out what is ignored.
    fn tidy_line(&mut self) {
        let line = &mut self.line;
        while self.origin == Origin::Saved && line.starts_with(BOM) {
            line.drain(..BOM.len());
        }
        if line.contains(&b'\r') {
            line.retain(|&byte| byte != b'\r');
        }
        while line.pop_if(|byte| b" \t\n".contains(byte)).is_some() {}
    }
}

/// Compares an output that is in memory.
pub fn compare(grids: &[GridBuf], output: &[u8], origin: Origin) -> Comparison {
    let decoded = (origin == Origin::Saved).then(|| input::decode(output));
    let output = decoded.as_ref().map_or(output, String::as_bytes);
    let mut checker = Checker::new(output, origin);
    let checked = grids.iter().try_for_each(|grid| checker.expect(grid.as_grid()));
    checked.and_then(|()| checker.finish()).expect("memory can be read")
}

/// The whole numbers in a line, with their signs.
pub fn numbers(line: &str) -> Vec<i64> {
    let words = line.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numeric = words.map(|word| word.trim_end_matches('-')).filter(|word| !word.is_empty());
    numeric.map(|word| word.parse().unwrap_or(i64::MAX)).collect()
}

impl Expected {
    fn new(number: u64, grid: Grid<'_>) -> Self {
        let walk = Walk::from_entry(grid);
        let mut picture = Vec::new();
        terminal::path(&mut picture, number, walk, Charset::Ascii, Locale::default())
            .expect("memory takes any text");
        Self { grid: number, outcome: walk.outcome, picture }
    }
}

impl WrongLine {
    pub fn expected_text(&self) -> String {
        self.expected.as_ref().map_or("(no more lines)".into(), |it| it.outcome.to_string())
    }

    pub fn actual_text(&self) -> String {
        match self.actual.as_deref() {
            None => "(no line)".into(),
            Some("") => "(a blank line)".into(),
            Some(line) => text::escape(line, 100),
        }
    }
}

impl Comparison {
    /// The worst flaw, or `None` for a right output.
    pub fn flaw(&self) -> Option<Flaw> {
        self.first.as_ref().map(|first| first.flaw)
    }
}

/// Where the first wrong line is, its grid's picture, the right line, and how many more there are.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grids = count(self.grids, "grid");
        let Some(first) = &self.first else { return writeln!(f, "{grids}") };
        if let Some(Expected { grid, picture, .. }) = &first.expected {
            writeln!(f, "grid {grid}, at line {} of the output", first.line)?;
            f.write_str(&String::from_utf8_lossy(picture))?;
        } else {
            writeln!(f, "line {} of the output follows the last answer", first.line)?;
        }
        writeln!(f, "expected: {GOOD}{}{GOOD:#}", first.expected_text())?;
        writeln!(f, "actual:   {BAD}{}{BAD:#}", first.actual_text())?;
        write!(f, "{} of {grids} wrong", self.wrong)?;
        if first.expected.is_some() && self.wrong > 1 {
            write!(f, ": this one and {} more", self.wrong - 1)?;
        }
        let stopped = "stopped reading after";
        match self.extra {
            _ if self.overran => writeln!(f, "; {stopped} {} MiB without an answer", MAX_GAP >> 20),
            MAX_EXTRA_LINES => writeln!(f, "; {stopped} {MAX_EXTRA_LINES} extra lines"),
            0 => writeln!(f),
            extra => writeln!(f, "; {}", count(extra, "extra line")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{answer_text, suite};

    #[test]
    fn an_endless_output_is_read_only_so_far() {
        let grids = suite::sample();
        for start in [String::new(), answer_text(&grids)] {
            for endless in ["y\n", "\n", " ", "\0", "y"] {
                let output = start.clone() + &endless.repeat(3 * MAX_GAP as usize);
                let mut unread = output.as_bytes();
                let mut checker = Checker::new(&mut unread, Origin::Saved);
                for grid in &grids {
                    checker.expect(grid.as_grid()).unwrap();
                }
                assert_eq!(checker.finish().unwrap().flaw(), Some(Flaw::Wrong), "{endless:?}");
                assert!(unread.len() as u64 > MAX_GAP, "{endless:?}");
            }
        }
    }

    #[test]
    fn only_a_saved_output_may_have_a_mark_or_be_utf16() {
        let grids = suite::sample();
        let right = answer_text(&grids);
        let wide = |order: fn(u16) -> [u8; 2]| right.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{right}").into_bytes();
        assert_eq!(compare(&grids, &marked, Origin::Printed).flaw(), Some(Flaw::Presentation));
        for output in [marked, wide(u16::to_le_bytes), wide(u16::to_be_bytes)] {
            assert_eq!(compare(&grids, &output, Origin::Saved).flaw(), None);
            assert_ne!(compare(&grids, &output, Origin::Printed).flaw(), None);
        }
    }

    #[test]
    fn a_stray_zero_byte_is_never_ignored() {
        let grids = suite::sample();
        let right = answer_text(&grids).into_bytes();
        let utf16: Vec<_> = right.iter().flat_map(|&byte| [byte, 0]).collect();
        for (clean, stray) in [(right, &[0][..]), (utf16, &[0, 0])] {
            for at in 0..=clean.len() {
                let output = [&clean[..at], stray, &clean[at..]].concat();
                assert_ne!(compare(&grids, &output, Origin::Saved).flaw(), None, "{at}");
            }
        }
    }
}
