//! The kinds of grid that can be asked for.

use robot_core::{GridBuf, Outcome};

use super::draft::Draft;
use super::rng::Rng;
use super::size::Size;
use super::{regular, tangled};

/// What kind of grid to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A path of random length and ending, with random cells around it.
    Path,
    /// A random path with this outcome.
    Exact(Outcome),
    Uniform,
    Snake,
    Spiral,
}

impl Shape {
    /// The draft has room for the shape.
    pub(super) fn lay(self, rng: &mut Rng, mut draft: Draft) -> GridBuf {
        match self {
            Self::Path => return Self::Exact(random_outcome(rng, draft.size)).lay(rng, draft),
            // A tangled path if a bounded search finds one, and else a regular one.
            Self::Exact(outcome) => {
                if !tangled::with_outcome(rng, &mut draft, outcome) {
                    regular::with_outcome(rng, &mut draft, outcome);
                }
            }
            Self::Uniform => draft.randomize(rng),
            Self::Snake => regular::snake(rng, &mut draft),
            Self::Spiral => regular::spiral(rng, &mut draft),
        }
        draft.finish()
    }
}

fn random_outcome(rng: &mut Rng, size: Size) -> Outcome {
    let visited = rng.within(1..=size.cells());
    if visited == 1 || rng.below(5) < 2 {
        return Outcome::Exit { steps: visited };
    }
    let length = 2 * rng.within(1..=size.longest_loop().min(visited) / 2);
    Outcome::Loop { before: visited - length, length }
}
