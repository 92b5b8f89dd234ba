use alloc::vec::Vec;

use crate::{Direction, Grid, GridError};

/// A [`Grid`] that owns its cells. Needs the `alloc` feature.
///
/// ```
/// use robot_core::{Direction::East, GridBuf, Outcome};
///
/// let owned = GridBuf::new(vec![East; 6], 3, 0)?;
/// assert_eq!(owned.as_grid().outcome(), Outcome::Exit { steps: 3 });
/// assert_eq!(GridBuf::from(owned.as_grid()), owned);
/// # Ok::<(), robot_core::GridError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GridBuf {
    cells: Vec<Direction>,
    rows: usize,
    cols: usize,
    entry: usize,
}

impl GridBuf {
    /// As [`Grid::new`], but keeps the cells.
    pub fn new(cells: Vec<Direction>, cols: usize, entry: usize) -> Result<Self, GridError> {
        let rows = Grid::new(&cells, cols, entry)?.rows;
        Ok(Self { cells, rows, cols, entry })
    }

    /// Lends the grid.
    pub fn as_grid(&self) -> Grid<'_> {
        Grid { cells: &self.cells, rows: self.rows, cols: self.cols, entry: self.entry }
    }
}

impl From<Grid<'_>> for GridBuf {
    fn from(Grid { cells, rows, cols, entry }: Grid<'_>) -> Self {
        Self { cells: cells.to_vec(), rows, cols, entry }
    }
}

/// Grids of up to 16 rows and 16 columns.
#[cfg(feature = "arbitrary")]
impl arbitrary::Arbitrary<'_> for GridBuf {
    fn arbitrary(source: &mut arbitrary::Unstructured<'_>) -> arbitrary::Result<Self> {
        let (rows, cols) = (source.int_in_range(1..=16)?, source.int_in_range(1..=16)?);
        let entry = source.choose_index(cols)?;
        let cells = (0..rows * cols).map(|_| source.arbitrary()).collect::<Result<_, _>>()?;
        Ok(Self { cells, rows, cols, entry })
    }
}
