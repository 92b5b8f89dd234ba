//! What could still go wrong for a program that passes. Each warning has been seen twice.

use std::time::Duration;

use robot_core::{JUDGE_MAX_SIDE, Outcome};
use robot_grade::card::{self, Check};
use robot_grade::verdict::Verdict;
use robot_kit::error::Result;
use robot_kit::generate::suite;

use super::Code;
use super::sanitizer::{Lines, Sanitized};
use crate::search::{Runner, Search};

/// How long the sanitizer build searches, after the card's grids.
const SANITIZER_BUDGET: Duration = Duration::from_millis(250);

/// Tries layouts that the statement rules out, but real judges' files have.
pub fn layouts(search: &mut Search<'_>) -> Result<()> {
    // A full row is what overflows a buffer with no room for a CR.
    let full = card::with_outcome(JUDGE_MAX_SIDE, JUDGE_MAX_SIDE, Outcome::Exit { steps: 100 });
    let mut grids: Vec<_> = full.take(1).chain(suite::sample()).collect();
    grids.retain(|grid| search.card.allows(grid));
    if search.card.skips(Check::ManyGrids) {
        grids.truncate(1);
    }
    let time = 4 * search.runner.expected(grids.len());
    let time = time.max(Duration::from_millis(300)).min(search.runner.limits.time);
    for (name, line_end) in [("CRLF line ends", "\r\n"), ("trailing blanks", " \n")] {
        let text = search.runner.input(&grids).replace('\n', line_end);
        if !search.runner.run_text(&grids, &text, time)?.passed {
            let again = search.runner.run_text(&grids, &text, time)?;
            if !again.passed {
                search.warn(format!("It breaks on {name} ({}).", again.verdict().code()));
            }
        }
    }
    Ok(())
}

/// Searches with a sanitizer build for a short while.
pub fn sanitizer(search: &mut Search<'_>, code: Code<'_>) -> Result<()> {
    let Some(build) = Sanitized::build(code)? else { return Ok(()) };
    let Some(mut program) = build.halting() else { return Ok(()) };
    let runner = Runner::new(&mut program, search.runner.limits);
    let mut second = Search::new(runner, search.card.skipped(), SANITIZER_BUDGET);
    second.run(&[], 0)?;
    let Some(failure) = second.failures.of_numbers().cloned() else { return Ok(()) };
    let finding = match build.findings(&failure.grids, Lines::Wanted)?.first() {
        Some(finding) => finding.hint.to_string(),
        None if failure.verdict() == Verdict::WrongAnswer
            && second.is_deterministic(&failure)? =>
        {
            "Without optimisation, your answer is wrong.".into()
        }
        None => return Ok(()),
    };
    search.warn(format!(
        "On `{}`, a sanitizer build finds a fault. {finding}",
        failure.short_input()
    ));
    Ok(())
}
