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
    /// What each of [`Direction::ALL`] adds to the number of a square.
    moves: [isize; 4],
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
        let down = stride.cast_signed();
        let path = Vec::with_capacity(len);
        let mut trail = Self { left, stride, moves: [-down, down, 1, -1], squares, path };
        trail.push(stride + entry - left);
        trail
    }

    pub fn head(&self) -> Cell {
        self.cell(self.head_square())
    }

    /// `arrow`, if it would take the head off the grid.
    pub fn exit_by(&self, arrow: Direction) -> Option<Direction> {
        self.arrow_to(|way, square| way == arrow && self.squares[square] == WALL)
    }

    /// The arrow that closes a loop after `before` steps, if the head is beside that cell.
    pub fn loop_after(&self, before: usize) -> Option<Direction> {
        self.arrow_to(|_, square| square == self.path[before])
    }

    /// The arrow that closes the longest loop without the entry.
    pub fn loop_after_lead_in(&self) -> Option<Direction> {
        (1..self.path.len()).find_map(|before| self.loop_after(before))
    }

    /// The arrow from the head to `cell`, if that is beside it and on the path.
    pub fn loop_to(&self, cell: Cell) -> Option<Direction> {
        let arrow = toward(self.head(), cell)?;
        self.arrow_to(|way, square| way == arrow && !matches!(self.squares[square], FREE | WALL))
    }

    /// The first arrow from the head that fits, given the square that it points to.
    fn arrow_to(&self, fits: impl Fn(Direction, usize) -> bool) -> Option<Direction> {
        let way = (0..4).find(|&way| fits(Direction::ALL[way], self.beside_head(way)))?;
        Some(Direction::ALL[way])
    }

    fn cell(&self, square: usize) -> Cell {
        Cell { row: square / self.stride - 1, col: square % self.stride + self.left }
    }

    #[inline]
    fn head_square(&self) -> usize {
        self.path[self.path.len() - 1]
    }

    /// `way` is an index into [`Direction::ALL`].
    #[inline]
    fn beside_head(&self, way: usize) -> usize {
        self.head_square().wrapping_add_signed(self.moves[way])
    }

    #[inline]
    fn push(&mut self, square: usize) {
        self.path.push(square);
        self.squares[square] = self.path.len() as u16;
    }

    /// Adds a cell, or reverses the end. At the full length `len`, drops a cell to make room.
    #[inline]
    fn move_head(&mut self, way: usize, len: usize) {
        let next = self.beside_head(way);
        match self.squares[next] {
            WALL => {}
            FREE if self.path.len() < len => self.push(next),
            FREE if len > 1 => {
                let head = self.head_square();
                self.squares[head] = FREE;
                self.path.pop();
            }
            FREE => {}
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
    for _ in 0..MOVES_PER_CELL * len {
        if trail.path.len() == len
            && let Some(last) = ending(&trail)
        {
            let cells: Vec<_> = trail.path.iter().map(|&square| trail.cell(square)).collect();
            draft.lay_path(rng, &cells, last);
            return true;
        }
        trail.move_head(rng.below(4), len);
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
