//! A whole test, from what the user named to the report.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use robot_core::GridBuf;

use crate::cause::sanitizer::Sanitized;
use crate::cause::{self, Source};
use crate::error::Result;
use crate::language::Build;
use crate::program::{Limits, Program};
use crate::report::{Evidence, Report};
use crate::runner::Runner;
use crate::session::Session;
use crate::submission::{Sources, Submission};
use crate::workshop::Workshop;
use crate::{interrupt, plan, process, warnings};

pub enum Solution {
    /// A source file, a folder or a zip.
    Path(PathBuf),
    Submission(Submission),
    Command(Vec<OsString>),
}

pub struct Settings {
    pub limits: Limits,
    /// How long the program may run while a failure is searched for.
    pub budget: Duration,
    pub seed: u64,
    /// The user's own grids, which are run first.
    pub own: Vec<GridBuf>,
}

/// Sets this process aside for running solutions. Call it once, before any test of one.
pub fn prepare() -> Result<()> {
    process::prepare();
    // The suite is made while the first compiler runs, or else when it is needed.
    if threads() > 1 {
        let _ = thread::Builder::new().spawn(|| LazyLock::force(&plan::SUITE));
    }
    Ok(())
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
        let report = match self {
            Self::Path(path) => test_sources(Sources::at(path)?, settings),
            Self::Submission(submission) => test_sources(submission.sources()?, settings),
            Self::Command(words) => {
                test_program(&mut Workshop::new(Vec::new(), None)?.typed(words), settings)
            }
        };
        Ok(Report { solution: self.name(), ..report? })
    }

    pub fn untested(&self, reason: String, settings: &Settings) -> Report {
        Report { solution: self.name(), ..settings.report(Evidence::Untested(reason)) }
    }
}

impl Settings {
    fn report(&self, evidence: Evidence) -> Report {
        let Self { seed, limits, .. } = *self;
        Report { solution: String::new(), seed, limits, grids: 0, warnings: Vec::new(), evidence }
    }
}

/// Tests a program whose source is not at hand. The report has no name yet.
pub fn test_program(program: &mut dyn Program, settings: &Settings) -> Result<Report> {
    test(program, None, settings)
}

fn test_sources(Sources { language, files, home }: Sources, settings: &Settings) -> Result<Report> {
    let workshop = Workshop::new(files, home)?;
    let mut built = match (language.build)(&workshop)? {
        Build::Done(built) => built,
        Build::Failed(message) => return Ok(settings.report(Evidence::Compiler(message))),
    };
    if workshop.files.iter().any(|file| file.was_pasted) {
        built
            .help
            .insert(0, "cleaning out what was pasted from a page, such as no-break spaces".into());
    }
    let source = Source { language, built: &built };
    let mut report = test(&mut built.program.clone(), Some(source), settings)?;
    if !built.help.is_empty() {
        let help = built.help.join("; ");
        report
            .warnings
            .insert(0, format!("it needed help that another judge may not give: {help}"));
    }
    Ok(report)
}

fn test(
    program: &mut dyn Program,
    source: Option<Source<'_>>,
    settings: &Settings,
) -> Result<Report> {
    let Settings { limits, budget, seed, ref own } = *settings;
    // The last tenth is for the warnings.
    let mut session = Session::new(Runner::new(program, limits), budget * 9 / 10);
    let evidence = if let Some(failure) = session.search(plan::standard(own, seed))? {
        let diagnosis = cause::diagnose(&mut session.runner, &failure, session.steady, source)?;
        session.warnings.extend(diagnosis.warnings);
        Evidence::Input { failure: Box::new(failure), hint: diagnosis.hint }
    } else {
        session.warnings.extend(warnings::layouts(&mut session.runner)?);
        if let Some(compiler) = source.and_then(|it| it.built.compiler.as_ref())
            && let Some(build) = Sanitized::build(compiler)?
        {
            session.warnings.extend(warnings::sanitizer(&build, limits, budget / 25)?);
        }
        Evidence::Passed { own: own.len(), complete: session.complete }
    };
    Ok(Report { grids: session.grids, warnings: session.warnings, ..settings.report(evidence) })
}
