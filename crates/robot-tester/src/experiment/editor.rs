//! The one experiment on a source: make an edit in a copy, build that, and run it.

use std::time::Duration;

use robot_grade::edit::{Edit, Source};
use robot_grade::explain::{Cause, Gain, Hint};
use robot_kit::error::Result;
use robot_run::{Built, SourceFile};

use super::survey::Survey;
use crate::calibrate::calibrate;
use crate::runner::Runner;
use crate::search::search;
use crate::settings::Settings;
use crate::warning::Warning;

/// A program that fails, and what its copies are compared with.
pub struct Editor<'a> {
    pub built: &'a Built,
    /// Each copy is run at this one's pace, and read in its wording.
    pub runner: Runner<'a>,
    pub survey: &'a Survey<'a>,
    pub settings: &'a Settings,
}

/// A copy that was built just as the program was.
pub struct Changed {
    pub built: Built,
    file: SourceFile,
    edit: Edit,
}

impl Editor<'_> {
    /// `file` is an index into the sources. `None` if the copy does not build.
    pub fn build(&self, file: usize, edit: Edit) -> Result<Option<Changed>> {
        let source = self.built.sources()[file].clone();
        let text = Source::new(&source.text()).with(&edit);
        Ok(self.built.with_text(file, &text)?.map(|built| Changed { built, file: source, edit }))
    }

    /// Whether another build is right on the failure, and on the survey's samples.
    pub fn is_fixed_in(&self, other: &Built) -> Result<bool> {
        self.survey.is_fixed_in(&mut self.runner.for_build(&mut other.program()))
    }

    /// `None` if a copy does no better than the program.
    pub fn gain(&self, copy: &Changed) -> Result<Option<Gain>> {
        if self.is_fixed_in(&copy.built)? {
            return Ok(Some(self.passes(copy, self.settings.budget)?.unwrap_or(Gain::Better)));
        }
        let is_better =
            self.survey.is_better_in(&mut self.runner.for_build(&mut copy.built.program()))?;
        Ok(is_better.then_some(Gain::Better))
    }

    /// Gives a copy the program's own test. `None` if a number is wrong.
    pub fn passes(&self, copy: &Changed, budget: Duration) -> Result<Option<Gain>> {
        let Settings { limits, seed, own, skipped, .. } = self.settings;
        let (limits, seed, own, skipped) = (*limits, *seed, own.clone(), skipped.clone());
        let settings = Settings { limits, budget, seed, own, skipped, ..Settings::default() };
        let mut program = copy.built.program();
        let (mut runner, first_runs) = calibrate(&mut program, &settings)?;
        let findings = search(&mut runner, first_runs, &settings)?;
        // A larger array only puts off a failure that builds up.
        let fails_later =
            findings.warnings.iter().any(|it| matches!(it, Warning::FailsLargeFile { .. }));
        if fails_later || findings.failures.of_numbers().is_some() {
            return Ok(None);
        }
        Ok(Some(if findings.failures.worst().is_none() {
            Gain::Passes
        } else {
            Gain::RightNumbers
        }))
    }
}

impl Changed {
    pub fn hint(self, gain: Gain) -> Hint {
        let place = self.edit.0.first().and_then(|line| self.file.place(line.number));
        Hint { cause: Cause::Edited(gain, self.edit), place }
    }
}
