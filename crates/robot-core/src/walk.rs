//! The rule of the problem: obey the cell underfoot, until the edge or a cell seen before.
//!
//! ```text
//!  ↓
//!  E → E → S       2 steps before
//!          ↓       a loop of 2 steps
//!          N
//! ```
//!
//! The walk remembers one cell, a flag that it moves up after 1, 2, 4, 8... steps. Once the flag
//! stands on the loop for a whole lap, the robot meets it again (Brent's method).

use core::{fmt, iter};

use crate::{Cell, Direction, Grid};

/// How a walk ends. It prints as the judges' answer line.
///
/// ```
/// use robot_core::Outcome;
///
/// assert_eq!(Outcome::Exit { steps: 1 }.to_string(), "1 step(s) to exit");
/// assert_eq!(Outcome::Loop { before: 3, length: 8 }.visited(), 11);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The robot steps off the grid.
    Exit {
        /// Its steps, with the one that leaves.
        steps: usize,
    },
    /// The robot comes back to a cell.
    Loop {
        /// The steps before it first stands on the loop: 0 if it starts there.
        before: usize,
        /// The steps of one lap: always even.
        length: usize,
    },
}

impl Outcome {
    /// How many different cells the robot stands on.
    pub const fn visited(self) -> usize {
        match self {
            Self::Exit { steps } => steps,
            Self::Loop { before, length } => before.saturating_add(length),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exit { steps } => write!(f, "{steps} step(s) to exit"),
            Self::Loop { before, length } => {
                write!(f, "{before} step(s) before a loop of {length} step(s)")
            }
        }
    }
}

impl<'a> Grid<'a> {
    /// The cell that the arrow in `cell` points to, or `None` if either is outside the grid.
    #[inline]
    pub fn step(self, cell: Cell) -> Option<Cell> {
        let Cell { row, col } = cell;
        let next = match self.get(cell)? {
            Direction::North => Cell { row: row.checked_sub(1)?, col },
            Direction::South => Cell { row: row + 1, col },
            Direction::East => Cell { row, col: col + 1 },
            Direction::West => Cell { row, col: col.checked_sub(1)? },
        };
        self.index(next).and(Some(next))
    }

    /// The problem's answer, in time linear in the path and in constant memory.
    pub fn outcome(self) -> Outcome {
        self.walk(self.entry())
    }

    /// The outcome for a robot set down on `start`, or `None` outside the grid.
    ///
    /// ```
    /// use robot_core::{Cell, Direction::*, Grid, Outcome};
    ///
    /// let grid = Grid::new(&[West, East, West], 3, 0)?;
    /// assert_eq!(grid.outcome(), Outcome::Exit { steps: 1 });
    /// let trapped = grid.outcome_from(Cell { row: 0, col: 2 });
    /// assert_eq!(trapped, Some(Outcome::Loop { before: 0, length: 2 }));
    /// # Ok::<(), robot_core::GridError>(())
    /// ```
    pub fn outcome_from(self, start: Cell) -> Option<Outcome> {
        self.index(start).map(|_| self.walk(start))
    }

    /// The cells that the robot stands on, in order, each once.
    pub fn path(self) -> Path<'a> {
        Path { grid: self, next: Some(self.entry()), left: self.outcome().visited() }
    }

    /// The path of a robot set down on `start`, or `None` outside the grid.
    pub fn path_from(self, start: Cell) -> Option<Path<'a>> {
        Some(Path { grid: self, next: Some(start), left: self.outcome_from(start)?.visited() })
    }

    /// The cells from `start` on: endless, if they loop.
    pub(crate) fn trail(self, start: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(start), move |&cell| self.step(cell))
    }

    fn walk(self, start: Cell) -> Outcome {
        let (mut cell, mut steps) = (start, 1_usize);
        let (mut flag, mut flag_steps) = (start, 0);
        while let Some(next) = self.step(cell) {
            if next == flag {
                // Two robots a lap apart first meet where the loop begins.
                let length = steps - flag_steps;
                let pairs = self.trail(start).zip(self.trail(start).skip(length));
                let before = pairs.take_while(|(behind, ahead)| behind != ahead).count();
                return Outcome::Loop { before, length };
            }
            if steps.is_power_of_two() {
                (flag, flag_steps) = (next, steps);
            }
            (cell, steps) = (next, steps + 1);
        }
        Outcome::Exit { steps }
    }
}

/// The cells of a walk, from [`Grid::path`] or [`Grid::path_from`].
///
/// ```
/// use robot_core::{Direction::*, Grid};
///
/// let grid = Grid::new(&[East, East, West], 3, 0)?;
/// assert!(grid.path().map(|cell| cell.col).eq([0, 1, 2]));
/// # Ok::<(), robot_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Path<'a> {
    grid: Grid<'a>,
    next: Option<Cell>,
    left: usize,
}

impl Iterator for Path<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.next?;
        self.next = self.grid.step(cell);
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl iter::FusedIterator for Path<'_> {}
