//! A grid's rows and columns, and what they have room for.

use std::fmt;
use std::ops::RangeInclusive;

use robot_core::{Cell, Direction, JUDGE_MAX_SIDE, Outcome};

/// The rows, or columns, that the statement allows.
pub const JUDGE_SIDES: RangeInclusive<usize> = 1..=JUDGE_MAX_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
}

impl Size {
    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn longest_loop(self) -> usize {
        let even = self.cells() / 2 * 2;
        if self.rows.min(self.cols) == 1 { even.min(2) } else { even }
    }

    pub fn has_room_for(self, outcome: Outcome) -> bool {
        outcome.visited() <= self.cells() && least_side(outcome) <= self.rows.min(self.cols)
    }

    /// The cell that `arrow` points to, if that is inside.
    pub fn beside(self, cell: Cell, arrow: Direction) -> Option<Cell> {
        let next = cell.neighbour(arrow);
        (next.row < self.rows && next.col < self.cols).then_some(next)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

fn least_side(outcome: Outcome) -> usize {
    if matches!(outcome, Outcome::Loop { length: 3.., .. }) { 2 } else { 1 }
}

/// The shortest side with room for `outcome`, given the other side.
pub fn side_needed(outcome: Outcome, other: usize) -> usize {
    outcome.visited().div_ceil(other).max(least_side(outcome))
}
