//! Makes a failure smaller, by probes and within a deadline.

use std::time::Duration;

use robot_core::GridBuf;
use robot_grade::card::{Card, Check};
use robot_grade::shrink;
use robot_kit::error::Result;
use robot_kit::generate::suite::Case;
use robot_kit::generate::{JUDGE_GRIDS, total_cells};

use crate::plan::{self, Queue};
use crate::runner::{Deadline, Runner};
use crate::trial::Trial;

/// The longest of the suite's cases. A failure that needs more grids has no equal there.
pub const FEW_GRIDS: usize = 3;

pub struct Narrower<'a, 'b> {
    runner: &'a mut Runner<'b>,
    /// Only grids that it wants are tried.
    card: &'a Card,
    is_failure: fn(&Trial) -> bool,
    deadline: Deadline,
    /// The last failure that was met.
    pub smallest: Trial,
}

impl<'a, 'b> Narrower<'a, 'b> {
    /// It gets time for about a thousand runs, but no less than 2 s and no more than `budget` suggests.
    pub fn new(
        runner: &'a mut Runner<'b>,
        card: &'a Card,
        failure: Trial,
        budget: Duration,
    ) -> Self {
        let least = Duration::from_secs(2);
        let time = (1000 * runner.expected(0)).clamp(least, (budget * 3 / 5).max(least));
        // Where the numbers are right, it is the wording that fails.
        let is_failure: fn(&Trial) -> bool =
            if failure.passed { |it| it.passed && !it.output.is_exact() } else { |it| !it.passed };
        Self { deadline: runner.deadline(time), runner, card, is_failure, smallest: failure }
    }

    pub fn is_out_of_time(&self) -> bool {
        self.runner.is_past(self.deadline)
    }

    fn fails(&mut self, grids: &[GridBuf]) -> Result<bool> {
        if self.is_out_of_time() || !grids.iter().all(|grid| self.card.wants(grid)) {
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
        if self.smallest.grids.len() <= FEW_GRIDS && !self.take_tiny()? {
            let halfway = self.runner.deadline(self.runner.left(self.deadline) / 2);
            self.take_first_smaller(plan::SUITE.iter().cloned(), halfway)?;
            if let [grid] = &self.smallest.grids[..] {
                self.take_first_smaller(plan::tightest(grid.outcome()), self.deadline)?;
            }
        }
        let grids = self.smallest.grids.clone();
        // Where only their number matters, this saves shrinking each grid in turn.
        if grids.len() > FEW_GRIDS && self.fails(&vec![plan::smallest_exit(); grids.len()])? {
            return self.drop_grids();
        }
        shrink::shrink(grids, &mut |grids| self.fails(grids)).map(drop)
    }

    /// Batches are slow to narrow if they hang, or fail only as a whole. Most such failures show
    /// on the tiniest grids too. Says whether the failure is tiny now.
    fn take_tiny(&mut self) -> Result<bool> {
        let (exit, a_loop) = (&plan::smallest_exit(), &plan::smallest_loop());
        let tiny = match self.smallest.grids.len() {
            1 if !self.smallest.is_timeout() => Vec::new(),
            1 => vec![vec![exit], vec![a_loop]],
            _ => vec![vec![exit, exit], vec![a_loop, exit], vec![exit, a_loop]],
        };
        for grids in tiny {
            if self.fails(&grids.into_iter().cloned().collect::<Vec<_>>())? {
                return Ok(true);
            }
        }
        Ok(total_cells(&self.smallest.grids) == 1)
    }

    /// Takes the first of some cases that fails, if that is smaller.
    fn take_first_smaller(
        &mut self,
        cases: impl Iterator<Item = Case>,
        deadline: Deadline,
    ) -> Result<()> {
        let known = self.smallest.clone();
        let cells = total_cells(&known.grids);
        let mut queue = Queue::new(cases.filter(|case| total_cells(case) < cells));
        // Once grids have failed only together, a batch says nothing about any one of them.
        let mut max_size = if self.card.is_open(Check::ManyGrids) { usize::MAX } else { 1 };
        let mut size = JUDGE_GRIDS.min(max_size);
        let mut single_runs = 2 * JUDGE_GRIDS;
        while !self.runner.is_past(deadline)
            && single_runs > 0
            && let Some(batch) = queue.take(size, self.card)
        {
            if self.fails(&batch.concat())? {
                self.drop_grids()?;
                let few = &self.smallest.grids;
                if few.len() <= known.grids.len() && total_cells(few) < cells {
                    return Ok(());
                } else if few.len() <= JUDGE_GRIDS {
                    break;
                }
                queue.put_back(batch);
                max_size = JUDGE_GRIDS;
            }
            single_runs -= usize::from(size == 1);
            size = self.runner.next_batch(size, self.runner.left(deadline)).min(max_size);
        }
        self.smallest = known;
        Ok(())
    }
}
