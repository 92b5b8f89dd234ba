use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use robot_class::{Gradebook, Solution, Tested};
use robot_core::{GridBuf, JUDGE_MAX_SIDE};
use robot_grade::card::Check;
use robot_kit::draw::{self, terminal::Charset};
use robot_kit::error::{Error, Result};
use robot_kit::locale::Locale;
use robot_kit::{message, text};
use robot_run::{Files, Limits};
use robot_tester::{Evidence, Settings, Verdict};

use super::common::{self, AT_FAULT, REFUSED};
use crate::marking;
use crate::message::{locale_parser, speak, tell};
use crate::save::{Content, Destination};
use crate::testing::{self, Printer, Style};
use crate::{guard, interrupt, source};

/// The most grids that `--input` takes. They are all held in memory.
const MAX_OWN_GRIDS: usize = 100_000;

/// Test a solution: give it a score, show the smallest input that breaks it, and say why
///
/// It builds C, C++, Java, Python, Rust, JavaScript, Go and Pascal with the compilers on PATH, or
/// with those that CC and CXX name. On Linux, what it builds can write only in a folder of
/// its own. That stops accidents, not attacks. A command after `--` can do all that you can do.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  robot test solution.cpp
  robot test Main.java --input mine.in
  robot test solution.c --skip wording --files in.txt,out.txt
  robot test -- ruby solution.rb
  robot test --class submissions.zip --report marks
  robot test --class submissions.zip --report marks --gradebook sheet.csv --column Grade --points 10")]
pub struct Args {
    /// Source files, or folders or zips that each hold one solution
    #[arg(value_name = "SOURCE", required_unless_present_any = ["command", "class"])]
    sources: Vec<PathBuf>,
    /// Any program that reads standard input, with its arguments
    #[arg(last = true, conflicts_with = "sources")]
    command: Vec<OsString>,
    /// The language of the results [default: the system's for text, and English for JSON and CSV]
    #[arg(long, value_parser = locale_parser())]
    lang: Option<Locale>,
    /// Run the grids of this file first. You can repeat this
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// Write the failing input to a file
    #[arg(long, value_name = "PATH")]
    save: Option<PathBuf>,
    /// The time that a solution gets for an input of 15 grids
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = parse_seconds)]
    time_limit: Duration,
    /// How long to search for a rare failure, and then for a fix. The seven checks always run in
    /// full
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = parse_seconds)]
    budget: Duration,
    /// Repeat an earlier test [default: random, and shown in the report]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Take a check out of the score and the verdict. You can repeat this
    #[arg(long, value_name = "CHECK", value_parser = check_parser())]
    skip: Vec<Check>,
    /// The solution reads the file IN and writes the file OUT. Use - for standard input or output
    #[arg(long, value_name = "IN,OUT", allow_hyphen_values = true)]
    files: Option<Files>,
    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    marking: Box<marking::Options>,
}

impl Args {
    pub fn run(self) -> Result<u8> {
        let style = Style {
            json: self.json,
            class: self.marking.class.is_some(),
            charset: if self.ascii { Charset::Ascii } else { Charset::Unicode },
            text: speak(self.lang),
            data: self.lang.unwrap_or_default(),
        };
        self.test(style).or_else(|error| {
            let status = match error {
                Error::Input(_) => AT_FAULT,
                Error::Refused(_) => REFUSED,
                _ => return Err(error),
            };
            tell(error.text(style.text));
            Ok(status)
        })
    }

    fn test(&self, style: Style) -> Result<u8> {
        let inputs = self
            .sources
            .iter()
            .chain(&self.input)
            .chain(&self.marking.class)
            .chain(&self.marking.gradebook);
        guard::apart(Path::new(guard::STREAM), inputs)?;
        let save_file = self.save.as_deref().map(|path| self.save_file(path)).transpose()?;
        if Check::ENDINGS.iter().all(|check| self.skip.contains(check)) {
            return Err(Error::refused(message!("test-nothing-left")));
        }
        let settings = Settings {
            limits: Limits { time: self.time_limit, ..Limits::default() },
            budget: self.budget,
            seed: self.seed.unwrap_or_else(common::random_seed),
            own: self.own_grids(style)?,
            skipped: self.skip.clone(),
            files: self.files.clone().unwrap_or_default(),
            show_early: None,
        };
        let mut gradebook = self.marking.read_gradebook()?;

        interrupt::catch()?;
        robot_tester::prepare();
        let solutions = self.solutions(&settings, gradebook.as_mut(), style)?;
        let mut folder = self.marking.report_folder(gradebook, style)?;
        let mut printer = Printer::new(style, &solutions, settings.seed);
        let tested = testing::test_all(&solutions, settings, style, |nth, report| {
            if let Some(folder) = &mut folder {
                folder.add(nth, &solutions[nth], &report)?;
            }
            printer.add(nth, report);
            Ok(())
        });
        let (reports, printed) = printer.finish();
        if let Some(folder) = folder {
            folder.finish(style)?;
        }
        tested?;

        if let Some(file) = &save_file
            && let Some(input) = reports.first().and_then(|report| report.input())
        {
            match file.write(input.as_bytes()) {
                Ok(()) => style.tell(&message!("test-saved", path = text::path(&file.path))),
                Err(Error::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
                Err(error) => return Err(error),
            }
        }
        // A closed pipe leaves the verdicts' status as it is.
        let printing = printed.map_or_else(|error| common::report(&error.into()), |()| 0);
        Ok(reports.iter().map(|report| self.status(report)).fold(printing, u8::max))
    }

    fn status(&self, report: &Tested) -> u8 {
        match report.evidence {
            Evidence::Untested(_) if self.marking.class.is_none() => REFUSED,
            _ if report.verdict() == Some(Verdict::Accepted) => 0,
            _ => AT_FAULT,
        }
    }

    fn save_file(&self, path: &Path) -> Result<Destination> {
        let files = self.sources.iter().chain(&self.input).map(Path::new);
        let inputs = files.chain(self.command.iter().map(Path::new));
        let file = Destination::new(path, Content::Grids, inputs)?;
        if self.sources.len() > 1 {
            return Err(Error::refused(message!("test-save-one")));
        }
        Ok(file)
    }

    fn solutions(
        &self,
        settings: &Settings,
        gradebook: Option<&mut Gradebook>,
        style: Style,
    ) -> Result<Vec<Solution>> {
        Ok(if let Some(path) = &self.marking.class {
            let class = self.marking.read_class(path, gradebook, settings, style)?;
            class.submissions.into_iter().map(Solution::Submission).collect()
        } else if self.command.is_empty() {
            self.sources
                .iter()
                .map(|path| Solution::Path(path.clone(), self.marking.names()))
                .collect()
        } else {
            vec![Solution::Command(self.command.clone())]
        })
    }

    /// A right solution may fail on a grid over the statement's limit, so none of those is run.
    fn own_grids(&self, style: Style) -> Result<Vec<GridBuf>> {
        let mut grids = Vec::new();
        for path in &self.input {
            let mut reader = source::reader(path)?;
            let mut too_large = 0_usize;
            while let Some(grid) = reader.next_grid(&mut io::sink())? {
                if !draw::fits(grid, JUDGE_MAX_SIDE) {
                    too_large += 1;
                } else if grids.len() < MAX_OWN_GRIDS {
                    grids.push(grid.into());
                } else {
                    return Err(Error::refused(message!(
                        "test-too-many-grids",
                        most = MAX_OWN_GRIDS
                    )));
                }
            }
            if too_large > 0 {
                let (grids, name, side) = (too_large, reader.source.name.clone(), JUDGE_MAX_SIDE);
                style.warn(&message!("test-large-grids", grids = grids, name = name, side = side));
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

fn check_parser() -> impl TypedValueParser<Value = Check> {
    let named = |name: String| Check::ALL.into_iter().find(|check| check.name() == name);
    PossibleValuesParser::new(Check::ALL.map(Check::name))
        .map(move |name| named(name).expect("it is one"))
}
