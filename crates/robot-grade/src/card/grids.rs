//! The grids that every solution is checked on.

use std::collections::BTreeMap;

use robot_core::Outcome::{self, Exit, Loop};
use robot_core::{Direction, GridBuf};

use robot_kit::generate::{Generator, Shape};

use super::check::Check;

/// The side of a square, and the steps to leave it. Each is left by all four sides.
const EXITS: [(usize, usize); 4] = [(1, 1), (3, 5), (6, 13), (10, 19)];
/// The side of a square, the steps before its loop, and the loop's length.
#[rustfmt::skip]
const LOOPS: [(usize, usize, usize); 17] = [
    (2, 1, 2), (3, 1, 4), (3, 2, 2), (3, 5, 4), (4, 3, 6), (5, 9, 10), (6, 10, 2), (6, 20, 4),
    (6, 21, 2), (10, 12, 12),
    (2, 0, 2), (2, 0, 4), (3, 0, 6), (4, 0, 2), (5, 0, 12), (10, 0, 2), (10, 0, 24),
];
/// Rows and columns.
const SHAPES: [(usize, usize); 6] = [(1, 3), (3, 2), (2, 7), (7, 3), (1, 10), (10, 1)];
/// Steps before a loop that fills the largest grid. Most are a letter's code, from 0 or from 1.
const LEAD_INS: [usize; 10] = [0, 1, 64, 67, 68, 69, 78, 83, 87, 98];
/// One size and one entry, with short paths that each take few kinds of letter.
const EASY: &str = "3 3 2 NNN NNN NNN  3 3 2 SSS SSS SSS  3 3 2 EEE EEE EEE  3 3 2 WWW WWW WWW \
    3 3 2 EEW EEW EEW  3 3 2 SSS NNN NNN  3 3 2 SSS EEW NNN  3 3 2 EES NNW NNN";

/// In the order of the checks, and small ones first.
pub fn grids() -> Vec<GridBuf> {
    let mut grids = Vec::new();
    for (side, steps) in EXITS {
        for way in Direction::ALL {
            grids.extend(with_outcome(side, side, Exit { steps }).find(|it| leaves_by(it, way)));
        }
    }
    let mut add = |rows, cols, outcome| grids.extend(with_outcome(rows, cols, outcome).next());
    for (side, before, length) in LOOPS {
        add(side, side, Loop { before, length });
    }
    for (rows, cols) in SHAPES {
        let cells = rows * cols;
        let longest_loop = if rows.min(cols) == 1 { 2 } else { cells / 2 * 2 };
        add(rows, cols, Exit { steps: cells });
        add(rows, cols, Loop { before: cells - 2, length: 2 });
        add(rows, cols, Loop { before: 0, length: longest_loop });
    }
    add(5, 5, Exit { steps: 25 });
    add(10, 10, Exit { steps: 100 });
    for before in LEAD_INS {
        add(10, 10, Loop { before, length: (100 - before) / 2 * 2 });
    }
    add(9, 10, Exit { steps: 90 });
    add(10, 9, Loop { before: 40, length: 50 });
    grids
}

/// The largest of each kind of those, for a solution that needs a run for each grid.
pub fn few_grids() -> Vec<GridBuf> {
    let mut largest = BTreeMap::new();
    let mut grids = grids();
    grids.sort_by_key(|grid| grid.as_grid().cells().len());
    for grid in grids {
        let kind = Check::needed_for(&grid);
        let side = Direction::ALL.map(|side| kind == [Check::Exits] && leaves_by(&grid, side));
        let is_tall = grid.as_grid().rows() > grid.as_grid().cols();
        largest.insert((kind.len(), kind, side, is_tall), grid);
    }
    largest.into_values().collect()
}

/// A solution with one mistake gets some of these right, even if it fails every kind of grid.
pub fn easy_grids() -> Vec<GridBuf> {
    robot_core::grids(EASY).map(|grid| grid.expect("the text is valid")).collect()
}

/// Always the same series of grids. It is empty if the outcome does not fit the size.
pub fn with_outcome(rows: usize, cols: usize, outcome: Outcome) -> impl Iterator<Item = GridBuf> {
    let seed = outcome.visited() as u64;
    Generator::new(seed, rows..=rows, cols..=cols, Shape::Exact(outcome)).into_iter().flatten()
}

fn leaves_by(grid: &GridBuf, side: Direction) -> bool {
    let grid = grid.as_grid();
    grid.path().last().and_then(|cell| grid.get(cell)) == Some(side)
}
