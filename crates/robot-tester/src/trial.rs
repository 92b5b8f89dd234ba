//! One run on some grids, and what it shows.

use robot_core::{GridBuf, Outcome};
use robot_grade::output::{Answer, Observation, Output, Reply};
use robot_grade::verdict::Verdict;
use robot_kit::generate::{JUDGE_GRIDS, input_text};
use robot_kit::text;

use robot_run::{Ending, Run};

/// How many characters of a line of output, and of an input, are quoted.
const QUOTED: usize = 100;
const QUOTED_INPUT: usize = 300;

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
            Ending::Exited(0) if self.ends_well() && self.passed => Verdict::PresentationError,
            Ending::Exited(0) => Verdict::WrongAnswer,
            _ => Verdict::RuntimeError,
        }
    }

    /// The first answer that is wrong, missing or too many, or else the first line in other words.
    pub fn mismatch(&self) -> Option<Mismatch> {
        let printed = self.run.output();
        let lines: Vec<_> = printed.trim_end().lines().map(str::trim_end).collect();
        let expected = |at: usize| self.grids.get(at).map(GridBuf::outcome);
        let extra = (self.extra_answers() > 0).then_some(self.grids.len());
        let (grid, line) = match self.first_wrong().or(extra) {
            Some(at) if self.output.answers.is_empty() => (at, lines.first().copied()),
            Some(at) => (at, self.output.line_of(at)),
            None => {
                let differs =
                    |&at: &usize| expected(at).is_none_or(|it| it.to_string() != lines[at]);
                let at = (0..lines.len()).find(differs)?;
                (at, Some(lines[at]))
            }
        };
        let actual = line.map(|line| text::escape(line, QUOTED));
        Some(Mismatch { grid, expected: expected(grid), actual })
    }

    /// The input on one line.
    pub fn short_input(&self) -> String {
        text::escape(&input_text(&self.grids).trim_end().replace('\n', " / "), QUOTED_INPUT)
    }
}

pub struct Mismatch {
    /// The index of the grid.
    pub grid: usize,
    /// `None` after the last grid.
    pub expected: Option<Outcome>,
    /// Safe to show.
    pub actual: Option<String>,
}
