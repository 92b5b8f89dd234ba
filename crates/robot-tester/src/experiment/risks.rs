//! What could still go wrong for a program that passes. Each warning has been seen twice.

use std::time::Duration;

use robot_core::{JUDGE_MAX_SIDE, Outcome};
use robot_grade::card::{self, Card, Check};
use robot_grade::verdict::Verdict;
use robot_kit::error::Result;
use robot_kit::generate::suite;

use super::code::Code;
use super::debug_build::{DebugBuild, Lines};
use super::survey::{NATIVE_RERUNS, is_deterministic};
use crate::calibrate::calibrate;
use crate::runner::Runner;
use crate::search::search;
use crate::settings::Settings;
use crate::warning::Warning;

/// How long the debug build searches, after the card's grids.
const DEBUG_BUDGET: Duration = Duration::from_millis(250);
const LEAST_TIME: Duration = Duration::from_millis(300);

pub fn find(runner: &mut Runner<'_>, card: &Card, code: Option<Code<'_>>) -> Result<Vec<Warning>> {
    let mut warnings = Vec::new();
    warnings.extend(verdict_with(runner, card, "\r\n")?.map(Warning::BreaksOnCrLf));
    warnings.extend(verdict_with(runner, card, " \n")?.map(Warning::BreaksOnTrailingBlanks));
    if let Some(debug) = code.map(|code| DebugBuild::new(code.built)).transpose()?.flatten() {
        warnings.extend(lucky_fault(runner, card, &debug)?);
    }
    Ok(warnings)
}

/// Tries a line end that the statement rules out, but real judges' files have. `None` if it passes.
fn verdict_with(runner: &mut Runner<'_>, card: &Card, line_end: &str) -> Result<Option<Verdict>> {
    // A full row is what overflows a buffer with no room for a CR.
    let full = card::with_outcome(JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, Outcome::Exit { steps: 100 });
    let mut grids: Vec<_> = full.take(1).chain(suite::sample()).collect();
    grids.retain(|grid| card.allows(grid));
    if card.skips(Check::ManyGrids) {
        grids.truncate(1);
    }
    let time = (4 * runner.expected(grids.len())).max(LEAST_TIME).min(runner.limits.time);
    let text = runner.input(&grids).replace('\n', line_end);
    if runner.run_text(&grids, &text, time)?.passed {
        return Ok(None);
    }
    let again = runner.run_text(&grids, &text, time)?;
    Ok((!again.passed).then(|| again.verdict()))
}

fn lucky_fault(runner: &Runner<'_>, card: &Card, debug: &DebugBuild) -> Result<Option<Warning>> {
    let skipped = card.skipped().to_vec();
    let settings =
        Settings { limits: runner.limits, budget: DEBUG_BUDGET, skipped, ..Settings::default() };
    let mut program = debug.halting();
    let (mut runner, first_runs) = calibrate(&mut program, &settings)?;
    let findings = search(&mut runner, first_runs, &settings)?;
    let Some(failure) = findings.failures.of_numbers() else { return Ok(None) };
    let input = failure.short_input();
    if let Some(finding) = debug.findings(&debug.run(&failure.grids, Lines::Wanted)?).first() {
        return Ok(Some(Warning::LuckyFault { input, hint: finding.hint.clone() }));
    }
    let is_wrong = failure.verdict() == Verdict::WrongAnswer
        && is_deterministic(&mut runner, failure, NATIVE_RERUNS)?;
    Ok(is_wrong.then_some(Warning::WrongWithoutOptimising { input }))
}
