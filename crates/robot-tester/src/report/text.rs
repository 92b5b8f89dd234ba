//! A report for people.

use std::io::{self, Write};

use robot_core::GridBuf;
use robot_grade::card::Mark;
use robot_grade::explain::Hint;
use robot_grade::verdict::Verdict;
use robot_kit::draw::Walk;
use robot_kit::draw::terminal::{self, Charset};
use robot_kit::generate::input_text;
use robot_kit::locale::Locale;
use robot_kit::text::{self, BAD, BOLD, FRAME, GOOD, WARN};

use super::{Evidence, Report};
use crate::search::{FEW_GRIDS, Mismatch, Trial};

/// How many lines are shown of a compiler's message, and of each end of standard error.
const COMPILER_LINES: usize = 20;
const STDERR_LINES: usize = 5;

impl Report {
    pub fn write(&self, out: &mut impl Write, charset: Charset, locale: Locale) -> io::Result<()> {
        let name = text::path(&self.solution);
        match self.verdict() {
            Some(verdict) => {
                let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
                let (code, words) = (verdict.code(), verdict.name());
                let (score, most) = (self.card.score(), self.card.max_score());
                writeln!(out, "{name}: {style}{code}{style:#}, {words}, {score} of {most} points")?;
            }
            None => writeln!(out, "{name}: {WARN}not tested{WARN:#}")?,
        }
        if let Some(program) = self.program.as_ref().filter(|&it| *it != self.solution) {
            writeln!(out, "tested file: {}", text::path(program))?;
        }
        match &self.evidence {
            Evidence::Untested(reason) => writeln!(out, "{reason}")?,
            Evidence::Compiler(message) => quote(out, message.lines().take(COMPILER_LINES))?,
            Evidence::Passed { .. } => self.write_card(out)?,
            Evidence::Input { failure, hints } => {
                self.write_card(out)?;
                write_failure(out, failure, charset)?;
                if let Some(ending) = self.ending() {
                    writeln!(out, "{ending}")?;
                    write_stderr(out, &failure.run.stderr)?;
                }
                hints.iter().try_for_each(|hint| write_hint(out, hint))?;
            }
        }
        let warn = |warning: &String| writeln!(out, "{WARN}warning{WARN:#}: {warning}");
        self.notes_and_warnings(locale).iter().try_for_each(warn)
    }

    fn write_card(&self, out: &mut impl Write) -> io::Result<()> {
        for (check, mark) in self.card.marks() {
            let (style, word) = match mark {
                Mark::Passed => (GOOD, "pass"),
                Mark::Failed(_) => (BAD, "FAIL"),
                Mark::Untested => (WARN, "not tested"),
            };
            writeln!(out, "  {:13}  {style}{word:10}{style:#}  {}", check.name(), check.about())?;
        }
        writeln!(out, "\nIt {} (seed {}).", self.summary(Locale::default()), self.seed)
    }
}

fn write_failure(out: &mut impl Write, failure: &Trial, charset: Charset) -> io::Result<()> {
    let grids = &failure.grids;
    writeln!(out, "\n{}", input_text(grids))?;
    // With many grids, only the last can be what is stuck or wrong.
    let undrawn = if grids.len() > FEW_GRIDS { grids.len() - 1 } else { 0 };
    let is_worth_a_picture = |grid: &GridBuf| !failure.passed && grid.as_grid().cells().len() > 1;
    for (number, grid) in (1..).zip(grids).skip(undrawn).filter(|(_, it)| is_worth_a_picture(it)) {
        terminal::path(out, number, Walk::from_entry(grid.as_grid()), charset, Locale::default())?;
        writeln!(out)?;
    }
    let Some(Mismatch { grid, expected, actual }) = failure.mismatch() else { return Ok(()) };
    if let Some(number) = grid.filter(|_| grids.len() > 1) {
        writeln!(out, "for grid {number}:")?;
    }
    writeln!(out, "expected: {GOOD}{expected}{GOOD:#}\nactual:   {BAD}{actual}{BAD:#}")
}

fn write_stderr(out: &mut impl Write, stderr: &str) -> io::Result<()> {
    let mut lines: Vec<_> = stderr.trim().lines().collect();
    if lines.len() > 2 * STDERR_LINES {
        lines.splice(STDERR_LINES..lines.len() - STDERR_LINES, ["..."]);
    }
    if !lines.is_empty() {
        writeln!(out, "its standard error:")?;
    }
    quote(out, lines.into_iter())
}

fn write_hint(out: &mut impl Write, Hint { cause, place }: &Hint) -> io::Result<()> {
    writeln!(out, "{BOLD}hint{BOLD:#}: {}", cause.describe().text)?;
    let Some(place) = place else { return Ok(()) };
    let pad = " ".repeat(place.line.to_string().len());
    writeln!(out, "{pad}{FRAME}-->{FRAME:#} {}:{}", text::path(&place.file), place.line)?;
    writeln!(out, "{FRAME}{} |{FRAME:#} {}", place.line, place.code)
}

fn quote<'a>(out: &mut impl Write, mut lines: impl Iterator<Item = &'a str>) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "  | {}", text::escape(&line.replace('\t', "  "), 160)))
}
