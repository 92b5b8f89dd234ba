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
    test_build(&Build::named(source, &settings.files)?, &[], settings)
}

pub fn test_command(words: &[OsString], settings: &Settings) -> Result<Report> {
    test_program(&mut Executable::typed(words, &settings.files)?, settings)
}

/// Tests the one that is the program.
pub fn test_candidates(candidates: &Candidates, settings: &Settings) -> Result<Report> {
    let choice = candidates.choose()?;
    let report = test_build(choice.build, &choice.not_used, settings)?;
    Ok(Report { notes: choice.notes, ..report })
}

/// `not_used` names the solution's other sources.
fn test_build(build: &Build, not_used: &[String], settings: &Settings) -> Result<Report> {
    let new_report = |evidence| Report {
        program: Some(build.sources().main().name.clone()),
        not_used: not_used.to_vec(),
        ..Report::new(settings, evidence)
    };
    match build {
        Build::Failed(failed) => {
            failed.check_computer()?;
            let message = failed.message().to_owned();
            let hints = Vec::from_iter(experiment::foreign_character(&message, failed.sources()));
            Ok(new_report(Evidence::Compiler { message, remark: failed.remark(), hints }))
        }
        Build::Done(built) => {
            let mut report =
                test(&mut built.program(), Some(Code { built }), settings, new_report)?;
            let help = built.sources().help_needed();
            if !help.is_empty() {
                report.warnings.insert(0, Warning::NeededHelp(help));
            }
            Ok(report)
        }
    }
}

/// Tests a program whose source is not at hand. The report has no name yet.
pub fn test_program(program: &mut dyn Program, settings: &Settings) -> Result<Report> {
    test(program, None, settings, |evidence| Report::new(settings, evidence))
}

fn test(
    program: &mut dyn Program,
    code: Option<Code<'_>>,
    settings: &Settings,
    new_report: impl Fn(Evidence) -> Report,
) -> Result<Report> {
    let (mut runner, first_runs) = calibrate(program, settings)?;
    let findings = search(&mut runner, first_runs, settings)?;
    let failure = findings.failures.worst();
    // A program that has never answered may not even have started.
    if let Some(code) = code
        && findings.card.score() == 0
        && failure.is_some_and(|it| it.output.answers.is_empty())
    {
        code.built.check_computer()?;
    }
    let report_with = |hints| {
        let evidence = match failure {
            Some(_) => Evidence::Input { failures: Box::new(findings.failures.clone()), hints },
            None => Evidence::Passed { own: settings.own.len(), coverage: findings.coverage },
        };
        Report { card: findings.card.clone(), grids: findings.grids, ..new_report(evidence) }
    };
    let show_early = settings.show_early.as_ref().filter(|_| failure.is_some());
    let was_shown_early = show_early.is_some_and(|show| show(report_with(Vec::new())).is_ok());

    let Explanation { hints, warnings } =
        experiment::explain(&mut runner, &findings, code, settings)?;
    let warnings = [findings.warnings.clone(), warnings].concat();
    Ok(Report { warnings, was_shown_early, ..report_with(hints) })
}
