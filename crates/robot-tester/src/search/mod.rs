//! The search fills in the card, and finds a small input for each way in which a program fails.
//!
//! One rule keeps a right program from being blamed: a verdict comes only from a judge-sized input,
//! and a first timeout only from the whole time limit. Large batches and probes just say where to look.

mod findings;
mod narrow;
mod pursue;

use std::time::Duration;

pub use findings::{Coverage, Failures, Findings};
pub use narrow::FEW_GRIDS;
use narrow::Narrower;
use pursue::{Pursuit, pursue};
use robot_core::GridBuf;
use robot_grade::card::{self, Card, Check, Mark, Runs};
use robot_kit::error::Result;
use robot_kit::generate::JUDGE_GRIDS;
use robot_kit::generate::suite::{self, Case};

use crate::calibrate::FirstRuns;
use crate::plan::{self, Queue};
use crate::runner::{Deadline, Runner};
use crate::settings::Settings;
use crate::trial::Trial;
use crate::warning::Warning;

/// How many grids the wider search runs, if each needs a run of its own.
const SINGLE_RUNS: usize = 500;
/// Before grids are called right alone, each is run so many times, or for so long.
const RERUNS: usize = 32;
const RERUN_TIME: Duration = Duration::from_millis(500);

struct Search<'a, 'b> {
    runner: &'a mut Runner<'b>,
    budget: Duration,
    batches: Batches,
    findings: Findings,
}

/// How many grids the program gets in one run, while the card needs more than one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Batches {
    /// This many, and next time as many more as its pace allows.
    Growing(usize),
    /// It could not cope with more.
    AtMost(usize),
}

/// Where a search is.
#[derive(Clone, Copy)]
enum Stage {
    /// It earns no points, since its answers are in the statement.
    Sample,
    /// It runs in full, whatever the budget.
    Card,
    /// It runs until the budget is spent.
    Budgeted(Deadline),
}

/// Runs the user's own grids, the sample, the card's grids, and then as many more as the budget allows.
pub fn search(
    runner: &mut Runner<'_>,
    first_runs: FirstRuns,
    settings: &Settings,
) -> Result<Findings> {
    let card = Card::new(&settings.skipped);
    let batches = Batches::Growing(JUDGE_GRIDS);
    // The last tenth is for the warnings.
    let budget = settings.budget * 9 / 10;
    let budgeted = Stage::Budgeted(runner.deadline(budget));
    let mut search =
        Search { runner, budget, batches, findings: Findings { card, ..Findings::default() } };

    search.note_first_runs(first_runs)?;
    search.run(settings.own.chunks(JUDGE_GRIDS).map(<[_]>::to_vec), budgeted)?;
    search.run([suite::sample()].into_iter(), Stage::Sample)?;
    search.run_card()?;
    let card = &search.findings.card;
    if card.score() == 0 {
        search.run_easy_grids()?;
    } else if card.skips(Check::ManyGrids) {
        search.run(plan::wider(settings.seed).take(SINGLE_RUNS), budgeted)?;
    } else if card.needs().check(Check::ManyGrids) {
        search.findings.coverage = search.run(plan::wider(settings.seed), budgeted)?;
    }
    Ok(search.findings)
}

impl Search<'_, '_> {
    fn note_first_runs(&mut self, FirstRuns { examples, bad_ending }: FirstRuns) -> Result<()> {
        // A solution that is often wrong may show its words for an exit or a loop only here.
        for trial in examples.iter().filter(|it| !it.passed && !it.is_timeout()) {
            self.note_wording(trial)?;
        }
        match bad_ending {
            Some(trial) if self.findings.card.skips(Check::ManyGrids) => {
                self.findings.warn(Warning::EndsBadly(trial.verdict()));
            }
            Some(trial) => {
                self.findings.card.fail(Check::ManyGrids);
                self.findings.failures.stopping = Some(trial);
            }
            None => {}
        }
        Ok(())
    }

    /// Starts again whenever a failure has changed which runs the card needs.
    fn run_card(&mut self) -> Result<()> {
        for cases in plan::for_card(&self.findings.card) {
            if self.run(cases.into_iter(), Stage::Card)? == Coverage::SomeGrids {
                return self.run_card();
            }
        }
        Ok(())
    }

    /// A program that fails every kind of grid has no right answers yet, to judge `wording` and
    /// `many-grids` on.
    fn run_easy_grids(&mut self) -> Result<()> {
        let mut right = Vec::new();
        for grid in card::easy_grids().chunks(1) {
            let trial = self.runner.probe(grid)?;
            if trial.passed && self.findings.card.allows(&grid[0]) {
                self.note_pass(&trial)?;
                right.extend(trial.grids);
            }
        }
        let card = &self.findings.card;
        if right.len() > 1
            && card.needs().check(Check::ManyGrids)
            && card.mark(Check::ManyGrids) != Mark::Passed
        {
            let trial = self.runner.run(&right)?;
            if trial.passed {
                return self.note_pass(&trial);
            }
            if self.wrong_alone(&trial)?.is_none() {
                self.findings.card.fail(Check::ManyGrids);
                self.findings.failures.together = Some(trial);
            }
        }
        Ok(())
    }

    /// Runs those of the cases that the card needs. It stops early if the card comes to need another
    /// kind of run.
    fn run(&mut self, cases: impl Iterator<Item = Case>, stage: Stage) -> Result<Coverage> {
        let mut queue = Queue::new(cases);
        let runs = self.findings.card.needs().runs;
        loop {
            let needs = self.findings.card.needs();
            if needs.runs != runs {
                return Ok(Coverage::SomeGrids);
            }
            let size = match (runs, self.batches) {
                (Runs::OneGrid, _) => 1,
                (Runs::ManyGrids, Batches::Growing(size) | Batches::AtMost(size)) => size,
            };
            let Some(batch) = queue.take(size, |grid| needs.grid(grid)) else {
                return Ok(Coverage::AllGrids);
            };
            let Some(trial) = self.run_batch(&batch.concat())? else {
                // The card needs fewer grids now, or batches are smaller.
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
                *size = self.runner.next_batch(trial.grids.len().max(JUDGE_GRIDS), left);
            }
            if matches!(stage, Stage::Card) {
                self.findings.right.extend(trial.grids);
            } else if left < self.runner.expected(2 * size.min(JUDGE_GRIDS)) {
                return Ok(Coverage::SomeGrids);
            }
        }
    }

    /// Gives the trial if it has passed. Otherwise the card has a new failure, or batches are smaller.
    fn run_batch(&mut self, grids: &[GridBuf]) -> Result<Option<Trial>> {
        let probe = self.runner.probe(grids)?;
        let pursuit = pursue(self.runner, probe, &self.findings, self.budget)?;
        if !self.findings.failures.has_wrong_number()
            && !matches!(pursuit, Pursuit::TooManyGrids(..))
        {
            self.findings.grids += grids.len();
        }
        let warning = match pursuit {
            Pursuit::Passed(trial) => return Ok(Some(trial)),
            Pursuit::Failed(trial, warning) => {
                let trial = self.wrong_alone(&trial)?.unwrap_or(trial);
                self.note_wording(&trial)?;
                self.findings.fail(trial);
                warning
            }
            Pursuit::TooManyGrids(most, warning) => {
                self.batches = Batches::AtMost(most);
                warning
            }
        };
        if let Some(warning) = warning {
            self.findings.warn(warning);
        }
        Ok(None)
    }

    /// One of several grids that is wrong alone after all. A program that reads outside an array, say,
    /// has results that come by chance, so one right run does not show that a grid is right.
    fn wrong_alone(&mut self, together: &Trial) -> Result<Option<Trial>> {
        if together.grids.len() == 1 {
            return Ok(None);
        }
        let deadline = self.runner.deadline(RERUN_TIME);
        for grid in together.grids.chunks(1).cycle().take(RERUNS * together.grids.len()) {
            if self.runner.is_past(deadline) {
                break;
            }
            let probe = self.runner.probe(grid)?;
            let alone = if probe.passed { probe } else { self.runner.confirm(probe)? };
            if !alone.passed {
                return Ok(Some(alone));
            }
        }
        Ok(None)
    }

    fn note_pass(&mut self, trial: &Trial) -> Result<()> {
        self.findings.card.pass(&trial.grids);
        self.note_wording(trial)
    }

    fn note_wording(&mut self, trial: &Trial) -> Result<()> {
        // Where an answer is missing, the text in its place is that failure, and not a second one.
        let lacks_an_answer = trial.output.answers.len() < trial.grids.len();
        if !self.findings.card.needs().check(Check::Wording) || lacks_an_answer {
            return Ok(());
        } else if trial.output.is_exact() {
            if trial.output.has_trailing_blanks() {
                self.findings.warn(Warning::PrintsTrailingBlanks);
            }
            return Ok(());
        }
        let mut smallest = trial.clone();
        if trial.passed {
            let mut narrower =
                Narrower::new(self.runner, self.findings.card.needs(), smallest, self.budget);
            narrower.drop_grids()?;
            narrower.simplify()?;
            smallest = narrower.smallest;
        }
        if smallest.is_judge_sized() {
            self.findings.card.fail(Check::Wording);
            self.findings.failures.wording = Some(smallest);
        }
        Ok(())
    }
}
