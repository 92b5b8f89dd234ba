//! Changes to one grid. Each gives the new text of the whole input.

use robot_core::Direction::{self, East, North, South, West};
use robot_core::{Cell, Grid, GridBuf, JUDGE_MAX_SIDE, Outcome};
use robot_kit::draw::svg::MAX_SIDE;
use robot_kit::generate::{Generator, Shape, input_text};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::Input;
use crate::language::Language;

#[wasm_bindgen]
impl Input {
    /// Gives a cell the arrow with this letter. With no letter, turns its arrow clockwise.
    pub fn set(&self, grid: usize, row: usize, col: usize, letter: Option<char>) -> String {
        let (mut edited, cell) = (self.grids[grid].clone(), Cell { row, col });
        let turned = match edited.as_grid().get(cell) {
            Some(North) => East,
            Some(East) => South,
            Some(South) => West,
            Some(West) | None => North,
        };
        let arrow = letter.and_then(Direction::from_letter).unwrap_or(turned);
        edited.set(cell, arrow).expect("the cell is in the grid");
        self.with(grid, &edited)
    }

    pub fn enter_at(&self, grid: usize, col: usize) -> String {
        let mut edited = self.grids[grid].clone();
        edited.set_entry(col).expect("the column is in the grid");
        self.with(grid, &edited)
    }

    /// The text of a grid together with the cells that were cut off it. `earlier` is what this
    /// gave before the last cut.
    pub fn uncut(&self, grid: usize, earlier: Option<String>) -> String {
        let earlier = earlier.and_then(|text| text.parse::<GridBuf>().ok());
        let now = self.grids[grid].as_grid();
        let earlier = earlier.as_ref().map_or(now, GridBuf::as_grid);
        let was_pushed_in = now.entry().col == earlier.entry().col.min(now.cols() - 1);
        let entry = if was_pushed_in { earlier.entry() } else { now.entry() };
        let (rows, cols) = (now.rows().max(earlier.rows()), now.cols().max(earlier.cols()));
        overlay(&[now, earlier], rows, cols, entry.col).to_string()
    }

    /// Gives a grid the top left part of `uncut`.
    pub fn resize(&self, grid: usize, uncut: &str, rows: usize, cols: usize) -> String {
        let uncut: GridBuf = uncut.parse().expect("`uncut` gave it");
        let uncut = uncut.as_grid();
        self.with(grid, &overlay(&[uncut], rows, cols, uncut.entry().col))
    }

    /// Replaces a grid with one of a shape, or with `count` steps to an exit or before a loop of
    /// `length`. It keeps its size, unless its answer needs a larger one.
    pub fn generate(
        &self,
        grid: usize,
        shape: &str,
        count: usize,
        length: usize,
        seed: u32,
        language: &Language,
    ) -> Result<String, String> {
        let shape = match shape {
            "uniform" => Shape::Uniform,
            "snake" => Shape::Snake,
            "spiral" => Shape::Spiral,
            "exit" => Shape::Exact(Outcome::Exit { steps: count }),
            "loop" => Shape::Exact(Outcome::Loop { before: count, length }),
            _ => Shape::Path,
        };
        let old = self.grids[grid].as_grid();
        let (rows, cols) = (old.rows().min(MAX_SIDE), old.cols().min(MAX_SIDE));
        let up_to = |side: usize| {
            Generator::new(seed.into(), rows..=rows.max(side), cols..=cols.max(side), shape)
        };
        let generator = up_to(0).or_else(|_| up_to(JUDGE_MAX_SIDE));
        match generator.and_then(|mut generator| generator.try_next()) {
            Ok(new) => Ok(self.with(grid, &new)),
            Err(reason) => Err(language.text(&reason)),
        }
    }
}

impl Input {
    fn with(&self, grid: usize, new: &GridBuf) -> String {
        input_text(self.grids[..grid].iter().chain([new]).chain(&self.grids[grid + 1..]))
    }
}

/// A grid whose cells each come from the first layer that has them. The others point south.
fn overlay(layers: &[Grid<'_>], rows: usize, cols: usize, entry: usize) -> GridBuf {
    let places = (0..rows).flat_map(|row| (0..cols).map(move |col| Cell { row, col }));
    let arrow = |cell| layers.iter().find_map(|layer| layer.get(cell)).unwrap_or(South);
    GridBuf::new(places.map(arrow).collect(), cols, entry.min(cols - 1)).expect("it has cells")
}
