//! What a search has found. It takes only confirmed results.

use robot_core::GridBuf;
use robot_grade::card::{Card, Check, Runs};

use crate::trial::Trial;
use crate::warning::Warning;

#[derive(Default)]
pub struct Findings {
    pub card: Card,
    pub failures: Failures,
    /// The card's grids that were answered rightly.
    pub right: Vec<GridBuf>,
    /// How many grids were run, up to the first batch with a wrong number.
    pub grids: usize,
    pub coverage: Coverage,
    pub warnings: Vec<Warning>,
}

/// An input for each way to fail.
#[derive(Clone, Default)]
pub struct Failures {
    /// Grids that are wrong by themselves, one for each check. The first has been shrunk.
    pub alone: Vec<Trial>,
    /// Grids that are each right by themselves.
    pub together: Option<Trial>,
    /// The program does not end well after its answers.
    pub stopping: Option<Trial>,
    pub wording: Option<Trial>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Coverage {
    AllGrids,
    /// The budget was spent, or runs of one grid each would take too long.
    #[default]
    SomeGrids,
}

impl Findings {
    /// Notes a judge-sized input with a wrong number, and with no grid to spare.
    pub fn fail(&mut self, trial: Trial) {
        if let [grid] = &trial.grids[..] {
            let runs = self.card.needs().runs;
            self.card.fail_grid(grid);
            // Grids of this kind may have harmed the next, for example by being misread. Then the
            // failure of several grids no longer counts.
            if runs == Runs::OneGrid && self.card.needs().runs == Runs::ManyGrids {
                self.failures.together = None;
            }
            self.failures.alone.push(trial);
        } else {
            self.card.fail_together(&trial.grids);
            self.failures.together.get_or_insert(trial);
        }
    }

    pub fn warn(&mut self, warning: Warning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

impl Failures {
    /// The one to fix first, unless there is none or only the wording.
    pub fn of_numbers(&self) -> Option<&Trial> {
        self.alone.first().or(self.together.as_ref()).or(self.stopping.as_ref())
    }

    pub fn worst(&self) -> Option<&Trial> {
        self.of_numbers().or(self.wording.as_ref())
    }

    pub fn has_wrong_number(&self) -> bool {
        !self.alone.is_empty() || self.together.is_some()
    }

    /// The one that has cost a check.
    pub fn of_check(&self, check: Check, card: &Card) -> Option<&Trial> {
        match check {
            Check::Wording => self.wording.as_ref(),
            Check::ManyGrids => self.stopping.as_ref().or(self.together.as_ref()),
            _ => self.alone.iter().find(|trial| card.blames(&trial.grids[0]) == Some(check)),
        }
    }
}
