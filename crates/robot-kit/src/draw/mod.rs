//! Pictures of one path ([`Walk`]) and of all paths ([`Survey`]), as text and as SVG.

pub mod svg;
pub mod terminal;
mod text_grid;

use robot_core::{Cell, Direction, Grid, Map, Outcome};

use crate::text::count;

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

    fn heading(self) -> String {
        let start = if self.enters() {
            format!("enters at column {}", self.start.col + 1)
        } else {
            format!("starts at {}", place(self.start))
        };
        format!("{}, {start}", size(self.grid))
    }

    /// Its first cell, and what happens to a robot that starts there.
    pub fn description(self) -> String {
        let letter = arrow(self.grid, self.start).letter();
        format!("{}: {letter}; from here, {}", place(self.start), self.outcome)
    }

    /// Where the walk leaves, or closes its loop.
    pub fn ending(self) -> String {
        let Step { number, from, arrow, .. } = self.last_step();
        match (self.outcome, self.grid.step(from)) {
            (Outcome::Loop { before, .. }, Some(first)) => {
                format!("step {number} leads back to step {}, at {}", before + 1, place(first))
            }
            _ => format!("step {number} leaves by the {} side, from {}", side(arrow), place(from)),
        }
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

    pub fn summary(&self) -> [String; 2] {
        let (exiting, loops) = (self.exiting(), count(self.loops, "loop"));
        let (start, outcome) = self.longest;
        [
            format!("cells: {exiting} exiting, {} trapped; {loops}", self.trapped),
            format!("longest walk: {}, from {}", count(outcome.visited(), "cell"), place(start)),
        ]
    }
}

/// Whether a grid has at most `side` rows and columns.
pub fn fits(grid: Grid<'_>, side: usize) -> bool {
    grid.rows().max(grid.cols()) <= side
}

pub fn size(grid: Grid<'_>) -> String {
    format!("{}, {}", count(grid.rows(), "row"), count(grid.cols(), "column"))
}

pub fn side(arrow: Direction) -> &'static str {
    match arrow {
        Direction::North => "north",
        Direction::South => "south",
        Direction::East => "east",
        Direction::West => "west",
    }
}

fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row + 1, cell.col + 1)
}

fn arrow(grid: Grid<'_>, cell: Cell) -> Direction {
    grid.get(cell).expect("the cell is in the grid")
}

fn cells(grid: Grid<'_>) -> impl Iterator<Item = (Cell, Direction)> {
    let at = move |index| Cell { row: index / grid.cols(), col: index % grid.cols() };
    (0..).map(at).zip(grid.cells().iter().copied())
}
