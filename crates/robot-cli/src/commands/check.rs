use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use robot_core::Policy;
use robot_kit::check::{Checker, Comparison, Flaw, Origin};
use robot_kit::error::{Context, Error, Result};
use robot_kit::input::{Reader, Source};
use robot_kit::locale::Message;
use robot_kit::text;

use crate::message::tell;
use crate::save::{Content, Destination};
use crate::testlib::{self, Status};
use crate::{guard, source};

/// How many bytes of an output are read at a time.
const BUFFER_LEN: usize = 1 << 16;

/// Check whether a program's output is right for an input
///
/// It works like a testlib checker. The message goes to standard error, and the exit status is:
///   0  The output is right.
///   1  An answer is wrong.
///   2  The numbers are right but the format is wrong, or the OUTPUT file does not exist.
///   3  The output could not be checked, for example because INPUT or ANSWER is wrong.
#[derive(clap::Args)]
#[command(verbatim_doc_comment)]
#[command(after_help = "Example:\n  ./solution < grids.in | robot check grids.in -")]
pub struct Args {
    /// The file with the grids
    input: PathBuf,
    /// The file with the program's output, or `-` for standard input
    output: PathBuf,
    /// A file with the right output. It is checked too
    answer: Option<PathBuf>,
    /// Also write the message to this file
    report: Option<PathBuf>,
    /// Write REPORT as XML. You can also write `-appes`, as for testlib
    #[arg(long, requires = "report")]
    appes: bool,
    #[command(flatten)]
    _test: testlib::TestName,
}

struct Judgement {
    status: Status,
    message: String,
}

impl Args {
    pub fn run(self) -> u8 {
        // A judge may read only the first words, so warnings wait until those are out.
        let mut warnings = Vec::new();
        let Judgement { status, message } =
            self.check_and_report(&mut warnings).unwrap_or_else(Judgement::from);
        tell(format_args!("{status} {}", message.trim_end()));
        warnings.iter().for_each(tell);
        status.code
    }

    fn check_and_report(&self, warnings: &mut Vec<String>) -> Result<Judgement> {
        let Some(report) = &self.report else { return self.check(warnings) };
        let report = Destination::new(report, Content::CheckerReport, self.files())?;
        let judgement = self.check(warnings).unwrap_or_else(Judgement::from);
        let message = anstream::adapter::strip_str(&judgement.message).to_string();
        let text = if self.appes { judgement.status.xml(&message) } else { message };
        report.write(text.as_bytes())?;
        Ok(judgement)
    }

    fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input, &self.output].into_iter().chain(&self.answer)
    }

    fn check(&self, warnings: &mut Vec<String>) -> Result<Judgement> {
        if self.files().filter(|path| path.as_os_str() == guard::STREAM).count() > 1 {
            return Err(Error::refused(Message::untranslated("only one of the files can be `-`")));
        }
        let mut reader = Reader::new(source::open_grids(&self.input)?.source, Policy::Tolerant);
        reader.warn = Box::new(|warning| warnings.push(warning.to_string()));
        let is_missing = self.output.as_os_str() != guard::STREAM
            && matches!(self.output.try_exists(), Ok(false));
        let mut output = (!is_missing).then(|| OutputFile::open(&self.output)).transpose()?;
        let mut answer = self.answer.as_deref().map(OutputFile::open).transpose()?;
        while let Some(grid) = reader.next_grid(&mut io::sink())? {
            for OutputFile { checker, path } in output.iter_mut().chain(&mut answer) {
                checker.expect(grid).cannot_read(path)?;
            }
        }
        if reader.grids() == 0 {
            return Err(Error::refused(Message::untranslated(format!(
                "{} has no grid to check",
                reader.source.name
            ))));
        }

        if let Some(answer) = answer {
            let name = text::path(answer.path);
            let comparison = answer.finish()?;
            if comparison.first.is_some() {
                let message = format!("the answer file {name} is itself wrong: {comparison}");
                return Ok(Judgement { status: testlib::FAIL, message });
            }
        }
        let Some(output) = output else {
            let message = format!("there is no output file {}", text::path(&self.output));
            return Ok(Judgement { status: testlib::WRONG_FORMAT, message });
        };
        let comparison = output.finish()?;
        let status = match comparison.flaw() {
            None => testlib::OK,
            Some(Flaw::Wrong) => testlib::WRONG,
            Some(Flaw::Presentation) => testlib::WRONG_FORMAT,
        };
        Ok(Judgement { status, message: comparison.to_string() })
    }
}

impl From<Error> for Judgement {
    fn from(error: Error) -> Self {
        // The name tells this report from any other program's log, so it can be replaced later.
        Self { status: testlib::FAIL, message: format!("robot check: {error}") }
    }
}

/// A file of answers, and the checker that reads it.
struct OutputFile<'a> {
    checker: Checker<BufReader<Source<'a>>>,
    path: &'a Path,
}

impl<'a> OutputFile<'a> {
    fn open(path: &'a Path) -> Result<Self> {
        let bytes = BufReader::with_capacity(BUFFER_LEN, source::open(path)?.source);
        Ok(Self { checker: Checker::new(bytes, Origin::Saved), path })
    }

    fn finish(self) -> Result<Comparison> {
        self.checker.finish().cannot_read(self.path)
    }
}
