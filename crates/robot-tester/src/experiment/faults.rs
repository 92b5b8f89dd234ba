//! Faults that a language or the system reports, or that another build of C or C++ shows.

use robot_core::GridBuf;
use robot_grade::edit::{Source, Unset};
use robot_grade::explain::{Cause, Hint, RunFault, Slip};
use robot_kit::error::Result;
use robot_run::{Crash, Ending, language, places_in};

use super::code::Code;
use super::debug_build::{DebugBuild, Finding, Lines};
use super::editor::Editor;
use super::survey::Survey;
use crate::trial::Trial;

/// So many variables are given a value, each in a build of its own.
const MAX_UNSET: usize = 6;

#[derive(Default)]
pub struct Faults {
    pub cause: Option<Hint>,
    /// A fault that does not go with the wrong answers.
    pub other: Option<Hint>,
}

pub fn find(
    survey: &Survey<'_>,
    editor: Option<&Editor<'_>>,
    debug: Option<&DebugBuild>,
) -> Result<Faults> {
    let Faults { mut cause, other } =
        debug.map(|it| memory_fault(it, survey)).transpose()?.unwrap_or_default();
    cause = cause.or_else(|| trace(survey.failure, editor.map(|it| Code { built: it.built })));
    if let (None, Some(editor)) = (&cause, editor) {
        cause = unset_variable(editor)?;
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
fn memory_fault(debug: &DebugBuild, survey: &Survey<'_>) -> Result<Faults> {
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

/// The proof is a build in which local variables start as 0, and which is right. An optimiser may
/// still take them to be unset, and the program may be right only for lack of one, so it takes more.
fn unset_variable(editor: &Editor<'_>) -> Result<Option<Hint>> {
    if editor.built.machine_code().is_none() {
        return Ok(None);
    }
    // An old compiler refuses this flag. Then only single variables can be tried.
    let zeroed = editor.built.with_flags("-O0 -ftrivial-auto-var-init=zero")?;
    if let Some(built) = &zeroed
        && !editor.is_fixed_in(built)?
    {
        return Ok(None);
    }
    let main = editor.built.sources().main();
    for Unset { name, edit } in
        Source::new(&main.text()).unset_variables().into_iter().take(MAX_UNSET)
    {
        let place = main.place(edit.0[0].number);
        if let Some(copy) = editor.build(0, edit)?
            && editor.is_fixed_in(&copy.built)?
        {
            return Ok(Some(Hint { cause: Cause::Slip(Slip::UnsetVariable(name)), place }));
        }
    }
    let is_fixed_with = |flags: &str| match editor.built.with_flags(flags)? {
        Some(built) => editor.is_fixed_in(&built),
        None => Ok(false),
    };
    let is_proven = zeroed.is_some()
        && (!is_fixed_with("-O0")? || is_fixed_with("-O2 -ftrivial-auto-var-init=zero")?);
    Ok(is_proven.then(|| Cause::Fault(RunFault::UnsetVariable, None).into()))
}
