//! Why a program fails, from its source and from more runs. The findings are only read here.
//!
//! Facts about the source come first. A guess from behaviour is left out where a fact may have
//! caused that behaviour.

mod characters;
mod code;
mod debug_build;
mod editor;
mod faults;
mod files;
mod fix;
mod reading;
mod risks;
mod slips;
mod survey;
mod whole_run;
mod wording;

pub use characters::foreign_character;
pub use code::Code;
use debug_build::DebugBuild;
use editor::Editor;
use faults::Faults;
use robot_core::JUDGE_MAX_SIDE;
use robot_grade::explain::{Cause, Hint, Misreading, Pattern, Slip, different_replies};
use robot_kit::error::Result;
use robot_run::Ending;
use slips::Slips;
use survey::Survey;

use crate::runner::Runner;
use crate::search::Findings;
use crate::settings::Settings;
use crate::trial::Trial;
use crate::warning::Warning;

#[derive(Default)]
pub struct Explanation {
    pub hints: Vec<Hint>,
    pub warnings: Vec<Warning>,
}

pub fn explain(
    runner: &mut Runner<'_>,
    findings: &Findings,
    code: Option<Code<'_>>,
    settings: &Settings,
) -> Result<Explanation> {
    let failures = &findings.failures;
    let Some(shown) = failures.worst() else {
        return Ok(Explanation {
            hints: Vec::new(),
            warnings: risks::find(runner, &findings.card, code)?,
        });
    };
    let mut explanation = Explanation::default();
    if let Some(failure) = failures.of_numbers() {
        explanation.hints = files::find(runner, findings, failure, code)?;
        if explanation.hints.is_empty() {
            explanation = explain_numbers(runner, findings, failure, code, settings)?;
        }
    }
    explanation
        .hints
        .extend(failures.wording.iter().flat_map(|it| wording::hints(it, shown, code)));
    let options = whole_run::options_of_variant(runner, findings)?;
    explanation.hints.extend(options.map(|it| Cause::PassesWith(it.join(" ")).into()));
    Ok(explanation)
}

fn explain_numbers(
    runner: &mut Runner<'_>,
    findings: &Findings,
    failure: &Trial,
    code: Option<Code<'_>>,
    settings: &Settings,
) -> Result<Explanation> {
    let survey = &Survey::take(runner, findings, failure, code)?;
    // A right program can log too much, and then it seems to fail from some size on.
    if failure.run.ending == Ending::TooLargeFile && !survey.fit.is_exact() {
        return Ok(Explanation::default());
    }
    let mut warnings =
        Vec::from_iter((!survey.is_deterministic).then_some(Warning::NotDeterministic));
    let mut program = code.map(|code| code.built.program());
    let editor = code.zip(program.as_mut()).map(|(Code { built }, program)| Editor {
        built,
        runner: runner.for_build(program),
        survey,
        settings,
    });
    let editor = editor.as_ref();
    let debug = code.map(|code| DebugBuild::new(code.built)).transpose()?.flatten();
    let slips = editor.map(|editor| slips::find(editor, debug.as_ref()));
    let Slips { mut proven, mut untried, doubtful } = slips.transpose()?.unwrap_or_default();
    if let Some(first) = proven.first() {
        // One move too many is what a missing `break` does, so it is worth seeing.
        let lacks_break = first.cause == Cause::Slip(Slip::MissingBreak);
        let effect =
            survey.fit.shared().into_iter().filter(|it| lacks_break && it.is_one_wrong_move());
        proven.splice(1..1, effect.map(|it| Cause::Walks(it).into()));
        return Ok(Explanation { hints: proven, warnings });
    }

    let mut hints = misreading(runner, findings, survey, code)?;
    let mut faults = Faults::default();
    if hints.is_empty() {
        if !survey.fit.is_exact() {
            faults = faults::find(survey, editor, debug.as_ref())?;
        }
        hints = from_behaviour(runner, findings, survey, code, faults.cause.clone())?;
    }

    let fix = match editor {
        Some(editor) if !hints.iter().any(has_line_of_fix) => {
            fix::find(editor, findings, faults.cause.is_some())?
        }
        _ => None,
    };
    if let Some(fix) = fix {
        // The program passes with its other lines as they are, so a warning about them is harmless.
        untried.retain(|it| it.place == fix.place);
        hints.extend(untried.into_iter().chain([fix]));
    } else if !untried.is_empty() && !survey.fit.is_exact() {
        hints = untried;
    } else if hints.is_empty() {
        warnings.extend(
            doubtful.into_iter().chain(faults.other).map(|hint| Warning::Unconfirmed { hint }),
        );
    } else {
        warnings.extend(untried.into_iter().map(|hint| Warning::Unconfirmed { hint }));
    }
    Ok(Explanation { hints, warnings })
}

/// A crash has a line too, but that is often not the one to change.
fn has_line_of_fix(hint: &Hint) -> bool {
    matches!(
        hint.cause,
        Cause::Slip(_) | Cause::NotFlushed | Cause::Misreads(Misreading::SecondReader)
    )
}

/// A program that does not get its input goes wrong in many other ways, so this is asked first.
fn misreading(
    runner: &mut Runner<'_>,
    findings: &Findings,
    survey: &Survey<'_>,
    code: Option<Code<'_>>,
) -> Result<Vec<Hint>> {
    // A program that reads no letter rightly makes one move for all, and has few different answers.
    let is_explained = survey.fit.is_exact() && different_replies(&survey.seen) > JUDGE_MAX_SIDE;
    if is_explained || !survey.is_deterministic {
        return Ok(Vec::new());
    }
    reading::find(runner, findings, survey.reruns, code)
}

fn from_behaviour(
    runner: &mut Runner<'_>,
    findings: &Findings,
    survey: &Survey<'_>,
    code: Option<Code<'_>>,
    fault: Option<Hint>,
) -> Result<Vec<Hint>> {
    let mut hints = Vec::from_iter(fault);
    let is_denied = survey.failure.run.stderr.to_lowercase().contains("permission denied");
    if code.is_some() && robot_run::is_confined() && is_denied {
        hints.push(Cause::WritesElsewhere.into());
    }
    hints.extend(survey.fit.shared().into_iter().map(|it| Cause::Walks(it).into()));
    if survey.is_deterministic {
        if hints.is_empty() {
            let pattern = || Some(Cause::Pattern(Pattern::of(&survey.seen)?).into());
            hints.extend(whole_run::of_one_grid(findings, &survey.seen, code).or_else(pattern));
        }
        let causes = whole_run::of_many_grids(runner, findings, survey.reruns)?;
        hints.extend(causes.into_iter().map(Hint::from));
    }
    Ok(hints)
}
