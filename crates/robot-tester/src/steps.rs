//! The test of one program: calibrate, search, explain, report. Each step gives a value, and no
//! later step changes it.

use std::ffi::OsString;
use std::path::Path;
use std::sync::LazyLock;
use std::thread;

use robot_kit::error::Result;
use robot_run::{Build, Executable, Program};

use crate::calibrate::calibrate;
use crate::choose::Candidates;
use crate::experiment::{self, Code, Explanation};
use crate::plan;
use crate::report::{Evidence, Report};
use crate::search::search;
use crate::settings::Settings;
use crate::warning::Warning;

/// Sets this process aside for running solutions. Call it once, before any test of one.
pub fn prepare() {
    robot_run::prepare();
    // The suite is made while the first compiler runs, or else when it is needed.
    if robot_run::threads() > 1 {
        let _ = thread::Builder::new().spawn(|| LazyLock::force(&plan::SUITE));
    }
}

pub fn test_file(source: &Path, settings: &Settings) -> Result<Report> {
    test_build(&Build::named(source, &settings.files)?, settings)
}

pub fn test_command(words: &[OsString], settings: &Settings) -> Result<Report> {
    test_program(&mut Executable::typed(words, &settings.files)?, settings)
}

/// Tests the one that is the program.
pub fn test_candidates(candidates: &Candidates, settings: &Settings) -> Result<Report> {
    let choice = candidates.choose()?;
    let report = test_build(choice.build, settings)?;
    Ok(Report { not_used: choice.not_used, notes: choice.notes, ..report })
}

fn test_build(build: &Build, settings: &Settings) -> Result<Report> {
    let mut report = match build {
        Build::Failed(failed) => {
            failed.check_computer()?;
            let message = failed.message().to_owned();
            let hints = Vec::from_iter(experiment::foreign_character(&message, failed.sources()));
            Report::new(settings, Evidence::Compiler { message, remark: failed.remark(), hints })
        }
        Build::Done(built) => {
            let mut report = test(&mut built.program(), Some(Code { built }), settings)?;
            // A program that has never answered may not even have started.
            if report.card.score() == 0
                && report.failure().is_some_and(|it| it.output.answers.is_empty())
            {
                built.check_computer()?;
            }
            let help = built.sources().help_needed();
            if !help.is_empty() {
                report.warnings.insert(0, Warning::NeededHelp(help));
            }
            report
        }
    };
    report.program = Some(build.sources().main().name.clone());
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
