//! From a batch that has failed to the smallest input that a judge would fail too.

use std::mem::discriminant;
use std::time::Duration;

use robot_grade::card::Mark;
use robot_kit::error::Result;
use robot_kit::generate::JUDGE_GRIDS;

use super::findings::Findings;
use super::narrow::{FEW_GRIDS, Narrower};
use crate::plan;
use crate::runner::Runner;
use crate::trial::Trial;
use crate::warning::Warning;

/// A hang like one that is confirmed gets the time limit over this.
const SECOND_HANG_SHARE: u32 = 4;

/// What a probe comes to.
pub enum Pursuit {
    Passed(Trial),
    /// It is judge-sized and confirmed.
    Failed(Trial, Option<Warning>),
    /// It is no fault to fail on more grids than a judge has. The program can take this many.
    TooManyGrids(usize, Option<Warning>),
}

pub fn pursue(
    runner: &mut Runner<'_>,
    probe: Trial,
    findings: &Findings,
    budget: Duration,
) -> Result<Pursuit> {
    if probe.passed {
        return Ok(Pursuit::Passed(probe));
    }
    let mut narrower = Narrower::new(runner, findings.card.needs(), probe.clone(), budget);
    narrower.drop_grids()?;
    let few = narrower.smallest;
    if !few.is_judge_sized() && !few.is_timeout() {
        return pursue_size(runner, &few, findings, budget);
    } else if few.is_judge_sized()
        && let Some(failed) = shrink_and_confirm(runner, few, findings, budget)?
    {
        return Ok(failed);
    }
    // The probe may have given up too soon.
    runner.wait_longer();
    if !probe.is_judge_sized() {
        return Ok(Pursuit::TooManyGrids((probe.grids.len() / 4).max(JUDGE_GRIDS), None));
    }
    let whole = runner.run(&probe.grids)?;
    if whole.passed {
        return Ok(Pursuit::Passed(whole));
    }
    let failed = shrink_and_confirm(runner, whole.clone(), findings, budget)?;
    Ok(failed.unwrap_or(Pursuit::Failed(whole, None)))
}

/// A failure that takes too many grids may take few enough heavy ones. If not, it is a warning.
fn pursue_size(
    runner: &mut Runner<'_>,
    large: &Trial,
    findings: &Findings,
    budget: Duration,
) -> Result<Pursuit> {
    for grids in plan::heaviest().filter(|grids| findings.card.needs().grid(&grids[0])) {
        let heavy = runner.probe(&grids)?;
        if let failed @ Pursuit::Failed(..) = pursue(runner, heavy, findings, budget)? {
            return Ok(failed);
        }
    }
    let warning = Warning::FailsLargeFile { verdict: large.verdict(), grids: large.grids.len() };
    let fails_again = !runner.probe(&large.grids)?.passed;
    Ok(Pursuit::TooManyGrids(JUDGE_GRIDS, fails_again.then_some(warning)))
}

/// `None` if it was only a timeout that the whole limit clears.
fn shrink_and_confirm(
    runner: &mut Runner<'_>,
    few: Trial,
    findings: &Findings,
    budget: Duration,
) -> Result<Option<Pursuit>> {
    let is_alone = few.grids.len() == 1;
    // One grid that times out is most likely a hang, which is cheaper to confirm once it is small.
    // Several are most likely a slow program, which is not worth shrinking.
    if !is_alone && few.is_timeout() && runner.run(&few.grids)?.passed {
        return Ok(None);
    }
    // A second grid for a check that is lost changes no mark, so it is not worth a wait.
    let card = &findings.card;
    if is_alone && card.blames(&few.grids[0]).is_some_and(|it| card.mark(it) == Mark::Failed) {
        return Ok(Some(Pursuit::Failed(few, None)));
    }
    // Only the first wrong grid is shown.
    if !is_alone || findings.failures.alone.is_empty() {
        let mut narrower = Narrower::new(runner, findings.card.needs(), few.clone(), budget);
        narrower.simplify()?;
        let was_cut_short = narrower.is_out_of_time()
            && narrower.could_shrink()
            && narrower.smallest.grids.len() <= FEW_GRIDS;
        let small = narrower.smallest;
        let small = runner.confirm(small)?;
        if !small.passed {
            let warning = was_cut_short.then_some(Warning::MayShrinkFurther);
            return Ok(Some(Pursuit::Failed(small, warning)));
        }
    }
    let few = if hangs_again(&few, findings) {
        let share = runner.limits.time / SECOND_HANG_SHARE;
        runner.run_within(&few.grids, share.max(runner.probe_time(1)))?
    } else {
        runner.confirm(few)?
    };
    Ok((!few.passed).then_some(Pursuit::Failed(few, None)))
}

/// Whether one grid has timed out, after another that ends in the same way took the whole limit.
/// Such a program is not right, so a shorter wait cannot blame a right one. A hang on an exit says
/// nothing about loops, though: they may only be slow.
fn hangs_again(probe: &Trial, findings: &Findings) -> bool {
    let is_like_probe = |known: &Trial| {
        known.is_timeout()
            && discriminant(&known.grids[0].outcome()) == discriminant(&probe.grids[0].outcome())
    };
    probe.is_timeout()
        && probe.grids.len() == 1
        && findings.failures.alone.iter().any(is_like_probe)
}
