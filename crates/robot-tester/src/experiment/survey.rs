//! How a program that fails does on other grids, and which models of a robot fit that.

use std::time::Duration;
use std::{iter, slice};

use robot_core::GridBuf;
use robot_grade::card;
use robot_grade::explain::{Fit, nearness};
use robot_grade::output::{Observation, Reply};
use robot_kit::error::Result;
use robot_kit::generate::input_text;

use super::code::Code;
use crate::plan;
use crate::runner::Runner;
use crate::search::Findings;
use crate::trial::Trial;

/// Runs of one grid each get this long, or as long as so many starts of the program.
const TIME: Duration = Duration::from_millis(700);
const STARTS: u32 = 20;
/// A failure on a shorter path than this is not a matter of its length.
const SHORT_PATH: usize = 6;
/// Each hang costs a wait.
const MAX_HANGS: usize = 3;
const MAX_SEPARATING_GRIDS: usize = 8;
/// Machine code is right or wrong by luck if it uses memory that is not its own, and it is quick to
/// run. So a run of it is repeated so many times, and a run of any other program so many.
pub const NATIVE_RERUNS: usize = 12;
const RERUNS: usize = 1;
/// How many wrong grids, and how many right ones, an explanation is tried on.
pub const SAMPLES: usize = 6;

pub struct Survey<'a> {
    pub failure: &'a Trial,
    /// Answers that grids get alone. Empty unless some grid is wrong by itself.
    pub seen: Vec<Observation>,
    pub fit: Fit,
    pub is_deterministic: bool,
    /// How often a run must be repeated, to prove anything.
    pub reruns: usize,
}

impl<'a> Survey<'a> {
    pub fn take(
        runner: &mut Runner<'_>,
        findings: &Findings,
        failure: &'a Trial,
        code: Option<Code<'_>>,
    ) -> Result<Self> {
        let is_native = code.is_none_or(|code| code.built.machine_code().is_some());
        let reruns = if is_native { NATIVE_RERUNS } else { RERUNS };
        let is_deterministic = is_deterministic(runner, failure, reruns)?;
        let mut survey =
            Self { failure, seen: Vec::new(), fit: Fit::default(), is_deterministic, reruns };
        if findings.failures.alone.is_empty() {
            return Ok(survey);
        }
        survey.seen.extend(findings.failures.alone.iter().flat_map(Trial::observations));
        survey.seen.extend(findings.right.iter().cloned().map(Observation::right));
        // Results that come by chance would fit a model by chance.
        if !is_deterministic {
            return Ok(survey);
        }
        let mut grids: Vec<GridBuf> = plan::spread(&card::grids()).cloned().collect();
        if failure.grids[0].outcome().visited() >= SHORT_PATH {
            grids.extend(plan::spread(&plan::every_length().collect::<Vec<_>>()).cloned());
        }
        grids.retain(|grid| findings.card.allows(grid) && !findings.right.contains(grid));
        let is_quick = !failure.run.was_stopped() && findings.failures.together.is_none();
        let together = if is_quick { in_one_run(runner, &grids)? } else { None };
        match together {
            Some(seen) => survey.seen.extend(seen),
            None => add_one_by_one(runner, &grids, &mut survey.seen)?,
        }

        survey.fit = Fit::of(&survey.seen);
        for _ in 0..MAX_SEPARATING_GRIDS {
            let Some(grid) = survey.fit.separating_grid() else { break };
            survey.seen.extend(runner.probe(&[grid])?.observations());
            survey.fit = Fit::of(&survey.seen);
        }
        Ok(survey)
    }

    /// A few grids from all over the survey that were right.
    pub fn right_samples(&self) -> Vec<GridBuf> {
        self.samples(SAMPLES, Observation::is_right)
    }

    /// A few that were wrong, other than the failure.
    pub fn wrong_samples(&self) -> Vec<GridBuf> {
        // Each hang costs a wait.
        self.samples(if self.failure.is_timeout() { 1 } else { SAMPLES }, |it| !it.is_right())
    }

    fn samples(&self, most: usize, picks: fn(&Observation) -> bool) -> Vec<GridBuf> {
        let seen: Vec<_> = self.seen.iter().skip(1).filter(|it| picks(it)).collect();
        seen.iter().step_by(seen.len().div_ceil(most).max(1)).map(|it| it.grid.clone()).collect()
    }

    /// Whether another build is right on the failure, which may come only now and then, and on
    /// the samples.
    pub fn is_fixed_in(&self, other: &mut Runner<'_>) -> Result<bool> {
        let is_about_the_end = self.failure.first_wrong().is_none();
        let samples = [self.wrong_samples(), self.right_samples()].concat();
        for grids in iter::repeat_n(&self.failure.grids[..], self.reruns).chain(samples.chunks(1)) {
            let trial = other.probe(grids)?;
            if !trial.passed || (is_about_the_end && !trial.ends_well()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether another build comes clearly nearer to the samples' right answers. It may have a
    /// second mistake, so it need not reach them.
    pub fn is_better_in(&self, other: &mut Runner<'_>) -> Result<bool> {
        let wrong = self.wrong_samples();
        let (mut before, mut after) = (0, 0);
        for grid in wrong.iter().chain(&self.right_samples()) {
            before += self.seen.iter().find(|it| it.grid == *grid).map_or(0, nearness);
            after += other
                .probe(slice::from_ref(grid))?
                .observations()
                .iter()
                .map(nearness)
                .sum::<usize>();
        }
        Ok(self.is_deterministic && after > before + wrong.len() / 3)
    }
}

/// `None` unless each grid gets the same answer when the order is reversed. Then no grid has
/// affected another.
fn in_one_run(runner: &mut Runner<'_>, grids: &[GridBuf]) -> Result<Option<Vec<Observation>>> {
    let forwards = runner.probe(grids)?;
    if !forwards.ends_as_usual || forwards.output.answers.len() < grids.len() {
        return Ok(None);
    }
    let backwards = runner.probe(&grids.iter().rev().cloned().collect::<Vec<_>>())?;
    let (seen, again) = (forwards.observations(), backwards.observations());
    let is_same =
        seen.iter().zip(again.iter().rev()).all(|(first, second)| first.reply == second.reply);
    Ok(is_same.then_some(seen))
}

fn add_one_by_one(
    runner: &mut Runner<'_>,
    grids: &[GridBuf],
    seen: &mut Vec<Observation>,
) -> Result<()> {
    let deadline = runner.deadline(TIME.max(STARTS * runner.expected(0)));
    for grid in grids.chunks(1) {
        let hangs = seen.iter().filter(|it| it.reply == Reply::Hangs).count();
        if runner.is_past(deadline) || hangs >= MAX_HANGS {
            break;
        }
        seen.extend(runner.probe(grid)?.observations());
    }
    Ok(())
}

pub fn is_deterministic(runner: &mut Runner<'_>, failure: &Trial, reruns: usize) -> Result<bool> {
    let input = input_text(&failure.grids);
    // A run that had to be stopped takes long.
    for _ in (0..reruns).filter(|_| !failure.run.was_stopped()) {
        if !runner.run_text(&failure.grids, &input, runner.limits.time)?.run.is_like(&failure.run) {
            return Ok(false);
        }
    }
    Ok(true)
}
