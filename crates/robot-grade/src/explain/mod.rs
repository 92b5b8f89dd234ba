//! Why a solution is wrong, as far as its answers show that.

mod cause;
mod fit;
mod mistake;
mod pattern;
mod robot;
mod sentences;

use std::mem::discriminant;

pub use cause::{Cause, Gain, Hint, Leftover, Misreading, Place, RunFault, Slip};
pub use fit::{Fit, different_replies};
pub use mistake::Mistake;
pub use pattern::Pattern;

use crate::output::{Answer, Observation, Output, Reply};

/// `seen` has the answers for grids that each stood alone, or as good as alone.
pub fn from_answers(seen: &[Observation]) -> Vec<Cause> {
    let mut causes: Vec<_> = Fit::of(seen).shared().into_iter().map(Cause::Walks).collect();
    if causes.is_empty() {
        causes.extend(Pattern::of(seen).map(Cause::Pattern));
    }
    causes
}

/// 2 for a right answer, 1 for one that is off by one at most, and else 0.
pub fn nearness(seen: &Observation) -> usize {
    let Reply::Says(answer) = seen.reply else { return 0 };
    usize::from(seen.is_right()) + usize::from(answer.is_near(Answer::right_for(&seen.grid)))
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
