//! Why a solution is wrong, as far as its answers show that.

mod cause;
mod fit;
mod mistake;
mod pattern;
mod robot;
mod sentences;

use std::mem::discriminant;

pub use cause::{Cause, Hint, Leftover, Misreading, Place, RunFault, Slip};
pub use fit::{Fit, different_replies};
pub use mistake::Mistake;
pub use pattern::Pattern;

use crate::output::{Observation, Output};

/// `seen` has the answers for grids that each stood alone, or as good as alone.
pub fn from_answers(seen: &[Observation]) -> Vec<Cause> {
    let mut causes: Vec<_> = Fit::of(seen).shared().into_iter().map(Cause::Walks).collect();
    if causes.is_empty() {
        causes.extend(Pattern::of(seen).map(Cause::Pattern));
    }
    causes
}

/// The first difference of each kind between an output and the judges' wording.
pub fn of_wording(output: &Output) -> Vec<Cause> {
    let mut firsts = Vec::new();
    for difference in output.differences() {
        if firsts.iter().all(|first| discriminant(first) != discriminant(&difference)) {
            firsts.push(difference);
        }
    }
    firsts.into_iter().map(Cause::Prints).collect()
}

#[cfg(test)]
mod tests;
