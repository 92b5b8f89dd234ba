//! Pictures of one path ([`Walk`]) and of all paths ([`Survey`]), as text and as SVG.

pub mod svg;
pub mod terminal;
mod text_grid;

use robot_core::{Cell, Direction, Grid, Map, Outcome};

use crate::locale::Message;
use crate::message;

/// One robot's way through a grid.
#[derive(Clone, Copy)]
pub struct Walk<'a> {
    pub grid: Grid<'a>,
    pub start: Cell,
    pub outcome: Outcome,
}

/// One step of a walk.
#[derive(Clone, Copy)]
pub struct Step {
    /// Counted from 1.
    pub number: usize,
    pub from: Cell,
    pub arrow: Direction,
    pub on_loop: bool,
}

impl<'a> Walk<'a> {
    pub fn from_entry(grid: Grid<'a>) -> Self {
        Self { grid, start: grid.entry(), outcome: grid.outcome() }
    }

    pub fn from_cell(grid: Grid<'a>, start: Cell) -> Option<Self> {
        Some(Self { grid, start, outcome: grid.outcome_from(start)? })
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        let Self { grid, start, outcome } = self;
        (1..).zip(grid.path_from(start).into_iter().flatten()).map(move |(number, from)| {
            let on_loop = matches!(outcome, Outcome::Loop { before, .. } if number > before);
            Step { number, from, arrow: arrow(grid, from), on_loop }
        })
    }

    pub fn last_step(self) -> Step {
        self.steps().last().expect("every walk has a step")
    }

    fn enters(self) -> bool {
        self.start == self.grid.entry()
    }

    /// `name` says which grid it is.
    fn heading(self, name: Message) -> Message {
        let (size, row, col) = (size(self.grid), self.start.row + 1, self.start.col + 1);
        if self.enters() {
            message!("picture-enters", name = name, size = size, col = col)
        } else {
            message!("picture-starts", name = name, size = size, row = row, col = col)
        }
    }

    /// Its first cell, and what happens to a robot that starts there.
    pub fn description(self) -> Message {
        message!(
            "picture-cell",
            place = place(self.start),
            letter = arrow(self.grid, self.start).letter().to_string(),
            answer = self.outcome.to_string(),
        )
    }

    /// Where the walk leaves, or closes its loop.
    pub fn ending(self) -> Message {
        let Step { number, from, arrow, .. } = self.last_step();
        if let Outcome::Loop { before, .. } = self.outcome
            && let Some(first) = self.grid.step(from)
        {
            return message!(
                "picture-closes",
                step = number,
                first = before + 1,
                place = place(first)
            );
        }
        let letter = arrow.letter().to_string();
        message!("picture-leaves", step = number, letter = letter, place = place(from))
    }
}

/// What becomes of a robot in each cell of a grid.
pub struct Survey<'a> {
    pub grid: Grid<'a>,
    pub map: Map<'a>,
    pub trapped: usize,
    pub loops: usize,
    /// The first start that visits most cells.
    pub longest: (Cell, Outcome),
}

/// One cell of a survey.
struct Fate {
    cell: Cell,
    arrow: Direction,
    /// The loop that a robot from here ends in. Loops count from 1, in reading order.
    loop_number: Option<usize>,
    on_loop: bool,
}

impl<'a> Survey<'a> {
    pub fn new(grid: Grid<'a>, map: Map<'a>) -> Self {
        let mut trapped = 0;
        let mut longest = (grid.entry(), Outcome::Exit { steps: 0 });
        for (cell, outcome) in map.iter() {
            trapped += usize::from(matches!(outcome, Outcome::Loop { .. }));
            if outcome.visited() > longest.1.visited() {
                longest = (cell, outcome);
            }
        }
        Self { grid, map, trapped, loops: map.loops().count(), longest }
    }

    pub fn exiting(&self) -> usize {
        self.grid.cells().len() - self.trapped
    }

    /// The outcome for each column of the top row.
    pub fn entries(&self) -> impl Iterator<Item = Outcome> {
        self.map.iter().take(self.grid.cols()).map(|(_, outcome)| outcome)
    }

    /// Every cell, in reading order. For grids that are small enough to draw.
    fn fates(&self) -> impl Iterator<Item = Fate> {
        let loops: Vec<_> = self.map.loops().collect();
        self.map.iter().map(move |(cell, outcome)| {
            let index = self.map.loop_from(cell).and_then(|first| loops.binary_search(&first).ok());
            let on_loop = matches!(outcome, Outcome::Loop { before: 0, .. });
            Fate {
                cell,
                arrow: arrow(self.grid, cell),
                loop_number: index.map(|it| it + 1),
                on_loop,
            }
        })
    }

    pub fn counts(&self) -> Message {
        let exiting = self.exiting();
        message!("picture-counts", exiting = exiting, trapped = self.trapped, loops = self.loops)
    }

    pub fn longest_walk(&self) -> Message {
        let (start, outcome) = self.longest;
        message!("picture-longest", cells = outcome.visited(), place = place(start))
    }
}

/// Whether a grid has at most `side` rows and columns.
pub fn fits(grid: Grid<'_>, side: usize) -> bool {
    grid.rows().max(grid.cols()) <= side
}

pub fn size(grid: Grid<'_>) -> Message {
    message!("picture-size", rows = grid.rows(), cols = grid.cols())
}

fn name(number: u64) -> Message {
    message!("picture-name", number = number.to_string())
}

fn place(cell: Cell) -> Message {
    message!("picture-place", row = cell.row + 1, col = cell.col + 1)
}

fn arrow(grid: Grid<'_>, cell: Cell) -> Direction {
    grid.get(cell).expect("the cell is in the grid")
}

fn cells(grid: Grid<'_>) -> impl Iterator<Item = (Cell, Direction)> {
    let at = move |index| Cell { row: index / grid.cols(), col: index % grid.cols() };
    (0..).map(at).zip(grid.cells().iter().copied())
}
