//! A program that misreads its input is right if the input is laid out as it expects.

use robot_core::{Cell, GridBuf};
use robot_kit::card::Check;
use robot_kit::explain::{self, Cause, Hint, Misreading};
use robot_kit::generate::JUDGE_GRIDS;
use robot_kit::output::Observation;

use super::Lab;
use crate::build::regex;
use crate::error::Result;
use crate::language::Stream;
use crate::search::{Trial, plan};

/// The size of Java's buffers. If each line fills one, a reader that is dropped takes no other line along.
const BUFFER: usize = 8192;

/// A way to rewrite an input.
type Layout = fn(&str) -> String;

/// Each layout, with the misreading that it suits.
const LAYOUTS: [(Misreading, Layout); 10] = [
    (Misreading::LineEndAsCell, |input| input.replace('\n', "")),
    (Misreading::LineEndAsCell, |input| replace(input, r"([NSEW])\n", "$1")),
    // Java wants a blank after a number. It stands in for the first cell, where no path here goes.
    (Misreading::LineEndAsRow, |input| replace(input, r"(\d)\n[NSEW]", "$1 ")),
    (Misreading::LineEndAsRow, |input| replace(input, r"(\d)\n([NSEW])", "$1 $2")),
    (Misreading::SwapsSize, |input| replace(input, r"(\d+) (\d+) ", "$2 $1 ")),
    (Misreading::WantsBlanks, |input| replace(input, r"([NSEW])\B", "$1 ")),
    (Misreading::WantsHeaderOnThreeLines, |input| input.replace(' ', "\n")),
    (Misreading::WantsNumberOfGrids, |input| {
        format!("{}\n{input}", regex(r"\d\n[NSEW]").find_iter(input).count())
    }),
    (Misreading::WantsCrLf, |input| input.replace('\n', "\r\n")),
    (Misreading::SecondReader, |input| {
        input
            .lines()
            .map(|line| format!("{line:width$}\n", width = BUFFER - 1))
            .collect::<Vec<_>>()
            .concat()
    }),
];

fn replace(input: &str, pattern: &str, with: &str) -> String {
    regex(pattern).replace_all(input, with).into_owned()
}

impl Lab<'_, '_> {
    pub(super) fn reading(&mut self) -> Result<Vec<Hint>> {
        let corner = Cell { row: 0, col: 0 };
        let is_usable = |grid: &GridBuf| {
            self.search.card.allows(grid) && grid.as_grid().path().all(|cell| cell != corner)
        };
        let grids: Vec<_> = plan::small_paths().filter(is_usable).take(JUDGE_GRIDS).collect();

        let plain = self.run_laid_out(&grids, str::to_owned)?;
        let reader = self.code.and_then(|code| code.buffer(Stream::Input));
        for (misreading, layout) in LAYOUTS {
            let is_about_reader = misreading == Misreading::SecondReader;
            if grade(&plain) == Grade::Right || (is_about_reader && reader.is_none()) {
                continue;
            }
            let trials = self.run_laid_out(&grids, layout)?;
            let mut hints = vec![Hint {
                cause: Cause::Misreads(misreading),
                place: reader.clone().filter(|_| is_about_reader),
            }];
            if grade(&trials) > grade(&plain) {
                return Ok(hints);
            }
            // With a second mistake it is still wrong, but now in a way that the model predicts.
            let (seen, before) = (observations(&trials), observations(&plain));
            let has_changed =
                seen.iter().zip(&before).any(|(now, before)| now.reply != before.reply);
            if has_changed
                && seen.len() == grids.len()
                && let Some(cause) = explain::mistake_behind_misreading(&seen)
            {
                hints.push(cause.into());
                return Ok(hints);
            }
        }
        Ok(Vec::new())
    }

    /// In one run, or else grid by grid for as long as there are answers.
    fn run_laid_out(&mut self, grids: &[GridBuf], layout: Layout) -> Result<Vec<Trial>> {
        let size = if self.search.card.skips(Check::ManyGrids) { 1 } else { JUDGE_GRIDS };
        let mut trials: Vec<Trial> = Vec::new();
        for batch in grids.chunks(size) {
            if trials.last().is_none_or(|last| !last.output.answers.is_empty()) {
                let input = layout(&self.search.runner.input(batch));
                trials.push(self.search.runner.probe_text(batch, &input)?);
            }
        }
        Ok(trials)
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    Wrong,
    EndsBadly,
    Right,
}

fn grade(trials: &[Trial]) -> Grade {
    if trials.iter().any(|trial| trial.first_wrong().is_some()) {
        Grade::Wrong
    } else if trials.iter().all(Trial::ends_well) {
        Grade::Right
    } else {
        Grade::EndsBadly
    }
}

fn observations(trials: &[Trial]) -> Vec<Observation> {
    trials.iter().flat_map(Trial::observations).collect()
}
