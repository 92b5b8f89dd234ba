//! The standard suite. `docs/setters.md` lists what is in it, and the tests prove that.

use std::collections::HashSet;

use robot_core::{Cell, Direction, GridBuf, JUDGE_MAX_SIDE, Outcome};

use super::draft::Draft;
use super::rng::Rng;
use super::shape::Shape;
use super::single::{PathSearch, blank, exact, full_exit, make};
use super::size::{JUDGE_SIDES, Size};
use super::tangled::Trail;

/// Grids that belong together, in order: one, or neighbours that expose leftover state.
pub type Case = Vec<GridBuf>;

pub(super) const LARGEST: Size = Size { rows: JUDGE_MAX_SIDE, cols: JUDGE_MAX_SIDE };

/// The two grids of the problem's sample.
pub fn sample() -> Case {
    let grids = robot_core::grids(include_str!("../../assets/sample.in"));
    grids.map(|grid| grid.expect("the sample is valid")).collect()
}

/// All cases, small ones first.
pub fn cases() -> Vec<Case> {
    let rng = &mut Rng::new(1999);
    let mut singles = Vec::new();
    for size in sizes() {
        match size.cells() {
            ..=4 => singles.extend(every_grid(size)),
            5..=9 => singles.extend(every_path(rng, size)),
            _ => singles.extend(every_entry(rng, size)),
        }
        singles.extend(extremes(rng, size));
    }
    singles.extend(every_answer(rng));
    singles.extend(every_ending(rng));

    let mut seen = HashSet::new();
    let singles = singles.into_iter().filter(|grid| seen.insert(grid.clone()));
    let mut cases: Vec<Case> = singles.map(|grid| vec![grid]).collect();
    cases.extend(sizes().flat_map(|size| neighbours(rng, size)));
    cases.sort_by_key(|case| case.iter().map(|grid| grid.as_grid().cells().len()).max());
    cases
}

/// Every outcome that visits at most so many cells.
pub fn outcomes(cells: usize) -> impl Iterator<Item = Outcome> {
    (1..=cells).flat_map(|visited| {
        let lengths = (2..=visited).step_by(2);
        let loops = lengths.map(move |length| Outcome::Loop { before: visited - length, length });
        loops.chain([Outcome::Exit { steps: visited }])
    })
}

fn sizes() -> impl Iterator<Item = Size> {
    JUDGE_SIDES.flat_map(|rows| JUDGE_SIDES.map(move |cols| Size { rows, cols }))
}

/// Counts in base 4, with a digit for each cell, and the entry above them.
fn every_grid(size: Size) -> impl Iterator<Item = GridBuf> {
    let fillings = 4_usize.pow(size.cells() as u32);
    (0..size.cols * fillings).map(move |number| {
        let digit = |at| number / 4_usize.pow(at as u32) % 4;
        let cells = (0..size.cells()).map(|at| Direction::ALL[digit(at)]).collect();
        Draft { size, cells, entry: number / fillings }.finish()
    })
}

/// Every way to walk a size, among random cells.
fn every_path(rng: &mut Rng, size: Size) -> Vec<GridBuf> {
    let mut open: Vec<_> = (0..size.cols).map(|col| vec![Cell { row: 0, col }]).collect();
    let mut grids = Vec::new();
    while let Some(path) = open.pop() {
        for arrow in Direction::ALL {
            match size.beside(path[path.len() - 1], arrow) {
                Some(next) if !path.contains(&next) => open.push([&path[..], &[next]].concat()),
                _ => {
                    let mut draft = blank(size);
                    draft.lay_path(rng, &path, arrow);
                    grids.push(draft.finish());
                }
            }
        }
    }
    grids
}

/// From each entry: an exit on each side, a start on the loop, and a loop after a lead-in.
fn every_entry(rng: &mut Rng, size: Size) -> Vec<GridBuf> {
    let mut grids = Vec::new();
    for entry in 0..size.cols {
        let search = PathSearch { entry: Some(entry), ..PathSearch::new(size) };
        grids.extend(Direction::ALL.map(|side| search.exit(rng, side)));
        grids.push(search.start_on_loop(rng));
        grids.push(search.run(rng, Trail::loop_after_lead_in));
    }
    grids
}

/// Grids of one letter, and paths that leave no cell out.
fn extremes(rng: &mut Rng, size: Size) -> Vec<GridBuf> {
    let mut grids = vec![make(rng, size, Shape::Snake), make(rng, size, Shape::Spiral)];
    for entry in [0, size.cols - 1] {
        let plain = |arrow| Draft { size, cells: vec![arrow; size.cells()], entry }.finish();
        grids.extend(Direction::ALL.map(plain));
    }
    let filling = |length| Outcome::Loop { before: size.cells().saturating_sub(length), length };
    let exit = Outcome::Exit { steps: size.cells() };
    for outcome in [exit, filling(2), filling(4), filling(size.longest_loop().max(2))] {
        if size.has_room_for(outcome) {
            grids.push(exact(rng, size, outcome));
        }
    }
    grids
}

/// Each answer, in a random size that has room for it.
fn every_answer(rng: &mut Rng) -> Vec<GridBuf> {
    let answer = |outcome| {
        let fitting: Vec<_> = sizes().filter(|&size| size.has_room_for(outcome)).collect();
        let size = fitting[rng.below(fitting.len())];
        exact(rng, size, outcome)
    };
    outcomes(LARGEST.cells()).map(answer).collect()
}

/// In the full size, each cell as the last before an exit or as a loop's first, by each side.
fn every_ending(rng: &mut Rng) -> Vec<GridBuf> {
    let cells =
        (0..LARGEST.rows).flat_map(|row| (0..LARGEST.cols).map(move |col| Cell { row, col }));
    let search = PathSearch::new(LARGEST);
    let ending = |(cell, side): (Cell, Direction)| match LARGEST.beside(cell, side) {
        None => search.ending_on(rng, cell, |_| Some(side)),
        Some(last) => search.ending_on(rng, last, |trail| trail.loop_to(cell)),
    };
    cells.flat_map(|cell| Direction::ALL.map(|side| (cell, side))).map(ending).collect()
}

/// Grids that each leave something behind for the next to trip on.
fn neighbours(rng: &mut Rng, size: Size) -> [Case; 4] {
    let exit = |rng: &mut Rng, side| PathSearch::new(size).exit(rng, side);
    let grow = |side: usize| (side + 1).min(JUDGE_MAX_SIDE);
    let larger = Size { rows: grow(size.rows), cols: grow(size.cols) };
    let swapped = Size { rows: size.cols, cols: size.rows };
    let twice = make(rng, size, Shape::Path);
    [
        // Marks, or an answer, kept from the same grid.
        vec![twice.clone(), twice],
        // Letters and marks just beyond the south and east edges.
        vec![full_exit(rng, larger), exit(rng, Direction::South), exit(rng, Direction::East)],
        // A flag that a loop sets and an exit does not clear, and the reverse.
        vec![make(rng, size, Shape::Spiral), full_exit(rng, size), make(rng, size, Shape::Spiral)],
        // Marks that were cleared by the wrong grid's size.
        vec![full_exit(rng, size), make(rng, swapped, Shape::Path), full_exit(rng, size)],
    ]
}
