//! The test of one program, step by step.

use std::sync::LazyLock;
use std::thread;

use robot_kit::error::Result;

use crate::build::{Build, Candidate};
use crate::experiment::{self, Code, warnings};
use crate::process;
use crate::program::Program;
use crate::report::{Evidence, Report};
use crate::search::{Runner, Search, plan};
use crate::settings::Settings;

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

pub fn test_candidate(candidate: &Candidate, settings: &Settings) -> Result<Report> {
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
