//! The seven checks, and which of them a grid belongs to.

use robot_core::{GridBuf, Outcome};
use robot_kit::locale::Message;
use robot_kit::message;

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

    pub fn about(self) -> Message {
        match self {
            Self::Exits => message!("about-exits"),
            Self::Loops => message!("about-loops"),
            Self::StartOnLoop => message!("about-start-on-loop"),
            Self::Shapes => message!("about-shapes"),
            Self::LongPaths => message!("about-long-paths"),
            Self::ManyGrids => message!("about-many-grids"),
            Self::Wording => message!("about-wording"),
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
