//! Regular paths, laid by rule in time linear in the grid.

use std::ops::Range;

use robot_core::Direction::{East, North, South, West};
use robot_core::{Cell, Outcome};

use super::draft::Draft;
use super::rng::Rng;
use super::size::{Size, side_needed};

/// Back and forth through every cell, and out.
pub fn snake(rng: &mut Rng, draft: &mut Draft) {
    let size = draft.size;
    lay(rng, draft, size.cols, Outcome::Exit { steps: size.cells() });
}

/// Inward through every cell, and one step back.
pub fn spiral(rng: &mut Rng, draft: &mut Draft) {
    let size = draft.size;
    let mut cell = Cell { row: 0, col: 0 };
    let legs = (0..).map(|turn| match turn {
        0 => size.cols - 1,
        _ if turn % 2 == 0 => size.cols - turn / 2,
        _ => size.rows - 1 - turn / 2,
    });
    let arrows = [East, South, West, North].into_iter().cycle();
    let steps = legs.zip(arrows).flat_map(|(leg, arrow)| std::iter::repeat_n(arrow, leg));
    for arrow in steps.take(size.cells() - 1) {
        draft.set(cell.row, cell.col, arrow);
        cell = cell.neighbour(arrow);
        draft.set(cell.row, cell.col, arrow.opposite());
    }
    draft.maybe_mirror(rng);
}

/// A path with any outcome that the size has room for.
pub fn with_outcome(rng: &mut Rng, draft: &mut Draft, outcome: Outcome) {
    let Size { rows, cols } = draft.size;
    let width = rng.within(side_needed(outcome, rows)..=cols);
    lay(rng, draft, width, outcome);
}

/// Lays the path backward from the top left, within `width` columns, so that it starts in the
/// lowest row that it reaches. Turning those rows upside down then brings the start to the top.
fn lay(rng: &mut Rng, draft: &mut Draft, width: usize, outcome: Outcome) {
    draft.randomize(rng);
    let start = if let Outcome::Loop { before, length: length @ 4.. } = outcome {
        lay_loop(draft, width, before, length)
    } else {
        let back = if width == 1 { South } else { East };
        let last = if matches!(outcome, Outcome::Exit { .. }) { West } else { back };
        draft.lay_backward(last, back_and_forth(0, width).take(outcome.visited()))
    };
    let start = start.expect("a path has a cell");
    let used = &mut draft.cells[..(start.row + 1) * draft.size.cols];
    used.reverse();
    for arrow in used {
        *arrow = arrow.opposite();
    }
    draft.entry = draft.size.cols - 1 - start.col;
    draft.maybe_mirror(rng);
}

/// Lays a loop as rings two rows high, each spliced into the one above, and its lead-in in what is
/// left. The cells that fill no whole ring make a narrower ring, or bumps one row high:
///
/// ```text
/// → → → → ↓      → → → → ↓
/// ↑ ↓ ← ← ←      ↑ ↓ ← ← ←
/// ↑ → ↓ . .      ↑ ← . . .
/// ↑ ← ← . .      . . . . .
/// ```
fn lay_loop(draft: &mut Draft, width: usize, before: usize, length: usize) -> Option<Cell> {
    let whole_rings = length / (2 * width);
    let top = 2 * whole_rings;
    let rest = length % (2 * width);
    for row in (0..top).step_by(2) {
        lay_ring(draft, row, width);
    }
    if rest <= 2 || top + 1 == draft.size.rows {
        for col in (0..rest).step_by(2) {
            draft.set(top - 1, col + 1, South);
            draft.set(top, col + 1, West);
            draft.set(top, col, North);
        }
        let lead_in = back_and_forth(top, width).skip(rest).take(before);
        let on_loop = Cell { row: if rest == 0 { top - 1 } else { top }, col: 0 };
        return draft.lay_backward(North, lead_in).or(Some(on_loop));
    }
    let ring = rest / 2;
    lay_ring(draft, top, ring);
    let filled_columns = (before / 2).min(width - ring);
    let beside = zigzag(top, ring..width, filled_columns);
    let below =
        back_and_forth(top + 2, width).map(|cell| Cell { col: width - 1 - cell.col, ..cell });
    let on_loop = Cell { row: top + 1, col: 0 };
    draft.lay_backward(West, beside.chain(below).take(before)).or(Some(on_loop))
}

/// Through rows `top` and `top + 1`, down one column and up the next. The last of the first
/// `filled` columns is taken downward, so that a path which stops there ends in the lower row.
fn zigzag(top: usize, cols: Range<usize>, filled: usize) -> impl Iterator<Item = Cell> {
    (1..).zip(cols).flat_map(move |(nth, col)| {
        let downward = nth % 2 == filled % 2;
        let rows = if downward { [top, top + 1] } else { [top + 1, top] };
        rows.map(|row| Cell { row, col })
    })
}

fn lay_ring(draft: &mut Draft, row: usize, width: usize) {
    for col in 0..width {
        draft.set(row, col, if col + 1 < width { East } else { South });
        draft.set(row + 1, col, if col > 0 { West } else { North });
    }
    if row > 0 {
        draft.set(row - 1, 1, South);
        draft.set(row, 0, North);
    }
}

/// Rightward along row `top`, leftward along the next, and so on.
fn back_and_forth(top: usize, width: usize) -> impl Iterator<Item = Cell> {
    (0..).flat_map(move |down| {
        let col = move |at| if down % 2 == 0 { at } else { width - 1 - at };
        (0..width).map(move |at| Cell { row: top + down, col: col(at) })
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{check_possible, suite};

    #[test]
    fn lays_every_outcome_that_is_not_refused() {
        let mut rng = Rng::new(1);
        for size in (1..=11).flat_map(|rows| (1..=11).map(move |cols| Size { rows, cols })) {
            for outcome in suite::outcomes(size.cells()) {
                if check_possible(outcome, size).is_ok() {
                    let mut draft = Draft::new(size).unwrap();
                    with_outcome(&mut rng, &mut draft, outcome);
                    let grid = draft.finish();
                    assert_eq!(grid.as_grid().outcome(), outcome, "{}", grid.as_grid());
                }
            }
        }
    }
}
