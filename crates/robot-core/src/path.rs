use core::iter;

use crate::{Cell, Grid};

impl<'a> Grid<'a> {
    /// The cells that the robot stands on, in order, each once.
    pub fn path(self) -> Path<'a> {
        Path { grid: self, next: self.entry(), left: self.outcome().visited() }
    }

    /// The path of a robot set down on `start`, or `None` outside the grid.
    pub fn path_from(self, start: Cell) -> Option<Path<'a>> {
        Some(Path { grid: self, next: start, left: self.outcome_from(start)?.visited() })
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
    next: Cell,
    left: usize,
}

impl Iterator for Path<'_> {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        self.left = self.left.checked_sub(1)?;
        let cell = self.next;
        self.next = cell.neighbour(self.grid.get(cell)?);
        Some(cell)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for Path<'_> {}

impl iter::FusedIterator for Path<'_> {}
