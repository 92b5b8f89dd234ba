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

use robot_core::Direction::{self, East, North, South, West};
use robot_core::{Cell, Outcome};

use super::draft::{Draft, toward};
use super::rng::Rng;
use super::size::Size;

/// The longest path to search for. Reversing a part takes time linear in the path.
const MAX_LEN: usize = 1024;
const ATTEMPTS: usize = 4;
const MOVES_PER_CELL: usize = 100;

/// What a square holds, if not its cell's place on the path. Places count from 1.
const FREE: u16 = 0;
const WALL: u16 = u16::MAX;

/// A path that has not met itself.
///
/// The suite takes millions of moves, so the cells are laid out flat, as numbered squares with a
/// wall around them. A move then takes one addition and one look. Only the cells within the
/// path's reach are laid out, since the grid may be vast.
pub struct Trail {
    /// The first column within reach.
    left: usize,
    /// The squares in a row: its cells, and then one of wall.
    stride: usize,
    squares: Vec<u16>,
    /// The numbers of the path's squares, from the entry to the head.
    path: Vec<usize>,
}

impl Trail {
    /// A path of one cell, which can grow to `len`.
    fn new(size: Size, entry: usize, len: usize) -> Self {
        let left = entry.saturating_sub(len);
        let width = size.cols.min(entry + len + 1) - left;
        let height = size.rows.min(len + 1);
        let stride = width + 1;
        let mut squares = vec![WALL; (height + 2) * stride];
        for row in squares.chunks_mut(stride).skip(1).take(height) {
            row[..width].fill(FREE);
        }
        let mut trail = Self { left, stride, squares, path: Vec::with_capacity(len) };
        trail.push(stride + entry - left);
        trail
    }

    pub fn head(&self) -> Cell {
        self.cell(self.head_square())
    }

    /// `arrow`, if it would take the head off the grid.
    pub fn exit_by(&self, arrow: Direction) -> Option<Direction> {
        (self.squares[self.beside_head(arrow)] == WALL).then_some(arrow)
    }

    /// The arrow that closes a loop after `before` steps, if the head is beside that cell.
    pub fn loop_after(&self, before: usize) -> Option<Direction> {
        match self.path[before] {
            square if square == self.beside_head(North) => Some(North),
            square if square == self.beside_head(South) => Some(South),
            square if square == self.beside_head(East) => Some(East),
            square if square == self.beside_head(West) => Some(West),
            _ => None,
        }
    }

    /// The arrow that closes the longest loop without the entry.
    pub fn loop_after_lead_in(&self) -> Option<Direction> {
        (1..self.path.len()).find_map(|before| self.loop_after(before))
    }

    /// The arrow from the head to `cell`, if that is beside it and on the path.
    pub fn loop_to(&self, cell: Cell) -> Option<Direction> {
        let is_on_path = |arrow| !matches!(self.squares[self.beside_head(arrow)], FREE | WALL);
        toward(self.head(), cell).filter(|&arrow| is_on_path(arrow))
    }

    fn cell(&self, square: usize) -> Cell {
        Cell { row: square / self.stride - 1, col: square % self.stride + self.left }
    }

    #[inline]
    fn head_square(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    #[inline]
    fn beside_head(&self, arrow: Direction) -> usize {
        // Sums, and not a `match`, since a processor cannot predict a random arrow.
        let is = |way| usize::from(arrow == way);
        let forward = is(South) * self.stride + is(East);
        let back = is(North) * self.stride + is(West);
        self.head_square() + forward - back
    }

    #[inline]
    fn push(&mut self, square: usize) {
        self.path.push(square);
        self.squares[square] = self.path.len() as u16;
    }

    /// Adds a cell, or reverses the end. At the full length `len`, drops a cell to make room.
    #[inline]
    fn move_head(&mut self, arrow: Direction, len: usize) {
        let next = self.beside_head(arrow);
        match self.squares[next] {
            FREE if self.path.len() < len => self.push(next),
            FREE if len > 1 => {
                let head = self.head_square();
                self.squares[head] = FREE;
                self.path.pop();
            }
            FREE | WALL => {}
            met => self.reverse_after(met.into()),
        }
    }

    /// Reverses all of the path but its first `kept` cells.
    #[inline]
    fn reverse_after(&mut self, kept: usize) {
        let (path, squares) = (&mut self.path[..], &mut self.squares[..]);
        let (mut low, mut high) = (kept, path.len() - 1);
        while low < high {
            let (early, late) = (path[low], path[high]);
            (path[low], path[high]) = (late, early);
            squares[late] = (low + 1) as u16;
            squares[early] = (high + 1) as u16;
            low += 1;
            high -= 1;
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
    let mut trail = Trail::new(draft.size, entry, len);
    // A debug build does not optimise a `for` over a range, and the tests spend much time here.
    let mut moves_left = MOVES_PER_CELL * len;
    while moves_left > 0 {
        if trail.path.len() == len
            && let Some(last) = ending(&trail)
        {
            let cells: Vec<_> = trail.path.iter().map(|&square| trail.cell(square)).collect();
            draft.lay_path(rng, &cells, last);
            return true;
        }
        trail.move_head(rng.arrow(), len);
        moves_left -= 1;
    }
    false
}

/// Stands in for a call of [`find`] that is sure to fail, so that later grids stay the same.
pub fn skip(rng: &mut Rng, len: usize) {
    rng.skip(MOVES_PER_CELL * len);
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
            Outcome::Loop { before, .. } => trail.loop_after(before),
        })
    })
}
