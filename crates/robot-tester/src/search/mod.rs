//! The search fills in the card, and finds a small input for each way in which a program fails.
//!
//! One rule keeps a right program from being blamed: a verdict comes only from a judge-sized input,
//! and a timeout only from the whole time limit. Large batches and probes just say where to look.

mod first_runs;
mod narrow;
pub mod plan;
mod pursue;
mod runner;
mod survey;
mod trial;

use std::time::Duration;

pub use narrow::FEW_GRIDS;
use plan::Queue;
use robot_core::GridBuf;
use robot_grade::card::{self, Card, Check};
use robot_kit::generate::JUDGE_GRIDS;
use robot_kit::generate::suite::{self, Case};
pub use runner::Runner;
pub use trial::{Mismatch, Trial};

use robot_kit::error::Result;

/// How many grids the wider search runs, if each needs a run of its own.
const SINGLE_RUNS: usize = 500;

pub struct Search<'a> {
    pub runner: Runner<'a>,
    pub card: Card,
    pub failures: Failures,
    /// How many grids were run, up to the first batch with a wrong number.
    pub grids: usize,
    pub warnings: Vec<String>,
    budget: Duration,
    batches: Batches,
    /// The card's grids that were answered rightly.
    right: Vec<GridBuf>,
    /// The last timeout that was confirmed, since that takes long.
    confirmed: Option<Trial>,
}

/// The smallest input that was found for each way to fail.
#[derive(Default)]
pub struct Failures {
    /// A grid that is wrong by itself.
    pub alone: Option<Trial>,
    /// Grids that are each right by themselves.
    pub together: Option<Trial>,
    /// The program does not end well after its answers.
    pub stopping: Option<Trial>,
    pub wording: Option<Trial>,
}

impl Failures {
    /// The one to mend first, unless there is none or only the wording.
    pub fn of_numbers(&self) -> Option<&Trial> {
        self.alone.as_ref().or(self.together.as_ref()).or(self.stopping.as_ref())
    }

    fn has_wrong_number(&self) -> bool {
        self.alone.is_some() || self.together.is_some()
    }

    pub fn worst(&self) -> Option<&Trial> {
        self.of_numbers().or(self.wording.as_ref())
    }
}

/// How many grids the program gets in one run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Batches {
    /// This many, and next time as many more as its pace allows.
    Growing(usize),
    /// It could not cope with more, which is no fault above a judge's size.
    AtMost(usize),
    /// `many-grids` has failed, or is skipped.
    OneGrid,
}

/// Where a search is.
#[derive(Clone, Copy)]
enum Stage {
    /// It earns no points, since its answers are in the statement.
    Sample,
    /// It runs in full, whatever the budget.
    Card,
    /// It runs until the budget is spent.
    Budgeted(runner::Deadline),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    AllGrids,
    /// The budget was spent, or runs of one grid each would take too long.
    SomeGrids,
}

impl<'a> Search<'a> {
    pub fn new(runner: Runner<'a>, skipped: &[Check], budget: Duration) -> Self {
        let card = Card::new(skipped);
        let batches = if card.skips(Check::ManyGrids) {
            Batches::OneGrid
        } else {
            Batches::Growing(JUDGE_GRIDS)
        };
        let (failures, warnings, right) = Default::default();
        Self { runner, card, failures, grids: 0, warnings, budget, batches, right, confirmed: None }
    }

    /// Runs the user's own grids, the sample, the card's grids, and then as many more as the budget allows.
    pub fn run(&mut self, own: &[GridBuf], seed: u64) -> Result<Coverage> {
        self.first_runs()?;
        let budgeted = Stage::Budgeted(self.runner.deadline(self.budget));
        self.run_cases(own.chunks(JUDGE_GRIDS).map(<[_]>::to_vec), budgeted)?;
        self.run_cases([suite::sample()].into_iter(), Stage::Sample)?;
        self.run_cases(card::grids().into_iter().map(|grid| vec![grid]), Stage::Card)?;
        // A grid of a kind that has since failed may have spoilt the next, for example by being misread.
        if self.failures.together.take_if(|_| self.card.is_open(Check::ManyGrids)).is_some() {
            self.batches = Batches::Growing(JUDGE_GRIDS);
        }
        if self.batches != Batches::OneGrid {
            self.run_cases(plan::neighbours(), Stage::Card)?;
        }

        if self.card.skips(Check::ManyGrids) {
            self.run_cases(plan::wider(seed).take(SINGLE_RUNS), budgeted)?;
        } else if self.card.is_open(Check::ManyGrids) && self.card.score() > 0 {
            return self.run_cases(plan::wider(seed), budgeted);
        }
        Ok(Coverage::SomeGrids)
    }

    fn run_cases(&mut self, cases: impl Iterator<Item = Case>, stage: Stage) -> Result<Coverage> {
        let mut queue = Queue::new(cases);
        loop {
            let size = match self.batches {
                Batches::Growing(size) | Batches::AtMost(size) => size,
                Batches::OneGrid => 1,
            };
            let Some(batch) = queue.take(size, &self.card) else { return Ok(Coverage::AllGrids) };
            let trial = self.runner.probe(&batch.concat())?;
            let (grids, was_right) = (trial.grids.len(), !self.failures.has_wrong_number());
            let passed = self.pursue(trial)?;
            if was_right && (passed.is_some() || self.failures.has_wrong_number()) {
                self.grids += grids;
            }
            let Some(trial) = passed else {
                // The card or the size of a batch has changed, so less of it will be run.
                queue.put_back(batch);
                continue;
            };

            let left = match stage {
                Stage::Sample => continue,
                Stage::Card => self.runner.limits.time,
                Stage::Budgeted(deadline) => self.runner.left(deadline),
            };
            self.note_pass(&trial)?;
            if let Batches::Growing(size) = &mut self.batches {
                *size = self.runner.next_batch(grids.max(JUDGE_GRIDS), left);
            }
            let is_spent = left < self.runner.expected(2 * size.min(JUDGE_GRIDS));
            if matches!(stage, Stage::Card) {
                self.right.extend(trial.grids);
            } else if is_spent || self.failures.together.is_some() {
                return Ok(Coverage::SomeGrids);
            }
        }
    }

    fn note_pass(&mut self, trial: &Trial) -> Result<()> {
        self.card.pass(&trial.grids);
        self.note_wording(trial)
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
