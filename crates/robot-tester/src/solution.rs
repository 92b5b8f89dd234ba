//! A whole test, from what the user named to the report.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::Check;
use robot_kit::error::Result;

use crate::build::{self, Build, Candidate, CommandLine, Files, Workspace};
use crate::download::{NameEncoding, Submission};
use crate::experiment::{self, Code, warnings};
use crate::program::{Limits, Program};
use crate::report::{Evidence, Report};
use crate::search::{Runner, Search, plan};
use crate::{interrupt, language, process};

pub enum Solution {
    /// A source file, a folder or a zip.
    Path(PathBuf),
    Submission(Submission),
    Command(Vec<OsString>),
}

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    /// How long the program may run in the search beyond the card's grids.
    pub budget: Duration,
    pub seed: u64,
    /// The user's own grids, which are run first.
    pub own: Vec<GridBuf>,
    pub skipped: Vec<Check>,
    pub files: Files,
    pub names: NameEncoding,
}

/// Sets this process aside for running solutions. Call it once, before any test of one.
pub fn prepare() {
    process::prepare();
    // The suite is made while the first compiler runs, or else when it is needed.
    if threads() > 1 {
        let _ = thread::Builder::new().spawn(|| LazyLock::force(&plan::SUITE));
    }
}

/// How many threads are worth having: one for each core, unless the address space is limited.
/// Each takes a heap of its own from that, and one that gets none runs out of memory.
pub fn threads() -> usize {
    #[cfg(unix)]
    if rustix::process::getrlimit(rustix::process::Resource::As).current.is_some() {
        return 1;
    }
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

impl Solution {
    pub fn name(&self) -> String {
        match self {
            Self::Path(path) => path.to_string_lossy().into_owned(),
            Self::Submission(submission) => submission.name.clone(),
            Self::Command(words) => words.join(" ".as_ref()).to_string_lossy().into_owned(),
        }
    }

    pub fn test(&self, settings: &Settings) -> Result<Report> {
        interrupt::check()?;
        let is_zip =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let report = match self {
            Self::Path(path) if path.is_dir() || is_zip(path) => {
                test_submission(&Submission::at(path, settings.names)?, settings)
            }
            Self::Path(path) => test_candidate(&Candidate::named(path, &settings.files)?, settings),
            Self::Submission(submission) => test_submission(submission, settings),
            Self::Command(words) => {
                let workspace = Workspace::empty(&settings.files)?;
                test_program(&mut workspace.solution(typed(words, &settings.files)), settings)
            }
        };
        Ok(self.sign(report?))
    }

    pub fn untested(&self, reason: String, settings: &Settings) -> Report {
        self.sign(Report::new(settings, Evidence::Untested(reason)))
    }

    /// Says whose report it is.
    fn sign(&self, mut report: Report) -> Report {
        report.solution = self.name();
        if let Self::Submission(Submission { student, id, notes, .. }) = self {
            (report.student, report.id) = (student.clone(), id.clone());
            report.notes.splice(0..0, notes.clone());
        }
        report
    }
}

/// A command runs where the user is, since it may name files there. But `--files` must not write
/// there, so then it runs in an empty folder, and gets whole paths.
fn typed(words: &[OsString], files: &Files) -> CommandLine {
    if *files == Files::default() {
        return CommandLine::default().args(words).in_folder(Path::new("."));
    }
    let whole = |word: &OsString| path::absolute(word).ok().filter(|path| path.is_file());
    CommandLine::default()
        .args(words.iter().map(|word| whole(word).map_or(word.clone(), Into::into)))
}

fn test_submission(submission: &Submission, settings: &Settings) -> Result<Report> {
    let contents = submission.open(&language::is_useful)?;
    let (candidate, notes) = build::choose(&contents, &settings.files, settings.limits)?;
    let report = test_candidate(&candidate, settings)?;
    Ok(Report { notes: [contents.left_out, notes].concat(), ..report })
}

fn test_candidate(candidate: &Candidate, settings: &Settings) -> Result<Report> {
    let Candidate { language, workspace, build } = candidate;
    let mut report = match build {
        Build::Failed(message) | Build::NoMain(message) => {
            candidate.check_toolchain()?;
            Report::new(settings, Evidence::Compiler(message.clone()))
        }
        Build::Done(built) => {
            let code = Code { language: *language, workspace, built };
            let mut report =
                test(&mut workspace.solution(built.command.clone()), Some(code), settings)?;
            // A program that has never answered may not even have started.
            if report.card.score() == 0
                && report.failure().is_some_and(|it| it.output.answers.is_empty())
            {
                candidate.check_toolchain()?;
            }
            if !workspace.dialect_notes.is_empty() {
                let needs = workspace.dialect_notes.join("; ");
                report
                    .warnings
                    .insert(0, format!("It needed help that another judge may not give: {needs}."));
            }
            report
        }
    };
    report.program = Some(workspace.main().name.clone());
    Ok(report)
}

/// Tests a program whose source is not at hand. The report has no name yet.
pub fn test_program(program: &mut dyn Program, settings: &Settings) -> Result<Report> {
    test(program, None, settings)
}

fn test(program: &mut dyn Program, code: Option<Code<'_>>, settings: &Settings) -> Result<Report> {
    let runner = Runner::new(program, settings.limits);
    // The last tenth is for the warnings.
    let mut search = Search::new(runner, &settings.skipped, settings.budget * 9 / 10);
    let coverage = search.run(&settings.own, settings.seed)?;
    let evidence = if let Some(failure) = search.failures.worst().cloned() {
        Evidence::Input { failure: Box::new(failure), hints: experiment::hints(&mut search, code)? }
    } else {
        warnings::layouts(&mut search)?;
        if let Some(code) = code {
            warnings::sanitizer(&mut search, code)?;
        }
        Evidence::Passed { own: settings.own.len(), coverage }
    };
    let Search { card, grids, warnings, .. } = search;
    Ok(Report { card, grids, warnings, ..Report::new(settings, evidence) })
}
