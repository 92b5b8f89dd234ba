//! The seven checks, and which of them a grid belongs to.

use robot_core::{GridBuf, Outcome};

/// A path of this many cells or more is long.
const LONG_PATH: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Check {
    Exits,
    Loops,
    StartOnLoop,
    Shapes,
    LongPaths,
    ManyGrids,
    Wording,
}

impl Check {
    pub const ALL: [Self; 7] = [
        Self::Exits,
        Self::Loops,
        Self::StartOnLoop,
        Self::Shapes,
        Self::LongPaths,
        Self::ManyGrids,
        Self::Wording,
    ];

    /// Every grid needs one of these.
    pub const ENDINGS: [Self; 3] = [Self::Exits, Self::Loops, Self::StartOnLoop];

    pub fn name(self) -> &'static str {
        match self {
            Self::Exits => "exits",
            Self::Loops => "loops",
            Self::StartOnLoop => "start-on-loop",
            Self::Shapes => "shapes",
            Self::LongPaths => "long-paths",
            Self::ManyGrids => "many-grids",
            Self::Wording => "wording",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Exits => "the robot leaves the grid",
            Self::Loops => "the robot walks into a loop",
            Self::StartOnLoop => "the robot starts on its loop",
            Self::Shapes => "the grid is not a square",
            Self::LongPaths => "the path has 25 to 100 cells",
            Self::ManyGrids => "many grids in one input, up to `0 0 0`",
            Self::Wording => "the exact words, and nothing else",
        }
    }

    /// What a solution must be able to do for a grid. The grid belongs to the last of these checks.
    pub(super) fn needed_for(grid: &GridBuf) -> Vec<Self> {
        let outcome = grid.outcome();
        let mut checks = vec![match outcome {
            Outcome::Exit { .. } => Self::Exits,
            Outcome::Loop { before: 0, .. } => Self::StartOnLoop,
            Outcome::Loop { .. } => Self::Loops,
        }];
        if grid.as_grid().rows() != grid.as_grid().cols() {
            checks.push(Self::Shapes);
        }
        if outcome.visited() >= LONG_PATH {
            checks.push(Self::LongPaths);
        }
        checks
    }
}
