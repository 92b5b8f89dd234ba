//! Faults that a language or the system reports, or that another build of C or C++ shows.

use robot_core::GridBuf;
use robot_grade::explain::{Cause, Hint, RunFault, Slip};
use robot_kit::error::Result;

use super::code::Code;
use super::debug_build::{DebugBuild, Finding, Lines};
use super::survey::Survey;
use crate::runner::Runner;
use crate::trial::Trial;
use robot_run::language;
use robot_run::{Crash, Ending};
use robot_run::{places_in, regex};

#[derive(Default)]
pub struct Faults {
    pub cause: Option<Hint>,
    /// A fault that does not go with the wrong answers.
    pub other: Option<Hint>,
}

pub fn find(
    runner: &Runner<'_>,
    survey: &Survey<'_>,
    code: Option<Code<'_>>,
    debug: Option<&DebugBuild<'_>>,
) -> Result<Faults> {
    let Faults { mut cause, other } =
        debug.map(|it| memory_fault(it, survey)).transpose()?.unwrap_or_default();
    cause = cause.or_else(|| trace(survey.failure, code));
    if let (None, Some(debug)) = (&cause, debug) {
        cause = unset_variable(runner, debug, survey)?;
    }
    if let (None, Ending::Crashed(Crash { fault: Some(fault), .. })) =
        (&cause, &survey.failure.run.ending)
    {
        cause = Some(Cause::Fault(debug.map_or(*fault, |it| it.refine(*fault)), None).into());
    }
    Ok(Faults { cause, other })
}

pub fn trace(failure: &Trial, code: Option<Code<'_>>) -> Option<Hint> {
    // A program may print a trace and go on. It is the cause only if it cost an answer.
    if failure.run.succeeded() && failure.output.answers.len() >= failure.grids.len() {
        return None;
    }
    let trace = match code {
        Some(code) => code.built.language.trace(&failure.run.stderr)?,
        None => language::ALL.iter().find_map(|it| it.trace(&failure.run.stderr))?,
    };
    let sources = code.map_or(&[][..], |code| code.built.sources());
    let place = places_in(&trace.calls, sources).into_iter().next();
    Some(Hint { cause: Cause::Fault(trace.fault, Some(trace.message)), place })
}

/// Many programs have a fault that does no harm. One is the cause only if the other wrong grids
/// have it too, and some right grid does not.
fn memory_fault(debug: &DebugBuild<'_>, survey: &Survey<'_>) -> Result<Faults> {
    let failure = survey.failure;
    let findings = debug.findings(&debug.run(&failure.grids, Lines::Wanted)?);
    let Some(first) = findings.first() else { return Ok(Faults::default()) };
    let on_each = |grids: &[GridBuf]| -> Result<Vec<_>> {
        grids.chunks(1).map(|grid| Ok(debug.findings(&debug.run(grid, Lines::Unwanted)?))).collect()
    };
    let is_alone = failure.grids.len() == 1;
    let wrong = on_each(&survey.wrong_samples())?;
    let right = on_each(&if is_alone { survey.right_samples() } else { failure.grids.clone() })?;
    let needed = if is_alone {
        usize::from((failure.run.succeeded() && survey.is_deterministic) || !right.is_empty())
    } else {
        right.len()
    };
    let explains = |finding: &&Finding| {
        let in_all_wrong = wrong.iter().all(|run| run.iter().any(|it| it.fault == finding.fault));
        let clear = right.iter().filter(|run| run.iter().all(|it| it.identity != finding.identity));
        in_all_wrong && clear.count() >= needed
    };
    let cause = findings.iter().find(explains).map(|it| it.hint.clone());
    Ok(Faults { other: cause.is_none().then(|| first.hint.clone()), cause })
}

/// The proof is a build in which local variables start as 0, and which is right.
fn unset_variable(
    runner: &Runner<'_>,
    debug: &DebugBuild<'_>,
    survey: &Survey<'_>,
) -> Result<Option<Hint>> {
    let flags = "-O2 -ftrivial-auto-var-init=zero -Wuninitialized";
    let Some(zeroed) = debug.code.built.with_flags(flags)? else { return Ok(None) };
    if !survey.is_fixed_in(&mut runner.for_build(&mut zeroed.program()))? {
        return Ok(None);
    }
    let warning = regex(r"(?m)^.*warning: (?:variable )?'(\w+).*' .*uninitialized.*")
        .captures(zeroed.messages());
    Ok(Some(match warning {
        Some(found) => Hint {
            cause: Cause::Slip(Slip::UnsetVariable(found[1].to_owned())),
            place: places_in(&found[0], zeroed.sources()).pop(),
        },
        None => Cause::Fault(RunFault::UnsetVariable, None).into(),
    }))
}
