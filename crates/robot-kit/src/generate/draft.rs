//! A grid that can still be changed.

use std::collections::TryReserveError;

use robot_core::Direction::{self, East, West};
use robot_core::{Cell, GridBuf};

use super::rng::Rng;
use super::size::Size;

pub struct Draft {
    pub size: Size,
    pub cells: Vec<Direction>,
    pub entry: usize,
}

impl Draft {
    /// The only allocation that grows with the size, so the only one that may fail.
    pub fn new(size: Size) -> Result<Self, TryReserveError> {
        let mut cells = Vec::new();
        cells.try_reserve_exact(size.cells())?;
        cells.resize(size.cells(), West);
        Ok(Self { size, cells, entry: 0 })
    }

    /// Draws every cell, and the entry, at random.
    pub fn randomize(&mut self, rng: &mut Rng) {
        rng.fill(&mut self.cells);
        self.entry = rng.below(self.size.cols);
    }

    /// Lays a path from the top row that ends with the arrow `last`, among random cells.
    pub fn lay_path(&mut self, rng: &mut Rng, path: &[Cell], last: Direction) {
        self.randomize(rng);
        self.entry = path[0].col;
        self.lay_backward(last, path.iter().rev().copied());
    }

    pub fn set(&mut self, row: usize, col: usize, arrow: Direction) {
        self.cells[row * self.size.cols + col] = arrow;
    }

    /// Gives the first cell the arrow `last`, and points each other at the one before it.
    /// Returns the final cell, where such a path starts.
    pub fn lay_backward(
        &mut self,
        last: Direction,
        cells: impl Iterator<Item = Cell>,
    ) -> Option<Cell> {
        let mut next = None;
        for cell in cells {
            let arrow = next.map_or(last, |next| toward(cell, next).expect("a path has no gap"));
            self.set(cell.row, cell.col, arrow);
            next = Some(cell);
        }
        next
    }

    /// Swaps left and right, half of the time.
    pub fn maybe_mirror(&mut self, rng: &mut Rng) {
        if rng.below(2) == 1 {
            self.cells.chunks_mut(self.size.cols).for_each(<[_]>::reverse);
            for arrow in self.cells.iter_mut().filter(|arrow| matches!(arrow, East | West)) {
                *arrow = arrow.opposite();
            }
            self.entry = self.size.cols - 1 - self.entry;
        }
    }

    pub fn finish(self) -> GridBuf {
        GridBuf::new(self.cells, self.size.cols, self.entry).expect("a draft fills its size")
    }
}

/// The arrow from one cell to another, if they are neighbours.
pub fn toward(from: Cell, to: Cell) -> Option<Direction> {
    Direction::ALL.into_iter().find(|&arrow| from.neighbour(arrow) == to)
}
