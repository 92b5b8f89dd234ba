//! Shapes and labels on the cells of a grid, and their SVG elements.
//!
//! A cell is 100 units wide, and the corner of the first cell is at the origin.

use std::collections::BTreeMap;
use std::fmt::Display;

use robot_core::{Cell, Direction, Grid};

const CELL: usize = 100;
// Room around the cells, for their numbers and for the arrows in and out.
pub const LEFT: usize = 76;
pub const TOP: usize = 126;
const BEYOND: usize = 24;

/// Shapes of one class share an element, so that a large grid is quick to draw. An element covers
/// only this many rows, so that a browser can skip those that are out of sight.
const ROWS_PER_ELEMENT: usize = 10;
/// A page is slow to draw the labels of more cells than this, so it leaves them out.
const MAX_LABELLED_INLINE: usize = 900;

/// Where the robot could enter. Only the page shows these, since they can be clicked there.
const SPARE_ENTRY: &str = "m-11-120h22l-11 18z";
const COLUMN_NUMBER: Label = Label { class: "axis", right: 0, down: -152, size: 37, room: 80 };
const ROW_NUMBER: Label = Label { class: "axis", right: -94, down: 0, size: 37, room: 52 };

/// An arrow's outline, as moves of `[right, down]`.
pub type Outline = [[i32; 2]; 7];

/// From the lowest up.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Tints,
    Lines,
    Marks,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Element {
    layer: Layer,
    class: String,
    band: usize,
}

/// Where one kind of text stands, measured from the middle of its cell.
#[derive(Clone, Copy)]
pub struct Label {
    pub class: &'static str,
    pub right: isize,
    pub down: isize,
    /// The font's size. A text that would be wider than `room` gets a smaller one.
    pub size: usize,
    pub room: usize,
}

#[derive(Default)]
pub struct Drawing {
    rows: usize,
    cols: usize,
    /// The path data of each element.
    shapes: BTreeMap<Element, String>,
    axes: String,
    labels: String,
}

impl Drawing {
    /// Starts with the numbers of the rows and columns.
    pub fn new(grid: Grid<'_>) -> Self {
        let mut drawing = Self { rows: grid.rows(), cols: grid.cols(), ..Self::default() };
        for col in 0..grid.cols() {
            drawing.shape(Layer::Lines, "spare", Cell { row: 0, col }, SPARE_ENTRY);
            drawing.axes += &COLUMN_NUMBER.element(Cell { row: 0, col }, col + 1);
        }
        for row in 0..grid.rows() {
            drawing.axes += &ROW_NUMBER.element(Cell { row, col: 0 }, row + 1);
        }
        drawing
    }

    pub fn width(&self) -> usize {
        LEFT + CELL * self.cols + BEYOND
    }

    pub fn height(&self) -> usize {
        TOP + CELL * self.rows + BEYOND
    }

    pub fn shape(&mut self, layer: Layer, class: &str, cell: Cell, shape: &str) {
        let element = Element { layer, class: class.into(), band: cell.row / ROWS_PER_ELEMENT };
        let start = format!("M{} {}", middle(cell.col), middle(cell.row));
        self.shapes.entry(element).or_default().extend([&start, shape]);
    }

    pub fn label(&mut self, label: Label, cell: Cell, text: impl Display) {
        self.labels += &label.element(cell, text);
    }

    /// All the elements.
    pub fn body(&self) -> String {
        self.unlabelled() + &self.labels
    }

    pub fn inline(&self) -> String {
        let is_small = self.rows * self.cols <= MAX_LABELLED_INLINE;
        let body = if is_small { self.body() } else { self.unlabelled() };
        let view = format!("-{LEFT} -{TOP} {} {}", self.width(), self.height());
        format!("<svg class='figure' viewBox='{view}' aria-hidden='true'>\n{body}</svg>")
    }

    fn unlabelled(&self) -> String {
        let (width, height) = (CELL * self.cols, CELL * self.rows);
        let across = (0..=self.rows).map(|row| format!("M0 {}h{width}", CELL * row));
        let down = (0..=self.cols).map(|col| format!("M{} 0v{height}", CELL * col));
        let rules: String = across.chain(down).collect();
        let path = |class: &str, data: &str| format!("<path class='{class}' d='{data}'/>\n");
        let shapes = self.shapes.iter().map(|(element, data)| path(&element.class, data));
        path("rule", &rules) + &shapes.collect::<String>() + &self.axes
    }
}

impl Label {
    /// The text is a number or a direction's letter, so it needs no escaping.
    fn element(self, cell: Cell, text: impl Display) -> String {
        let text = text.to_string();
        // A digit is about two thirds as wide as the font's size, and three quarters as high.
        let size = self.size.min(self.room * 3 / 2 / text.len());
        let x = middle(cell.col).cast_signed() + self.right;
        let baseline = (middle(cell.row) + size * 3 / 8).cast_signed() + self.down;
        let class = self.class;
        format!("<text class='{class}' x='{x}' y='{baseline}' font-size='{size}'>{text}</text>\n")
    }
}

/// The path data of an outline that points east, turned to point in a direction.
pub fn turned(outline: Outline, direction: Direction) -> String {
    let moves = outline.map(|[right, down]| match direction {
        Direction::East => format!("{right} {down}"),
        Direction::South => format!("{} {right}", -down),
        Direction::West => format!("{} {}", -right, -down),
        Direction::North => format!("{down} {}", -right),
    });
    format!("m{}z", moves.join(" "))
}

fn middle(index: usize) -> usize {
    CELL * index + CELL / 2
}
