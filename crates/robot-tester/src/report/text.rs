//! A report for people.

use std::io::{self, Write};

use robot_core::GridBuf;
use robot_grade::card::Mark;
use robot_grade::edit::{ChangedLine, Edit};
use robot_grade::explain::{Cause, Hint, Place};
use robot_grade::verdict::Verdict;
use robot_kit::draw::Walk;
use robot_kit::draw::terminal::{self, Charset};
use robot_kit::generate::input_text;
use robot_kit::locale::{Locale, Message};
use robot_kit::message;
use robot_kit::text::{self, BAD, BOLD, FRAME, GOOD, WARN};

use super::value::{Evidence, Report};
use crate::search::FEW_GRIDS;
use crate::trial::{Mismatch, Trial};

/// How many lines are shown of a compiler's message, and of each end of standard error.
const COMPILER_LINES: usize = 20;
const STDERR_LINES: usize = 5;
/// The widths of a check's name, of its mark, and of the labels of two answers.
const NAME_WIDTH: usize = 13;
const MARK_WIDTH: usize = 10;
const LABEL_WIDTH: usize = 10;

impl Report {
    /// With colours.
    pub fn write(&self, out: &mut impl Write, charset: Charset, locale: Locale) -> io::Result<()> {
        self.write_result(out, charset, locale)?;
        self.write_hints(out, locale)
    }

    /// The verdict, the card and the failing input.
    pub fn write_result(
        &self,
        out: &mut impl Write,
        charset: Charset,
        locale: Locale,
    ) -> io::Result<()> {
        writeln!(out, "{}", locale.say(&self.headline()))?;
        if let Some(program) = self.program.as_ref().filter(|&it| *it != self.solution) {
            writeln!(
                out,
                "{}",
                locale.say(&message!("report-program", file = text::path(program)))
            )?;
        }
        if !self.not_used.is_empty() {
            let files: Message = self.not_used.iter().map(text::path).collect();
            writeln!(out, "{}", locale.say(&message!("report-not-used", files = files)))?;
        }
        match &self.evidence {
            Evidence::Untested(reason) => writeln!(out, "{}", locale.say(reason))?,
            Evidence::Compiler { message, remark, .. } => {
                quote(out, message.lines().take(COMPILER_LINES))?;
                if let Some(remark) = remark {
                    writeln!(out, "{}", locale.say(remark))?;
                }
            }
            Evidence::Passed { .. } | Evidence::Input { .. } => self.write_card(out, locale)?,
        }
        if let Some(failure) = self.failure() {
            write_failure(out, failure, charset, locale)?;
            if let Some(ending) = self.ending() {
                writeln!(out, "{}", locale.say(&ending))?;
            }
            write_stderr(out, &failure.run.stderr, locale)?;
        }
        Ok(())
    }

    /// The rest of the report, which can take far longer to find out.
    pub fn write_hints(&self, out: &mut impl Write, locale: Locale) -> io::Result<()> {
        let edited = self.edited_place();
        for Hint { cause, place } in self.hints() {
            let words = locale.say(&cause.message());
            writeln!(out, "{}", text::labelled(BOLD, &message!("report-hint"), &words, locale))?;
            match (cause, place) {
                (Cause::Edited(_, edit), Some(place)) => write_edit(out, place, edit)?,
                // The edit below shows its own line.
                (_, Some(place)) if Some(place) != edited => write_place(out, place)?,
                _ => {}
            }
        }
        let warn = |warning: &String| {
            writeln!(out, "{}", text::labelled(WARN, &message!("report-warning"), warning, locale))
        };
        self.notes_and_warnings(locale).iter().try_for_each(warn)
    }

    /// Without colours.
    pub fn plain_text(&self, charset: Charset, locale: Locale) -> String {
        let mut plain = anstream::StripStream::new(Vec::new());
        self.write(&mut plain, charset, locale).expect("memory takes any text");
        String::from_utf8_lossy(&plain.into_inner()).into_owned()
    }

    fn headline(&self) -> Message {
        let name = text::path(&self.solution);
        let Some(verdict) = self.verdict() else { return message!("report-untested", name = name) };
        let style = if verdict == Verdict::Accepted { GOOD } else { BAD };
        let code = format!("{style}{}{style:#}", verdict.code());
        let (score, most) = (self.card.score(), self.card.max_score());
        message!(
            "report-headline",
            name = name,
            code = code,
            verdict = verdict.name(),
            score = score,
            most = most
        )
    }

    fn write_card(&self, out: &mut impl Write, locale: Locale) -> io::Result<()> {
        for (check, mark) in self.card.marks() {
            let (style, word) = match mark {
                Mark::Passed => (GOOD, message!("report-pass")),
                Mark::Failed => (BAD, message!("report-fail")),
                Mark::Untested => (WARN, message!("report-not-tested")),
            };
            let (word, about) =
                (text::pad(&locale.say(&word), MARK_WIDTH), locale.say(&check.about()));
            writeln!(out, "  {:NAME_WIDTH$}  {style}{word}{style:#}  {about}", check.name())?;
        }
        writeln!(out, "\n{}", self.summary(locale))
    }
}

/// A right line and a wrong one, with words for a line that is not there.
pub struct Sides {
    pub expected: Message,
    pub actual: Message,
}

impl From<Mismatch> for Sides {
    fn from(Mismatch { expected, actual, .. }: Mismatch) -> Self {
        let expected = expected
            .map_or(message!("report-no-more-lines"), |it| Message::untranslated(it.to_string()));
        let actual = match actual {
            None => message!("report-no-line"),
            Some(line) if line.is_empty() => message!("report-blank-line"),
            Some(line) => Message::untranslated(line),
        };
        Self { expected, actual }
    }
}

fn write_failure(
    out: &mut impl Write,
    failure: &Trial,
    charset: Charset,
    locale: Locale,
) -> io::Result<()> {
    let grids = &failure.grids;
    writeln!(out, "\n{}", input_text(grids))?;
    // With many grids, only the last can be what is stuck or wrong.
    let undrawn = if grids.len() > FEW_GRIDS { grids.len() - 1 } else { 0 };
    let is_worth_a_picture = |grid: &GridBuf| !failure.passed && grid.as_grid().cells().len() > 1;
    for (number, grid) in (1..).zip(grids).skip(undrawn).filter(|(_, it)| is_worth_a_picture(it)) {
        terminal::path(out, number, Walk::from_entry(grid.as_grid()), charset, locale)?;
        writeln!(out)?;
    }
    let Some(mismatch) = failure.mismatch() else { return Ok(()) };
    if grids.len() > 1 && mismatch.expected.is_some() {
        writeln!(out, "{}", locale.say(&message!("report-for-grid", number = mismatch.grid + 1)))?;
    }
    let Sides { expected, actual } = mismatch.into();
    for (label, style, line) in
        [(message!("report-expected"), GOOD, expected), (message!("report-actual"), BAD, actual)]
    {
        writeln!(
            out,
            "{}{style}{}{style:#}",
            text::pad(&locale.say(&label), LABEL_WIDTH),
            locale.say(&line)
        )?;
    }
    Ok(())
}

fn write_stderr(out: &mut impl Write, stderr: &str, locale: Locale) -> io::Result<()> {
    let mut lines: Vec<_> = stderr.trim().lines().collect();
    if lines.len() > 2 * STDERR_LINES {
        lines.splice(STDERR_LINES..lines.len() - STDERR_LINES, ["..."]);
    }
    if !lines.is_empty() {
        writeln!(out, "{}", locale.say(&message!("report-stderr")))?;
    }
    quote(out, lines.into_iter())
}

fn write_place(out: &mut impl Write, place: &Place) -> io::Result<()> {
    let pad = " ".repeat(place.line.to_string().len());
    writeln!(out, "{pad}{FRAME}-->{FRAME:#} {}:{}", text::path(&place.file), place.line)?;
    writeln!(out, "{FRAME}{} |{FRAME:#} {}", place.line, place.code)
}

/// Each line as it is, after `-`, and as it was tested, after `+`.
fn write_edit(out: &mut impl Write, place: &Place, edit: &Edit) -> io::Result<()> {
    let width = edit.0.last().map_or(0, |line| line.number.to_string().len());
    writeln!(out, "{:width$}{FRAME}-->{FRAME:#} {}:{}", "", text::path(&place.file), place.line)?;
    for line @ ChangedLine { number, is_added, .. } in &edit.0 {
        let [old, new] = line.shown();
        if *is_added {
            writeln!(out, "{FRAME}{number:width$} |{FRAME:#} {old}")?;
            writeln!(out, "{:width$} {GOOD}+ {new}{GOOD:#}", "")?;
        } else {
            writeln!(out, "{FRAME}{number:width$}{FRAME:#} {BAD}- {old}{BAD:#}")?;
            writeln!(out, "{FRAME}{number:width$}{FRAME:#} {GOOD}+ {new}{GOOD:#}")?;
        }
    }
    Ok(())
}

fn quote<'a>(out: &mut impl Write, mut lines: impl Iterator<Item = &'a str>) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "  | {}", text::escape(&line.replace('\t', "  "), 160)))
}
