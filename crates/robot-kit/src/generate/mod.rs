//! Test data.
//!
//! A seed's bytes are a promise. Any change here to what is drawn from the [`Rng`], or in which
//! order, breaks it, and the pinned tests will say so.

mod draft;
pub mod essentials;
mod regular;
mod rng;
mod shape;
mod single;
mod size;
pub mod suite;
mod tangled;

use std::ops::RangeInclusive;

use robot_core::{GridBuf, MAX_CELLS, Outcome, TERMINATOR};

use draft::Draft;
pub use rng::Rng;
pub use shape::Shape;
pub use size::JUDGE_SIDES;
use size::{Size, side_needed};

use crate::locale::Message;
use crate::message;

/// About as many grids as the judges' own file has. An input of no more is *judge-sized*.
pub const JUDGE_GRIDS: usize = 15;

/// An endless series of grids.
pub struct Generator {
    rng: Rng,
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    shape: Shape,
}

impl Generator {
    /// Refuses an impossible request, with the reason. The ranges are not empty and lack 0.
    pub fn new(
        seed: u64,
        rows: RangeInclusive<usize>,
        cols: RangeInclusive<usize>,
        shape: Shape,
    ) -> Result<Self, Message> {
        let largest = Size { rows: *rows.end(), cols: *cols.end() };
        if largest.rows.saturating_mul(largest.cols) > MAX_CELLS {
            return Err(message!(
                "generate-too-large",
                size = largest.to_string(),
                limit = MAX_CELLS
            ));
        }
        if let Shape::Exact(outcome) = shape {
            check_possible(outcome, largest)?;
        }
        Ok(Self { rng: Rng::new(seed), rows, cols, shape })
    }

    /// The next grid, or why there is no memory for it.
    pub fn try_next(&mut self) -> Result<GridBuf, Message> {
        let outcome = match self.shape {
            Shape::Exact(outcome) => outcome,
            _ => Outcome::Exit { steps: 1 },
        };
        let least_rows = side_needed(outcome, *self.cols.end()).max(*self.rows.start());
        let rows = self.rng.within(least_rows..=*self.rows.end());
        let least_cols = side_needed(outcome, rows).max(*self.cols.start());
        let cols = self.rng.within(least_cols..=*self.cols.end());
        let size = Size { rows, cols };
        let no_memory = |_| message!("generate-no-memory", size = size.to_string());
        let draft = Draft::new(size).map_err(no_memory)?;
        Ok(self.shape.lay(&mut self.rng, draft))
    }
}

/// For sizes that are known to be small.
impl Iterator for Generator {
    type Item = GridBuf;

    fn next(&mut self) -> Option<GridBuf> {
        Some(self.try_next().expect("the grid fits in memory"))
    }
}

/// Every other outcome is possible, because [`regular::with_outcome`] can lay it.
fn check_possible(outcome: Outcome, size: Size) -> Result<(), Message> {
    match outcome {
        Outcome::Exit { steps: 0 } => Err(message!("generate-no-step")),
        Outcome::Loop { length: 0, .. } => Err(message!("generate-no-loop")),
        Outcome::Loop { length, .. } if length % 2 == 1 => {
            Err(message!("generate-odd-loop", length = length.to_string()))
        }
        _ if outcome.visited() > size.cells() => Err(message!(
            "generate-too-long",
            needed = outcome.visited().to_string(),
            size = size.to_string(),
            cells = size.cells(),
        )),
        _ if !size.has_room_for(outcome) => Err(message!("generate-too-narrow")),
        _ => Ok(()),
    }
}

/// Grids as a whole, strict input.
pub fn input_text<'a>(grids: impl IntoIterator<Item = &'a GridBuf>) -> String {
    grids.into_iter().map(GridBuf::to_string).chain([TERMINATOR.to_owned()]).collect()
}

/// The judges' output for some grids.
pub fn answer_text<'a>(grids: impl IntoIterator<Item = &'a GridBuf>) -> String {
    grids.into_iter().map(|grid| grid.outcome().to_string() + "\n").collect()
}

/// The cells of all the grids together.
pub fn total_cells(grids: &[GridBuf]) -> usize {
    grids.iter().map(|grid| grid.as_grid().cells().len()).sum()
}
