//! Why a program fails, from its source and from more runs. The findings are only read here.
//!
//! Facts about the source come first. A guess from behaviour is left out where a fact may have
//! caused that behaviour.

mod characters;
mod code;
mod debug_build;
mod faults;
mod files;
mod hidden;
mod reading;
mod risks;
mod slips;
mod survey;
mod whole_run;
mod wording;

pub use characters::foreign_character;
pub use code::Code;
use debug_build::DebugBuild;
use faults::Faults;
use robot_core::JUDGE_MAX_SIDE;
use robot_grade::explain::{Cause, Hint, Pattern, Slip, different_replies};
use robot_kit::error::Result;
use survey::Survey;

use crate::runner::Runner;
use crate::search::Findings;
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
) -> Result<Explanation> {
    let failures = &findings.failures;
    if failures.worst().is_none() {
        return Ok(Explanation {
            hints: Vec::new(),
            warnings: risks::find(runner, &findings.card, code)?,
        });
    }
    let mut explanation = Explanation::default();
    if let Some(failure) = failures.of_numbers() {
        explanation.hints = files::find(runner, findings, failure, code)?;
        if explanation.hints.is_empty() {
            explanation = explain_numbers(runner, findings, failure, code)?;
        }
    }
    explanation.hints.extend(failures.wording.iter().flat_map(|it| wording::hints(it, code)));
    let options = whole_run::options_of_variant(runner, findings)?;
    explanation.hints.extend(options.map(|it| Cause::PassesWith(it.join(" ")).into()));
    Ok(explanation)
}

fn explain_numbers(
    runner: &mut Runner<'_>,
    findings: &Findings,
    failure: &Trial,
    code: Option<Code<'_>>,
) -> Result<Explanation> {
    let survey = Survey::take(runner, findings, failure)?;
    let walking: Vec<_> = survey.fit.shared();
    let mut warnings =
        Vec::from_iter((!survey.is_deterministic).then_some(Warning::NotDeterministic));

    let debug = code.map(DebugBuild::new).transpose()?.flatten();
    let slips = code.map(|code| slips::find(runner, code, debug.as_ref(), &survey));
    let slips = slips.transpose()?.unwrap_or_default();
    if !slips.sure.is_empty() {
        // One move too many is what a missing `break` does, so it is worth seeing.
        let lacks_break = slips.sure.iter().any(|it| it.cause == Cause::Slip(Slip::MissingBreak));
        let effect = walking.into_iter().filter(|it| lacks_break && it.is_one_wrong_move());
        let hints =
            slips.sure.into_iter().chain(effect.map(|it| Cause::Walks(it).into())).collect();
        return Ok(Explanation { hints, warnings });
    }

    // A program that reads no letter rightly makes one move for all, and has few different answers.
    let is_explained = survey.fit.is_exact() && different_replies(&survey.seen) > JUDGE_MAX_SIDE;
    if survey.is_deterministic && !is_explained {
        // A program that does not get its input goes wrong in many other ways.
        let hints = reading::find(runner, findings, code)?;
        if !hints.is_empty() {
            return Ok(Explanation { hints, warnings });
        }
    }

    let mut faults = Faults::default();
    if !survey.fit.is_exact() {
        faults = faults::find(runner, &survey, code, debug.as_ref())?;
    }
    let mut hints = Vec::from_iter(faults.cause);
    hints.extend(walking.into_iter().map(|it| Cause::Walks(it).into()));
    if survey.is_deterministic {
        if hints.is_empty() {
            let pattern = || Some(Cause::Pattern(Pattern::of(&survey.seen)?).into());
            hints.extend(whole_run::of_one_grid(findings, &survey.seen, code).or_else(pattern));
        }
        hints.extend(whole_run::of_many_grids(runner, findings)?.into_iter().map(Hint::from));
    }
    if hints.is_empty() {
        warnings.extend(slips.doubtful.into_iter().chain(faults.other).map(Warning::Unconfirmed));
    }
    Ok(Explanation { hints, warnings })
}
