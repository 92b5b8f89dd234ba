//! One grid as pictures and words.

use robot_core::{Cell, MapBuf};
use robot_kit::draw::svg::{self, Figure, MAX_SIDE};
use robot_kit::draw::{self, Survey, Walk};
use robot_kit::message;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::input::Input;
use crate::language::Language;

#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct View {
    pub rows: usize,
    pub cols: usize,
    pub entry: usize,
    pub answer: String,
    /// How the walk ends, or the map's counts.
    pub caption: String,
    /// `None` for a grid that is too large to draw.
    pub picture: Option<String>,
    /// The cell that each step is taken from, by its index in reading order. Empty for a map.
    pub path: Vec<usize>,
    /// The index in `path` of the loop's first cell.
    pub loop_start: Option<usize>,
}

#[wasm_bindgen]
impl Input {
    pub fn view(&self, grid: usize, as_map: bool, language: &Language) -> View {
        let walk = Walk::from_entry(self.grids[grid].as_grid());
        let (rows, cols, entry) = (walk.grid.rows(), walk.grid.cols(), walk.start.col);
        let (answer, caption) = (walk.outcome.to_string(), language.text(&walk.ending()));
        let mut view = View { rows, cols, entry, answer, caption, ..View::default() };
        if !draw::fits(walk.grid, MAX_SIDE) {
            return view;
        }
        view.picture = Some(self.figure(grid, as_map).inline());
        if as_map {
            let map = MapBuf::new(walk.grid);
            let survey = Survey::new(walk.grid, map.as_map());
            let (counts, longest) = (survey.counts(), survey.longest_walk());
            view.caption =
                language.text(&message!("page-map-caption", counts = counts, longest = longest));
        } else {
            view.path = walk.steps().map(|step| step.from.row * cols + step.from.col).collect();
            view.loop_start = walk.steps().position(|step| step.on_loop);
        }
        view
    }

    /// A cell's place, its letter, and what becomes of a robot there.
    pub fn describe(
        &self,
        grid: usize,
        row: usize,
        col: usize,
        language: &Language,
    ) -> Option<String> {
        let walk = Walk::from_cell(self.grids[grid].as_grid(), Cell { row, col })?;
        Some(language.text(&walk.description()))
    }

    /// The file that `robot show --svg` or `robot map --svg` writes, in the page's language.
    pub fn svg(&self, grid: usize, as_map: bool, language: &Language) -> String {
        svg::file(&[self.figure(grid, as_map)], language.locale)
    }
}

impl Input {
    fn figure(&self, grid: usize, as_map: bool) -> Figure {
        let (number, grid) = (grid as u64 + 1, self.grids[grid].as_grid());
        if as_map {
            Figure::map(number, &Survey::new(grid, MapBuf::new(grid).as_map()))
        } else {
            Figure::path(number, Walk::from_entry(grid))
        }
    }
}

/// The most rows, and the most columns, that are drawn.
#[wasm_bindgen]
pub fn max_side() -> usize {
    MAX_SIDE
}
