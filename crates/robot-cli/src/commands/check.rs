use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use robot_core::Policy;
use robot_kit::check::{Checker, Comparison, Flaw, Origin};
use robot_kit::input::Reader;
use robot_kit::text;

use crate::error::{Context, Error, Result};
use crate::message::tell;
use crate::save::{Content, Destination};
use crate::testlib::{self, Outcome};
use crate::{guard, source};

/// Say whether an output is right for an input, as a testlib checker does
///
/// Status 0: right. 1: wrong answer. 2: presentation error, or no OUTPUT. 3: INPUT, ANSWER or the
/// usage is at fault. The message goes to standard error.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ./solution < grids.in | robot check grids.in -")]
pub struct Args {
    /// The grids
    input: PathBuf,
    /// The solution's output; `-` is standard input
    output: PathBuf,
    /// The judges' own output, which is checked too
    answer: Option<PathBuf>,
    /// A file for the message
    report: Option<PathBuf>,
    /// Write REPORT as XML; testlib's `-appes` does the same
    #[arg(long, requires = "report")]
    appes: bool,
    #[command(flatten)]
    _test: testlib::TestName,
}

struct Judgement {
    outcome: Outcome,
    message: String,
}

impl Args {
    pub fn run(self) -> u8 {
        // A judge may read only the first words, so warnings wait until those are out.
        let mut warnings = Vec::new();
        let Judgement { outcome, message } =
            self.check_and_report(&mut warnings).unwrap_or_else(Judgement::from);
        tell(format_args!("{outcome} {}", message.trim_end()));
        warnings.iter().for_each(tell);
        outcome.status()
    }

    fn check_and_report(&self, warnings: &mut Vec<String>) -> Result<Judgement> {
        let Some(report) = &self.report else { return self.check(warnings) };
        let report = Destination::new(report, Content::CheckerReport, self.files())?;
        let judgement = self.check(warnings).unwrap_or_else(Judgement::from);
        let message = anstream::adapter::strip_str(&judgement.message).to_string();
        let text = if self.appes { judgement.outcome.xml(&message) } else { message };
        report.write(text.as_bytes())?;
        Ok(judgement)
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input, &self.output].into_iter().chain(&self.answer)
    }

    fn check(&self, warnings: &mut Vec<String>) -> Result<Judgement> {
        if self.files().filter(|path| path.as_os_str() == guard::STREAM).count() > 1 {
            return Err(Error::Refused("only one of the files can be standard input".into()));
        }
        let mut reader = Reader::new(source::open_grids(&self.input)?.source, Policy::Tolerant);
        reader.warn = Box::new(|warning| warnings.push(warning.to_string()));
        let is_missing = self.output.as_os_str() != guard::STREAM
            && matches!(self.output.try_exists(), Ok(false));
        let mut output = (!is_missing).then(|| Output::open(&self.output)).transpose()?;
        let mut answer = self.answer.as_deref().map(Output::open).transpose()?;
        while let Some(grid) = reader.next_grid(&mut io::sink())? {
            for Output { checker, path } in output.iter_mut().chain(&mut answer) {
                checker.expect(grid).cannot("read", path)?;
            }
        }
        if reader.grids() == 0 {
            return Err(Error::Refused(format!("{} has no grid to check", reader.source.name)));
        }

        if let Some(answer) = answer {
            let name = text::path(answer.path);
            let comparison = answer.finish()?;
            if comparison.first.is_some() {
                let message =
                    format!("the answer file {name} is itself wrong: {}", comparison.explanation());
                return Ok(Judgement { outcome: Outcome::Fail, message });
            }
        }
        let Some(output) = output else {
            let message = format!("there is no output file {}", text::path(&self.output));
            return Ok(Judgement { outcome: Outcome::WrongFormat, message });
        };
        let comparison = output.finish()?;
        let outcome = match comparison.flaw() {
            None => Outcome::Ok,
            Some(Flaw::Wrong) => Outcome::WrongAnswer,
            Some(Flaw::Presentation) => Outcome::WrongFormat,
        };
        Ok(Judgement { outcome, message: comparison.explanation() })
    }
}

impl From<Error> for Judgement {
    fn from(error: Error) -> Self {
        // The name tells this report from any other program's log, so it can be replaced later.
        Self { outcome: Outcome::Fail, message: format!("robot check: {error}") }
    }
}

struct Output<'a> {
    checker: Checker<BufReader<robot_kit::input::Source<'a>>>,
    path: &'a Path,
}

impl<'a> Output<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let bytes = BufReader::with_capacity(1 << 16, source::open(path)?.source);
        Ok(Self { checker: Checker::new(bytes, Origin::Saved), path })
    }

    fn finish(self) -> Result<Comparison> {
        self.checker.finish().cannot("read", self.path)
    }
}
