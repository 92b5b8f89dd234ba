//! The plainly right walk, which tests, fuzz targets and benches hold all others to.

use std::collections::HashMap;

use robot_core::{Cell, Grid, Outcome};

/// The outcome and path from `start`, by writing down every cell on the way.
pub fn walk(grid: Grid<'_>, start: Cell) -> (Outcome, Vec<Cell>) {
    let (mut path, mut seen) = (Vec::new(), HashMap::new());
    let Cell { mut row, mut col } = start;
    while row < grid.rows() && col < grid.cols() {
        if let Some(before) = seen.insert((row, col), path.len()) {
            return (Outcome::Loop { before, length: path.len() - before }, path);
        }
        path.push(Cell { row, col });
        match grid.cells()[row * grid.cols() + col].letter() {
            'N' => row = row.wrapping_sub(1),
            'S' => row += 1,
            'E' => col += 1,
            _ => col = col.wrapping_sub(1),
        }
    }
    (Outcome::Exit { steps: path.len() }, path)
}
