//! How a program that fails does on other grids. Causes are fitted to these answers.

use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::{self, Check, Mark};
use robot_grade::output::{Observation, Reply};
use robot_kit::error::Result;
use robot_kit::generate::{JUDGE_GRIDS, input_text};

use super::{Batches, Search, Trial, plan};

/// Runs of one grid each get this long, or as long as so many starts of the program.
const TIME: Duration = Duration::from_millis(700);
const STARTS: u32 = 24;
/// A failure on a shorter path than this is not a matter of its length.
const SHORT_PATH: usize = 6;
/// Each hang costs a wait.
const MAX_HANGS: usize = 4;
const RERUNS: usize = 4;

impl Search<'_> {
    /// Nothing, unless some grid is wrong by itself.
    pub fn survey(&mut self) -> Result<Vec<Observation>> {
        let Some(failure) = self.failures.alone.clone() else { return Ok(Vec::new()) };
        let mut grids: Vec<GridBuf> = plan::spread(&card::grids()).cloned().collect();
        if failure.grids[0].outcome().visited() >= SHORT_PATH {
            grids.extend(plan::spread(&plan::every_length().collect::<Vec<_>>()).cloned());
        }
        grids.retain(|grid| self.card.allows(grid) && !self.right.contains(grid));

        let mut seen = failure.observations();
        seen.extend(self.right.iter().cloned().map(Observation::right));
        seen.extend(self.observe(&grids, &failure)?);
        self.finish_card(&seen)?;
        Ok(seen)
    }

    /// All in one run, if each grid then gets its answer, and a known one is the same as alone.
    fn observe(&mut self, grids: &[GridBuf], known: &Trial) -> Result<Vec<Observation>> {
        let known = known.observations().remove(0);
        if self.batches != Batches::OneGrid && matches!(known.reply, Reply::Says(_)) {
            let trial = self.runner.probe(&[grids, &[known.grid]].concat())?;
            let mut seen = trial.observations();
            if trial.ends_as_usual && seen.pop().is_some_and(|last| last.reply == known.reply) {
                return Ok(seen);
            }
        }
        let deadline = self.runner.deadline(TIME.max(STARTS * self.runner.expected(0)));
        let mut seen = Vec::<Observation>::new();
        for grid in grids.chunks(1) {
            let hangs = seen.iter().filter(|it| it.reply == Reply::Hangs).count();
            if !self.runner.is_past(deadline) && hangs < MAX_HANGS {
                seen.extend(self.runner.probe(grid)?.observations());
            }
        }
        Ok(seen)
    }

    /// A program that is wrong on every kind of grid has had no batch of right answers. The
    /// survey may have found some, to judge `wording` and `many-grids` on.
    fn finish_card(&mut self, seen: &[Observation]) -> Result<()> {
        let right = seen.iter().filter(|it| it.is_right()).map(|it| it.grid.clone());
        let right: Vec<_> = right.take(JUDGE_GRIDS).collect();
        for grid in right.chunks(1) {
            self.card.pass(grid);
        }
        let is_untested = self.card.mark(Check::ManyGrids) == Mark::Untested;
        if is_untested && !self.card.skips(Check::ManyGrids) && right.len() > 1 {
            let trial = self.runner.probe(&right)?;
            if trial.passed {
                self.note_pass(&trial)?;
            } else {
                self.card.fail(Check::ManyGrids, trial.describe());
                self.failures.together = Some(trial);
            }
        }
        Ok(())
    }

    /// Runs a failure a few more times, and warns if the results differ.
    pub fn is_deterministic(&mut self, failure: &Trial) -> Result<bool> {
        let deadline = self.runner.deadline(Duration::from_millis(150));
        let input = input_text(&failure.grids);
        for _ in 0..RERUNS {
            if failure.is_timeout() || self.runner.is_past(deadline) {
                break;
            }
            let again = self.runner.run_text(&failure.grids, &input, self.runner.limits.time)?.run;
            // A program that did not end well has printed however much it got to.
            let is_same = again.succeeded() == failure.run.succeeded()
                && (!again.succeeded() || again.stdout == failure.run.stdout);
            if !is_same {
                self.warn("It is not deterministic: the same input gave different results.".into());
                return Ok(false);
            }
        }
        Ok(true)
    }
}
