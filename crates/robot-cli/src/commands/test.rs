use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use robot_core::{GridBuf, JUDGE_MAX_SIDE};
use robot_kit::draw::{self, terminal::Charset};
use robot_kit::text;
use robot_tester::{Evidence, Limits, Report, Settings, Solution, Verdict};

use super::common::{self, AT_FAULT, REFUSED};
use crate::error::{Error, Result};
use crate::marking::{self, Printer, ReportFolder, Style};
use crate::message::{tell, warn};
use crate::save::{Content, Destination};
use crate::{guard, interrupt, source};

/// The most grids that `--input` takes. They are all held in memory.
const MAX_OWN_GRIDS: usize = 100_000;

/// Test solutions: find the smallest input that breaks each, and say why
///
/// Builds C, C++, Java, Python, Rust, JavaScript, Go and Pascal with the compilers on PATH, or those
/// that CC and CXX name. This is no sandbox: a solution runs with all your rights.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  robot test solution.cpp
  robot test Main.java --input mine.in
  robot test -- ruby solution.rb
  robot test --class submissions.zip --report marks")]
pub struct Args {
    /// Source files, or folders that each hold one solution
    #[arg(value_name = "SOURCE", required_unless_present_any = ["command", "class"])]
    sources: Vec<PathBuf>,
    /// Any program that reads standard input, run with no shell between
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    /// Mark a class: a folder or a zip, with one submission for each entry
    #[arg(long, value_name = "PATH", conflicts_with_all = ["sources", "command", "save"])]
    class: Option<PathBuf>,
    /// Write results.csv and each solution's feedback into a new or empty folder
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
    /// Run these grids first; may be repeated
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// The time for a judge-sized file of about 15 grids
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// How long one solution may run in the search for a failure. Building it, and confirming,
    /// shrinking and explaining what is found, come on top
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    budget: Duration,
    /// Repeats a run [default: random, and shown in the report]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Write the failing input to a file
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Print one JSON object a solution
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        let inputs = self.sources.iter().chain(&self.input).chain(&self.class);
        guard::apart(Path::new(guard::STREAM), inputs)?;
        let save_file = self.save.as_deref().map(|path| self.save_file(path)).transpose()?;
        let solutions = self.solutions()?;
        let settings = Settings {
            limits: Limits { time: self.time_limit, ..Limits::default() },
            budget: self.budget,
            seed: self.seed.unwrap_or_else(common::random_seed),
            own: self.own_grids()?,
        };
        let charset = if self.ascii { Charset::Ascii } else { Charset::Unicode };
        let style = Style { json: self.json, class: self.class.is_some(), charset };
        let mut folder =
            self.report.as_deref().map(|path| ReportFolder::new(path, charset)).transpose()?;
        let mut printer = Printer::new(style, &solutions, settings.seed);

        interrupt::catch(&robot_tester::interrupt::STOP)?;
        robot_tester::prepare()?;
        let tested = marking::test_all(&solutions, &settings, |nth, report| {
            if let Some(folder) = &mut folder {
                folder.add(nth, &report)?;
            }
            printer.add(nth, report);
            Ok(())
        });
        let (reports, printed) = printer.finish();
        if let Some(path) = &self.report {
            tell(format_args!(
                "wrote {} and the feedback",
                text::path(path.join(marking::RESULTS))
            ));
        }
        tested?;

        if let Some(file) = &save_file
            && let Some(input) = reports.first().and_then(Report::input)
        {
            match file.write(input.as_bytes()) {
                Ok(()) => tell(format_args!("saved the input as {}", text::path(&file.path))),
                Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
                Err(error) => return Err(error),
            }
        }
        // A closed pipe leaves the verdicts' status as it is.
        let printing = printed.map_or_else(|error| common::report(error.into()), |()| 0);
        Ok(reports.iter().map(|report| self.status(report)).fold(printing, u8::max))
    }

    fn status(&self, report: &Report) -> u8 {
        match report.evidence {
            Evidence::Untested(_) if self.class.is_none() => REFUSED,
            _ if report.verdict() == Some(Verdict::Accepted) => 0,
            _ => AT_FAULT,
        }
    }

    fn save_file(&self, path: &Path) -> Result<Destination> {
        let files = self.sources.iter().chain(&self.input).map(Path::new);
        let inputs = files.chain(self.command.iter().map(Path::new));
        let file = Destination::new(path, Content::Grids, inputs)?;
        if self.sources.len() > 1 {
            return Err(Error::Refused(
                "--save takes one solution; --json has each one's input".into(),
            ));
        }
        Ok(file)
    }

    fn solutions(&self) -> Result<Vec<Solution>> {
        Ok(if let Some(class) = &self.class {
            robot_tester::read_class(class)?.into_iter().map(Solution::Submission).collect()
        } else if self.command.is_empty() {
            self.sources.iter().cloned().map(Solution::Path).collect()
        } else {
            vec![Solution::Command(self.command.clone())]
        })
    }

    /// A right solution may fail on a grid over the statement's limit, so none of those is run.
    fn own_grids(&self) -> Result<Vec<GridBuf>> {
        let mut grids = Vec::new();
        for path in &self.input {
            let mut reader = source::reader(path)?;
            let mut too_large = 0;
            while let Some(grid) = reader.next_grid(&mut io::sink())? {
                if !draw::fits(grid, JUDGE_MAX_SIDE) {
                    too_large += 1;
                } else if grids.len() < MAX_OWN_GRIDS {
                    grids.push(grid.into());
                } else {
                    return Err(Error::Refused(format!(
                        "--input takes at most {MAX_OWN_GRIDS} grids"
                    )));
                }
            }
            if too_large > 0 {
                let (grids, name) = (text::count(too_large, "grid"), &reader.source.name);
                warn(format_args!(
                    "left out {grids} of {name}: a judge's have at most {JUDGE_MAX_SIDE}x{JUDGE_MAX_SIDE} cells"
                ));
            }
        }
        Ok(grids)
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 1000000, such as 1.5")
}
