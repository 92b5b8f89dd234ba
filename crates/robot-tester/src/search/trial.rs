//! One run on some grids, and what it shows.

use robot_core::GridBuf;
use robot_grade::output::{Answer, Observation, Output, Reply};
use robot_grade::verdict::Verdict;
use robot_kit::check::{self, Flaw, Origin};
use robot_kit::generate::{JUDGE_GRIDS, input_text};
use robot_kit::text::{self, count};

use crate::program::{Ending, Run};

#[derive(Clone, Debug)]
pub struct Trial {
    pub grids: Vec<GridBuf>,
    pub run: Run,
    pub output: Output,
    /// Whether it ended well, or the program never does.
    pub ends_as_usual: bool,
    /// Whether it ended as usual with the right numbers. The wording is another matter.
    pub passed: bool,
}

impl Trial {
    /// The index of the first grid whose answer is wrong or missing.
    pub fn first_wrong(&self) -> Option<usize> {
        let is_wrong =
            |&at: &usize| self.output.answers.get(at) != Some(&Answer::right_for(&self.grids[at]));
        (0..self.grids.len()).find(is_wrong)
    }

    /// Whether it ended with status 0, after one answer for each grid.
    pub fn ends_well(&self) -> bool {
        self.run.succeeded() && self.output.answers.len() == self.grids.len()
    }

    pub fn extra_answers(&self) -> usize {
        self.output.answers.len().saturating_sub(self.grids.len())
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self.run.ending, Ending::Busy | Ending::Stalled)
    }

    pub fn is_judge_sized(&self) -> bool {
        self.grids.len() <= JUDGE_GRIDS
    }

    /// What it said about each grid.
    pub fn observations(&self) -> Vec<Observation> {
        let observe = |(at, grid): (usize, &GridBuf)| {
            let reply = match self.output.answers.get(at) {
                Some(&answer) if self.ends_as_usual => Reply::Says(answer),
                None if self.run.was_stopped() => Reply::Hangs,
                _ => Reply::Nothing,
            };
            Observation { grid: grid.clone(), reply }
        };
        self.grids.iter().enumerate().map(observe).collect()
    }

    /// What a judge would say of a trial that has failed.
    pub fn verdict(&self) -> Verdict {
        match self.run.ending {
            Ending::Busy | Ending::Stalled => Verdict::TimeLimit,
            Ending::TooMuchOutput => Verdict::OutputLimit,
            Ending::Exited(0) => match self.comparison().flaw() {
                Some(Flaw::Presentation) => Verdict::PresentationError,
                _ => Verdict::WrongAnswer,
            },
            _ => Verdict::RuntimeError,
        }
    }

    fn comparison(&self) -> check::Comparison {
        check::compare(&self.grids, &self.run.stdout, Origin::Printed)
    }

    /// The first line that is not right.
    pub fn mismatch(&self) -> Option<Mismatch> {
        if let Some(at) = self.first_wrong()
            && let Some(line) = self.output.line_of(at)
        {
            let expected = self.grids[at].outcome().to_string();
            return Some(Mismatch {
                grid: Some(at as u64 + 1),
                expected,
                actual: text::escape(line, 100),
            });
        }
        let first = self.comparison().first?;
        let grid = first.expected.as_ref().map(|it| it.grid);
        Some(Mismatch { grid, expected: first.expected_text(), actual: first.actual_text() })
    }

    /// The input on one line.
    pub fn short_input(&self) -> String {
        text::escape(&input_text(&self.grids).trim_end().replace('\n', " / "), 300)
    }

    /// A sentence for the card.
    pub fn describe(&self) -> String {
        let (grids, input) = (count(self.grids.len(), "grid"), self.short_input());
        let start = format!("On this input of {grids}: `{input}`");
        match self.mismatch().filter(|_| self.run.succeeded()) {
            Some(it) => format!("{start}, expected: {}, actual: {}", it.expected, it.actual),
            None => format!("{start}: {}", self.verdict().name()),
        }
    }
}

pub struct Mismatch {
    /// The grid's number. `None` for a line after the last answer.
    pub grid: Option<u64>,
    pub expected: String,
    pub actual: String,
}
