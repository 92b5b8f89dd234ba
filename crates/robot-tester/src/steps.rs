//! The test of one program: calibrate, search, explain, report. Each step gives a value, and no
//! later step changes it.

use std::sync::LazyLock;
use std::thread;

use robot_kit::error::Result;

use crate::build::{Build, Candidate};
use crate::calibrate::calibrate;
use crate::experiment::{self, Code, Explanation};
use crate::program::Program;
use crate::report::{Evidence, Report};
use crate::search::search;
use crate::settings::Settings;
use crate::warning::Warning;
use crate::{plan, process};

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
            Report::new(
                settings,
                Evidence::Compiler {
                    message: message.clone(),
                    remark: candidate.remark(),
                    hints: experiment::foreign_character(message, workspace).into_iter().collect(),
                },
            )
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
            let help = workspace.help_needed();
            if !help.is_empty() {
                report.warnings.insert(0, Warning::NeededHelp(help));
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
    let (mut runner, first_runs) = calibrate(program, settings)?;
    let findings = search(&mut runner, first_runs, settings)?;
    let Explanation { hints, warnings } = experiment::explain(&mut runner, &findings, code)?;
    let evidence = match findings.failures.worst() {
        Some(_) => Evidence::Input { failures: Box::new(findings.failures), hints },
        None => Evidence::Passed { own: settings.own.len(), coverage: findings.coverage },
    };
    let warnings = [findings.warnings, warnings].concat();
    Ok(Report {
        card: findings.card,
        grids: findings.grids,
        warnings,
        ..Report::new(settings, evidence)
    })
}
