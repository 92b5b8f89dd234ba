//! Makes an input smaller for as long as a predicate says that it still fails.

use std::collections::HashSet;
use std::ops::Range;

use robot_core::{Direction, Grid, GridBuf};

/// Drops runs of grids, late ones first, until none can go. It cuts them into at most
/// `most_needed + 1` runs: if no more than `most_needed` grids make the failure, one run has none.
pub fn drop_grids<E>(
    mut grids: Vec<GridBuf>,
    most_needed: usize,
    fails: &mut impl FnMut(&[GridBuf]) -> Result<bool, E>,
) -> Result<Vec<GridBuf>, E> {
    let mut runs = 2;
    'cut: while grids.len() > 1 {
        let len = grids.len();
        runs = runs.min(len);
        for run in (0..runs).rev() {
            let rest = [&grids[..run * len / runs], &grids[(run + 1) * len / runs..]].concat();
            if fails(&rest)? {
                (grids, runs) = (rest, (runs - 1).max(2));
                continue 'cut;
            }
        }
        if runs == len || runs > most_needed {
            break;
        }
        runs = (2 * runs).min(most_needed + 1);
    }
    Ok(grids)
}

/// Takes single steps until none still fails. Each step makes the input simpler, so this ends.
pub fn shrink<E>(
    mut grids: Vec<GridBuf>,
    fails: &mut impl FnMut(&[GridBuf]) -> Result<bool, E>,
) -> Result<Vec<GridBuf>, E> {
    let mut tried = HashSet::new();
    let mut fails = |grids: &[GridBuf]| Ok(tried.insert(grids.to_vec()) && fails(grids)?);
    loop {
        let before = grids.clone();
        for at in (0..grids.len()).rev() {
            let rest = [&grids[..at], &grids[at + 1..]].concat();
            if !rest.is_empty() && fails(&rest)? {
                grids = rest;
            }
        }
        for at in 0..grids.len() {
            simplify(&mut grids, at, &mut fails)?;
        }
        if grids == before {
            return Ok(grids);
        }
    }
}

/// One pass over the steps for one grid. After a success it goes on from the same place in the new
/// grid's steps, since those before it have just been no use.
fn simplify<E>(
    grids: &mut [GridBuf],
    at: usize,
    fails: &mut impl FnMut(&[GridBuf]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut steps = simpler(grids[at].as_grid());
    let mut next = 0;
    while let Some(step) = steps.get(next) {
        let old = std::mem::replace(&mut grids[at], step.clone());
        if fails(grids)? {
            steps = simpler(grids[at].as_grid());
        } else {
            grids[at] = old;
            next += 1;
        }
    }
    Ok(())
}

/// What a step must lower: size first, then the path, then letters other than N, then the entry.
fn complexity(grid: Grid<'_>) -> [usize; 4] {
    let not_north = grid.cells().iter().filter(|&&arrow| arrow != Direction::North).count();
    [grid.cells().len(), grid.outcome().visited(), not_north, grid.entry().col]
}

/// The grids that are one step simpler, the largest steps first.
fn simpler(grid: Grid<'_>) -> Vec<GridBuf> {
    let steps = smaller(grid).into_iter().chain(with_other_arrows(grid)).flatten();
    let limit = complexity(grid);
    steps.filter(|step| complexity(step.as_grid()) < limit).collect()
}

/// The grid with rows or columns gone, or its entry moved. `None` where nothing would be left.
fn smaller(grid: Grid<'_>) -> Vec<Option<GridBuf>> {
    const NONE: Range<usize> = 0..0;
    let (rows, cols) = (grid.rows(), grid.cols());
    // A row with a column keeps a square square, and two at once keep a path's turns.
    let mut grids =
        vec![without(grid, rows - 1..rows, cols - 1..cols), without(grid, rows - 1..rows, 0..1)];
    for span in [2, 1] {
        grids.extend((span..=rows).rev().map(|end| without(grid, end - span..end, NONE)));
        grids.extend((span..=cols).rev().map(|end| without(grid, NONE, end - span..end)));
    }
    for moved in (0..cols).flat_map(|entry| Grid::new(grid.cells(), cols, entry)) {
        grids.extend([without(moved, 0..1, NONE), Some(moved.into())]);
    }
    grids
}

fn without(grid: Grid<'_>, rows: Range<usize>, cols: Range<usize>) -> Option<GridBuf> {
    let is_kept =
        |at: &usize| !rows.contains(&(at / grid.cols())) && !cols.contains(&(at % grid.cols()));
    let cells = (0..grid.cells().len()).filter(is_kept).map(|at| grid.cells()[at]).collect();
    let width = grid.cols() - cols.len();
    let entry = (0..grid.entry().col).filter(|col| !cols.contains(col)).count();
    GridBuf::new(cells, width, entry.min(width.saturating_sub(1))).ok()
}

/// The grid with N in all cells off its path, with one turn changed, or with N in one cell.
fn with_other_arrows(grid: Grid<'_>) -> Vec<Option<GridBuf>> {
    let path: Vec<usize> = grid.path().map(|cell| cell.row * grid.cols() + cell.col).collect();
    let off_path: Vec<usize> = (0..grid.cells().len()).filter(|at| !path.contains(at)).collect();
    let mut grids = vec![with_arrow(grid, &off_path, Direction::North)];
    for &cell in &path {
        grids.extend(Direction::ALL.map(|arrow| with_arrow(grid, &[cell], arrow)));
    }
    grids.extend(off_path.iter().map(|&cell| with_arrow(grid, &[cell], Direction::North)));
    grids
}

fn with_arrow(grid: Grid<'_>, places: &[usize], arrow: Direction) -> Option<GridBuf> {
    let mut cells = grid.cells().to_vec();
    for &at in places {
        cells[at] = arrow;
    }
    GridBuf::new(cells, grid.cols(), grid.entry().col).ok()
}

#[cfg(test)]
mod tests {
    use robot_core::Outcome;

    use super::*;
    use robot_kit::generate::{Generator, Shape, input_text};

    fn grids(seed: u64, shape: Shape, count: usize) -> Vec<GridBuf> {
        Generator::new(seed, 5..=10, 5..=10, shape).unwrap().take(count).collect()
    }

    fn shrunk(grids: Vec<GridBuf>, fails: impl Fn(&[GridBuf]) -> bool) -> Vec<GridBuf> {
        assert!(fails(&grids));
        let mut fails = |grids: &[GridBuf]| Ok::<_, ()>(fails(grids));
        shrink(drop_grids(grids, 15, &mut fails).unwrap(), &mut fails).unwrap()
    }

    #[test]
    fn any_loop_shrinks_to_two_cells() {
        let loops = |it: &GridBuf| matches!(it.as_grid().outcome(), Outcome::Loop { .. });
        for seed in 0..20 {
            let small = shrunk(grids(seed, Shape::Path, 30), |grids| grids.iter().any(loops));
            assert_eq!(robot_kit::generate::total_cells(&small), 2, "{}", input_text(&small));
        }
    }

    #[test]
    fn keeps_the_grids_that_a_failure_needs() {
        let small = shrunk(grids(1, Shape::Path, 500), |grids| grids.len() >= 2);
        assert_eq!(input_text(&small), "1 1 1\nN\n1 1 1\nN\n0 0 0\n");
    }

    #[test]
    fn finds_a_few_grids_far_apart_but_gives_up_on_sheer_size() {
        let all = grids(2, Shape::Uniform, 1000);
        let needed = [3, 499, 500, 998].map(|at| all[at].clone());
        let mut has_all =
            |grids: &[GridBuf]| Ok::<_, ()>(needed.iter().all(|it| grids.contains(it)));
        assert_eq!(drop_grids(all.clone(), 15, &mut has_all).unwrap(), needed);

        let mut runs = 0;
        let left = drop_grids(all, 15, &mut |grids| {
            runs += 1;
            Ok::<_, ()>(grids.len() > 200)
        });
        assert!(left.unwrap().len() > 200 && runs < 100, "{runs} runs");
    }
}
