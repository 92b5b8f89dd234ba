//! Tangled paths, by a random search of bounded length.
//!
//! A path grows from the top row and never crosses itself. Where its head meets one of its own
//! cells, the part after that cell is reversed (a *backbite* move). So the path goes on from a new
//! end, and is never stuck:
//!
//! ```text
//! 1 2 3                  1 2 7
//! . 7 4    7 meets 2:    . 3 6
//! . 6 5                  . 4 5
//! ```

use robot_core::{Cell, Direction, Outcome};

use super::draft::{Draft, toward};
use super::rng::Rng;
use super::size::Size;

/// The longest path to search for. Reversing a part takes time linear in the path.
const MAX_LEN: usize = 1024;
const ATTEMPTS: usize = 4;
const MOVES_PER_CELL: usize = 100;

/// A path that has not met itself.
pub struct Trail {
    size: Size,
    pub cells: Vec<Cell>,
    places: Places,
}

/// For each cell, its place on the path counted from 1, or 0. Only the cells within the path's reach
/// are kept, since the grid may be vast.
struct Places {
    left: usize,
    width: usize,
    by_cell: Vec<u16>,
}

impl Places {
    fn new(size: Size, entry: usize, reach: usize) -> Self {
        let left = entry.saturating_sub(reach);
        let width = size.cols.min(entry + reach + 1) - left;
        let height = size.rows.min(reach + 1);
        Self { left, width, by_cell: vec![0; height * width] }
    }

    fn of(&mut self, cell: Cell) -> &mut u16 {
        &mut self.by_cell[cell.row * self.width + cell.col - self.left]
    }
}

impl Trail {
    pub fn head(&self) -> Cell {
        self.cells[self.cells.len() - 1]
    }

    /// `arrow`, if it would take the head off the grid.
    pub fn exit_by(&self, arrow: Direction) -> Option<Direction> {
        self.size.beside(self.head(), arrow).is_none().then_some(arrow)
    }

    /// The arrow from the head to `cell`, if that is beside it and on the path.
    pub fn loop_to(&self, cell: Cell) -> Option<Direction> {
        toward(self.head(), cell).filter(|_| self.cells.contains(&cell))
    }

    fn push(&mut self, cell: Cell) {
        self.cells.push(cell);
        *self.places.of(cell) = self.cells.len() as u16;
    }

    /// Adds a cell, or reverses the end. At the full length `len`, drops a cell to make room.
    fn move_head(&mut self, arrow: Direction, len: usize) {
        let Some(next) = self.size.beside(self.head(), arrow) else { return };
        match usize::from(*self.places.of(next)) {
            0 if self.cells.len() < len => self.push(next),
            0 if len > 1 => {
                *self.places.of(self.head()) = 0;
                self.cells.pop();
            }
            0 => {}
            met => {
                self.cells[met..].reverse();
                for (place, &cell) in (met + 1..).zip(&self.cells[met..]) {
                    *self.places.of(cell) = place as u16;
                }
            }
        }
    }
}

/// Looks for a path of `len` cells for which `ending` gives a last arrow. Says whether it laid one.
pub fn find(
    rng: &mut Rng,
    draft: &mut Draft,
    entry: usize,
    len: usize,
    ending: impl Fn(&Trail) -> Option<Direction>,
) -> bool {
    let places = Places::new(draft.size, entry, len);
    let mut trail = Trail { size: draft.size, cells: Vec::with_capacity(len), places };
    trail.push(Cell { row: 0, col: entry });
    for _ in 0..MOVES_PER_CELL * len {
        if trail.cells.len() == len
            && let Some(last) = ending(&trail)
        {
            draft.lay_path(rng, &trail.cells, last);
            return true;
        }
        trail.move_head(rng.arrow(), len);
    }
    false
}

/// Says whether it laid a path with the outcome.
pub fn with_outcome(rng: &mut Rng, draft: &mut Draft, outcome: Outcome) -> bool {
    let attempts = if outcome.visited() <= MAX_LEN { ATTEMPTS } else { 0 };
    (0..attempts).any(|_| {
        let entry = rng.below(draft.size.cols);
        let mut sides = Direction::ALL;
        sides.rotate_left(rng.below(4));
        find(rng, draft, entry, outcome.visited(), |trail| match outcome {
            Outcome::Exit { .. } => sides.into_iter().find_map(|side| trail.exit_by(side)),
            Outcome::Loop { before, .. } => trail.loop_to(trail.cells[before]),
        })
    })
}
