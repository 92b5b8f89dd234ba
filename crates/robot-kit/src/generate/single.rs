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
    pub lengths: RangeInclusive<usize>,
}

impl PathSearch {
    /// From any entry, and of any length.
    pub fn new(size: Size) -> Self {
        Self { size, entry: None, lengths: 1..=size.cells() }
    }

    /// Tries random lengths until `ending` gives a path its last arrow. Some path must have one.
    pub fn run(&self, rng: &mut Rng, ending: impl Fn(&Trail) -> Option<Direction>) -> GridBuf {
        self.search(rng, |_, _| true, ending)
    }

    pub fn exit(&self, rng: &mut Rng, side: Direction) -> GridBuf {
        self.run(rng, |trail| trail.exit_by(side))
    }

    pub fn start_on_loop(&self, rng: &mut Rng) -> GridBuf {
        self.search(rng, |_, len| len.is_multiple_of(2), |trail| trail.loop_after(0))
    }

    /// As [`Self::run`], for a path whose last cell is `last`.
    pub fn ending_on(
        &self,
        rng: &mut Rng,
        last: Cell,
        ending: impl Fn(&Trail) -> Option<Direction>,
    ) -> GridBuf {
        // Each step out of the shortest way takes one more step back.
        let can_reach = |entry: usize, len: usize| {
            let shortest = last.row + last.col.abs_diff(entry) + 1;
            len >= shortest && (len - shortest).is_multiple_of(2)
        };
        self.search(rng, can_reach, |trail| if trail.head() == last { ending(trail) } else { None })
    }

    /// `is_possible` takes an entry and a length. It saves the long searches that are sure to fail.
    fn search(
        &self,
        rng: &mut Rng,
        is_possible: impl Fn(usize, usize) -> bool,
        ending: impl Fn(&Trail) -> Option<Direction>,
    ) -> GridBuf {
        let mut draft = blank(self.size);
        loop {
            let entry = self.entry.unwrap_or_else(|| rng.below(self.size.cols));
            let len = rng.within(self.lengths.clone());
            if !is_possible(entry, len) {
                tangled::skip(rng, len);
            } else if tangled::find(rng, &mut draft, entry, len, &ending) {
                return draft.finish();
            }
        }
    }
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
