//! Makes a failure smaller, by probes and within a deadline.

use std::mem;
use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::{Check, Needs};
use robot_grade::shrink;
use robot_kit::error::Result;
use robot_kit::generate::{JUDGE_GRIDS, total_cells};

use crate::plan::{self, Queue};
use crate::runner::{Deadline, Runner};
use crate::trial::Trial;

/// The longest of the suite's cases. A failure that needs more grids has no equal there.
pub const FEW_GRIDS: usize = 3;
/// How many other grids are tried in place of a failure, if each needs a run of its own.
const SINGLE_RUNS: usize = 60;

pub struct Narrower<'a, 'b> {
    runner: &'a mut Runner<'b>,
    /// Only grids that the card needs are tried.
    needs: Needs,
    is_failure: fn(&Trial) -> bool,
    deadline: Deadline,
    /// The last failure that was met.
    pub smallest: Trial,
}

impl<'a, 'b> Narrower<'a, 'b> {
    /// It gets time for about a thousand runs, but no less than 2 s and no more than `budget` suggests.
    pub fn new(runner: &'a mut Runner<'b>, needs: Needs, failure: Trial, budget: Duration) -> Self {
        let least = Duration::from_secs(2);
        let time = (1000 * runner.expected(0)).clamp(least, (budget * 3 / 5).max(least));
        // Where the numbers are right, it is the wording that fails.
        let is_failure: fn(&Trial) -> bool =
            if failure.passed { |it| it.passed && !it.output.is_exact() } else { |it| !it.passed };
        Self { deadline: runner.deadline(time), runner, needs, is_failure, smallest: failure }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.runner.is_past(self.deadline)
    }

    fn fails(&mut self, grids: &[GridBuf]) -> Result<bool> {
        if self.is_out_of_time() || !grids.iter().all(|grid| self.needs.grid(grid)) {
            return Ok(false);
        }
        let trial = self.runner.probe(grids)?;
        let fails = (self.is_failure)(&trial);
        if fails {
            self.smallest = trial;
        }
        Ok(fails)
    }

    /// Drops the grids that the failure does not need.
    pub fn drop_grids(&mut self) -> Result<()> {
        let grids = self.smallest.grids.clone();
        // The first wrong answer most often marks the one grid that matters.
        let at = self.smallest.first_wrong().unwrap_or(0);
        if grids.len() > 1 && !self.fails(&grids[at..=at])? {
            shrink::drop_grids(grids, JUDGE_GRIDS, &mut |grids| self.fails(grids))?;
        }
        Ok(())
    }

    /// Makes the grids themselves simpler.
    pub fn simplify(&mut self) -> Result<()> {
        // Small steps can get stuck far from the smallest failure, so other grids are tried first.
        if self.smallest.grids.len() <= FEW_GRIDS {
            self.take_smaller()?;
        }
        let grids = self.smallest.grids.clone();
        // Where only their number matters, this saves shrinking each grid in turn.
        if grids.len() > FEW_GRIDS && self.fails(&vec![plan::smallest_exit(); grids.len()])? {
            return self.drop_grids();
        }
        shrink::shrink(grids, &mut |grids| self.fails(grids)).map(drop)
    }

    /// Whether some grid has more than one cell.
    pub fn could_shrink(&self) -> bool {
        total_cells(&self.smallest.grids) > self.smallest.grids.len()
    }

    /// Runs smaller grids than the failure, for half of the time, and keeps the smallest that fail.
    fn take_smaller(&mut self) -> Result<()> {
        let deadline = self.runner.deadline(self.runner.left(self.deadline) / 2);
        let mut queue = Queue::new(plan::small_cases(&self.smallest.grids));
        // Once grids have failed only together, a batch says nothing about any one of them.
        let (mut max_size, mut runs_left) = if self.needs.check(Check::ManyGrids) {
            (usize::MAX, usize::MAX)
        } else {
            (self.smallest.grids.len(), SINGLE_RUNS)
        };
        // The first case is the smallest of all, and often fails, so it gets a run of its own.
        let mut size = self.smallest.grids.len();
        while self.could_shrink() && runs_left > 0 && !self.runner.is_past(deadline) {
            let known = self.smallest.clone();
            let cells = total_cells(&known.grids);
            let is_worth_a_run =
                |grid: &GridBuf| grid.as_grid().cells().len() < cells && self.needs.grid(grid);
            let Some(batch) = queue.take(size.min(max_size), is_worth_a_run) else { break };
            runs_left -= 1;
            size = self.runner.next_batch(size, self.runner.left(deadline));
            if !self.fails(&batch.concat())? {
                continue;
            }
            self.drop_grids()?;
            let found = &self.smallest.grids;
            if found.len() <= known.grids.len() && total_cells(found) < cells {
                continue;
            }
            if mem::replace(&mut self.smallest, known).is_judge_sized() {
                // That is another failure, which would hide this one in the next batches too.
                break;
            }
            // The batch was too long for the program.
            queue.put_back(batch);
            max_size = JUDGE_GRIDS;
        }
        Ok(())
    }
}
