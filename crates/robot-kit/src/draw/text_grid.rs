//! A grid made of styled characters, which can be put down in any order.

use std::fmt;

use anstyle::Style;
use robot_core::{Cell, Direction, Grid};

pub const FAINT: Style = Style::new().dimmed();
/// Room for the rows' numbers, and for an arrow that leaves by the west side.
const MARGIN: usize = 5;

/// How much room the cells have, in characters and lines.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The longest label. A cell also has room for `[` and `]` around it.
    pub label: usize,
    pub between_cols: usize,
    pub between_rows: usize,
}

pub struct TextGrid {
    lines: Vec<Vec<(char, Style)>>,
    spacing: Spacing,
}

impl TextGrid {
    /// Starts with the numbers of the rows and columns.
    pub fn new(grid: Grid<'_>, spacing: Spacing) -> Self {
        let mut picture = Self { lines: Vec::new(), spacing };
        for col in 0..grid.cols() {
            let (x, _) = picture.label_end(Cell { row: 0, col });
            picture.put(x, 0, &(col + 1).to_string(), FAINT);
        }
        for row in 0..grid.rows() {
            let (_, y) = picture.label_end(Cell { row, col: 0 });
            picture.put(1, y, &(row + 1).to_string(), FAINT);
        }
        picture
    }

    pub fn put_label(&mut self, cell: Cell, label: &str, on_loop: bool, style: Style) {
        let (x, y) = self.label_end(cell);
        if on_loop {
            self.put(x + 1, y, &format!("[{label}]"), style);
        } else {
            self.put(x, y, label, style);
        }
    }

    /// Puts one character in the gap at one side of a cell.
    pub fn put_beside(&mut self, cell: Cell, side: Direction, glyph: &str, style: Style) {
        let (x, y) = self.label_end(cell);
        let reach = 1 + self.spacing.between_cols.div_ceil(2);
        let (x, y) = match side {
            Direction::North => (x, y - 1),
            Direction::South => (x, y + 1),
            Direction::East => (x + reach, y),
            Direction::West => (x + 1 - self.spacing.label - reach, y),
        };
        self.put(x, y, glyph, style);
    }

    fn label_end(&self, Cell { row, col }: Cell) -> (usize, usize) {
        let Spacing { label, between_cols, between_rows } = self.spacing;
        let (width, height) = (label + "[]".len() + between_cols, 1 + between_rows);
        (MARGIN + col * width + label, (row + 1) * height)
    }

    /// Puts `text` so that its last character is at `x`.
    fn put(&mut self, x: usize, y: usize, text: &str, style: Style) {
        self.lines.resize(self.lines.len().max(y + 1), Vec::new());
        let line = &mut self.lines[y];
        line.resize(line.len().max(x + 1), (' ', Style::new()));
        for (place, c) in line[..=x].iter_mut().rev().zip(text.chars().rev()) {
            *place = (c, style);
        }
    }
}

impl fmt::Display for TextGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in &self.lines {
            for run in line.chunk_by(|a, b| a.1 == b.1) {
                let (text, style) = (run.iter().map(|(c, _)| c).collect::<String>(), run[0].1);
                write!(f, "{style}{text}{style:#}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
