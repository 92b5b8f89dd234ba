//! A solution that is right up to some number, and wrong from exactly there on.

use robot_core::{GridBuf, Outcome};

use super::cause::{Description, describe};
use crate::output::Observation;

/// How many answers there must be on each side of a threshold.
const ENOUGH: usize = 3;
/// Below this, a threshold only says that nearly every grid is wrong.
const SMALLEST_LIMIT: usize = 6;
/// What a solution may add to a step's number before it stores that in the grid.
const OFFSETS: [u8; 5] = [0, 1, 2, b'0', b'1'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threshold {
    /// All grids below this value are right, and all above it are wrong.
    From(Measure, usize),
    /// The first wrong loop begins after so many steps, and that is stored as the code of `E`.
    LetterCode(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Path,
    LeadIn,
    LoopLength,
    Rows,
    Columns,
    Entry,
}

/// Step numbers that are stored in the grid, and later read back as letters.
pub fn letter_code(seen: &[Observation]) -> Option<Threshold> {
    let (least, right) = Measure::LeadIn.split(seen)?;
    let offset = OFFSETS.into_iter().find(|&it| least + usize::from(it) == usize::from(b'E'))?;
    // A small array ends near 20 too. But then no later step is right again.
    let is_only_a_letter = offset < b'0' || right.iter().any(|&value| value > least);
    (right.contains(&(least - 1)) && is_only_a_letter).then_some(Threshold::LetterCode(least))
}

pub fn exact(seen: &[Observation]) -> Option<Threshold> {
    use Measure::{Columns, Entry, LeadIn, LoopLength, Path, Rows};

    let wrong = seen.iter().filter(|it| !it.is_right()).count();
    [Path, LeadIn, LoopLength, Rows, Columns, Entry].into_iter().find_map(|measure| {
        let (least, right) = measure.split(seen)?;
        // At the threshold itself, an answer may be right by luck, but not often.
        let (below, others): (Vec<_>, Vec<_>) = right.into_iter().partition(|&value| value < least);
        let is_exact = others.iter().all(|&value| value == least) && 4 * others.len() < wrong;

        (is_exact && least >= SMALLEST_LIMIT && wrong.min(below.len()) >= ENOUGH)
            .then_some(Threshold::From(measure, least))
    })
}

impl Measure {
    fn of(self, grid: &GridBuf) -> Option<usize> {
        match (self, grid.outcome()) {
            (Self::Path, outcome) => Some(outcome.visited()),
            (Self::LeadIn, Outcome::Loop { before, .. }) => Some(before),
            (Self::LoopLength, Outcome::Loop { length, .. }) => Some(length),
            (Self::LeadIn | Self::LoopLength, Outcome::Exit { .. }) => None,
            (Self::Rows, _) => Some(grid.as_grid().rows()),
            (Self::Columns, _) => Some(grid.as_grid().cols()),
            (Self::Entry, _) => Some(grid.as_grid().entry().col + 1),
        }
    }

    /// The least value of a wrong grid, and the values of the right ones.
    fn split(self, seen: &[Observation]) -> Option<(usize, Vec<usize>)> {
        let (right, wrong): (Vec<_>, Vec<_>) = seen.iter().partition(|it| it.is_right());
        // `None` sorts first, so one wrong grid without a value rules the measure out.
        let least = wrong.iter().map(|it| self.of(&it.grid)).min().flatten()?;
        Some((least, right.iter().filter_map(|it| self.of(&it.grid)).collect()))
    }
}

impl Threshold {
    pub fn describe(self) -> Description {
        match self {
            Self::From(measure, least) => {
                let grids = match measure {
                    Measure::Path => format!("a path of {least} cells"),
                    Measure::LeadIn => format!("{least} steps before the loop"),
                    Measure::LoopLength => format!("a loop of {least} steps"),
                    Measure::Rows => format!("{least} rows"),
                    Measure::Columns => format!("{least} columns"),
                    Measure::Entry => format!("an entry column of {least}"),
                };
                let text = format!(
                    "Your program is right up to some size, and first wrong with {grids}. Look for \
                     a limit, or an array that is too small."
                );
                describe("fails from some size on", text)
            }
            Self::LetterCode(least) => {
                let text = format!(
                    "Your program is first wrong at {least} steps before the loop. It seems to \
                     store that step in the grid as 69, and 69 is the code of `E`. Keep step \
                     numbers in an array of their own."
                );
                describe("stores steps among the letters", text)
            }
        }
    }
}
