//! Why a solution is wrong. A cause is named only if an experiment or all the answers confirm it.
//!
//! [`causes`] is the one list of what is tried, for the command and for the page.

mod cause;
mod mistake;
mod model;
mod threshold;

use std::mem::discriminant;

pub use cause::{Cause, Description, Hint, Misreading, Place, RunFault, State};
pub use model::mistake_behind_misreading;

use crate::output::{Answer, Observation, Output, Reply};

/// A question that takes more runs of the solution, or its source. The page can answer few of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// Is it right if it gets a file?
    Files,
    /// Is it right if the input is laid out in another way?
    Reading,
    /// Does its language, or a sanitizer, report a fault?
    Faults,
    /// How does it run as a whole: does it print, and end?
    WholeRun,
    /// What changes when a grid is not alone in the input?
    ManyGrids,
    CompilerWarnings,
}

/// `seen` has the answers for grids that each stood alone, or as good as alone. `inexact` is an
/// output that does not have the judges' wording.
pub fn causes<E>(
    seen: &[Observation],
    inexact: Option<&Output>,
    mut experiment: impl FnMut(Experiment) -> Result<Vec<Hint>, E>,
) -> Result<Vec<Hint>, E> {
    let mut hints = experiment(Experiment::Files)?;
    let fit = model::fit(seen);
    let is_predicted = fit.as_ref().is_some_and(|fit| fit.unpredicted == 0);
    // A solution that reads no letter rightly can look like one that makes the same move for all.
    let is_often_right = 3 * seen.iter().filter(|it| it.is_right()).count() > seen.len();
    if hints.is_empty() && !(is_predicted && is_often_right) {
        hints = experiment(Experiment::Reading)?;
    }
    // A solution that does not get its input goes wrong in many other ways, which would only mislead.
    if hints.is_empty() {
        let walking = fit.into_iter().flat_map(|fit| fit.mistakes).map(Cause::Walks);
        hints.extend(walking.map(Hint::from));
        if hints.is_empty() {
            hints.extend(threshold::letter_code(seen).map(|it| Cause::Threshold(it).into()));
        }
        if !is_predicted {
            hints.extend(experiment(Experiment::Faults)?);
        }
        if hints.is_empty() {
            hints = experiment(Experiment::WholeRun)?;
        }
        if hints.is_empty() {
            hints.extend(threshold::exact(seen).map(|it| Cause::Threshold(it).into()));
        }
        hints.extend(experiment(Experiment::ManyGrids)?);
    }
    hints.extend(inexact.into_iter().flat_map(wording));
    hints.extend(experiment(Experiment::CompilerWarnings)?);
    Ok(hints)
}

/// The first difference of each kind.
fn wording(output: &Output) -> Vec<Hint> {
    let mut firsts = Vec::new();
    for difference in output.differences() {
        if firsts.iter().all(|first| discriminant(first) != discriminant(&difference)) {
            firsts.push(difference);
        }
    }
    firsts.into_iter().map(|difference| Cause::Prints(difference).into()).collect()
}

impl State {
    /// What is left over, judging by the answers for the same grid twice in a row.
    pub fn from_repeat(first: Reply, second: Reply) -> Self {
        let (Reply::Says(first), Reply::Says(second)) = (first, second) else {
            return Self::Unknown;
        };
        match (first, second) {
            (Answer::Exit { steps }, Answer::Exit { steps: more }) if more / 2 == steps => {
                Self::Counter
            }
            // It meets a mark at once, and takes the start for a loop.
            (Answer::Exit { .. }, Answer::Loop { before: -1..=1, .. }) => Self::Marks,
            _ => Self::Unknown,
        }
    }
}

#[cfg(test)]
mod tests;
