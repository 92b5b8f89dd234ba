//! A [`Figure`] is one grid. Its shapes have classes, and [`STYLE`] gives them their colours.

use robot_core::{Cell, Outcome};

use super::drawing::{Drawing, Label, Layer, Outline, turned};
use crate::draw::{Fate, Step, Survey, Walk, cells, name, size};
use crate::locale::Message;
use crate::message;

/// The most rows, and the most columns, that are drawn.
pub const MAX_SIDE: usize = 100;
/// The most grids in one file.
pub const MAX_FIGURES: usize = 100;
/// The style sheet that every figure needs.
pub const STYLE: &str = include_str!("../../../../assets/figure.css");
/// How many colours the style sheet has for loops.
const COLOURS: usize = 5;

// Shapes, as path data that starts in the middle of a cell. Each goes round clockwise, so that
// two which overlap leave no hole.
const WHOLE_CELL: &str = "m-50-50h100v100h-100z";
const NORTH_SIDE: &str = "m-50-50h100";
const WEST_SIDE: &str = "m-50-50v100";
const DISC: &str = "m-33 0a33 33 0 1 1 66 0a33 33 0 1 1-66 0";
const SQUARE: &str = "m-33-27h66v54h-66z";
const ENTRY: &str = "m-20-128h40l-20 34z";

// Arrows that point east: the move to the first corner, and then each side.
const CELL_ARROW: Outline = [[-14, -2], [17, 0], [0, -9], [13, 11], [-13, 11], [0, -9], [-17, 0]];
const STEP_ARROW: Outline = [[0, -4], [46, 0], [0, -10], [20, 14], [-20, 14], [0, -10], [-46, 0]];
/// Off the middle, so that the two arrows of a loop of 2 pass each other.
const SIDE_ARROW: Outline = [[0, -19], [46, 0], [0, -8], [20, 12], [-20, 12], [0, -8], [-46, 0]];

// The numbers are large enough to read in a 10x10 grid on a phone.
const STEP: Label = Label { class: "step", right: 0, down: 0, size: 38, room: 74 };
const LETTER: Label = Label { class: "letter", right: 36, down: 38, size: 23, room: 24 };
const LOOP_NUMBER: Label = Label { class: "number", right: -20, down: -31, size: 37, room: 50 };
const ENTRY_ANSWER: Label = Label { class: "answer", right: 0, down: -72, size: 26, room: 94 };

/// One grid with its path, or with its map.
pub struct Figure {
    pub(super) drawing: Drawing,
    /// The line above the grid, in a file.
    pub(super) heading: Message,
    /// The lines below it. The first is the answer, or the map's counts.
    pub(super) captions: Vec<Message>,
}

impl Figure {
    pub fn path(number: u64, walk: Walk<'_>) -> Self {
        let mut drawing = Drawing::new(walk.grid);
        for (cell, arrow) in cells(walk.grid) {
            drawing.shape(Layer::Lines, "arrow", cell, &turned(CELL_ARROW, arrow));
            drawing.label(LETTER, cell, arrow.letter());
        }
        if walk.enters() {
            drawing.shape(Layer::Marks, "entry", walk.start, ENTRY);
        }
        let has_loop_of_two = matches!(walk.outcome, Outcome::Loop { length: 2, .. });
        for Step { number, from, arrow, on_loop } in walk.steps() {
            let outline = if on_loop && has_loop_of_two { SIDE_ARROW } else { STEP_ARROW };
            let (part, badge) = if on_loop { ("loop", SQUARE) } else { ("lead-in", DISC) };
            drawing.shape(Layer::Tints, &format!("tint {part}"), from, WHOLE_CELL);
            drawing.shape(Layer::Marks, part, from, &turned(outline, arrow));
            drawing.shape(Layer::Marks, part, from, badge);
            drawing.label(STEP, from, number);
        }

        let mut captions = vec![Message::untranslated(walk.outcome.to_string()), walk.ending()];
        if matches!(walk.outcome, Outcome::Loop { .. }) {
            captions.push(message!("picture-key-badges"));
        }
        Self { drawing, heading: walk.heading(name(number)), captions }
    }

    pub fn map(number: u64, survey: &Survey<'_>) -> Self {
        let mut drawing = Drawing::new(survey.grid);
        for Fate { cell, arrow, loop_number, on_loop } in survey.fates() {
            let (tint, weight) = if on_loop { ("traps", "bold") } else { ("drains", "arrow") };
            drawing.shape(Layer::Lines, weight, cell, &turned(CELL_ARROW, arrow));
            drawing.label(LETTER, cell, arrow.letter());
            if let Some(number) = loop_number {
                let class = format!("{tint} basin-{}", (number - 1) % COLOURS);
                drawing.shape(Layer::Tints, &class, cell, WHOLE_CELL);
                drawing.label(LOOP_NUMBER, cell, number);
            }
        }
        draw_borders(&mut drawing, survey);
        drawing.shape(Layer::Marks, "entry", survey.grid.entry(), ENTRY);
        drawing.shape(Layer::Marks, "longest", survey.longest.0, WHOLE_CELL);
        for (col, outcome) in survey.entries().enumerate() {
            let answer = match outcome {
                Outcome::Exit { steps } => steps.to_string(),
                Outcome::Loop { before, length } => format!("{before}+{length}"),
            };
            drawing.label(ENTRY_ANSWER, Cell { row: 0, col }, answer);
        }

        let captions = vec![
            survey.counts(),
            message!("picture-key-frame", longest = survey.longest_walk()),
            message!("picture-key-map"),
            message!("picture-key-entries"),
        ];
        let heading = message!("picture-map", name = name(number), size = size(survey.grid));
        Self { drawing, heading, captions }
    }

    /// The grid alone, as an element for a web page that has [`STYLE`].
    pub fn inline(&self) -> String {
        self.drawing.inline()
    }
}

/// A line between each two neighbours that do not end in the same way.
fn draw_borders(drawing: &mut Drawing, survey: &Survey<'_>) {
    for (cell @ Cell { row, col }, _) in cells(survey.grid) {
        let differs = |other| survey.map.loop_from(other) != survey.map.loop_from(cell);
        if row > 0 && differs(Cell { row: row - 1, col }) {
            drawing.shape(Layer::Lines, "border", cell, NORTH_SIDE);
        }
        if col > 0 && differs(Cell { row, col: col - 1 }) {
            drawing.shape(Layer::Lines, "border", cell, WEST_SIDE);
        }
    }
}

#[cfg(test)]
mod tests;
