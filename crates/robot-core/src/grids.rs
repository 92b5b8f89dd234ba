//! The parser for text that is all in memory: no pieces, and no storage to lend.

use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::str::FromStr;

use crate::{Direction, Event, Fault, FaultKind, GridBuf, JUDGE_MAX_SIDE, Parser, Policy};

/// The grids of a whole input, under [`Policy::Tolerant`]. Needs the `alloc` feature.
///
/// ```
/// let mut answers = Vec::new();
/// for grid in robot_core::grids("1 2 1\nEE\n1 2 1\nEW\n0 0 0\n") {
///     answers.push(grid?.outcome().to_string());
/// }
/// assert_eq!(answers, ["2 step(s) to exit", "0 step(s) before a loop of 2 step(s)"]);
/// # Ok::<(), robot_core::Fault>(())
/// ```
///
/// # Errors
///
/// The first [`Fault`] is the last item. A title, and text after the terminator, are no errors:
/// see [`Grids::warnings`].
pub fn grids<T: AsRef<[u8]>>(text: T) -> Grids<T> {
    let mut parser = Parser::new(Policy::Tolerant);
    parser.close();
    Grids { text, read: 0, parser, cells: Vec::new(), warnings: Vec::new(), is_over: false }
}

/// The iterator that [`grids`] returns.
#[derive(Clone, Debug)]
#[must_use = "nothing is read until the iterator is used"]
pub struct Grids<T> {
    text: T,
    /// How many bytes of the text have been parsed.
    read: usize,
    parser: Parser,
    cells: Vec<Direction>,
    warnings: Vec<Fault>,
    is_over: bool,
}

impl<T> Grids<T> {
    /// The warnings so far: that text was skipped, or that there was none.
    ///
    /// ```
    /// use robot_core::FaultKind;
    ///
    /// let mut grids = robot_core::grids("Sample Input\n1 1 1\nN\n");
    /// assert_eq!(grids.by_ref().count(), 1);
    /// assert_eq!(grids.warnings()[0].kind(), FaultKind::Title);
    /// ```
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }
}

impl<T: AsRef<[u8]>> Iterator for Grids<T> {
    type Item = Result<GridBuf, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.text.as_ref();
        while !self.is_over {
            let mut rest = text.get(self.read..)?;
            let event = self.parser.feed(&mut rest, &mut self.cells);
            self.read = text.len() - rest.len();
            match event {
                Ok(Event::Grid(grid)) => return Some(Ok(grid.into())),
                Ok(Event::Warning(warning)) => self.warnings.push(warning),
                Ok(Event::NeedRoom) => {
                    let len = (2 * self.cells.len()).max(JUDGE_MAX_SIDE * JUDGE_MAX_SIDE);
                    self.cells.resize(len, Direction::North);
                }
                Ok(Event::NeedInput | Event::End) => self.is_over = true,
                Err(fault) => {
                    self.is_over = true;
                    return Some(Err(fault));
                }
            }
        }
        None
    }
}

impl<T: AsRef<[u8]>> FusedIterator for Grids<T> {}

impl FromStr for GridBuf {
    type Err = Fault;

    /// Reads exactly one grid, as [`grids`] does. A title may come before it, and the terminator
    /// after it.
    ///
    /// # Errors
    ///
    /// The first [`Fault`] in the text. That includes [`FaultKind::NoGrid`] if it has none, and
    /// [`FaultKind::ExtraGrid`] or [`FaultKind::TextAfterEnd`] if it goes on.
    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut grids = grids(text);
        let first = grids.next().transpose()?;
        let end = grids.parser.position();
        let grid = first.ok_or(FaultKind::NoGrid.at(end))?;
        if grids.next().transpose()?.is_some() {
            return Err(Fault { grid: Some(2), ..FaultKind::ExtraGrid.at(end) });
        }
        match grids.warnings.last() {
            Some(&last) if last.kind == FaultKind::TextAfterEnd => {
                Err(Fault { is_warning: false, ..last })
            }
            _ => Ok(grid),
        }
    }
}
