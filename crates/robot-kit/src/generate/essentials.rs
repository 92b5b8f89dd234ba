//! A hundred grids at most, with a few for each kind of mistake.

use robot_core::Direction::{self, East, North, South, West};
use robot_core::Outcome::{Exit, Loop};
use robot_core::{Cell, GridBuf};

use super::rng::Rng;
use super::single::{PathSearch, exact, full_exit};
use super::size::Size;
use super::suite::{Case, LARGEST};

/// The smallest grids that show the commonest mistakes, so that the first wrong line is easy to read.
const TINY: [&str; 14] = [
    "1 1 1 N",
    "1 1 1 S",
    "1 1 1 E",
    "1 1 1 W",
    "1 2 1 EW",
    "1 2 2 EW",
    "2 1 1 S N",
    "1 3 1 EEW",
    "3 1 1 S S W",
    "2 2 1 ES NW",
    "2 2 2 SW EN",
    "2 2 1 SN EN",
    "2 3 3 NNS WWW",
    "3 2 2 SW SN EN",
];

/// Steps before a loop that are a letter's code, counted from 0 or from 1.
const LETTER_CODES: [usize; 8] = [68, 69, 77, 78, 82, 83, 86, 87];

pub fn cases() -> Vec<Case> {
    let rng = &mut Rng::new(10116);
    let tiny = TINY.map(|text| text.parse().expect("it is a grid"));
    let singles = [tiny.into(), thin_sizes(rng), edges(rng), corners(rng), short_counts(rng)];
    let mut cases: Vec<Case> = singles.concat().into_iter().map(|grid| vec![grid]).collect();
    cases.extend(leftovers(rng));
    cases.push(long_paths(rng));
    cases
}

/// Rows taken for columns, and a path through every cell taken for something else.
fn thin_sizes(rng: &mut Rng) -> Vec<GridBuf> {
    let mut grids = Vec::new();
    for (rows, cols) in [(1, 10), (10, 1), (2, 10), (10, 2), (3, 7), (7, 3), (9, 10), (10, 9)] {
        let size = Size { rows, cols };
        let length = size.longest_loop();
        grids.push(full_exit(rng, size));
        grids.push(exact(rng, size, Loop { before: size.cells() - length, length }));
    }
    grids
}

/// A cell that is read before the bounds check. In a full array it is another row's, which the
/// long path has marked.
fn edges(rng: &mut Rng) -> Vec<GridBuf> {
    let mut grids = Vec::new();
    for size in [Size { rows: 4, cols: 5 }, Size { rows: 9, cols: 9 }, LARGEST] {
        grids.extend(Direction::ALL.map(|side| long_exit(rng, size, side)));
    }
    grids
}

/// Arrays that are one too small, and an entry column with two digits.
fn corners(rng: &mut Rng) -> Vec<GridBuf> {
    let last = LARGEST.rows - 1;
    let search = PathSearch::new(LARGEST);
    let mut grids = Vec::new();
    for (row, col, sides) in [
        (0, 0, [North, West]),
        (0, last, [North, East]),
        (last, 0, [South, West]),
        (last, last, [South, East]),
    ] {
        let corner = Cell { row, col };
        for side in sides {
            grids.push(search.ending_on(rng, corner, |_| Some(side)));
        }
        grids.push(search.run(rng, |trail| trail.loop_to(corner)));
    }
    let from_last = |len| PathSearch { entry: Some(last), lengths: len..=len, ..search };
    grids.push(from_last(1).exit(rng, East));
    grids.push(from_last(2).start_on_loop(rng));
    grids
}

/// Counts that first need two digits, or that are a letter's code once `'0'` is added.
fn short_counts(rng: &mut Rng) -> Vec<GridBuf> {
    let size = Size { rows: 6, cols: 6 };
    let loops = [(1, 4), (9, 10), (10, 2), (20, 6), (21, 12)];
    loops.map(|(before, length)| exact(rng, size, Loop { before, length })).into()
}

/// State that one grid leaves for the next.
fn leftovers(rng: &mut Rng) -> Vec<Case> {
    let (large, small) = (Size { rows: 5, cols: 5 }, Size { rows: 3, cols: 4 });
    let (wide, tall) = (Size { rows: 2, cols: 9 }, Size { rows: 9, cols: 2 });
    let twice = exact(rng, small, Loop { before: 3, length: 6 });
    vec![
        vec![twice.clone(), twice],
        vec![
            full_exit(rng, large),
            long_exit(rng, small, South),
            full_exit(rng, large),
            long_exit(rng, small, East),
        ],
        vec![
            exact(rng, large, Loop { before: 7, length: 8 }),
            full_exit(rng, large),
            exact(rng, large, Loop { before: 0, length: 4 }),
        ],
        vec![full_exit(rng, tall), full_exit(rng, wide), full_exit(rng, tall)],
    ]
}

/// A judge-sized file of the longest paths: for limits on the steps, steps stored among the
/// letters, and state that builds up.
fn long_paths(rng: &mut Rng) -> Case {
    let filling = |before| Loop { before, length: (LARGEST.cells() - before) / 2 * 2 };
    let loops = [0, 1, 64, 96, 98].into_iter().chain(LETTER_CODES).map(filling);
    let outcomes = [Exit { steps: 99 }, Exit { steps: 100 }].into_iter().chain(loops);
    outcomes.map(|outcome| exact(rng, LARGEST, outcome)).collect()
}

/// An exit by one side, after nearly every cell.
fn long_exit(rng: &mut Rng, size: Size, side: Direction) -> GridBuf {
    let lengths = size.cells() - 2..=size.cells();
    PathSearch { lengths, ..PathSearch::new(size) }.exit(rng, side)
}
