//! Reports on standard output: whole and in order for a list, a line each for a class.

use std::collections::BTreeMap;
use std::io::{self, Write};

use robot_grade::card::Mark;
use robot_kit::error::Error;
use robot_kit::text::{self, BAD, GOOD, WARN, count};
use robot_tester::{Evidence, Report, Solution, Verdict};
use unicode_width::UnicodeWidthStr;

use super::Style;
use crate::message::tell;

/// How many of the commonest causes a tally names.
const CAUSES: usize = 5;

pub struct Printer {
    style: Style,
    seed: u64,
    /// Of the widest name.
    width: usize,
    /// By solution. `None` until it has been tested.
    reports: Vec<Option<Report>>,
    /// In a list, how many have been printed.
    printed: usize,
    /// Testing goes on if standard output fails, since there may be files to write.
    result: io::Result<()>,
}

impl Printer {
    pub fn new(style: Style, solutions: &[Solution], seed: u64) -> Self {
        if style.class {
            tell(format_args!("testing {} with seed {seed}", count(solutions.len(), "submission")));
        }
        let width = solutions.iter().map(|it| text::path(it.name()).width()).max().unwrap_or(0);
        let reports = solutions.iter().map(|_| None).collect();
        Self { style, seed, width, reports, printed: 0, result: Ok(()) }
    }

    pub fn add(&mut self, nth: usize, report: Report) {
        self.reports[nth] = Some(report);
        if self.style.class {
            return self.print(nth);
        }
        while let Some(Some(_)) = self.reports.get(self.printed) {
            self.print(self.printed);
            self.printed += 1;
        }
    }

    /// Prints what is left and the summary, and gives the reports that there are.
    pub fn finish(mut self) -> (Vec<Report>, io::Result<()>) {
        let all = self.reports.len();
        if !self.style.class {
            (self.printed..all).for_each(|nth| self.print(nth));
        }
        let reports: Vec<_> = self.reports.drain(..).flatten().collect();
        let summary = match self.style {
            Style { class: true, json: true, .. } => {
                self.write_tally(&mut anstream::stderr(), &reports, all)
            }
            Style { class: true, .. } => self.write_tally(&mut anstream::stdout(), &reports, all),
            Style { json: false, .. } if all > 1 => {
                reports.iter().try_for_each(|it| self.write_line(&mut anstream::stdout(), it))
            }
            _ => Ok(()),
        };
        (reports, self.result.and(summary))
    }

    fn print(&mut self, nth: usize) {
        if let Some(report) = &self.reports[nth]
            && self.result.is_ok()
        {
            self.result = self.write(&mut anstream::stdout().lock(), report);
        }
    }

    fn write(&self, out: &mut impl Write, report: &Report) -> io::Result<()> {
        if let Evidence::Untested(reason) = &report.evidence
            && !self.style.class
        {
            tell(Error::refused(reason.clone()).text(self.style.text));
            tell(format_args!("{} was not tested", text::path(&report.solution)));
            Ok(())
        } else if self.style.json {
            writeln!(out, "{}", serde_json::to_string(&report.json(self.style.data))?)
        } else if self.style.class {
            self.write_line(out, report)
        } else {
            report.write(out, self.style.charset, self.style.text)?;
            if self.reports.len() > 1 { writeln!(out) } else { Ok(()) }
        }
    }

    fn write_line(&self, out: &mut impl Write, report: &Report) -> io::Result<()> {
        let (style, result) = match report.verdict() {
            Some(Verdict::Accepted) => {
                let warnings = count(report.notes_and_warnings(self.style.text).len(), "warning");
                (GOOD, format!("passed {}, with {warnings}", count(report.grids, "grid")))
            }
            Some(_) if report.kinds(self.style.text).is_empty() => {
                (BAD, report.summary(self.style.text))
            }
            Some(_) => (BAD, report.kinds(self.style.text).join(", ")),
            None => (WARN, format!("not tested: {}", report.summary(self.style.text))),
        };
        let name = pad(&report.solution, self.width);
        let code = report.verdict().map_or("-", Verdict::code);
        let score =
            report.score().map_or("-".into(), |it| format!("{it}/{}", report.card.max_score()));
        let remarks = [result]
            .into_iter()
            .chain(report.notes.iter().map(ToString::to_string))
            .collect::<Vec<_>>()
            .join(". ");
        writeln!(out, "{name}  {style}{code:3}{style:#}  {score:3}  {remarks}")
    }

    fn write_tally(&self, out: &mut impl Write, reports: &[Report], all: usize) -> io::Result<()> {
        let verdicts =
            tally(reports.iter().map(|it| it.verdict().map_or("not tested", Verdict::code)));
        let verdicts: Vec<_> =
            verdicts.iter().map(|(code, times)| format!("{times} {code}")).collect();
        let part =
            if reports.len() < all { format!("{} of ", reports.len()) } else { String::new() };
        writeln!(
            out,
            "\n{part}{} (seed {}): {}",
            count(all, "submission"),
            self.seed,
            verdicts.join(", ")
        )?;

        writeln!(out, "passed each check:")?;
        for (check, _) in reports.iter().take(1).flat_map(|it| it.card.marks()) {
            let passed = reports.iter().filter(|it| it.card.mark(check) == Mark::Passed);
            writeln!(out, "{:4}  {}", passed.count(), check.name())?;
        }

        let causes = tally(reports.iter().flat_map(|it| it.kinds(self.style.text)));
        if !causes.is_empty() {
            writeln!(out, "commonest causes:")?;
        }
        causes.iter().take(CAUSES).try_for_each(|(kind, times)| writeln!(out, "{times:4}  {kind}"))
    }
}

/// Each word and how often it comes, the commonest first.
fn tally<T: Ord>(words: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    for word in words {
        *counts.entry(word).or_insert(0) += 1;
    }
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
    counts
}

fn pad(name: &str, width: usize) -> String {
    let name = text::path(name);
    let blanks = " ".repeat(width.saturating_sub(name.width()));
    name + &blanks
}
