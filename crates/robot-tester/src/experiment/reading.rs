//! A program that misreads its input is right if the input is laid out as it expects.

use robot_core::{Cell, GridBuf};
use robot_grade::card::Check;
use robot_grade::explain::{self, Cause, Hint, Misreading};
use robot_grade::output::Observation;
use robot_kit::error::Result;
use robot_kit::generate::JUDGE_GRIDS;

use super::Lab;
use crate::build::regex;
use crate::language::Stream;
use crate::search::plan;

/// The size of Java's buffers. If each line fills one, a reader that is dropped takes no other line along.
const BUFFER: usize = 8192;

/// A way to rewrite an input.
type Layout = fn(&str) -> String;

/// Each layout, with the misreading that it suits.
const LAYOUTS: [(Misreading, Layout); 11] = [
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
    (Misreading::WantsCommas, |input| input.replace(' ', ",")),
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

        let plain = self.observe_laid_out(&grids, str::to_owned)?;
        if plain.iter().all(Observation::is_right) {
            return Ok(Vec::new());
        }
        let reader = self.code.and_then(|code| code.buffer(Stream::Input));
        for (misreading, layout) in LAYOUTS {
            let place = match (misreading, &reader) {
                (Misreading::SecondReader, None) => continue,
                (Misreading::SecondReader, place) => place.clone(),
                _ => None,
            };
            let hint = Hint { cause: Cause::Misreads(misreading), place };
            let seen = self.observe_laid_out(&grids, layout)?;
            if seen.iter().all(Observation::is_right) {
                return Ok(vec![hint]);
            }
            // With a second mistake it is still wrong, but now in a way that the model predicts.
            if seen.iter().zip(&plain).any(|(now, before)| now.reply != before.reply)
                && let Some(second) = explain::mistake_behind_misreading(&seen)
            {
                return Ok([hint].into_iter().chain(second.into_iter().map(Hint::from)).collect());
            }
        }
        Ok(Vec::new())
    }

    /// In one run, or else grid by grid for as long as there are answers.
    fn observe_laid_out(&mut self, grids: &[GridBuf], layout: Layout) -> Result<Vec<Observation>> {
        let size = if self.search.card.skips(Check::ManyGrids) { 1 } else { JUDGE_GRIDS };
        let mut seen = Vec::new();
        for batch in grids.chunks(size) {
            let input = layout(&self.search.runner.input(batch));
            let trial = self.search.runner.probe_text(batch, &input)?;
            seen.extend(trial.observations());
            if trial.output.answers.is_empty() {
                break;
            }
        }
        Ok(seen)
    }
}
