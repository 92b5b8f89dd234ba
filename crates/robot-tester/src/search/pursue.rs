//! From a batch that has failed to the smallest input that a judge would fail too.

use robot_core::GridBuf;
use robot_grade::card::Check;
use robot_kit::error::Result;
use robot_kit::generate::{JUDGE_GRIDS, total_cells};

use super::narrow::{FEW_GRIDS, Narrower};
use super::{Batches, Search, Trial, plan};
use crate::program::Ending;

impl Search<'_> {
    /// Gives a trial of the same grids that has passed, if there is one. Otherwise it has put a
    /// failure on the card, or has made the batches smaller.
    pub(super) fn pursue(&mut self, mut suspect: Trial) -> Result<Option<Trial>> {
        if suspect.passed {
            return Ok(Some(suspect));
        }
        let few = self.fewest_grids(suspect.clone())?;
        if few.is_judge_sized() && self.note_failure(few.clone())? {
            return Ok(None);
        } else if !few.is_judge_sized() && !few.is_timeout() {
            return self.pursue_size(&few).map(|()| None);
        }
        // The probe may have given up too soon.
        self.runner.wait_longer();
        if !suspect.is_judge_sized() {
            self.batches = Batches::AtMost((suspect.grids.len() / 4).max(JUDGE_GRIDS));
            return Ok(None);
        }
        suspect = self.confirm(&suspect.grids)?;
        if !suspect.passed && !self.note_failure(suspect.clone())? {
            self.record(suspect.clone())?;
        }
        Ok(suspect.passed.then_some(suspect))
    }

    /// A failure that takes too many grids may take few enough heavy ones. If not, it is a warning.
    fn pursue_size(&mut self, large: &Trial) -> Result<()> {
        self.batches = Batches::AtMost(JUDGE_GRIDS);
        for grids in plan::heaviest().filter(|it| self.card.wants(&it[0])).collect::<Vec<_>>() {
            let heavy = self.runner.probe(&grids)?;
            if self.pursue(heavy)?.is_none() {
                return Ok(());
            }
        }
        if !self.runner.probe(&large.grids)?.passed {
            let (size, code) = (large.grids.len(), large.verdict().code());
            self.warn(format!(
                "It gets {code} on a file of {size} grids. A judge's has about {JUDGE_GRIDS}."
            ));
        }
        Ok(())
    }

    fn fewest_grids(&mut self, failure: Trial) -> Result<Trial> {
        let mut narrower = Narrower::new(&mut self.runner, &self.card, failure, self.budget);
        narrower.drop_grids()?;
        Ok(narrower.smallest)
    }

    /// Shrinks a judge-sized failure, if it is the first of its kind, and records it. False if it was
    /// only a timeout that the whole limit clears.
    fn note_failure(&mut self, few: Trial) -> Result<bool> {
        let is_alone = few.grids.len() == 1;
        if is_alone && self.failures.alone.is_some() {
            // Once a program is known to hang, there is no need to wait for it again.
            let failure =
                if self.confirmed.is_some() { few } else { self.confirm_if_timeout(few)? };
            return self.record(failure);
        }
        // One grid that times out is most likely a hang, which is cheaper to confirm once it is
        // small. Several are most likely a slow program, which is not worth shrinking.
        if !is_alone && few.is_timeout() && self.confirm(&few.grids)?.passed {
            return Ok(false);
        }
        let mut narrower = Narrower::new(&mut self.runner, &self.card, few.clone(), self.budget);
        narrower.simplify()?;
        let (is_out_of_time, small) = (narrower.is_out_of_time(), narrower.smallest);
        let could_shrink =
            small.grids.len() <= FEW_GRIDS && total_cells(&small.grids) > small.grids.len();
        let small = self.confirm_if_timeout(small)?;
        if !self.record(small)? {
            let unshrunk = self.confirm_if_timeout(few)?;
            return self.record(unshrunk);
        } else if is_out_of_time && could_shrink {
            self.warn("Shrinking ran out of time, so a smaller input may fail too.".into());
        }
        Ok(true)
    }

    /// Puts a trial on the card if it has failed, and says whether it has.
    fn record(&mut self, trial: Trial) -> Result<bool> {
        if trial.passed {
            return Ok(false);
        }

        self.note_wording(&trial)?;
        if let [grid] = &trial.grids[..] {
            self.card.fail_grid(grid, trial.describe());
            self.failures.alone.get_or_insert(trial);
        } else {
            self.card.fail_together(&trial.grids, trial.describe());
            self.batches = Batches::OneGrid;
            self.failures.together.get_or_insert(trial);
        }
        Ok(true)
    }

    pub(super) fn note_wording(&mut self, trial: &Trial) -> Result<()> {
        // Where an answer is missing, the text in its place is that failure, and not a second one.
        let lacks_an_answer = trial.output.answers.len() < trial.grids.len();
        if !self.card.is_open(Check::Wording) || lacks_an_answer || trial.output.is_exact() {
            return Ok(());
        }
        let mut smallest = trial.clone();
        if trial.passed {
            let mut narrower = Narrower::new(&mut self.runner, &self.card, smallest, self.budget);
            narrower.drop_grids()?;
            narrower.simplify()?;
            smallest = narrower.smallest;
        }
        if smallest.is_judge_sized() {
            self.card.fail(Check::Wording, smallest.describe());
            self.failures.wording = Some(smallest);
        }
        Ok(())
    }

    pub(super) fn confirm_if_timeout(&mut self, trial: Trial) -> Result<Trial> {
        if trial.is_timeout() { self.confirm(&trial.grids) } else { Ok(trial) }
    }

    /// Runs under the whole time limit. A stall may be the machine's fault, so it must come twice.
    fn confirm(&mut self, grids: &[GridBuf]) -> Result<Trial> {
        if let Some(known) = self.confirmed.as_ref().filter(|known| known.grids == grids) {
            return Ok(known.clone());
        }
        let mut trial = self.runner.run(grids)?;
        if trial.run.ending == Ending::Stalled {
            trial = self.runner.run(grids)?;
        }
        if trial.is_timeout() {
            self.confirmed = Some(trial.clone());
        }
        Ok(trial)
    }
}
