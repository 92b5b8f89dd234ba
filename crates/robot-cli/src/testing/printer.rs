//! Reports on standard output: whole and in order for a list, a line each for a class.

use std::io::{self, Write};

use robot_class::{Solution, Tested, tally};
use robot_kit::error::Error;
use robot_kit::locale::Message;
use robot_kit::message;
use robot_kit::text::{self, BAD, GOOD, WARN};
use robot_tester::{Evidence, Verdict};
use unicode_width::UnicodeWidthStr;

use super::Style;
use crate::message::tell;

pub struct Printer {
    style: Style,
    seed: u64,
    /// Of the widest name.
    width: usize,
    /// By solution. `None` until it has been tested.
    reports: Vec<Option<Tested>>,
    /// In a list, how many have been printed.
    printed: usize,
    /// Testing goes on if standard output fails, since there may be files to write.
    result: io::Result<()>,
}

impl Printer {
    pub fn new(style: Style, solutions: &[Solution], seed: u64) -> Self {
        if style.class {
            style.tell(&message!("class-testing", all = solutions.len(), seed = seed.to_string()));
        }
        let width = solutions.iter().map(|it| text::path(it.name()).width()).max().unwrap_or(0);
        let reports = solutions.iter().map(|_| None).collect();
        Self { style, seed, width, reports, printed: 0, result: Ok(()) }
    }

    pub fn add(&mut self, nth: usize, report: Tested) {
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
    pub fn finish(mut self) -> (Vec<Tested>, io::Result<()>) {
        let all = self.reports.len();
        if !self.style.class {
            (self.printed..all).for_each(|nth| self.print(nth));
        }
        let reports: Vec<_> = self.reports.drain(..).flatten().collect();
        let tally =
            |out: &mut dyn Write| tally::write(out, &reports, all, self.seed, self.style.text);
        let summary = match self.style {
            Style { class: true, json: true, .. } => tally(&mut anstream::stderr()),
            Style { class: true, .. } => tally(&mut anstream::stdout()),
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

    fn write(&self, out: &mut impl Write, report: &Tested) -> io::Result<()> {
        if let Evidence::Untested(reason) = &report.evidence
            && !self.style.class
        {
            tell(Error::refused(reason.clone()).text(self.style.text));
            self.style.tell(&message!("test-was-not-tested", name = text::path(&report.solution)));
            Ok(())
        } else if self.style.json {
            writeln!(out, "{}", serde_json::to_string(&report.json(self.style.data))?)
        } else if self.style.class {
            self.write_line(out, report)
        } else if report.was_shown_early {
            report.write_hints(out, self.style.text)
        } else {
            report.write(out, self.style.charset, self.style.text)?;
            if self.reports.len() > 1 { writeln!(out) } else { Ok(()) }
        }
    }

    fn write_line(&self, out: &mut impl Write, report: &Tested) -> io::Result<()> {
        let locale = self.style.text;
        let kinds = report.kinds(locale);
        let (style, mut remarks) = match report.verdict() {
            Some(Verdict::Accepted) => {
                let warnings = report.notes_and_warnings(locale).len();
                (GOOD, message!("line-passed", grids = report.grids, warnings = warnings))
            }
            Some(_) if kinds.is_empty() => (BAD, Message::untranslated(report.summary(locale))),
            Some(_) => (BAD, message!("line-causes", causes = Message::from_iter(kinds))),
            None => (WARN, message!("line-untested", why = report.summary(locale))),
        };
        let not_used = report.program.as_ref().filter(|_| !report.not_used.is_empty()).map(|it| {
            let files: Message = report.not_used.iter().map(text::path).collect();
            message!("line-not-used", program = text::path(it), files = files)
        });
        for next in not_used.into_iter().chain(report.notes.clone()) {
            remarks = message!("line-remarks", first = remarks, next = next);
        }
        let name = text::pad(&text::path(&report.solution), self.width);
        let code = report.verdict().map_or("-", Verdict::code);
        let score =
            report.score().map_or("-".into(), |it| format!("{it}/{}", report.card.max_score()));
        writeln!(out, "{name}  {style}{code:3}{style:#}  {score:3}  {}", locale.say(&remarks))
    }
}
