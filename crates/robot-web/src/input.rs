//! The grids of one input: where they come from, and their text.

use std::io;

use robot_core::{GridBuf, Policy};
use robot_grade::review;
use robot_kit::error::Error;
use robot_kit::generate::{input_text, suite};
use robot_kit::input::{Reader, Source};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::fault::Fault;

/// A long input can have a warning for each grid, and nobody reads that many.
const MAX_WARNINGS: usize = 5;

/// What a text holds. It never changes: an edit gives a new text.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Input {
    /// Empty if the text has an error.
    pub(crate) grids: Vec<GridBuf>,
    /// The error, or else the warnings.
    pub faults: Vec<Fault>,
    pub has_error: bool,
    pub error_line: Option<usize>,
}

#[wasm_bindgen]
impl Input {
    /// Reads as the command does.
    pub fn read(bytes: &[u8]) -> Input {
        let (mut grids, mut warnings) = (Vec::new(), Vec::new());
        let mut reader = Reader::new(Source::new("input", bytes), Policy::Tolerant);
        reader.warn = Box::new(|warning| {
            if warnings.len() < MAX_WARNINGS {
                warnings.push(Fault::warning(warning));
            }
        });
        loop {
            match reader.next_grid(&mut io::sink()) {
                Ok(Some(grid)) => grids.push(grid.into()),
                Ok(None) => break,
                Err(error) => return Self::unreadable(error),
            }
        }
        drop(reader);
        Self { grids, faults: warnings, ..Self::default() }
    }

    pub fn count(&self) -> usize {
        self.grids.len()
    }

    /// In the judges' layout.
    pub fn text(&self) -> String {
        input_text(&self.grids)
    }

    /// One of the grids, as an input of its own.
    pub fn only(&self, grid: usize) -> String {
        input_text([&self.grids[grid]])
    }

    /// The grid to show after a change from `other`: `shown` if that one has changed, or else the
    /// first that has.
    pub fn changed_grid(&self, other: &Input, shown: usize) -> usize {
        let differs = |&grid: &usize| self.grids.get(grid) != other.grids.get(grid);
        [shown].into_iter().chain(0..self.grids.len()).find(differs).unwrap_or(shown)
    }
}

impl Input {
    fn unreadable(error: Error) -> Self {
        let (fault, error_line) = match error {
            Error::Input(found) => (Fault::error(&found), Some(found.line as usize)),
            Error::Refused(reason) => (Fault::without_place(reason), None),
            Error::Output(_) | Error::Interrupted => unreachable!("it only reads from memory"),
        };
        Self { grids: Vec::new(), faults: vec![fault], has_error: true, error_line }
    }
}

#[wasm_bindgen]
pub fn sample() -> String {
    input_text(&suite::sample())
}

/// The grids that a program is checked on.
#[wasm_bindgen]
pub fn test_grids() -> String {
    input_text(&review::grids())
}

/// A file's text.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    robot_kit::input::decode(bytes)
}
