//! The grids of one input: where they come from, and their text.

use std::io;

use robot_core::{GridBuf, Policy};
use robot_grade::review;
use robot_kit::error::Error;
use robot_kit::generate::{input_text, suite};
use robot_kit::input::{Reader, Source};
use wasm_bindgen::prelude::wasm_bindgen;

/// A long input can have a warning for each grid, and nobody reads that many.
const MAX_WARNINGS: usize = 5;

/// What a text holds. It never changes: an edit gives a new text.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Input {
    /// Empty if the text has a fault.
    pub(crate) grids: Vec<GridBuf>,
    /// The fault's place and cause, or else the warnings.
    pub message: String,
    pub fault_line: Option<usize>,
}

#[wasm_bindgen]
impl Input {
    /// Reads as the command does.
    pub fn read(bytes: &[u8]) -> Input {
        let (mut grids, mut warnings) = (Vec::new(), Vec::new());
        let mut reader = Reader::new(Source::new("input", bytes), Policy::Tolerant);
        reader.warn = Box::new(|warning| {
            if warnings.len() < MAX_WARNINGS {
                warnings.push(plain(warning));
            }
        });
        loop {
            match reader.next_grid(&mut io::sink()) {
                Ok(Some(grid)) => grids.push(grid.into()),
                Ok(None) => break,
                Err(Error::Input(fault)) => {
                    let fault_line = Some(fault.line as usize);
                    return Self { message: plain(&fault), fault_line, ..Self::default() };
                }
                Err(error) => {
                    return Self { message: plain(&error), ..Self::default() };
                }
            }
        }
        drop(reader);
        Self { grids, message: warnings.join("\n"), fault_line: None }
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

fn plain(message: &impl ToString) -> String {
    anstream::adapter::strip_str(&message.to_string()).to_string()
}
