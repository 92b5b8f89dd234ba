//! The rule of the problem: obey the cell that you stand on, until you step off the grid or come
//! back to a cell.
//!
//! ```text
//!  ↓
//!  E → E → S       2 steps before
//!          ↓       a loop of 2 steps
//!          N
//! ```

use core::iter;

use crate::{Cell, Direction, Grid, Outcome};

/// The most cells for which the number of a step fits in a byte.
const SMALL_GRID: usize = u8::MAX as usize;

const UNVISITED: u8 = u8::MAX;

impl Direction {
    /// How many rows a step goes down: 1, 0 or -1.
    pub(crate) fn down(self) -> isize {
        isize::from(self == Self::South) - isize::from(self == Self::North)
    }

    /// How many columns a step goes to the right: 1, 0 or -1.
    pub(crate) fn right(self) -> isize {
        isize::from(self == Self::East) - isize::from(self == Self::West)
    }
}

impl Cell {
    /// The cell that `arrow` points to. Above row 0 or to the left of column 0, the number wraps
    /// round to `usize::MAX`, which is outside every grid.
    ///
    /// ```
    /// use robot_core::{Cell, Direction};
    ///
    /// assert_eq!(Cell { row: 2, col: 5 }.neighbour(Direction::North), Cell { row: 1, col: 5 });
    /// ```
    #[inline]
    #[must_use]
    pub fn neighbour(self, arrow: Direction) -> Self {
        let row = self.row.wrapping_add_signed(arrow.down());
        let col = self.col.wrapping_add_signed(arrow.right());
        Self { row, col }
    }
}

impl Grid<'_> {
    /// The cell that the arrow in `cell` points to, or `None` if either is outside the grid.
    #[inline]
    pub fn step(self, cell: Cell) -> Option<Cell> {
        let next = cell.neighbour(self.get(cell)?);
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

    /// Marks each cell with the number of steps that it took to get there.
    fn walk(self, start: Cell) -> Outcome {
        let mut storage = [UNVISITED; SMALL_GRID];
        let Some(marks) = storage.get_mut(..self.cells.len()) else {
            return self.walk_without_marks(start);
        };
        let mut cell = start;
        let mut steps = 0;
        while let Some(index) = self.index(cell)
            && let Some(&arrow) = self.cells.get(index)
            && let Some(mark) = marks.get_mut(index)
        {
            if *mark != UNVISITED {
                let before = usize::from(*mark);
                return Outcome::Loop { before, length: steps - before };
            }
            *mark = steps as u8;
            cell = cell.neighbour(arrow);
            steps += 1;
        }
        Outcome::Exit { steps }
    }

    /// The walk for a large grid, whose marks would need an allocator (Brent's method).
    ///
    /// It remembers one cell, a flag that it moves up to the robot after 1, 2, 4, 8... more steps.
    /// Once the flag stands on the loop for a whole lap, the robot meets it again.
    #[inline(never)]
    fn walk_without_marks(self, start: Cell) -> Outcome {
        let (mut cell, mut steps) = (start, 0);
        let (mut flag, mut flag_steps) = (start, 0);
        while let Some(arrow) = self.get(cell) {
            // Along a straight line, the processor need not wait for each arrow to be read.
            while self.get(cell) == Some(arrow) {
                cell = cell.neighbour(arrow);
                steps += 1;
                if cell == flag {
                    let length = steps - flag_steps;
                    return Outcome::Loop { before: self.steps_before_loop(start, length), length };
                }
                if steps > 2 * flag_steps {
                    (flag, flag_steps) = (cell, steps);
                }
            }
        }
        Outcome::Exit { steps }
    }

    /// Two robots that are one lap apart first meet where the loop begins.
    fn steps_before_loop(self, start: Cell, length: usize) -> usize {
        let robot = || iter::successors(Some(start), move |&cell| self.step(cell));
        let pairs = robot().zip(robot().skip(length));
        pairs.take_while(|(behind, ahead)| behind != ahead).count()
    }
}
