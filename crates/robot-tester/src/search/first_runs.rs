//! The first few runs show how fast a program starts, which words it uses, and whether it stops.

use robot_grade::card::Check;
use robot_grade::output::Wording;
use robot_kit::error::Result;

use super::runner::Stopping;
use super::{Search, Trial, plan};

impl Search<'_> {
    pub(super) fn first_runs(&mut self) -> Result<()> {
        // Until a run has ended, a timeout may only mean a slow start.
        let first = self.runner.probe(&[plan::smallest_grid()])?;
        let first = self.confirm_if_timeout(first)?;

        let mut trials = self.run_examples(2)?;
        let has_own_words = |it: &Trial| it.output.answers.is_empty() && !it.run.stdout.is_empty();
        if trials.iter().any(has_own_words) {
            trials = self.run_examples(usize::MAX)?;
            let grids: Vec<_> = trials.iter().flat_map(|it| it.grids.clone()).collect();
            let outputs: Vec<_> = trials.iter().map(|it| it.run.output_start()).collect();
            self.runner.wording = Wording::learn_from_runs(&grids, &outputs);
            trials = self.run_examples(2)?;
        }

        trials.retain(|trial| !trial.output.answers.is_empty());
        if let Some(once) = trials.first().filter(|_| !trials.iter().any(Trial::ends_well)) {
            // Extra answers that come with each grid have nothing to do with the end.
            let twice = self.runner.probe(&[&once.grids[..], &once.grids].concat())?;
            if !twice.run.succeeded() || twice.extra_answers() <= once.extra_answers() {
                self.runner.stopping = Stopping::RunsOn;
            }
        } else if trials.is_empty() && !first.run.succeeded() {
            self.runner.stopping = Stopping::NeedsEndOfFile;
            if !self.run_examples(1)?.iter().any(Trial::ends_well) {
                self.runner.stopping = Stopping::Ends;
            }
        }
        // A solution that is often wrong may show its words for an exit or a loop only here.
        for trial in trials.iter().filter(|it| !it.passed && !it.is_timeout()) {
            self.note_wording(trial)?;
        }
        if self.runner.stopping == Stopping::Ends {
            Ok(())
        } else {
            self.note_stopping(first, trials)
        }
    }

    fn run_examples(&mut self, most: usize) -> Result<Vec<Trial>> {
        let grids = plan::examples().filter(|grid| self.card.allows(grid)).take(most);
        grids.collect::<Vec<_>>().chunks(1).map(|grid| self.runner.probe(grid)).collect()
    }

    /// Takes the smallest run that has not ended well, unless the whole time limit clears it.
    fn note_stopping(&mut self, first: Trial, examples: Vec<Trial>) -> Result<()> {
        let is_bad = |trial: &Trial| !trial.run.succeeded() || trial.extra_answers() > 0;
        let Some(trial) = [first].into_iter().chain(examples).find(is_bad) else { return Ok(()) };
        let trial = self.confirm_if_timeout(trial)?;
        if !is_bad(&trial) {
            self.runner.stopping = Stopping::Ends;
        } else if self.card.skips(Check::ManyGrids) {
            self.warn(format!(
                "It does not end well after its answer ({}).",
                trial.verdict().code()
            ));
        } else {
            self.card.fail(Check::ManyGrids, trial.describe());
            self.failures.stopping = Some(trial);
        }
        Ok(())
    }
}
