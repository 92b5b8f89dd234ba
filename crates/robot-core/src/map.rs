//! The outcome from every cell, for the price of two visits to each.
//!
//! A scout walks from each cell that is still unknown, numbering its steps, until it leaves the
//! grid, meets a known cell or meets its own numbers. A second walk over the same cells then
//! writes down how far each is from that end.

use crate::{Cell, Grid, Outcome};

/// Storage for one cell of a [`Map`]: eight bytes. Make it with [`Slot::default`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    // A `State` would take twelve bytes. A count needs only 29 bits, so the kind shares its word.
    kind_and_count: u32,
    anchor: u32,
}

#[derive(Clone, Copy)]
enum State {
    Unknown,
    /// On the scout's present walk, after so many steps.
    Scouted(u32),
    /// Leaves the grid in so many steps.
    Exits(u32),
    /// So many steps from the loop whose first cell in reading order has the index `anchor`.
    Drains {
        steps: u32,
        anchor: u32,
    },
    OnLoop {
        length: u32,
        anchor: u32,
    },
}

impl Slot {
    const KINDS: u32 = 8;

    fn new(state: State) -> Self {
        let (kind, count, anchor) = match state {
            State::Unknown => (0, 0, 0),
            State::Scouted(steps) => (1, steps, 0),
            State::Exits(steps) => (2, steps, 0),
            State::Drains { steps, anchor } => (3, steps, anchor),
            State::OnLoop { length, anchor } => (4, length, anchor),
        };
        Self { kind_and_count: count * Self::KINDS + kind, anchor }
    }

    fn state(self) -> State {
        let Self { kind_and_count, anchor } = self;
        let count = kind_and_count / Self::KINDS;
        match kind_and_count % Self::KINDS {
            1 => State::Scouted(count),
            2 => State::Exits(count),
            3 => State::Drains { steps: count, anchor },
            4 => State::OnLoop { length: count, anchor },
            _ => State::Unknown,
        }
    }
}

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
/// assert_eq!(map.iter().filter(|(_, outcome)| outcome.visited() == 2).count(), 2);
/// # Ok::<(), robot_core::GridError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Map<'a> {
    grid: Grid<'a>,
    slots: &'a [Slot],
}

impl<'a> Map<'a> {
    /// Maps `grid` in time linear in its cells. `None` if there are fewer slots than cells.
    pub fn new(grid: Grid<'a>, slots: &'a mut [Slot]) -> Option<Self> {
        let slots = slots.get_mut(..grid.cells.len())?;
        slots.fill(Slot::new(State::Unknown));
        for start in reading_order(grid) {
            if let State::Unknown = slots.get(grid.index(start)?)?.state() {
                settle(grid, start, slots)?;
            }
        }
        Some(Self { grid, slots })
    }

    /// As [`Grid::outcome_from`], in constant time.
    #[inline]
    pub fn outcome_from(self, start: Cell) -> Option<Outcome> {
        let (before, on_loop) = match self.state(start)? {
            State::Exits(steps) => return Some(Outcome::Exit { steps: steps as usize }),
            State::Drains { steps, anchor } => (steps, self.slots.get(anchor as usize)?.state()),
            state => (0, state),
        };
        let State::OnLoop { length, .. } = on_loop else { return None };
        Some(Outcome::Loop { before: before as usize, length: length as usize })
    }

    /// The loop that traps a robot set down on `start`, named by its first cell in reading order.
    /// `None` if the robot exits, or outside the grid.
    pub fn loop_from(self, start: Cell) -> Option<Cell> {
        let (State::Drains { anchor, .. } | State::OnLoop { anchor, .. }) = self.state(start)?
        else {
            return None;
        };
        let (index, cols) = (anchor as usize, self.grid.cols);
        Some(Cell { row: index.checked_div(cols)?, col: index.checked_rem(cols)? })
    }

    /// Every cell with its outcome, in reading order.
    pub fn iter(self) -> impl Iterator<Item = (Cell, Outcome)> {
        reading_order(self.grid).filter_map(move |cell| Some((cell, self.outcome_from(cell)?)))
    }

    #[inline]
    fn state(self, cell: Cell) -> Option<State> {
        Some(self.slots.get(self.grid.index(cell)?)?.state())
    }
}

fn reading_order(Grid { rows, cols, .. }: Grid<'_>) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
}

/// Gives a final state to each unknown cell on the way from `start`.
fn settle(grid: Grid<'_>, start: Cell, slots: &mut [Slot]) -> Option<()> {
    let indices = |from| grid.trail(from).map_while(|cell| grid.index(cell));

    let (mut lead_in, mut end) = (0, State::Exits(0));
    for cell in grid.trail(start) {
        let slot = slots.get_mut(grid.index(cell)?)?;
        match slot.state() {
            State::Unknown => *slot = Slot::new(State::Scouted(lead_in)),
            State::Scouted(before) => {
                let length = lead_in - before;
                let anchor = indices(cell).take(length as usize).min()? as u32;
                (lead_in, end) = (before, State::OnLoop { length, anchor });
                for index in indices(cell).take(length as usize) {
                    *slots.get_mut(index)? = Slot::new(end);
                }
                break;
            }
            known => {
                end = known;
                break;
            }
        }
        lead_in += 1;
    }

    for (away, index) in (1..=lead_in).rev().zip(indices(start)) {
        *slots.get_mut(index)? = Slot::new(match end {
            State::Exits(steps) => State::Exits(steps + away),
            State::Drains { steps, anchor } => State::Drains { steps: steps + away, anchor },
            State::OnLoop { anchor, .. } => State::Drains { steps: away, anchor },
            State::Unknown | State::Scouted(_) => return None,
        });
    }
    Some(())
}
