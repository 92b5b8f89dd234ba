//! Single judge-sized grids, made to order for the suite and the essentials.

use std::ops::RangeInclusive;

use robot_core::{Cell, Direction, GridBuf, Outcome};

use super::draft::Draft;
use super::rng::Rng;
use super::shape::Shape;
use super::size::Size;
use super::tangled::{self, Trail};

/// A search for a path with a certain ending.
pub struct PathSearch {
    pub size: Size,
    /// `None` for any column.
    pub entry: Option<usize>,
    /// The cell that the path must end on, if there is one.
    pub last: Option<Cell>,
    pub lengths: RangeInclusive<usize>,
}

impl PathSearch {
    /// From any entry, and of any length.
    pub fn new(size: Size) -> Self {
        Self { size, entry: None, last: None, lengths: 1..=size.cells() }
    }

    /// Tries random lengths until `ending` gives a path its last arrow. Some path must have one.
    pub fn run(&self, rng: &mut Rng, ending: impl Fn(&Trail) -> Option<Direction>) -> GridBuf {
        let mut draft = blank(self.size);
        let is_at_last = |trail: &Trail| self.last.is_none_or(|last| trail.head() == last);
        let ending = |trail: &Trail| if is_at_last(trail) { ending(trail) } else { None };
        loop {
            let entry = self.entry.unwrap_or_else(|| rng.below(self.size.cols));
            let len = rng.within(self.lengths.clone());
            if self.last.is_some_and(|last| !can_reach(entry, len, last)) {
                tangled::skip(rng, len);
            } else if tangled::find(rng, &mut draft, entry, len, ending) {
                return draft.finish();
            }
        }
    }

    pub fn exit(&self, rng: &mut Rng, side: Direction) -> GridBuf {
        self.run(rng, |trail| trail.exit_by(side))
    }
}

/// Whether a path of `len` cells may end on `last`. Each step out of its way takes one more back.
fn can_reach(entry: usize, len: usize, last: Cell) -> bool {
    let shortest = last.row + last.col.abs_diff(entry) + 1;
    len >= shortest && (len - shortest).is_multiple_of(2)
}

pub fn make(rng: &mut Rng, size: Size, shape: Shape) -> GridBuf {
    shape.lay(rng, blank(size))
}

pub fn exact(rng: &mut Rng, size: Size, outcome: Outcome) -> GridBuf {
    make(rng, size, Shape::Exact(outcome))
}

/// An exit after every cell.
pub fn full_exit(rng: &mut Rng, size: Size) -> GridBuf {
    exact(rng, size, Outcome::Exit { steps: size.cells() })
}

pub fn blank(size: Size) -> Draft {
    Draft::new(size).expect("a judge-sized grid fits in memory")
}
