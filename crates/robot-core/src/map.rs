//! The outcome from every cell, for the price of two visits to each.
//!
//! A robot walks from each cell that is still unknown, and leaves a trail. It stops when it leaves
//! the grid, meets a known cell or meets its own trail. Then each cell of the trail is given its
//! distance from that end.

use core::hint::select_unpredictable;
use core::mem;

use crate::{Cell, Grid, Outcome};

/// Storage for one cell of a [`Map`]: eight bytes. Make it with [`Slot::default`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    /// Where a walk from this cell ends: the index of its loop's *anchor*, which is the loop's first
    /// cell in reading order, or else one of the three constants below.
    end: u32,
    /// The steps to the exit or to the loop. An anchor is always 0 steps from its loop, so it holds
    /// the loop's length here. A cell on the trail holds the index of the next one.
    count: u32,
}

// No cell's index is as large as these.
const EXIT: u32 = u32::MAX;
const UNKNOWN: u32 = u32::MAX - 1;
const ON_TRAIL: u32 = u32::MAX - 2;

impl Slot {
    /// What this slot says, given that it is the one at `index`.
    #[inline]
    fn goal(self, index: usize) -> Goal {
        Goal { end: self.end, steps: select_unpredictable(self.is_anchor(index), 0, self.count) }
    }

    #[inline]
    fn is_anchor(self, index: usize) -> bool {
        self.end as usize == index
    }
}

/// Where a walk from some place ends, as in a [`Slot`], and after how many steps.
#[derive(Clone, Copy)]
struct Goal {
    end: u32,
    steps: u32,
}

const OUTSIDE: Goal = Goal { end: EXIT, steps: 0 };

/// The outcome from every cell of a grid.
///
/// ```
/// use robot_core::{Cell, Direction::*, Grid, Map, Outcome, Slot};
///
/// let grid = Grid::new(&[West, East, East, West], 4, 0)?;
/// let mut slots = [Slot::default(); 100];
/// let map = Map::new(grid, &mut slots).expect("4 cells fit in 100 slots");
///
/// let at = |col| Cell { row: 0, col };
/// assert_eq!(map.outcome_from(at(0)), Some(Outcome::Exit { steps: 1 }));
/// assert_eq!(map.outcome_from(at(1)), Some(Outcome::Loop { before: 1, length: 2 }));
/// assert_eq!(map.loop_from(at(1)), Some(at(2)));
/// assert!(map.loops().eq([at(2)]));
/// assert_eq!(map.iter().filter(|(_, outcome)| outcome.visited() == 2).count(), 2);
/// # Ok::<(), robot_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Map<'a> {
    pub(crate) slots: &'a [Slot],
    pub(crate) rows: usize,
    pub(crate) cols: usize,
}

impl<'a> Map<'a> {
    /// Maps `grid` in time linear in its cells. `None` if there are fewer slots than cells.
    pub fn new(grid: Grid<'a>, slots: &'a mut [Slot]) -> Option<Self> {
        let slots = slots.get_mut(..grid.cells.len())?;
        fill(grid, slots)?;
        Some(Self { slots, rows: grid.rows, cols: grid.cols })
    }

    /// As [`Grid::outcome_from`], in constant time.
    #[inline]
    pub fn outcome_from(self, start: Cell) -> Option<Outcome> {
        let index = self.index(start)?;
        Some(self.outcome(index, *self.slots.get(index)?))
    }

    /// The loop that traps a robot set down on `start`, named by its first cell in reading order.
    /// `None` if the robot exits, or outside the grid.
    #[inline]
    pub fn loop_from(self, start: Cell) -> Option<Cell> {
        let end = self.slots.get(self.index(start)?)?.end;
        (end != EXIT).then(|| self.cell(end as usize))
    }

    /// Every loop, named as by [`Self::loop_from`], in reading order.
    #[inline]
    pub fn loops(self) -> impl Iterator<Item = Cell> {
        let anchors = self.slots.iter().enumerate().filter(|(index, slot)| slot.is_anchor(*index));
        anchors.map(move |(index, _)| self.cell(index))
    }

    /// Every cell with its outcome, in reading order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (Cell, Outcome)> {
        let mut next = Cell { row: 0, col: 0 };
        self.slots.iter().enumerate().map(move |(index, &slot)| {
            let cell = next;
            next.col += 1;
            if next.col == self.cols {
                next = Cell { row: cell.row + 1, col: 0 };
            }
            (cell, self.outcome(index, slot))
        })
    }

    #[inline]
    fn index(self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows && cell.col < self.cols).then(|| cell.row * self.cols + cell.col)
    }

    #[inline]
    fn cell(self, index: usize) -> Cell {
        // Every grid has a column, but the compiler cannot know.
        let cols = self.cols.max(1);
        Cell { row: index / cols, col: index % cols }
    }

    #[inline]
    fn outcome(self, index: usize, slot: Slot) -> Outcome {
        let steps = slot.goal(index).steps as usize;
        // Loops and exits are mixed unpredictably, so an exit looks up a length too, and drops it.
        let is_exit = slot.end == EXIT;
        let anchor = select_unpredictable(is_exit, index, slot.end as usize);
        let length = self.slots.get(anchor).map_or(0, |anchor| anchor.count as usize);
        if is_exit { Outcome::Exit { steps } } else { Outcome::Loop { before: steps, length } }
    }
}

/// Fills one slot for each cell of `grid`. `None` only if some are missing.
pub(crate) fn fill(grid: Grid<'_>, slots: &mut [Slot]) -> Option<()> {
    slots.fill(Slot { end: UNKNOWN, count: 0 });
    for row in 0..grid.rows {
        for col in 0..grid.cols {
            let cell = Cell { row, col };
            let index = grid.index(cell)?;
            let ahead = goal(grid.index(cell.neighbour(*grid.cells.get(index)?)), slots);
            if ahead.end == UNKNOWN {
                explore(grid, cell, slots)?;
            } else {
                // Most cells lead straight to a known one, and need no walk. Whether this cell is
                // known already cannot be predicted, so it is written either way.
                let slot = slots.get_mut(index)?;
                let found = Slot { end: ahead.end, count: ahead.steps + 1 };
                *slot = select_unpredictable(slot.end == UNKNOWN, found, *slot);
            }
        }
    }
    Some(())
}

/// What is known of the cell at `index`, which is `None` outside the grid.
#[inline]
fn goal(index: Option<usize>, slots: &[Slot]) -> Goal {
    index.and_then(|index| Some(slots.get(index)?.goal(index))).unwrap_or(OUTSIDE)
}

/// Fills the slot of each unknown cell on the way from `start`.
#[inline]
fn explore(grid: Grid<'_>, start: Cell, slots: &mut [Slot]) -> Option<()> {
    let first = grid.index(start)?;
    let (mut cell, mut index) = (start, first);
    let mut trail_len = 0;
    let ahead = loop {
        cell = cell.neighbour(*grid.cells.get(index)?);
        let next = grid.index(cell);
        *slots.get_mut(index)? = Slot { end: ON_TRAIL, count: next.unwrap_or_default() as u32 };
        trail_len += 1;
        let ahead = goal(next, slots);
        match ahead.end {
            UNKNOWN => index = next?,
            ON_TRAIL => {
                let anchor = fill_loop(index, slots)?;
                trail_len -= slots.get(anchor)?.count;
                break Goal { end: anchor as u32, steps: 0 };
            }
            _ => break ahead,
        }
    };

    index = first;
    for steps in (0..trail_len).rev() {
        let found = Slot { end: ahead.end, count: ahead.steps + steps + 1 };
        index = mem::replace(slots.get_mut(index)?, found).count as usize;
    }
    Some(())
}

/// Fills the slots of the loop that the trail makes through `start`, and gives its anchor.
fn fill_loop(start: usize, slots: &mut [Slot]) -> Option<usize> {
    let mut index = slots.get(start)?.count as usize;
    let mut anchor = start;
    let mut length = 1;
    while index != start {
        anchor = anchor.min(index);
        length += 1;
        index = slots.get(index)?.count as usize;
    }
    for _ in 0..length {
        let found = Slot { end: anchor as u32, count: if index == anchor { length } else { 0 } };
        index = mem::replace(slots.get_mut(index)?, found).count as usize;
    }
    Some(anchor)
}
